package castle

import "stiny/engine"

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
	earlier := len(g.Log.Events())
	if g.State.Played == 0 {
		g.announcePhase()
	}
	orders := g.takeOrders(decisions)
	lastRound := g.State.Round >= g.State.Rounds
	g.State.Round++
	switch g.State.Phase {
	case FreeTime:
		g.resolveMoves(orders)
		if lastRound {
			g.begin(Mission)
		}
	case Mission:
		g.resolveMission(orders, lastRound)
	case RoundTable:
		if lastRound {
			g.begin(Voting)
		}
	case Voting:
		g.resolveVotes(orders)
	case Confessional:
		g.begin(Conclave)
	case Conclave:
		if lastRound {
			g.resolveMurder(orders)
		}
	case Fire:
		g.resolveFire(orders)
	}
	g.State.Played++
	return g.Log.Events()[earlier:]
}

// takeOrders judges every decision on the frozen state, and passes on the words that came with it, in an order drawn for the round.
func (g *Game) takeOrders(decisions map[engine.SeatID]engine.Decision) []order {
	orders := make([]order, 0, len(g.State.People))
	for _, p := range g.shuffledLiving("speech", g.Turn()) {
		if !g.acts(p) {
			continue
		}
		decision, decided := decisions[p.ID]
		if !decided {
			decision.Action.Type = engine.Wait
		}
		orders = append(orders, g.takeOrder(p, decision))
	}
	return orders
}

func (g *Game) takeOrder(p *Person, decision engine.Decision) order {
	situation := g.situation(p)
	ruling := situation.Judge(decision)
	g.Log.Reflect(g.Turn(), p.ID, decision.Thought)
	g.speak(p, decision, ruling)
	g.confide(p, decision)
	g.Log.Check(g.Turn(), p.ID, decision, situation)
	if ruling.Refusal != "" {
		g.tell(engine.RefusalOf(p.ID, decision.Action, ruling.Refusal), p.ID)
	}
	return order{Action: ruling.Action, actor: p}
}

// resolveMoves shows every walk before anyone moves, so that who sees one does not depend on the order.
func (g *Game) resolveMoves(orders []order) {
	for _, o := range orders {
		if o.Type == Move {
			from, to := o.actor.Room, Room(o.Target)
			g.tell(Walked{Who: o.actor.ID, From: from, To: to}, g.inRoom(from, to)...)
		}
	}
	for _, o := range orders {
		if o.Type == Move {
			o.actor.Room = Room(o.Target)
		}
	}
}
