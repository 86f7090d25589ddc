package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
)

func TestAWalkCovers130MetresAndStopsAtItsTarget(t *testing.T) {
	m := newTable().put("ela", 300, 500)
	m.play(actions{"ela": move("ales")})
	want(t, "after one turn", m.at("ela"), spot(430, 500))
	m.play(actions{"ela": move("ales")})
	want(t, "after two", m.at("ela"), spot(500, 500))
	want(t, "arrival", told[shadows.Arrived](m, "ela"), []shadows.Arrived{{Who: "ela", Place: "ales"}})
}

func TestASprintCovers221MetresAndSpendsAToken(t *testing.T) {
	m := newTable().put("ela", 0, 500)
	want(t, "with no token", m.refusal("ela", sprint("east")), shadows.NoToken)
	m.Character("ela").Tokens = 1
	m.play(actions{"ela": sprint("east")})
	want(t, "position", m.at("ela"), spot(221, 500))
	want(t, "tokens", m.Character("ela").Tokens, 0)
	m.idle(1)
	want(t, "the turn after", m.at("ela"), spot(351, 500))
}

func TestANewRouteStartsFromTheNodeAhead(t *testing.T) {
	m := newTable().put("ela", 300, 500)
	m.play(actions{"ela": move("east")})
	m.play(actions{"ela": move("west")})
	// From 430: 70 m on to the node at 500, then 60 m back.
	want(t, "position", m.at("ela"), spot(440, 500))
}

func TestWaitFollowsTheRouteAndStopHalts(t *testing.T) {
	m := newTable().put("ela", 0, 500)
	m.play(actions{"ela": move("east")})
	m.play(actions{"ela": do(engine.Wait, "")})
	want(t, "after wait", m.at("ela"), spot(260, 500))
	m.play(actions{"ela": do(shadows.Stop, "")})
	m.idle(1)
	want(t, "after stop and wait", m.at("ela"), spot(260, 500))
}

func TestTheRoutesOnOfferAreTheRoutesWalked(t *testing.T) {
	m := newTable().put("ela", 0, 500)
	m.play(actions{"ela": move("north")})
	for _, place := range m.knows("ela").Places {
		preview := m.View("ela").PreviewWalk(grid, m.Rules, engine.Target(place.ID), shadows.Gait{})
		twin := newTable()
		twin.Character("ela").Position = m.Character("ela").Position
		twin.play(actions{"ela": move(engine.Target(place.ID))})
		want(t, "reach", twin.at("ela"), preview.Reach[len(preview.Reach)-1].Point)
		for twin.Character("ela").Target != "" {
			twin.idle(1)
		}
		want(t, "turns told to "+place.Name, place.Turns, twin.State.Played)
		want(t, "turns previewed to "+place.Name, preview.Turns, twin.State.Played)
	}
}
