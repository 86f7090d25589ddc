package castle

import (
	"slices"

	"stiny/engine"
)

// order is an accepted action.
type order struct {
	engine.Action
	actor     *Person
	statement Statement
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
	g.noteQuestions(orders)
	lastRound := g.State.Round >= g.State.Rounds
	g.State.Round++
	switch g.State.Phase {
	case FreeTime:
		g.resolveMoves(orders)
		if lastRound {
			g.begin(Mission)
		}
	case Mission:
		switch {
		case !g.Rules.WorksInPairs():
			g.resolveMission(orders, lastRound)
		case lastRound:
			g.resolveKeys(orders)
		default:
			g.resolvePairWork(orders)
		}
	case RoundTable:
		if lastRound {
			g.closeTable()
		}
	case Answers:
		g.begin(Voting)
	case Voting:
		g.resolveVotes(orders)
	case LastWords:
		g.banish(g.Person(g.State.Called[0]), g.State.ByLot)
	case Confessional:
		g.resolveShield(orders)
		g.begin(Conclave)
	case Conclave:
		if lastRound {
			g.resolveMurder(orders)
		}
	case Fire:
		if lastRound {
			g.resolveFire(orders)
		}
	}
	g.State.Played++
	return g.Log.Events()[earlier:]
}

// takeOrders judges every decision on the frozen state, and passes on the words that came with it, in an order drawn for
// the round. The answers to the last round's questions come first.
func (g *Game) takeOrders(decisions map[engine.SeatID]engine.Decision) []order {
	actors := slices.DeleteFunc(g.shuffledLiving("speech", g.Turn()), func(p *Person) bool { return !g.acts(p) })
	situations := make([]Situation, len(actors))
	for i, p := range actors {
		situations[i] = g.situation(p)
	}
	for i, p := range actors {
		g.answerQuestions(p, situations[i], decisions[p.ID])
	}
	orders := make([]order, len(actors))
	for i, p := range actors {
		decision, decided := decisions[p.ID]
		if !decided {
			decision.Action.Type = engine.Wait
		}
		orders[i] = g.takeOrder(p, situations[i], decision)
	}
	return orders
}

func (g *Game) takeOrder(p *Person, situation Situation, decision engine.Decision) order {
	ruling := situation.Judge(decision)
	statement := situation.StatementOf(ruling.Action)
	g.Log.Reflect(g.Turn(), p.ID, decision.Thought)
	if statement.Verb == "" {
		g.speak(p, decision, ruling)
	} else {
		said := engine.Said{Speaker: p.ID, Text: engine.Clip(decision.Message, g.Rules.MessageLength)}
		g.state(p, situation, Stated{Said: said, Statement: statement})
	}
	g.confide(p, decision)
	g.markQuiz(p, situation, decision)
	g.Log.Check(g.Turn(), p.ID, decision, situation)
	if ruling.Refusal != "" {
		g.tell(engine.RefusalOf(p.ID, decision.Action, ruling.Refusal), p.ID)
	}
	return order{Action: ruling.Action, actor: p, statement: statement}
}

// resolveMoves shows every walk before anyone moves, so that who sees one does not depend on the order.
// A guest who has just been asked something stays to answer.
func (g *Game) resolveMoves(orders []order) {
	orders = slices.DeleteFunc(orders, func(o order) bool { return len(g.questionsTo(o.actor.ID)) > 0 })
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
