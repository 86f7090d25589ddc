package session

import (
	"slices"
	"time"

	"stiny/ai/agent"
	"stiny/ai/llm"
	"stiny/ai/roster"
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
	// Headroom is the worst case of one call, which a cap must still have room for when the last is made.
	Headroom engine.Money `json:"-"`
	// Unsure is true if a server has yet to show whether it reports costs of its own.
	Unsure bool `json:"-"`
}

// Guesses of what a call uses, in tokens.
const (
	bytesPerToken = 3
	replyTokens   = 120
)

// memoryTokens is what the windows of the past add to a first prompt.
var memoryTokens = map[engine.GameID]int64{shadows.ID: 900, castle.ID: 2600}

var likelyPercent = map[engine.GameID]engine.Money{shadows.ID: 67, castle.ID: 90}

// thinkingTokens has the empty level for a server's default.
var thinkingTokens = map[llm.Thinking]int64{
	"": 400, llm.NoThinking: 1, llm.MinimalThinking: 50, llm.LowThinking: 400, llm.MediumThinking: 1200,
	llm.HighThinking: 2500, llm.XHighThinking: 4000, llm.MaxThinking: 8000,
}

// Workload is what one seat asks of a model in a match.
type Workload struct {
	rules        engine.Rules
	promptTokens int64
}

// Workload is that of a seat with the full mind, or of the first seat if the game has none of that name.
func (o Options) Workload(id engine.SeatID) (Workload, error) {
	game, err := o.Setup(0).Deal()
	if err != nil {
		return Workload{}, err
	}
	seats := game.Seats()
	seat := seats[max(slices.IndexFunc(seats, func(s engine.Seat) bool { return s.ID == id }), 0)]
	instructions, err := agent.Instructions(o.Rules, seat, o.Language, agent.Full)
	return o.workload(game, seat.ID, &agent.Agent{Mind: agent.Full, Instructions: instructions}), err
}

func (o Options) workload(game engine.Game, seat engine.SeatID, player *agent.Agent) Workload {
	bytes := len(player.Instructions) + len(player.Prompt(game.Observe(seat)))
	return Workload{o.Rules, int64(bytes)/bytesPerToken + memoryTokens[o.Rules.Game()]}
}

// callCost is the usual cost of one call.
func (w Workload) callCost(spec roster.Spec, tariff engine.Tariff) engine.Money {
	output := min(replyTokens+thinkingTokens[spec.Thinking], int64(spec.MaxOutput))
	return tariff.Cost(engine.Tokens{Prompt: w.promptTokens, Output: output}, time.Now())
}

// Likely is what the seat costs in a match of the usual length.
func (w Workload) Likely(spec roster.Spec, tariff engine.Tariff) engine.Money {
	return likely(w.rules, w.callCost(spec, tariff)*engine.Money(w.rules.Decisions()))
}

func likely(rules engine.Rules, longest engine.Money) engine.Money {
	return longest * likelyPercent[rules.Game()] / 100
}

// Estimate is zero, but for its caps, if nothing is paid for.
func (o Options) Estimate() (Estimate, error) {
	seed := engine.Seed(0)
	if o.Seed != nil {
		seed = *o.Seed
	}
	s, err := o.prepare(seed)
	if err != nil {
		return Estimate{}, err
	}
	game, err := o.Setup(s.protocol.Seed).Deal()
	if err != nil {
		return Estimate{}, err
	}
	e := Estimate{Cap: o.Budget}
	for _, entrant := range s.protocol.Players {
		model := s.models[entrant.ID]
		if model == nil {
			continue
		}
		spec := o.SpecOf(entrant.Seat)
		load := o.workload(game, entrant.ID, &agent.Agent{Mind: spec.Mind, Context: spec.Context, Instructions: entrant.SystemPrompt})
		perCall := max(load.callCost(spec, model.Tariff), model.Health.Dearest())
		e.Calls += o.Rules.Decisions()
		e.Longest += perCall * engine.Money(o.Rules.Decisions())
		e.Headroom = max(e.Headroom, model.WorstCase(int(load.promptTokens*bytesPerToken)))
		e.Unsure = e.Unsure || model.MayReportCost && !model.Health.Answered()
	}
	if e.Longest == 0 {
		return e, nil
	}
	accounts, err := o.Purse.Ledger.Accounts()
	e.Likely = likely(o.Rules, e.Longest)
	e.Left = max(o.Purse.CampaignCap.Money()-accounts.Used(), 0)
	e.Tight = e.Longest+e.Headroom > min(e.Cap, e.Left)
	return e, err
}
