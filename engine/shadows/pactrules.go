package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// resolvePacts takes answers before proposals, so that nobody answers unread terms.
func (g *Game) resolvePacts(orders []order) {
	for _, o := range orders {
		if o.pact.Step != "" && o.pact.Step != Propose {
			g.answerPact(o.actor, o.pact)
		}
	}
	for _, o := range orders {
		if o.pact.Step == Propose {
			g.proposePact(o.actor, o.pact.PactTerms)
		}
	}
	// Any word from its holder keeps a pact from lapsing.
	for _, o := range orders {
		if held := g.pactHeldBy(o.actor.Team, o.actor.ID); o.spoke && held != nil {
			held.Word = g.Turn()
		}
	}
}

// pactHeldBy returns the pact in force that a seat is to keep, or nil. Nobody holds two.
func (g *Game) pactHeldBy(team engine.Team, seat engine.SeatID) *Pact {
	pacts := g.State.Pacts[team]
	for i := range pacts {
		if pacts[i].Who == seat && pacts[i].State == Confirmed {
			return &pacts[i]
		}
	}
	return nil
}

func (g *Game) canCover(team engine.Team, seat engine.SeatID) bool {
	return slices.ContainsFunc(g.State.Characters, func(c Character) bool { return c.ID == seat && c.Team == team && c.free() })
}

// proposePact confirms at once what a player takes on for themselves.
func (g *Game) proposePact(c *Character, terms PactTerms) {
	if terms.Who == "" {
		terms.Who = c.ID
	}
	terms.Until = min(terms.Until, g.Rules.Turns)
	if !isPlace(g.District, terms.Covers) || terms.Until < g.Turn() || !g.canCover(c.Team, terms.Who) {
		g.failPact(c, BadTerms)
		return
	}
	if terms.IfArrested == terms.Who || !g.canCover(c.Team, terms.IfArrested) {
		terms.IfArrested = ""
	}
	g.withdrawProposals(c)
	pact := g.addPact(c, terms)
	if terms.Who == c.ID {
		g.confirmPact(c.Team, pact)
	} else {
		g.setPactState(c.Team, pact, Proposed)
	}
}

// withdrawProposals makes way for a new one, since a player has one open at a time.
func (g *Game) withdrawProposals(c *Character) {
	pacts := g.State.Pacts[c.Team]
	for i := range pacts {
		if pacts[i].By == c.ID && pacts[i].State == Proposed {
			g.setPactState(c.Team, &pacts[i], GivenUp)
		}
	}
}

// addPact returns a new pact with no state yet. Pointers to the team's other pacts are stale after it.
func (g *Game) addPact(proposer *Character, terms PactTerms) *Pact {
	pacts := g.State.Pacts[proposer.Team]
	pacts = append(pacts, Pact{ID: len(pacts) + 1, By: proposer.ID, PactTerms: terms})
	g.State.Pacts[proposer.Team] = pacts
	return &pacts[len(pacts)-1]
}

func (g *Game) answerPact(c *Character, move PactMove) {
	pacts := g.State.Pacts[c.Team]
	if move.ID < 1 || move.ID > len(pacts) || !pacts[move.ID-1].Open() {
		g.failPact(c, NoSuchPact)
		return
	}
	pact := &pacts[move.ID-1]
	isHolder := pact.Who == c.ID
	isParty := isHolder || pact.By == c.ID
	switch {
	case move.Step == Accept && isHolder && pact.State == Confirmed:
		pact.Word = g.Turn()
	case move.Step == Accept && isHolder:
		g.confirmPact(c.Team, pact)
	case move.Step == Decline && isHolder && pact.State == Proposed:
		g.setPactState(c.Team, pact, Declined)
	case (move.Step == Release || move.Step == Decline) && isParty:
		g.setPactState(c.Team, pact, GivenUp)
	default:
		g.failPact(c, NoSuchPact)
	}
}

func (g *Game) failPact(c *Character, reason engine.Reason) {
	g.tell(c, Failed{Who: c.ID, Action: PactAction, Reason: reason})
}

// confirmPact releases the holder's last pact, since nobody covers two places.
func (g *Game) confirmPact(team engine.Team, pact *Pact) {
	if earlier := g.pactHeldBy(team, pact.Who); earlier != nil {
		g.setPactState(team, earlier, GivenUp)
	}
	pact.Kept = new(false)
	g.setPactState(team, pact, Confirmed)
}

func (g *Game) setPactState(team engine.Team, pact *Pact, state PactState) {
	pact.State = state
	pact.Word = g.Turn()
	g.tellTeam(team, PactChanged{Pact: *pact})
}

// resolvePactEnds judges the pacts by where their holders stand, and ends those that
// are past their deadline, unheard of, or whose holder is under arrest.
func (g *Game) resolvePactEnds() {
	for _, team := range []engine.Team{Detectives, Shadows} {
		// A pact that is handed on in this loop is not judged until the next turn.
		for i := range len(g.State.Pacts[team]) {
			if pact := &g.State.Pacts[team][i]; pact.Open() {
				g.resolvePactEnd(team, pact)
			}
		}
	}
}

func (g *Game) resolvePactEnd(team engine.Team, pact *Pact) {
	holder := g.Character(pact.Who)
	if !holder.free() {
		g.setPactState(team, pact, GivenUp)
		g.handOn(holder, pact.PactTerms)
		return
	}
	spot := g.spotOfPlace(district.PlaceID(pact.Covers))
	if pact.State == Confirmed && !*pact.Kept && street.Near(g.District, g.Rules.PactReach, g.spotOf(holder), spot) {
		pact.Kept = new(true)
		g.tellTeam(team, PactChanged{Pact: *pact})
	}
	silentTurns := g.Turn() - pact.Word
	if g.Turn() >= pact.Until || silentTurns >= g.Rules.PactSilence {
		g.setPactState(team, pact, Lapsed)
	}
}

// handOn offers a prisoner's pact to whom its terms name for that case.
func (g *Game) handOn(prisoner *Character, terms PactTerms) {
	terms.Who = terms.IfArrested
	terms.IfArrested = ""
	if g.canCover(prisoner.Team, terms.Who) && terms.Until > g.Turn() {
		offer := g.addPact(prisoner, terms)
		g.setPactState(prisoner.Team, offer, Proposed)
	}
}

// pactsOf lists a team's open pacts, and those that ended in the last turns.
func (g *Game) pactsOf(team engine.Team) []Pact {
	const turnsRemembered = 2
	var shown []Pact
	for _, pact := range g.State.Pacts[team] {
		if pact.Open() || g.Turn()-pact.Word <= turnsRemembered {
			shown = append(shown, pact)
		}
	}
	return shown
}
