package castle

import (
	"slices"

	"stiny/engine"
)

// mostNamed returns those of some candidates whom most orders of a type are aimed at, and by how many.
func mostNamed(orders []order, verb engine.ActionType, candidates []engine.SeatID) (leaders []engine.SeatID, most int) {
	counts := map[engine.SeatID]int{}
	for _, o := range orders {
		if o.Type == verb {
			counts[engine.SeatID(o.Target)]++
			most = max(most, counts[engine.SeatID(o.Target)])
		}
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(seat engine.SeatID) bool { return counts[seat] < most }), most
}

func (g *Game) drawLot(among []engine.SeatID) *Person {
	return g.Person(among[g.Seed.Dice("lot", g.Turn()).IntN(len(among))])
}

// resolveVotes banishes whoever has most votes. A tie is voted again, and a second is drawn.
func (g *Game) resolveVotes(orders []order) {
	s, candidates := &g.State, g.living()
	ballot, second := Ballot{s.Day, map[engine.SeatID]engine.SeatID{}}, s.Tied != nil
	for _, o := range orders {
		if o.Type == Vote {
			ballot.Votes[o.actor.ID] = engine.SeatID(o.Target)
		}
	}
	if second {
		candidates = s.Tied
	}
	leaders, _ := mostNamed(orders, Vote, candidates)
	if s.Ballots, s.Tied = append(s.Ballots, ballot), nil; len(leaders) > 1 && !second {
		s.Tied, s.Rounds = leaders, 2
	}
	if g.tellAll(Voted{ballot, s.Tied}); s.Tied != nil || g.leave(g.drawLot(leaders), ByVote, len(leaders) > 1) {
		return
	}
	if s.Finale || s.Day >= g.Rules.Days || len(g.livingTraitors()) == 0 {
		g.begin(Fire)
	} else {
		g.begin(Confessional)
	}
}

// resolveMurder draws between victims if the traitors disagree, and brings the morning.
func (g *Game) resolveMurder(orders []order) {
	victims, named := mostNamed(orders, Murder, g.living())
	if g.State.Day++; named == 0 {
		g.tell(Doomed{}, g.livingTraitors()...)
		g.tellAll(Spared{g.State.Day})
	} else {
		victim := g.drawLot(victims)
		if g.tell(Doomed{victim.ID, len(victims) > 1}, g.livingTraitors()...); g.leave(victim, ByMurder, false) {
			return
		}
	}
	g.begin(g.morning())
}

// resolveFire ends the game only if every vote is to end it.
func (g *Game) resolveFire(orders []order) {
	voted := FireVoted{End: []engine.SeatID{}, Again: []engine.SeatID{}}
	for _, o := range orders {
		if o.Type == EndGame {
			voted.End = append(voted.End, o.actor.ID)
		} else {
			voted.Again = append(voted.Again, o.actor.ID)
		}
	}
	if g.tellAll(voted); len(voted.Again) == 0 {
		g.end(EndedAtFire)
	} else {
		g.begin(Voting)
	}
}
