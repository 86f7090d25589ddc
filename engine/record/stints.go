package record

import (
	"fmt"
	"slices"
)

// Stint is a player who had a seat in the turns that a run repeats, and gave way to another.
type Stint struct {
	Entrant
	// LastTurn ends it. It begins after the seat's stint before, or with the match.
	LastTurn int `json:"last_turn"`
}

// At returns the protocol with the players of a turn. Read only.
func (p *Protocol) At(turn int) *Protocol {
	if len(p.EarlierPlayers) == 0 {
		return p
	}
	then := *p
	then.Players = slices.Clone(p.Players)
	for i, entrant := range p.Players {
		covers := func(stint Stint) bool { return stint.ID == entrant.ID && turn <= stint.LastTurn }
		if found := slices.IndexFunc(p.EarlierPlayers, covers); found >= 0 {
			then.Players[i] = p.EarlierPlayers[found].Entrant
		}
	}
	return &then
}

// Entrants lists everyone who has played a seat, the earlier players first.
func (p *Protocol) Entrants() []Entrant {
	var entrants []Entrant
	for _, stint := range p.EarlierPlayers {
		entrants = append(entrants, stint.Entrant)
	}
	return append(entrants, p.Players...)
}

// stintsBefore says who played the first turns, as far as they are not the successors, who play from there on.
func (p *Protocol) stintsBefore(turns int, successors []Entrant) []Stint {
	var stints []Stint
	for _, successor := range successors {
		for turn := 1; turn <= turns; turn++ {
			next := successor
			if turn < turns {
				next = p.At(turn + 1).Entrant(successor.ID)
			}
			if entrant := p.At(turn).Entrant(successor.ID); entrant != next {
				stints = append(stints, Stint{Entrant: entrant, LastTurn: turn})
			}
		}
	}
	return stints
}

// repeats reports whether a turn's decisions are those of the run's origin.
func (p *Protocol) repeats(turn int) bool { return p.Origin != nil && turn <= p.Origin.Turns }

// checkStints keeps a protocol from naming an earlier player for a turn that the run has played itself.
func (p *Protocol) checkStints() error {
	for _, stint := range p.EarlierPlayers {
		if stint.Seat != p.Entrant(stint.ID).Seat || !p.hasSeat(stint.ID) || !p.repeats(stint.LastTurn) {
			return fmt.Errorf("the earlier player of %q is not of a seat and a turn that the run repeats", stint.ID)
		}
	}
	return nil
}
