package bots

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// ownPact returns the bot's pact in a state, if it has one.
func (s *senses) ownPact(state shadows.PactState) (shadows.Pact, bool) {
	for _, p := range slices.Backward(s.Pacts) {
		if p.Who == s.You.ID && p.State == state {
			return p, true
		}
	}
	return shadows.Pact{}, false
}

// promise is the pact that the bot is bound by, or is about to accept, as an order. A Shadow's
// is over once kept.
func (s *senses) promise() (order, bool) {
	for _, state := range []shadows.PactState{shadows.Proposed, shadows.Confirmed} {
		if p, has := s.ownPact(state); has && !p.Loose && (s.You.Team == shadows.Detectives || state == shadows.Proposed || s.You.Position != district.At(s.nodeOf(p.Covers))) {
			_, agreed := latest(s, func(f shadows.PactChanged) bool { return f.ID == p.ID && f.State == shadows.Proposed })
			return order{p.Covers, agreed}, true
		}
	}
	return order{}, false
}

// bargain answers a proposal, keeps or gives up the bot's own pact, and otherwise lets a
// planner offer one. It never changes what the bot does.
func (s *senses) bargain(i intent) shadows.PactMove {
	if p, asked := s.ownPact(shadows.Proposed); asked {
		if i.motive == refusingGuarded || p.Loose && i.place != p.Covers {
			return shadows.PactMove{Step: shadows.Decline, ID: p.ID}
		}
		return shadows.PactMove{Step: shadows.Accept, ID: p.ID}
	}
	if p, holds := s.ownPact(shadows.Confirmed); holds {
		if i.motive == refusingGuarded || i.place != p.Covers && (p.Loose || s.You.Team == shadows.Shadows && *p.Kept) {
			return shadows.PactMove{Step: shadows.Release, ID: p.ID}
		}
		return shadows.PactMove{Step: shadows.Accept, ID: p.ID}
	}
	if s.offer.Covers == "" || slices.ContainsFunc(s.Pacts, func(p shadows.Pact) bool { return p.Covers == s.offer.Covers }) {
		return shadows.PactMove{}
	}
	return shadows.PactMove{Step: shadows.Propose, PactTerms: s.offer}
}

// propose has a Shadow take on the seal that it is fetching. After an alarm, a detective asks
// the teammate who is nearest to the likeliest exit to cover it. That falls to the second nearest.
func (p *planning) propose(i intent) shadows.PactTerms {
	if place, named := p.District.Place(district.PlaceID(i.place)); named && i.motive == fetching && p.place(place.ID).Turns > 1 {
		return shadows.PactTerms{Who: p.You.ID, Covers: i.place, Until: p.Turn + p.place(place.ID).Turns + 1, Loose: true}
	}
	theft, turn := latest(p.senses, always[shadows.SealTaken])
	if p.You.Team == shadows.Shadows || turn == 0 || turn != p.Turn-1 {
		return shadows.PactTerms{}
	}
	cache := p.place(theft.Cache).Node
	exit := slices.MinFunc(p.placesThatAre(district.Exit), func(a, b shadows.Destination) int { return int(p.metres(a.Node, cache) - p.metres(b.Node, cache)) })
	team := p.team()
	slices.SortStableFunc(team, func(a, b shadows.Colleague) int { return int(p.walk(a, exit.Node) - p.walk(b, exit.Node)) })
	if team[1].ID != p.You.ID {
		return shadows.PactTerms{}
	}
	return shadows.PactTerms{Who: team[0].ID, Covers: engine.Target(exit.ID), Until: p.Turn + 5, Loose: true}
}
