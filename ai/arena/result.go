package arena

import (
	"slices"

	"stiny/engine"
)

// Result is a finished match. One that was stopped has none.
type Result struct {
	Match  int           `json:"match"`
	Winner engine.Team   `json:"winner"`
	Reason engine.Reason `json:"reason"`
	Turns  int           `json:"turns"`
	// Start is the map's, in the pursuit.
	Start     int         `json:"start"`
	StateHash engine.Hash `json:"state_hash"`
	Build     string      `json:"build,omitempty"`
	// Unsettled is the most that calls with no reported usage can have cost.
	Cost      engine.Money `json:"cost_usd"`
	Unsettled engine.Money `json:"unsettled_usd,omitempty"`
	// Human is true if one took a seat. Such a match counts toward nothing but the cost.
	Human  bool    `json:"human,omitempty"`
	Shares []Share `json:"players"`
}

// Share is what one player did for one team.
type Share struct {
	Player int         `json:"player"`
	Team   engine.Team `json:"team"`
	// Versions are those that its model gave as its own.
	Versions []string        `json:"model_versions,omitempty"`
	Measures engine.Measures `json:"measures"`
}

// ResultOf sums a finished game's seats by player. Versions has those of each seat's calls.
func ResultOf(f Fixture, id engine.GameID, game engine.Game, card engine.Scorecard, versions map[engine.SeatID][]string) (Result, error) {
	state, err := game.Snapshot()
	r := Result{Match: f.Number, Winner: game.Outcome().Winner, Reason: game.Outcome().Reason, Turns: game.Turn() - 1, StateHash: engine.HashOf(state)}
	if onMap, hasStarts := game.(engine.WithStarts); hasStarts {
		r.Start = onMap.Start()
	}
	seating := f.Seating(id, game.Seats())
	for _, seat := range game.Seats() {
		i := slices.IndexFunc(r.Shares, func(s Share) bool { return s.Player == seating[seat.ID] && s.Team == seat.Team })
		if i < 0 {
			i, r.Shares = len(r.Shares), append(r.Shares, Share{Player: seating[seat.ID], Team: seat.Team, Measures: engine.Measures{}})
		}
		r.Shares[i].Measures.Merge(card[seat.ID])
		r.Shares[i].Versions = slices.Compact(slices.Sorted(slices.Values(append(r.Shares[i].Versions, versions[seat.ID]...))))
	}
	return r, err
}
