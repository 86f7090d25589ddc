package session

import (
	"cmp"
	"time"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/shadows"
)

// Estimate is a guess at what a match will cost, from the size of its prompts.
type Estimate struct {
	// Calls is how many a long match asks of models, with no plans and no second thoughts.
	Calls int `json:"calls"`
	// Likely is for a match of the usual length, and Longest for one that runs its course.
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
	replyTokens   = 120
)

// memoryTokens is what the windows of the past add to a first prompt.
var memoryTokens = map[engine.GameID]int64{shadows.ID: 900, castle.ID: 2600}

var likelyPercent = map[engine.GameID]engine.Money{shadows.ID: 67, castle.ID: 90}

var thinkingTokens = map[llm.Thinking]int64{"none": 1, "minimal": 50, "low": 400, "medium": 1200, "high": 2500}

// Estimate is zero, but for its caps, if nothing is paid for.
func (o Options) Estimate() (Estimate, error) {
	s, err := o.prepare(0)
	if err != nil {
		return Estimate{}, err
	}
	game, err := o.Setup(s.protocol.Seed).Deal()
	if err != nil {
		return Estimate{}, err
	}
	e := Estimate{Cap: o.Budget}
	var headroom engine.Money
	for _, entrant := range s.protocol.Players {
		spec := o.SpecOf(entrant.Seat)
		prompt := (&agent.Agent{Mind: spec.Mind, Instructions: entrant.SystemPrompt}).Prompt(game.Observe(entrant.ID))
		tokens := engine.Tokens{Prompt: int64(len(prompt)+len(entrant.SystemPrompt))/bytesPerToken + memoryTokens[o.Rules.Game()]}
		if spec.Model != "" {
			e.Calls += o.Rules.Decisions()
		}
		tokens.Output = min(replyTokens+cmp.Or(thinkingTokens[spec.Thinking], thinkingTokens["low"]), int64(spec.MaxOutput))
		tariff := s.protocol.Prices[spec.Model]
		e.Longest += tariff.Cost(tokens, time.Now()) * engine.Money(o.Rules.Decisions())
		headroom = max(headroom, tariff.Cost(engine.Tokens{Prompt: tokens.Prompt * bytesPerToken, Output: int64(spec.MaxOutput)}, time.Now()))
	}
	if e.Longest == 0 {
		return e, nil
	}
	accounts, err := o.Purse.Ledger.Accounts()
	e.Likely, e.Left = e.Longest*likelyPercent[o.Rules.Game()]/100, max(o.Purse.CampaignCap.Money()-accounts.Used(), 0)
	e.Tight = e.Longest+headroom > min(e.Cap, e.Left)
	return e, err
}
