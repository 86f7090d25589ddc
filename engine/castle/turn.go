package castle

import (
	"slices"

	"stiny/engine"
)

// The ways a match ends.
const (
	EndedAtFire engine.Reason = "ended_at_the_fire"
	TwoLeft     engine.Reason = "two_left"
)

// order is an accepted action.
type order struct {
	engine.Action
	actor *Person
}

// Resolve plays one round. An actor with no decision waits.
func (g *Game) Resolve(decisions map[engine.SeatID]engine.Decision) []engine.Event {
	if g.State.Outcome != nil {
		return nil
	}
	known := len(g.Log.Events())
	if g.State.Played == 0 {
		g.announce()
	}
	orders := g.takeOrders(decisions)
	last := g.State.Round >= g.State.Rounds
	g.State.Round++
	switch g.State.Phase {
	case FreeTime:
		if g.resolveMoves(orders); last {
			g.begin(Mission)
		}
	case Mission:
		if g.resolveMission(orders, last) {
			g.begin(RoundTable)
		}
	case RoundTable:
		if last {
			g.begin(Voting)
		}
	case Voting:
		g.resolveVotes(orders)
	case Confessional:
		g.begin(Conclave)
	case Conclave:
		if last {
			g.resolveMurder(orders)
		}
	case Fire:
		g.resolveFire(orders)
	}
	g.State.Played++
	return g.Log.Events()[known:]
}

// morning is the first phase of the day.
func (g *Game) morning() Phase {
	if g.State.Day >= g.Rules.Days {
		return RoundTable
	}
	return FreeTime
}

func (g *Game) begin(phase Phase) {
	g.enter(phase)
	g.announce()
}

func (g *Game) announce() {
	began := Began{Day: g.State.Day, Phase: g.State.Phase}
	if g.State.Puzzle != nil {
		began.Mission = g.State.Puzzle.Name
	}
	g.tellAll(began)
}

func (g *Game) enter(phase Phase) {
	s := &g.State
	for i := range s.People {
		s.People[i].Room, s.People[i].Station = "", nil
	}
	s.Phase, s.Round, s.Rounds, s.Puzzle = phase, 1, 1, nil
	switch phase {
	case FreeTime:
		s.Rounds = g.Rules.FreeRounds
		for n, p := range g.shuffled("rooms", s.Day) {
			p.Room = Rooms[n%len(Rooms)]
		}
	case Mission:
		s.Rounds = g.Rules.WorkRounds + g.Rules.Attempts
		g.dealPuzzle()
	case RoundTable:
		s.Rounds = g.Rules.TableRounds
	case Conclave:
		// How many traitors are left is public, so the night's length gives nothing away.
		s.Rounds = min(len(g.livingTraitors()), 2)
	case Fire:
		s.Finale = true
	case Voting, Confessional:
	}
}

// shuffled lists the living in an order that has nothing to do with their roles.
func (g *Game) shuffled(purpose string, n int) (living []*Person) {
	for _, i := range g.Seed.Dice(purpose, n).Perm(len(g.State.People)) {
		if p := &g.State.People[i]; p.alive() {
			living = append(living, p)
		}
	}
	return living
}

// takeOrders judges every decision on the frozen state, and then passes on the words
// that came with each.
func (g *Game) takeOrders(decisions map[engine.SeatID]engine.Decision) (orders []order) {
	speakers := slices.DeleteFunc(g.shuffled("speech", g.Turn()), func(p *Person) bool { return !g.acts(p) })
	for _, p := range speakers {
		decision, decided := decisions[p.ID]
		if !decided {
			decision.Action.Type = engine.Wait
		}
		s := g.situation(p)
		ruling := s.Judge(decision)
		g.Log.Reflect(g.Turn(), p.ID, decision.Thought)
		g.speak(p, decision, ruling)
		g.confide(p, decision)
		g.Log.Check(g.Turn(), p.ID, decision, s)
		if ruling.Refusal != "" {
			g.tell(engine.RefusalOf(p.ID, decision.Action, ruling.Refusal), p.ID)
		}
		orders = append(orders, order{ruling.Action, p})
	}
	return orders
}

// leave takes someone out of the game, and reports whether that ends it.
func (g *Game) leave(p *Person, how Leaving, byLot bool) (over bool) {
	p.Fate = &Fate{p.ID, g.State.Day, how, p.Team}
	g.tellAll(Left{p.ID, how, p.Team, byLot})
	if over = len(g.living()) <= 2; over {
		g.end(TwoLeft)
	}
	return over
}

func (g *Game) end(reason engine.Reason) {
	winner := Faithful
	if len(g.livingTraitors()) > 0 {
		winner = Traitors
	}
	g.State.Outcome = &engine.Outcome{Winner: winner, Reason: reason}
	g.tellAll(Unveiled{
		Traitors: g.seatsWhere(func(p *Person) bool { return p.Team == Traitors }),
		Winners:  g.seatsWhere(func(p *Person) bool { return p.alive() && p.Team == winner }), Pot: g.State.Pot,
	})
	g.tellAll(engine.Ended{Outcome: *g.State.Outcome})
}
