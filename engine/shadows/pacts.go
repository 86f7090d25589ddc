package shadows

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// PactState is where a pact stands.
type PactState string

// The states of a pact. The first two are open.
const (
	Proposed  PactState = "proposed"
	Confirmed PactState = "confirmed"
	Declined  PactState = "declined"
	GivenUp   PactState = "released"
	Lapsed    PactState = "lapsed"
)

// Pact is an agreement within a team.
type Pact struct {
	// ID counts within the team, so it says nothing of the other's pacts.
	ID int           `json:"id"`
	By engine.SeatID `json:"proposed_by"`
	PactTerms
	State PactState `json:"state"`
	// Word is the turn of its last change, or of its holder's last word.
	Word int `json:"last_word_turn"`
	// Kept is nil until it is confirmed, and true once its holder has ended a turn at the place.
	Kept *bool `json:"kept,omitempty"`
}

// Open reports whether the pact is proposed or in force.
func (p Pact) Open() bool { return p.State == Proposed || p.State == Confirmed }

// PactChanged tells a team of a pact's new state.
type PactChanged struct {
	Pact
}

func (PactChanged) Kind() engine.Kind     { return "pact" }
func (PactChanged) Source() engine.Source { return engine.Noted }

// Why a step of a pact comes to nothing.
const (
	BadTerms   engine.Reason = "pact_needs_a_free_teammate_a_place_and_a_deadline"
	NoSuchPact engine.Reason = "no_such_pact_of_yours"
)

// PactAction stands for a pact's step where an action would be named.
const PactAction engine.ActionType = "pact"

// resolvePacts takes answers before proposals, so that nobody answers unread terms.
func (g *Game) resolvePacts(orders []order) {
	for _, proposals := range []bool{false, true} {
		for _, o := range orders {
			if o.pact.Step == "" || (o.pact.Step == Propose) != proposals {
				continue
			}
			step := g.answer
			if proposals {
				step = g.propose
			}
			if flaw := step(o.actor, o.pact); flaw != "" {
				g.tell(o.actor, Failed{Who: o.actor.ID, Action: PactAction, Reason: flaw})
			}
		}
	}
	for _, o := range orders {
		for i, p := range g.State.Pacts[o.actor.Team] {
			if o.spoke && p.Who == o.actor.ID && p.State == Confirmed {
				g.State.Pacts[o.actor.Team][i].Word = g.Turn()
			}
		}
	}
}

func (g *Game) canCover(team engine.Team, seat engine.SeatID) bool {
	return slices.ContainsFunc(g.State.Characters, func(c Character) bool { return c.ID == seat && c.Team == team && c.free() })
}

// propose confirms at once what a player takes on for themselves.
func (g *Game) propose(c *Character, move PactMove) engine.Reason {
	terms := move.PactTerms
	terms.Who, terms.Until = cmp.Or(terms.Who, c.ID), min(terms.Until, g.Rules.Turns)
	if _, place := g.District.Place(district.PlaceID(terms.Covers)); !place || terms.Until < g.Turn() || !g.canCover(c.Team, terms.Who) {
		return BadTerms
	}
	if terms.IfArrested == terms.Who || !g.canCover(c.Team, terms.IfArrested) {
		terms.IfArrested = ""
	}
	pacts := g.State.Pacts[c.Team]
	// A player has one proposal open at a time.
	for i, p := range pacts {
		if p.By == c.ID && p.State == Proposed {
			g.setPact(c.Team, &pacts[i], GivenUp)
		}
	}
	pacts = append(pacts, Pact{ID: len(pacts) + 1, By: c.ID, PactTerms: terms})
	if g.State.Pacts[c.Team] = pacts; terms.Who == c.ID {
		g.confirm(c.Team, &pacts[len(pacts)-1])
	} else {
		g.setPact(c.Team, &pacts[len(pacts)-1], Proposed)
	}
	return ""
}

func (g *Game) answer(c *Character, move PactMove) engine.Reason {
	pacts := g.State.Pacts[c.Team]
	if move.ID < 1 || move.ID > len(pacts) || !pacts[move.ID-1].Open() {
		return NoSuchPact
	}
	switch p := &pacts[move.ID-1]; {
	case move.Step == Accept && p.Who == c.ID && p.State == Confirmed:
		p.Word = g.Turn()
	case move.Step == Accept && p.Who == c.ID:
		g.confirm(c.Team, p)
	case move.Step == Decline && p.Who == c.ID && p.State == Proposed:
		g.setPact(c.Team, p, Declined)
	case (move.Step == Release || move.Step == Decline) && (p.Who == c.ID || p.By == c.ID):
		g.setPact(c.Team, p, GivenUp)
	default:
		return NoSuchPact
	}
	return ""
}

// confirm releases the holder's last pact, since nobody covers two places.
func (g *Game) confirm(team engine.Team, pact *Pact) {
	for i, p := range g.State.Pacts[team] {
		if p.Who == pact.Who && p.State == Confirmed {
			g.setPact(team, &g.State.Pacts[team][i], GivenUp)
		}
	}
	pact.Kept = new(false)
	g.setPact(team, pact, Confirmed)
}

func (g *Game) setPact(team engine.Team, p *Pact, state PactState) {
	p.State, p.Word = state, g.Turn()
	g.tellTeam(team, PactChanged{*p})
}

// resolvePactEnds judges the pacts by where their holders stand, and ends those that
// are past their deadline, unheard of, or whose holder is under arrest.
func (g *Game) resolvePactEnds() {
	for _, team := range []engine.Team{Detectives, Shadows} {
		for i := range len(g.State.Pacts[team]) {
			p := &g.State.Pacts[team][i]
			if !p.Open() {
				continue
			}
			holder, place := g.Character(p.Who), g.District.Nodes[g.nodeOf(district.PlaceID(p.Covers))]
			if p.State == Confirmed && !*p.Kept && holder.free() && g.pointOf(holder).Within(g.Rules.PactReach, place) {
				p.Kept = new(true)
				g.tellTeam(team, PactChanged{*p})
			}
			switch terms := p.PactTerms; {
			case !holder.free():
				g.setPact(team, p, GivenUp)
				if terms.Who, terms.IfArrested = terms.IfArrested, ""; g.canCover(team, terms.Who) && terms.Until > g.Turn() {
					g.State.Pacts[team] = append(g.State.Pacts[team], Pact{ID: len(g.State.Pacts[team]) + 1, By: holder.ID, PactTerms: terms})
					g.setPact(team, &g.State.Pacts[team][len(g.State.Pacts[team])-1], Proposed)
				}
			case g.Turn() >= p.Until || g.Turn()-p.Word >= g.Rules.PactSilence:
				g.setPact(team, p, Lapsed)
			}
		}
	}
}

// pactsOf lists a team's open pacts, and those that ended in the last turns.
func (g *Game) pactsOf(team engine.Team) (shown []Pact) {
	const remembered = 2
	for _, p := range g.State.Pacts[team] {
		if p.Open() || g.Turn()-p.Word <= remembered {
			shown = append(shown, p)
		}
	}
	return shown
}
