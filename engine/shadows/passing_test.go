package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
)

func pass(to engine.Target) engine.Action { return do(shadows.Pass, to) }

// tableForAPass has Hugo with a seal at (400, 500), and Oskar a block to the east, at a cache that has another.
func tableForAPass() table {
	return secondNightTable().put("hugo", 400, 500).put("oskar", 500, 500).give("hugo", 1)
}

func TestASealIsPassedBeforeAnyoneMovesAndInSecret(t *testing.T) {
	m := tableForAPass()
	m.play(actions{"hugo": toward(pass("oskar"), junction(400, 0)), "oskar": move("east")})
	want(t, "the carrier", m.State.Seals[1].Carrier, "oskar")
	want(t, "the passer walks freely", m.at("hugo"), spot(400, 370))
	want(t, "the receiver is slowed", m.at("oskar"), spot(600, 500))
	want(t, "told to the team", len(told[shadows.SealPassed](m, "ela")), 1)
	want(t, "told to a detective", len(told[shadows.SealPassed](m, "ada")), 0)
}

func TestAPassIsRefusedWhereItCannotBeMade(t *testing.T) {
	m := tableForAPass().put("ada", 400, 400)
	for _, target := range []engine.Target{"ela", "hugo", "ada", ""} {
		want(t, "to "+string(target), m.refusal("hugo", pass(target)), shadows.NoTeammateNear)
	}
	want(t, "with nothing", m.refusal("oskar", pass("hugo")), shadows.HandsEmpty)
	want(t, "by a detective", m.refusal("ada", pass("hugo")), shadows.ShadowsOnly)
	want(t, "to a carrier", m.give("oskar", 2).refusal("hugo", pass("oskar")), shadows.TheirHandsFull)
}

func TestOneWhoIsPassedASealTakesNoSecond(t *testing.T) {
	m := tableForAPass()
	m.play(actions{"hugo": pass("oskar"), "oskar": do(shadows.Take, "")})
	want(t, "the cache's seal", m.State.Seals[0].State, shadows.AtSite)
	want(t, "why", told[shadows.Failed](m, "oskar")[0].Reason, shadows.HandsFull)
}

func TestOfTwoPassesToOneShadowOneFails(t *testing.T) {
	m := tableForAPass().put("ela", 600, 500).give("ela", 2)
	m.play(actions{"hugo": pass("oskar"), "ela": pass("oskar")})
	want(t, "passes", len(told[shadows.SealPassed](m, "oskar")), 1)
	want(t, "failures", len(told[shadows.Failed](m, "hugo"))+len(told[shadows.Failed](m, "ela")), 1)
}

func TestASealCannotBeReceivedAndDeliveredInOneTurn(t *testing.T) {
	m := tableForAPass().put("hugo", 100, 500).put("oskar", 0, 500)
	m.play(actions{"hugo": pass("oskar"), "oskar": do(shadows.Deliver, "")})
	want(t, "at first", m.State.Seals[1].State, shadows.Carried)
	m.play(actions{"oskar": do(shadows.Deliver, "")})
	want(t, "a turn later", m.State.Seals[1].State, shadows.Delivered)
}

func TestAPassDoesNotKeepItsReceiverFromAHideout(t *testing.T) {
	m := tableForAPass().putAlong("oskar", node(400, 500), node(400, 400), 7000)
	m.play(actions{"hugo": pass("oskar"), "oskar": do(shadows.Hide, junction(400, 300))})
	want(t, "where", m.at("oskar"), spot(400, 300))
	want(t, "hidden", m.Character("oskar").Hidden, true)
}
