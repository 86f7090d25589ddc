package record

import (
	"maps"
	"time"

	"stiny/engine"
	"stiny/engine/games"
)

// Summary is where a run stands. It is what --json prints.
type Summary struct {
	Game  engine.GameID    `json:"game"`
	Rules engine.RulesName `json:"rules"`
	Map   string           `json:"map,omitempty"`
	Case  engine.CaseID    `json:"case,omitempty"`
	Seed  engine.Seed      `json:"seed"`
	// Players names who played each seat, so that bots are never taken for models.
	Players map[engine.SeatID]string `json:"players"`
	// Takeovers and Origin are set for a match that those players did not play throughout.
	Takeovers []Takeover `json:"takeovers,omitempty"`
	Origin    *Origin    `json:"origin,omitempty"`
	// EarlierPlayers are the protocol's, without their system prompts.
	EarlierPlayers []Stint `json:"earlier_players,omitempty"`
	// Winner is nil until the match is over.
	Winner *engine.Team  `json:"winner"`
	Reason engine.Reason `json:"reason"`
	Turns  int           `json:"turns"`
	Run    string        `json:"run"`
	// Budget is the cap that it was last played under.
	Budget engine.Money `json:"budget_usd"`
	Totals
	Models map[engine.ModelID]Usage `json:"models,omitempty"`
	// Measures sums the seats of each team.
	Measures  map[engine.Team]engine.Measures `json:"measures"`
	StateHash engine.Hash                     `json:"state_hash"`
}

// Unfinished is the reason in the summary of a match that has no winner yet.
const Unfinished engine.Reason = "unfinished"

// Summary reports where the run stands.
func (r *Run) Summary() Summary {
	summary := Summary{
		Game:      r.Protocol.Game,
		Rules:     r.Protocol.Rules.Title(),
		Map:       r.Protocol.Map,
		Case:      r.Protocol.Case,
		Seed:      r.Protocol.Seed,
		Players:   map[engine.SeatID]string{},
		Takeovers: r.Takeovers,
		Origin:    r.Protocol.Origin,
		Reason:    Unfinished,
		Turns:     r.played(),
		Run:       r.Dir,
		Budget:    r.Terms.Budget,
		Totals:    r.Totals,
		Models:    maps.Clone(r.calls.models),
		Measures:  r.Measures().ByTeam(r.Game.Seats()),
		StateHash: r.stateHash,
	}
	for _, entrant := range r.Protocol.Players {
		summary.Players[entrant.ID] = entrant.Player
	}
	for _, stint := range r.Protocol.EarlierPlayers {
		stint.SystemPrompt = ""
		summary.EarlierPlayers = append(summary.EarlierPlayers, stint)
	}
	if outcome := r.Game.Outcome(); outcome != nil {
		summary.Winner = &outcome.Winner
		summary.Reason = outcome.Reason
	}
	return summary
}

// Measures are the game's own, and for each model those of its calls.
func (r *Run) Measures() engine.Scorecard {
	perGoal := []engine.Measure{engine.CallsPerGoal, engine.TokensPerGoal, engine.CostPerGoal}
	card := games.Measure(r.History())
	for seat, ofCalls := range r.calls.measures {
		measures := card.Of(seat)
		measures.Merge(ofCalls)
		goals := measures[engine.Goals].Count
		for _, name := range perGoal {
			measures.Add(name, 0, goals)
		}
	}
	return card
}

// Versions has those that each seat's model has answered as. Read only.
func (r *Run) Versions() map[engine.SeatID][]string { return r.calls.versions }

// Spent is what counts against the run's cap: its cost, and what is unsettled since the user last released such calls.
func (r *Run) Spent(released time.Time) engine.Money {
	spent := max(r.Totals.Cost, 0)
	for _, charge := range r.calls.unsettled {
		if !charge.at.Before(released) {
			spent += charge.amount
		}
	}
	return spent
}
