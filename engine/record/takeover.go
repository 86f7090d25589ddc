package record

import (
	"slices"

	"stiny/engine"
)

// HumanPlayer is how a protocol names the human.
const HumanPlayer = "human"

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
func (r *Run) TakenOver(t Takeover) error {
	t.Turn = r.Game.Turn()
	r.Takeovers = append(r.Takeovers, t)
	return appendLines(r.path(recordFile), []Entry{{Type: TakeoverEntry, Turn: t.Turn, Takeover: &t}}, true)
}

// Human returns the seat that the human has after some takeovers, if any, and
// whether they may have watched as a spectator.
func (p *Protocol) Human(takeovers []Takeover) (seat engine.SeatID, sawEverything bool) {
	if i := slices.IndexFunc(p.Players, func(e Entrant) bool { return e.Player == HumanPlayer }); i >= 0 {
		seat = p.Players[i].ID
	}
	for _, t := range takeovers {
		seat, sawEverything = t.Seat, t.SawEverything
	}
	return seat, sawEverything || seat == ""
}

func (p *Protocol) seats(seat engine.SeatID) bool {
	return p.Entrant(seat).ID != ""
}
