package session

import (
	"cmp"
	"time"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/shadows"
)

// Estimate is a guess at what a match will cost, from the size of its prompts.
type Estimate struct {
	// Likely is for a match of two thirds of the turns, and Longest for all of them.
	Likely  engine.Money `json:"likely_usd"`
	Longest engine.Money `json:"longest_usd"`
	Cap     engine.Money `json:"cap_usd"`
	// Left is what the campaign has room for.
	Left engine.Money `json:"campaign_left_usd"`
	// Tight is true if a cap is likely to pause the match.
	Tight bool `json:"cap_too_low"`
}

// Guesses of what a call uses, in tokens.
const (
	bytesPerToken = 3
	// memoryTokens is what the windows of the past add to a first prompt.
	memoryTokens = 900
	replyTokens  = 120
)

var thinkingTokens = map[llm.Thinking]int64{"none": 1, "minimal": 50, "low": 400, "medium": 1200, "high": 2500}

// Estimate is zero, but for its caps, if nothing is paid for.
func (o Options) Estimate() (Estimate, error) {
	s, err := o.prepare(0)
	if err != nil {
		return Estimate{}, err
	}
	game, err := shadows.New(o.Setup(0))
	if err != nil {
		return Estimate{}, err
	}
	e := Estimate{Cap: o.Budget}
	var headroom engine.Money
	for _, entrant := range s.protocol.Players {
		spec := o.SpecOf(entrant.Seat)
		prompt := (&agent.Agent{Mind: spec.Mind, Instructions: entrant.SystemPrompt}).Prompt(game.Observe(entrant.ID))
		tokens := engine.Tokens{Prompt: int64(len(prompt)+len(entrant.SystemPrompt))/bytesPerToken + memoryTokens}
		tokens.Output = min(replyTokens+cmp.Or(thinkingTokens[spec.Thinking], thinkingTokens["low"]), int64(spec.MaxOutput))
		tariff := s.protocol.Prices[spec.Model]
		e.Longest += tariff.Cost(tokens, time.Now()) * engine.Money(o.Rules.Turns)
		headroom = max(headroom, tariff.Cost(engine.Tokens{Prompt: tokens.Prompt * bytesPerToken, Output: int64(spec.MaxOutput)}, time.Now()))
	}
	if e.Longest == 0 {
		return e, nil
	}
	accounts, err := o.Purse.Ledger.Accounts()
	e.Likely, e.Left = e.Longest*2/3, max(o.Purse.CampaignCap.Money()-accounts.Used(), 0)
	e.Tight = e.Longest+headroom > min(e.Cap, e.Left)
	return e, err
}
