package llm

import (
	"encoding/json"

	"stiny/engine"
)

// Usage is what a server says of a call, which may be incomplete or untrue. A count that it left out is 0.
type Usage struct {
	// Prompt includes Cached and CacheWrite.
	Prompt, Cached, CacheWrite int64
	// Generated is the reply and the thinking together.
	Generated, Thinking int64
	Total               int64
	// Cost is in the body of some routers' and proxies' answers.
	Cost engine.Money
}

const (
	// mostTokens keeps a cost from overflowing at the highest price that can be set.
	mostTokens = 3_000_000
	// mostBytesPerToken is far more than any tokenizer packs into the tokens of a whole reply.
	mostBytesPerToken = 32
)

// tokens returns nil for usage that cannot be true of the response, so that its cost stays unsettled.
func (r Response) tokens() *engine.Tokens {
	u := r.Usage
	if u.Prompt <= 0 || min(u.Cached, u.CacheWrite) < 0 || max(u.Prompt, u.Cached, u.CacheWrite) > mostTokens {
		return nil
	}
	// Some servers count the thinking only in the total.
	generated := max(u.Generated, u.Total-u.Prompt)
	if u.Cached+u.CacheWrite > u.Prompt || generated < 0 || generated > mostTokens {
		return nil
	}
	// Only a blocked prompt leads to no output at all.
	if generated == 0 && r.Unusable != engine.Blocked {
		return nil
	}
	thinking := max(u.Thinking, generated-u.Generated)
	if u.Generated <= 0 {
		thinking = max(u.Thinking, 0)
	}
	output := generated - thinking
	if output < 0 || int64(len(r.Text)) > generated*mostBytesPerToken {
		return nil
	}
	// A count of the thinking alone says nothing of the text.
	if output == 0 && r.Text != "" && u.Total <= u.Prompt {
		return nil
	}
	return &engine.Tokens{Prompt: u.Prompt, Cached: u.Cached, CacheWrite: u.CacheWrite, Output: output, Thinking: thinking}
}

// ReportedCost finds what the body of an answer says that the call cost, or returns 0.
func ReportedCost(body []byte) engine.Money {
	var answer struct {
		Usage struct {
			Cost json.RawMessage
			// With the user's own key at a router, Cost is only the router's fee.
			OwnKey  bool `json:"is_byok"`
			Details struct {
				Upstream json.RawMessage `json:"upstream_inference_cost"`
			} `json:"cost_details"`
		}
	}
	_ = json.Unmarshal(body, &answer)
	cost := dollarsIn(answer.Usage.Cost)
	if answer.Usage.OwnKey {
		cost += dollarsIn(answer.Usage.Details.Upstream)
	}
	return cost
}

// dollarsIn reads a number, a number in quotes, or an object with a total. Anything else is 0.
func dollarsIn(raw json.RawMessage) engine.Money {
	var itemised struct {
		Total json.RawMessage `json:"total_cost"`
	}
	if json.Unmarshal(raw, &itemised) == nil {
		raw = itemised.Total
	}
	var cost engine.Money
	_ = cost.UnmarshalText([]byte(unquoted(raw)))
	return cost
}
