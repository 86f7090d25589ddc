package agent

import (
	"encoding/json"
	"reflect"
	"strings"

	"stiny/engine"
)

// longestReply is far more than MaxOutput tokens can hold, in bytes.
const longestReply = 64 << 10

// ParseReply reads a decision from a reply, which may wrap its JSON in a code
// fence or in prose. It never guesses: broken JSON, or two different decisions,
// are unreadable.
func ParseReply(text string) engine.Decision {
	unreadable := engine.Decision{Unusable: engine.Unreadable}
	if len(text) > longestReply {
		return unreadable
	}
	// Some local models think aloud first, and may try out decisions there.
	if strings.HasPrefix(strings.TrimSpace(text), "<think>") {
		_, text, _ = strings.Cut(text, "</think>")
	}
	found := unreadable
	for {
		start := strings.IndexByte(text, '{')
		if start < 0 {
			return found
		}
		var reply reply
		decoder := json.NewDecoder(strings.NewReader(text[start:]))
		if decoder.Decode(&reply) != nil {
			return unreadable
		}
		text = text[start+int(decoder.InputOffset()):]
		// What looks like the rest of the object means that it was closed early.
		if rest := strings.TrimSpace(text); strings.IndexAny(rest, `}]`) == 0 || strings.HasPrefix(strings.TrimLeft(rest, ", \n"), `"`) {
			return unreadable
		}
		if reply.Action.Type == "" {
			continue
		}
		decision := reply.decision()
		if found.Unusable == "" && !reflect.DeepEqual(found, decision) {
			return unreadable
		}
		found = decision
	}
}

// reply has its optional parts raw, so that one of another shape costs only itself.
type reply struct {
	Action                        engine.Action
	Message, Diary                string
	Facts, Plan, Pact, Suspicions json.RawMessage
}

func (r reply) decision() engine.Decision {
	const mostFacts, mostTargets, longestName = 12, 6, 40
	d := engine.Decision{Action: r.Action, Message: r.Message, Diary: r.Diary, Facts: optional[[]engine.Belief](r.Facts), Pact: optional[engine.PactMove](r.Pact)}
	d.Suspicions = optional[[]engine.Suspicion](r.Suspicions)
	if d.Facts = d.Facts[:min(len(d.Facts), mostFacts)]; len(d.Facts) == 0 {
		d.Facts = nil
	}
	if d.Pact.Loose = false; d.Pact.Step == none {
		d.Pact = engine.PactMove{}
	}
	if plan := optional[engine.Plan](r.Plan); plan.Type != "" && plan.Type != none {
		d.Thought.Plan.Type = engine.PlanType(engine.Clip(string(plan.Type), longestName))
		for _, target := range plan.Targets[:min(len(plan.Targets), mostTargets)] {
			d.Thought.Plan.Targets = append(d.Thought.Plan.Targets, engine.Target(engine.Clip(string(target), longestName)))
		}
	}
	return d
}

func optional[Part any](raw json.RawMessage) (part Part) {
	if json.Unmarshal(raw, &part) != nil {
		return *new(Part)
	}
	return part
}
