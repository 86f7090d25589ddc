package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// order is an accepted action, with all that the rules need to know of its decision and of how its actor began the turn.
type order struct {
	engine.Action
	ActionDetails
	actor *Character

	startPoint district.Point
	// startNode is the node that the actor was on, or was walking to.
	startNode district.NodeID
	carrying  bool

	spoke  bool
	pact   PactMove
	search *Search
}

func (o order) place() district.PlaceID { return district.PlaceID(o.Target) }

// changesNothing reports whether the order only says to go on as before.
func (o order) changesNothing() bool {
	switch o.Type {
	case engine.Wait:
		return true
	case Move:
		return o.Target == o.actor.Target
	case Stop:
		return o.actor.Target == ""
	}
	return false
}

// takeOrders judges every decision on the frozen state, and passes on the words that came with it.
func (g *Game) takeOrders(decisions map[engine.SeatID]engine.Decision) []order {
	actors := g.Actors()
	orders := make([]order, len(actors))
	for i, seat := range actors {
		decision, decided := decisions[seat]
		if !decided {
			decision.Action.Type = engine.Wait
		}
		orders[i] = g.takeOrder(g.Character(seat), decision)
	}
	return orders
}

func (g *Game) takeOrder(c *Character, decision engine.Decision) order {
	ruling := g.Judge(c.ID, decision)
	g.Log.Reflect(g.Turn(), c.ID, decision.Thought)
	if len(decision.Facts) > 0 {
		g.Log.Check(g.Turn(), c.ID, decision, g.situation(c))
	}
	message := engine.Clip(decision.Message, g.Rules.MessageLength)
	if message != "" {
		g.tellTeam(c.Team, engine.Said{Speaker: c.ID, Text: message, Signal: g.tidySignal(decision.Signal)})
	}
	if text := engine.Clip(decision.Diary, g.Rules.DiaryLength); text != "" {
		c.Diary = append(c.Diary, DiaryEntry{Turn: g.Turn(), Text: text})
		g.tell(c, engine.Wrote{Author: c.ID, Text: text})
	}
	if ruling.Refusal != "" {
		g.tell(c, engine.RefusalOf(c.ID, decision.Action, ruling.Refusal))
	}
	details := DecisionDetailsOf(decision)
	return order{
		Action:        ruling.Action,
		ActionDetails: DetailsOf(ruling.Action),
		actor:         c,
		startPoint:    g.pointOf(c),
		startNode:     c.Position.To,
		carrying:      g.isCarrying(c),
		spoke:         message != "",
		pact:          details.Pact,
		search:        details.Search,
	}
}

func ordersTo(verb engine.ActionType, orders []order) []order {
	var chosen []order
	for _, o := range orders {
		if o.Type == verb {
			chosen = append(chosen, o)
		}
	}
	return chosen
}

// drawLots orders rivals for one thing by the seed.
func (g *Game) drawLots(rivals []order) []order {
	if len(rivals) > 1 {
		dice := g.Seed.Dice("lots", g.Turn())
		dice.Shuffle(len(rivals), func(i, j int) { rivals[i], rivals[j] = rivals[j], rivals[i] })
	}
	return rivals
}

// fail tells an actor why a legal action came to nothing.
func (g *Game) fail(o order, reason engine.Reason) {
	g.tell(o.actor, Failed{Who: o.actor.ID, Action: o.Type, Target: o.Target, Reason: reason})
}
