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
	voted := Voted{Ballot: ballot}
	if tie && !secondVote {
		voted.Tied = leaders
	}
	state.Tied = voted.Tied
	g.tellAll(voted)
	g.checkPromises(ballot)
	switch {
	case state.Tied != nil:
		state.Rounds++
	case g.Rules.LastWords:
		g.enter(LastWords)
		state.Called = []engine.SeatID{g.drawLot(leaders).ID}
		state.ByLot = tie
		g.announcePhase()
	default:
		g.banish(g.drawLot(leaders), tie)
	}
}

// banish sends a guest away, and goes on to the night or to the fire.
func (g *Game) banish(p *Person, byLot bool) {
	state := &g.State
	state.ByLot = false
	g.leave(p, ByVote, byLot)
	allOut := len(g.livingTraitors()) == 0
	switch {
	case state.Outcome != nil:
	case state.Finale || g.isLastDay():
		g.begin(Fire)
	case !allOut:
		g.begin(Confessional)
	case g.Rules.BlindFinale:
		// Everyone has seen them unmasked, so the fire would decide nothing.
		g.end(AllUnmasked)
	default:
		g.begin(Fire)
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
		return
	}
	g.State.Needless = g.Rules.BlindFinale && len(g.livingTraitors()) == 0
	g.begin(Voting)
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
	return g.Person(pick(among, g.Seed.Dice("lot", g.Turn())))
}
