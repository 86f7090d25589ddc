package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// The ways a match ends.
const (
	SealsDelivered  engine.Reason = "seals_delivered"
	AllArrested     engine.Reason = "all_arrested"
	CaughtWithSeals engine.Reason = "caught_with_seals"
	TimeUp          engine.Reason = "time_up"
)

// order is an accepted action, with where its actor began the turn.
type order struct {
	engine.Action
	ActionDetails
	actor      *Character
	startPoint district.Point
	startNode  district.NodeID
	carrying   bool
	// spoke, pact and search are what came with it.
	spoke  bool
	pact   PactMove
	search *Search
}

func (o order) place() district.PlaceID { return district.PlaceID(o.Target) }

// Resolve plays one turn. A free character with no decision waits.
func (g *Game) Resolve(decisions map[engine.SeatID]engine.Decision) []engine.Event {
	if g.State.Outcome != nil {
		return nil
	}
	known := len(g.Log.Events())
	orders := g.takeOrders(decisions)
	g.noteOrders(orders)
	g.resolvePacts(orders)
	g.resolveClosure(orders)
	g.resolveFalseTrails(orders)
	g.resolveDiversions(orders)
	g.resolveMovement(orders)
	g.resolveTakes(orders)
	g.resolveDeliveries(orders)
	g.resolveResearch(orders)
	g.resolveSharperClues(orders)
	g.resolveWatching()
	g.resolveInspections()
	g.resolveClues()
	g.resolvePactEnds()
	g.State.Outcome = g.winner()
	if g.State.Outcome == nil {
		g.resolveReleases()
	}
	g.lookAround(g.Turn())
	g.reportSightings()
	g.resolveHearing()
	g.resolveLingering()
	if g.State.Outcome != nil {
		g.tellAll(engine.Ended{Outcome: *g.State.Outcome})
	}
	g.State.Played++
	return g.Log.Events()[known:]
}

// takeOrders judges every decision on the frozen state, and passes on the words
// that came with it.
func (g *Game) takeOrders(decisions map[engine.SeatID]engine.Decision) []order {
	var orders []order
	for _, seat := range g.Actors() {
		c := g.Character(seat)
		decision, decided := decisions[seat]
		if !decided {
			decision.Action.Type = engine.Wait
		}
		ruling, message := g.Judge(seat, decision), engine.Clip(decision.Message, g.Rules.MessageLength)
		if g.Log.Reflect(g.Turn(), seat, decision.Thought); len(decision.Facts) > 0 {
			g.Log.Check(g.Turn(), seat, decision, g.situation(c))
		}
		if message != "" {
			g.tellTeam(c.Team, engine.Said{Speaker: seat, Text: message, Signal: g.sound(decision.Signal)})
		}
		if text := engine.Clip(decision.Diary, g.Rules.DiaryLength); text != "" {
			c.Diary = append(c.Diary, DiaryEntry{Turn: g.Turn(), Text: text})
			g.tell(c, engine.Wrote{Author: seat, Text: text})
		}
		if ruling.Refusal != "" {
			g.tell(c, engine.RefusalOf(seat, decision.Action, ruling.Refusal))
		}
		details := DecisionDetailsOf(decision)
		orders = append(orders, order{
			Action: ruling.Action, ActionDetails: DetailsOf(ruling.Action),
			actor: c, startPoint: g.pointOf(c), startNode: c.Position.To, carrying: g.isCarrying(c),
			spoke: message != "", pact: details.Pact, search: details.Search,
		})
	}
	return orders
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
		g.Seed.Dice("lots", g.Turn()).Shuffle(len(rivals), func(i, j int) { rivals[i], rivals[j] = rivals[j], rivals[i] })
	}
	return rivals
}

func (g *Game) fail(o order, reason engine.Reason) {
	g.tell(o.actor, Failed{Who: o.actor.ID, Action: o.Type, Target: o.Target, Reason: reason})
}

func (g *Game) winner() *engine.Outcome {
	atLarge := func(c Character) bool { return c.Team == Shadows && c.free() }
	switch {
	case g.delivered() >= g.Rules.SealsToWin:
		return &engine.Outcome{Winner: Shadows, Reason: SealsDelivered}
	case !slices.ContainsFunc(g.State.Characters, atLarge):
		return &engine.Outcome{Winner: Detectives, Reason: AllArrested}
	case g.Rules.CatchesToWin > 0 && g.State.Catches >= g.Rules.CatchesToWin:
		return &engine.Outcome{Winner: Detectives, Reason: CaughtWithSeals}
	case g.Turn() >= g.Rules.Turns:
		return &engine.Outcome{Winner: Detectives, Reason: TimeUp}
	}
	return nil
}
