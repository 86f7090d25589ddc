package record

import (
	"slices"

	"stiny/engine"
)

// Takeover is a change of the seat that the human plays, from a turn on.
type Takeover struct {
	Turn int `json:"turn"`
	// Seat is empty when the human hands back.
	Seat engine.SeatID `json:"seat"`
	// SawEverything is true if the human had watched this match as a spectator.
	SawEverything bool `json:"saw_everything"`
	// StandIn plays the seat that is left.
	StandIn string `json:"stand_in,omitempty"`
}

// TakenOver records a takeover in the coming turn. One player may call it while
// the turn's answers are gathered.
func (r *Run) TakenOver(takeover Takeover) error {
	takeover.Turn = r.Game.Turn()
	r.Takeovers = append(r.Takeovers, takeover)
	return r.appendEntry(Entry{Type: TakeoverEntry, Turn: takeover.Turn, Takeover: &takeover})
}

// Human returns the seat that the human has after some takeovers, if any, and
// whether they may have watched as a spectator.
func (p *Protocol) Human(takeovers []Takeover) (seat engine.SeatID, sawEverything bool) {
	if len(takeovers) > 0 {
		latest := takeovers[len(takeovers)-1]
		return latest.Seat, latest.SawEverything || latest.Seat == ""
	}
	for _, entrant := range p.Players {
		if entrant.Player == HumanPlayer {
			return entrant.ID, false
		}
	}
	return "", true
}

// isHumans reports whether the human has a seat in a turn.
func (p *Protocol) isHumans(seat engine.SeatID, turn int, takeovers []Takeover) bool {
	for _, takeover := range slices.Backward(takeovers) {
		if takeover.Turn <= turn {
			return takeover.Seat == seat
		}
	}
	return p.At(turn).Entrant(seat).Player == HumanPlayer
}
