package castle

import (
	"slices"

	"stiny/engine"
)

// resolveVotes banishes whoever has most votes. A tie is voted again, and a second is drawn.
func (g *Game) resolveVotes(orders []order) {
	state := &g.State
	ballot := Ballot{Day: state.Day, Votes: map[engine.SeatID]engine.SeatID{}}
	for _, o := range orders {
		if o.Type == Vote {
			ballot.Votes[o.actor.ID] = engine.SeatID(o.Target)
		}
	}
	state.Ballots = append(state.Ballots, ballot)

	secondVote := state.Tied != nil
	candidates := g.living()
	if secondVote {
		candidates = state.Tied
	}
	leaders, _ := mostNamed(orders, Vote, candidates)
	tie := len(leaders) > 1
	if tie && !secondVote {
		state.Tied = leaders
		state.Rounds++
		g.tellAll(Voted{Ballot: ballot, Tied: leaders})
		return
	}
	state.Tied = nil
	g.tellAll(Voted{Ballot: ballot})
	g.leave(g.drawLot(leaders), ByVote, tie)
	if state.Outcome == nil {
		g.begin(g.phaseAfterBanishment())
	}
}

func (g *Game) phaseAfterBanishment() Phase {
	if g.State.Finale || g.State.Day >= g.Rules.Days || len(g.livingTraitors()) == 0 {
		return Fire
	}
	return Confessional
}

// resolveMurder draws between victims if the traitors disagree, and brings the morning.
func (g *Game) resolveMurder(orders []order) {
	g.State.Day++
	victims, votes := mostNamed(orders, Murder, g.living())
	if votes == 0 {
		g.tell(Doomed{}, g.livingTraitors()...)
		g.tellAll(Spared{Day: g.State.Day})
	} else {
		victim := g.drawLot(victims)
		g.tell(Doomed{Victim: victim.ID, ByLot: len(victims) > 1}, g.livingTraitors()...)
		// That the traitors disagreed is their secret.
		g.leave(victim, ByMurder, false)
	}
	if g.State.Outcome == nil {
		g.begin(g.firstPhaseOfDay())
	}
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
	g.tellAll(voted)
	if len(voted.Again) == 0 {
		g.end(EndedAtFire)
	} else {
		g.begin(Voting)
	}
}

// mostNamed returns the candidates whom most orders of a type are aimed at, and by how many. With no such order, all are level.
func mostNamed(orders []order, verb engine.ActionType, candidates []engine.SeatID) (leaders []engine.SeatID, most int) {
	counts := map[engine.SeatID]int{}
	for _, o := range orders {
		if o.Type == verb {
			named := engine.SeatID(o.Target)
			counts[named]++
			most = max(most, counts[named])
		}
	}
	leaders = slices.DeleteFunc(slices.Clone(candidates), func(seat engine.SeatID) bool { return counts[seat] < most })
	return leaders, most
}

func (g *Game) drawLot(among []engine.SeatID) *Person {
	dice := g.Seed.Dice("lot", g.Turn())
	return g.Person(among[dice.IntN(len(among))])
}
