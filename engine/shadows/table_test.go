package shadows_test

import (
	"reflect"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

var (
	grid = shadowstest.Grid()
	spot = shadowstest.Spot
	node = shadowstest.Node
)

type actions = map[engine.SeatID]engine.Action

// table is a match on the grid with the teams in opposite corners.
type table struct {
	*shadows.Game
}

func newTable() table { return tableUnder(shadows.Classic()) }

func tableUnder(rules shadows.Rules) table {
	m := table{Game: shadowstest.DealUnder(rules, grid, 0)}
	m.put("ada", 1000, 0).put("viktor", 900, 0).put("nora", 1000, 100)
	m.put("ela", 0, 1000).put("hugo", 100, 1000).put("oskar", 0, 900)
	return m
}

// put sets a character on the node at a spot, in metres.
func (m table) put(seat engine.SeatID, east, north district.Length) table {
	m.Character(seat).Position = district.At(shadowstest.Node(east, north))
	return m
}

// putAlong sets a character some centimetres on the way from one node to the next.
func (m table) putAlong(seat engine.SeatID, from, to district.NodeID, along district.Length) table {
	m.Character(seat).Position = between(from, to, along)
	return m
}

func between(from, to district.NodeID, along district.Length) district.Position {
	return district.Position{From: from, To: to, Along: along}
}

// give puts the seal with an index in a character's hands.
func (m table) give(seat engine.SeatID, seal int) table {
	m.State.Seals[seal].State = shadows.Carried
	m.State.Seals[seal].Carrier = seat
	return m
}

// play resolves a turn, in which those not named wait.
func (m table) play(chosen actions) {
	decisions := map[engine.SeatID]engine.Decision{}
	for seat, action := range chosen {
		decisions[seat] = engine.Decision{Action: action}
	}
	m.Resolve(decisions)
}

func (m table) idle(turns int) {
	for range turns {
		m.play(nil)
	}
}

func (m table) at(seat engine.SeatID) district.Point { return grid.PointOf(m.Character(seat).Position) }

func (m table) held(seat engine.SeatID) bool { return m.Character(seat).Custody != nil }

func (m table) knows(seat engine.SeatID) shadows.Situation {
	return m.Observe(seat).Situation.(shadows.Situation)
}

func (m table) refusal(seat engine.SeatID, action engine.Action) engine.Reason {
	return m.Judge(seat, engine.Decision{Action: action}).Refusal
}

func do(verb engine.ActionType, target engine.Target) engine.Action {
	return engine.Action{Type: verb, Target: target}
}

func move(target engine.Target) engine.Action { return do(shadows.Move, target) }

func sprint(target engine.Target) engine.Action {
	return engine.Action{Type: shadows.Move, Target: target, Details: shadows.Sprinting}
}

func toward(action engine.Action, target engine.Target) engine.Action {
	action.Details = shadows.ActionDetails{Toward: target}.Encode()
	return action
}

func junction(east, north district.Length) engine.Target {
	return engine.Target(district.JunctionID(node(east, north)))
}

// told returns the facts of one type that a seat has perceived.
func told[F engine.Fact](m table, seat engine.SeatID) []F {
	var facts []F
	for _, memory := range m.Observe(seat).Memories {
		if fact, ok := memory.Fact.(F); ok {
			facts = append(facts, fact)
		}
	}
	return facts
}

func want[T any](t *testing.T, what string, got, expected T) {
	t.Helper()
	if !reflect.DeepEqual(got, expected) {
		t.Errorf("%s: got %+v, want %+v", what, got, expected)
	}
}

// nightTable has the seals at Alšovy sady, Sulická and Veverka.
func nightTable() table { return nightTableUnder(shadows.FirstNight()) }

// secondNightTable has the talents too: Ada tracks, Viktor runs and Nora listens; Ela is the courier, Hugo the cat and Oskar the mimic.
func secondNightTable() table { return nightTableUnder(shadowstest.GridNight()) }

func nightTableUnder(rules shadows.Rules) table {
	m := tableUnder(rules)
	for i, cache := range []district.PlaceID{"ales", "sulicka", "veverka"} {
		m.State.Seals[i].Site = cache
	}
	return m
}

func (m table) lastSeen(seat, opponent engine.SeatID) *shadows.LastSeen {
	for _, o := range m.knows(seat).Opponents {
		if o.ID == opponent {
			return o.LastSeen
		}
	}
	return nil
}

// glimpse is where and how long ago someone was seen.
type glimpse struct{ east, north, age int }

func glimpseOf(seen *shadows.LastSeen) glimpse {
	return glimpse{east: seen.East, north: seen.North, age: seen.Age}
}
