package shadows_test

import (
	"encoding/json"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

func TestEveryoneDecidesOnTheSameFrozenState(t *testing.T) {
	m := newTable().put("hugo", 500, 700).put("oskar", 1000, 0).give("oskar", 1)
	handedOut := []any{m.Observe("hugo"), m.View("hugo")}
	frozen := testenv.Must(json.Marshal(handedOut))
	// Oskar's arrest brings the seal back, but Hugo decided when it was gone.
	m.play(actions{"hugo": do(shadows.Take, "sulicka")})
	want(t, "seal", m.State.Seals[1].State, shadows.AtSite)
	want(t, "reason", told[engine.Refused](m, "hugo")[0].Reason, shadows.SealGone)
	want(t, "what was handed out before", string(testenv.Must(json.Marshal(handedOut))), string(frozen))
}

func TestABadDecisionBecomesAWaitWithANamedReason(t *testing.T) {
	for reason, decision := range map[engine.Reason]engine.Decision{
		engine.Unreadable:    {Unusable: engine.Unreadable},
		engine.UnknownAction: {Action: do("teleport", "east")},
		engine.UnknownTarget: {Action: move("the moon")},
		shadows.HandsEmpty:   {Action: do(shadows.Deliver, "west")},
	} {
		m := newTable().put("ela", 0, 500)
		m.play(actions{"ela": move("east")})
		want(t, "ruling", m.Judge("ela", decision), engine.Ruling{Action: do(engine.Wait, ""), Refusal: reason})
		m.Resolve(map[engine.SeatID]engine.Decision{"ela": decision})
		want(t, "the route goes on", m.at("ela"), spot(260, 500))
		want(t, "told", told[engine.Refused](m, "ela")[0].Reason, reason)
	}
}

func TestTheSeedChoosesWhereTheTeamsStart(t *testing.T) {
	camps := map[district.NodeID]bool{}
	spots := map[district.Position]bool{}
	for seed := range engine.Seed(40) {
		g := shadowstest.Deal(grid, seed*2)
		want(t, "the same seed", g.State, shadowstest.Deal(grid, seed*2).State)
		// A camp is known by the lowest of its three nodes.
		camp := min(g.Character("ada").Position.From, g.Character("viktor").Position.From, g.Character("nora").Position.From)
		camps[camp] = true
		spots[g.Character("ada").Position] = true
	}
	want(t, "camps", len(camps), 2)
	want(t, "spots of one detective", len(spots), 6)
}

func TestSwapExchangesTheCastsAndNothingElse(t *testing.T) {
	setup := shadows.Setup{District: grid, Rules: shadows.Classic(), Seed: 7}
	plain := testenv.Must(shadows.New(setup))
	setup.Swap = true
	swapped := testenv.Must(shadows.New(setup))
	want(t, "Ada's team", swapped.Character("ada").Team, shadows.Shadows)
	want(t, "Ela's team", swapped.Character("ela").Team, shadows.Detectives)
	want(t, "position", swapped.Character("ela").Position, plain.Character("ada").Position)
}
