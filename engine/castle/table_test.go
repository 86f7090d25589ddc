package castle_test

import (
	"reflect"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

type decisions = map[engine.SeatID]engine.Decision

func act[Target ~string](verb engine.ActionType, target Target) engine.Decision {
	return engine.Decision{Action: engine.Action{Type: verb, Target: engine.Target(target)}}
}

func want[T any](t *testing.T, what string, got, expected T) {
	t.Helper()
	if !reflect.DeepEqual(got, expected) {
		t.Errorf("%s: got %+v, want %+v", what, got, expected)
	}
}

// dealWithTraitors starts a match with the traitors of a test's choosing.
func dealWithTraitors(traitors ...engine.SeatID) *castle.Game {
	return withTraitors(castletest.DealClassic(1), traitors...)
}

// withTraitors deals the roles again. The first night, if there was one, stays as it was.
func withTraitors(g *castle.Game, traitors ...engine.SeatID) *castle.Game {
	for i := range g.State.People {
		g.State.People[i].Team = castle.Faithful
	}
	for _, seat := range traitors {
		g.Person(seat).Team = castle.Traitors
	}
	return g
}

// waitFor has everyone wait until a phase begins.
func waitFor(g *castle.Game, phase castle.Phase) {
	for g.State.Phase != phase {
		g.Resolve(nil)
	}
}

// allDecide waits for a phase, and then has every actor do one thing in its last round.
func allDecide(g *castle.Game, phase castle.Phase, decision engine.Decision) {
	for g.State.Phase != phase || g.State.Round < g.State.Rounds {
		g.Resolve(nil)
	}
	round := decisions{}
	for _, seat := range g.Actors() {
		round[seat] = decision
	}
	g.Resolve(round)
}

// facts returns those of one type, whoever perceived them.
func facts[Fact engine.Fact](g *castle.Game) []Fact {
	var found []Fact
	for _, event := range g.Events() {
		if fact, ok := event.Fact.(Fact); ok {
			found = append(found, fact)
		}
	}
	return found
}
