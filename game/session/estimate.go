package session

import (
	"slices"
	"time"

	"stiny/ai"
	"stiny/ai/agent"
	aigames "stiny/ai/games"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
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

// thinkingTokens has the empty level for a server's default.
var thinkingTokens = map[llm.Thinking]int64{
	"": 400, llm.NoThinking: 1, llm.MinimalThinking: 50, llm.LowThinking: 400, llm.MediumThinking: 1200,
	llm.HighThinking: 2500, llm.XHighThinking: 4000, llm.MaxThinking: 8000,
}

// Workload is what one seat asks of a model in a match.
type Workload struct {
	rules        engine.Rules
	usualLength  int
	promptTokens int64
}

// Workload is that of a seat with the full mind, or of the first seat if the game has none of that name.
func (o Options) Workload(id engine.SeatID) (Workload, error) {
	game, err := games.Deal(o.Setup(0))
	if err != nil {
		return Workload{}, err
	}
	seats := game.Seats()
	seat := seats[0]
	if i := slices.IndexFunc(seats, func(s engine.Seat) bool { return s.ID == id }); i >= 0 {
		seat = seats[i]
	}
	players, err := aigames.Find(o.Rules.Game())
	if err != nil {
		return Workload{}, err
	}
	player := &agent.Agent{Prompts: players.LatestPrompts(), Mind: agent.Full}
	player.Instructions, err = player.Prompts.Instructions(o.Rules, seat, o.Language, player.Mind)
	return o.workload(players, game.Observe(seat.ID), player), err
}

func (o Options) workload(players ai.Descriptor, first engine.Observation, player *agent.Agent) Workload {
	bytes := len(player.Instructions) + len(player.Prompt(first))
	promptTokens := int64(bytes)/bytesPerToken + players.MemoryTokensUnder(o.Rules)
	return Workload{rules: o.Rules, usualLength: players.UsualLength, promptTokens: promptTokens}
}

// callCost is the usual cost of one call.
func callCost(promptTokens int64, options llm.Options, tariff engine.Tariff) engine.Money {
	output := min(replyTokens+thinkingTokens[options.Thinking], int64(options.MaxOutput))
	return tariff.Cost(engine.Tokens{Prompt: promptTokens, Output: output}, time.Now())
}

// CallCost is the usual cost of one call with a prompt of so many bytes.
func CallCost(promptBytes int, options llm.Options, tariff engine.Tariff) engine.Money {
	return callCost(int64(promptBytes/bytesPerToken), options, tariff)
}

// Likely is what the seat costs in a match of the usual length.
func (w Workload) Likely(spec roster.Spec, tariff engine.Tariff) engine.Money {
	return likely(w.usualLength, w.Longest(spec, tariff))
}

// Longest is what the seat costs in a match that runs its course.
func (w Workload) Longest(spec roster.Spec, tariff engine.Tariff) engine.Money {
	return callCost(w.promptTokens, spec.ModelOptions(), tariff) * engine.Money(w.rules.Decisions())
}

// Headroom is about the worst case of one call, which a cap must still have room for when the last is made.
func (w Workload) Headroom(spec roster.Spec, tariff engine.Tariff) engine.Money {
	return tariff.Cost(engine.Tokens{Prompt: w.promptTokens * bytesPerToken, Output: int64(spec.MaxOutput)}, time.Now())
}

func likely(usualLength int, longest engine.Money) engine.Money {
	return longest * engine.Money(usualLength) / 100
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
	game, err := games.Deal(o.Setup(s.protocol.Seed))
	if err != nil {
		return Estimate{}, err
	}
	players, err := aigames.Find(o.Rules.Game())
	if err != nil {
		return Estimate{}, err
	}
	prompts, err := players.PromptsAt(s.protocol.PromptsRevision)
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
		load := o.workload(players, game.Observe(entrant.ID), spec.Agent(prompts, entrant.SystemPrompt))
		e.Add(model, int(load.promptTokens*bytesPerToken), o.decisionsLeft(entrant.ID))
	}
	e.Likely = likely(players.UsualLength, e.Longest)
	return e.Under(o.Profile)
}

// decisionsLeft is about how many a long match still asks of a seat.
func (o Options) decisionsLeft(seat engine.SeatID) int {
	if o.origin == nil {
		return o.Rules.Decisions()
	}
	return max(o.Rules.Decisions()-len(o.origin.Acted[seat]), 1)
}

// Add counts some calls to a model in Calls and Longest, and returns what one of them is likely to cost.
func (e *Estimate) Add(model *llm.Model, promptBytes, calls int) engine.Money {
	perCall := max(CallCost(promptBytes, model.Options, model.Tariff), model.Health.HighestCost())
	e.Calls += calls
	e.Longest += perCall * engine.Money(calls)
	e.Headroom = max(e.Headroom, model.WorstCase(promptBytes))
	e.Unsure = e.Unsure || model.MayReportCost && !model.Health.Answered()
	return perCall
}

// Under completes an estimate with what a profile's campaign has left.
func (e Estimate) Under(profile *Profile) (Estimate, error) {
	if e.Longest == 0 {
		return e, nil
	}
	accounts, err := profile.Ledger.Accounts()
	e.Left = max(profile.CampaignCap.Money()-accounts.Used(), 0)
	e.Tight = e.Longest+e.Headroom > min(e.Cap, e.Left)
	return e, err
}
