package tag

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// The ways a match ends.
const (
	Caught engine.Reason = "caught"
	TimeUp engine.Reason = "time_up"
)

// Resolve plays one turn.
func (g *Game) Resolve(decisions map[engine.SeatID]engine.Decision) []engine.Event {
	known := len(g.Events())
	actions := g.takeOrders(decisions)
	walkers := g.resolveMovement(actions)
	g.resolveSight(actions, walkers)
	g.resolveEnd(walkers)
	g.State.Played++
	return g.Events()[known:]
}

// takeOrders returns each player's action, in the order of the state. A player with no decision stands still.
func (g *Game) takeOrders(decisions map[engine.SeatID]engine.Decision) [2]engine.Action {
	var actions [2]engine.Action
	for i, player := range g.State.Players {
		decision, decided := decisions[player.ID]
		if !decided || !slices.Contains(g.Actors(), player.ID) {
			continue
		}
		g.Log.Reflect(g.Turn(), player.ID, decision.Thought)
		ruling := g.Judge(player.ID, decision)
		if ruling.Refusal != "" {
			g.Log.Add(g.Turn(), engine.RefusalOf(player.ID, decision.Action, ruling.Refusal), player.ID)
		}
		actions[i] = ruling.Action
	}
	return actions
}

func onTiptoe(action engine.Action) bool {
	return engine.DecodeDetails[MoveDetails](action.Details).Tiptoe
}

func (g *Game) resolveMovement(actions [2]engine.Action) []street.Walker {
	walkers := make([]street.Walker, len(actions))
	for i, action := range actions {
		walkers[i].Position = g.State.Players[i].Position
		if action.Type != Move {
			continue
		}
		place, _ := g.District.Place(district.PlaceID(action.Target))
		walkers[i].Goal = place.Node
		walkers[i].Pace = g.Rules.Walk
		if onTiptoe(action) {
			walkers[i].Pace /= 2
		}
	}
	street.Walk(g.District, walkers)
	for i, walker := range walkers {
		g.State.Players[i].Position = walker.Position
	}
	return walkers
}

func (g *Game) resolveSight(actions [2]engine.Action, walkers []street.Walker) {
	eyes := street.Eyesight{Open: g.Rules.Sight, Forest: g.Rules.Sight}
	tick, saw := eyes.LastSaw(g.District, walkers[chaser].Track, walkers[runner].Track)
	if !saw {
		return
	}
	for seen, player := range g.State.Players {
		if onTiptoe(actions[seen]) {
			continue
		}
		watcher := g.State.Players[1-seen]
		area := g.District.AreaOf(walkers[seen].Track[tick].Point)
		g.Log.Add(g.Turn(), Spotted{Who: player.ID, Area: area}, watcher.ID)
	}
}

func (g *Game) resolveEnd(walkers []street.Walker) {
	_, met := street.Met(g.District, g.Rules.Reach, walkers[chaser].Track, walkers[runner].Track)
	switch {
	case met:
		g.Log.Add(g.Turn(), Tagged{By: g.State.Players[chaser].ID}, g.everyone()...)
		g.State.Outcome = &engine.Outcome{Winner: Chasers, Reason: Caught}
	case g.Turn() >= g.Rules.Turns:
		g.State.Outcome = &engine.Outcome{Winner: Runners, Reason: TimeUp}
	default:
		return
	}
	g.Log.Add(g.Turn(), engine.Ended{Outcome: *g.State.Outcome}, g.everyone()...)
}
