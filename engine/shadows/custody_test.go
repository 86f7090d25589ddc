package shadows_test

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

func TestAnArrestReaches15Metres(t *testing.T) {
	for gap, arrested := range map[district.Length]bool{1500: true, 1501: false} {
		m := newTable().put("ada", 500, 500).putAlong("ela", node(500, 500), node(600, 500), gap)
		m.idle(1)
		want(t, "arrested", m.held("ela"), arrested)
	}
}

func TestPassingEachOtherIsAnArrest(t *testing.T) {
	m := newTable().put("ada", 400, 500).put("ela", 500, 500)
	m.Character("ada").Tokens = 1
	m.Character("ela").Tokens = 1
	m.play(actions{"ada": sprint("east"), "ela": sprint("west")})
	want(t, "arrested", m.held("ela"), true)
	want(t, "the detective goes on", m.at("ada"), spot(621, 500))
}

func TestTheSameSpotAtDifferentMomentsIsNoArrest(t *testing.T) {
	m := newTable().put("ada", 400, 500).put("ela", 500, 500)
	m.play(actions{"ada": move("ales"), "ela": move("north")})
	want(t, "the detective stands where the Shadow stood", m.at("ada"), spot(500, 500))
	want(t, "arrested", m.held("ela"), false)
}

func TestABuildingBetweenPreventsAnArrest(t *testing.T) {
	for along, arrested := range map[district.Length]bool{1000: true, 5000: false} {
		m := newTable().putAlong("ada", node(800, 800), node(900, 800), along).putAlong("ela", node(800, 810), node(900, 810), along)
		m.idle(1)
		want(t, "arrested across 10 m", m.held("ela"), arrested)
	}
}

func TestOneDetectiveArrestsThreeShadowsAtAnExitAndWins(t *testing.T) {
	m := newTable().put("ada", 900, 500).put("ela", 1000, 500).put("hugo", 1000, 500).put("oskar", 1000, 500)
	m.play(actions{"ada": move("east")})
	want(t, "arrests", len(told[shadows.Arrested](m, "nora")), 3)
	want(t, "outcome", m.Outcome(), &engine.Outcome{Winner: shadows.Detectives, Reason: shadows.AllArrested})
	want(t, "actors", len(m.Actors()), 0)
}

func TestCustodyLastsThreeTurnsInWhichAPrisonerOnlyListens(t *testing.T) {
	m := newTable().put("ada", 500, 500).put("ela", 500, 500)
	m.idle(1)
	for range 3 {
		want(t, "asked", slices.Contains(m.Actors(), "ela"), false)
		want(t, "legal actions", len(m.Observe("ela").Legal), 0)
		m.Resolve(map[engine.SeatID]engine.Decision{
			"ela":  {Action: move("west"), Message: "from the cell"},
			"hugo": {Action: do(engine.Wait, ""), Message: "hold on"},
		})
	}
	want(t, "asked again", slices.Contains(m.Actors(), "ela"), true)
	want(t, "heard", told[engine.Said](m, "ela"), slices.Repeat([]engine.Said{{Speaker: "hugo", Text: "hold on"}}, 3))
}

func TestReleaseIsAtTheExitThatWasFarthestAtTheArrest(t *testing.T) {
	m := newTable().put("ada", 500, 700).put("ela", 500, 700)
	m.idle(1)
	want(t, "told to the Shadows", told[shadows.ReleaseSet](m, "hugo"), []shadows.ReleaseSet{{Shadow: "ela", Exit: "west", Release: 5}})
	want(t, "told to a detective", len(told[shadows.ReleaseSet](m, "ada")), 0)
	m.put("ada", 0, 500).idle(3)
	want(t, "released, though a detective has come since", m.at("ela"), spot(0, 500))
	m.idle(1)
	want(t, "arrested in the turn of release", m.held("ela"), false)
	m.idle(1)
	want(t, "arrested in the turn after", m.held("ela"), true)
}

func TestAThirdArrestInTheLastTurnOfCustodyWins(t *testing.T) {
	m := newTable().put("ada", 500, 500).put("ela", 500, 500).put("hugo", 500, 500)
	m.idle(3)
	m.put("oskar", 500, 500).idle(1)
	want(t, "outcome", m.Outcome(), &engine.Outcome{Winner: shadows.Detectives, Reason: shadows.AllArrested})
}

func TestAnArrestReturnsACarriedSeal(t *testing.T) {
	m := newTable().put("ada", 700, 300).put("ela", 700, 300).give("ela", 0)
	m.idle(1)
	want(t, "seal", m.State.Seals[0], shadows.Seal{ID: "ales", Site: "ales", State: shadows.AtSite})
	want(t, "told to all", len(told[shadows.SealReturned](m, "nora")), 1)
}

func TestAShadowArrestedInATurnTakesAndDeliversNothing(t *testing.T) {
	m := newTable().put("ela", 500, 500).put("ada", 400, 500).put("hugo", 1000, 500).put("nora", 1000, 400).give("hugo", 1)
	m.play(actions{"ela": do(shadows.Take, "ales"), "ada": move("ales"), "hugo": do(shadows.Deliver, "east"), "nora": move("east")})
	want(t, "the seal not taken", m.State.Seals[0].State, shadows.AtSite)
	want(t, "the seal not delivered", m.State.Seals[1].State, shadows.AtSite)
	want(t, "reason", told[shadows.Failed](m, "ela")[0].Reason, shadows.ArrestedFirst)
}
