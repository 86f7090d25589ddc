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
	// Start is the index of the map's start, in a game that has several.
	Start     int         `json:"start"`
	StateHash engine.Hash `json:"state_hash"`
	Build     string      `json:"build,omitempty"`
	// Bots has the revisions of the bots that played, if any did.
	Bots BotRevisions `json:"bots_revisions,omitzero"`
	Cost engine.Money `json:"cost_usd"`
	// Unsettled is the most that calls with no reported usage can have cost.
	Unsettled engine.Money `json:"unsettled_usd,omitempty"`
	// Human is true if one took a seat. Such a match counts toward nothing but the cost.
	Human  bool    `json:"human,omitempty"`
	Shares []Share `json:"players"`
}

// BotRevisions are those that played one match. There are several if it was stopped, and finished by
// a version with other bots. None means the first.
type BotRevisions []engine.Revision

// OrFirst reads those of a result that may name none.
func (r BotRevisions) OrFirst() BotRevisions {
	if len(r) == 0 {
		return BotRevisions{1}
	}
	return r
}

// Only reports whether one revision played the whole match.
func (r BotRevisions) Only(revision engine.Revision) bool {
	return slices.Equal(r.OrFirst(), BotRevisions{revision.OrFirst()})
}

// IsZero keeps the first revision out of a stored result.
func (r BotRevisions) IsZero() bool { return r.Only(1) }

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
	if err != nil {
		return Result{}, err
	}
	outcome := game.Outcome()
	result := Result{
		Match:     f.Number,
		Winner:    outcome.Winner,
		Reason:    outcome.Reason,
		Turns:     game.Turn() - 1,
		StateHash: engine.HashOf(state),
	}
	if onMap, hasStarts := game.(engine.WithStarts); hasStarts {
		result.Start = onMap.Start()
	}
	seating := f.Seating(id, game.Seats())
	for _, seat := range game.Seats() {
		player := seating[seat.ID]
		i := result.indexOfShare(player, seat.Team)
		if i < 0 {
			i = len(result.Shares)
			result.Shares = append(result.Shares, Share{Player: player, Team: seat.Team, Measures: engine.Measures{}})
		}
		result.Shares[i].addSeat(card[seat.ID], versions[seat.ID])
	}
	return result, nil
}

// indexOfShare is -1 if the player had no seat in the team.
func (r Result) indexOfShare(player int, team engine.Team) int {
	return slices.IndexFunc(r.Shares, func(share Share) bool { return share.Player == player && share.Team == team })
}

// shareOf is empty if the player had no seat in the team.
func (r Result) shareOf(player int, team engine.Team) Share {
	if i := r.indexOfShare(player, team); i >= 0 {
		return r.Shares[i]
	}
	return Share{Player: player}
}

func (s *Share) addSeat(measures engine.Measures, versions []string) {
	s.Measures.Merge(measures)
	s.Versions = append(s.Versions, versions...)
	slices.Sort(s.Versions)
	s.Versions = slices.Compact(s.Versions)
}
