package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
)

func TestOnlyAShadowOnTheSpotTakesOrDeliversOneSeal(t *testing.T) {
	m := newTable().put("ada", 500, 700).put("ela", 500, 500).put("hugo", 300, 500).put("oskar", 0, 500).give("hugo", 1)
	for _, c := range []struct {
		seat   engine.SeatID
		action engine.Action
		reason engine.Reason
	}{
		{"ela", do(shadows.Take, "ales"), ""},
		{"ela", do(shadows.Take, ""), ""},
		{"ela", do(shadows.Take, "veverka"), shadows.NotAtSeal},
		{"oskar", do(shadows.Take, ""), shadows.NotAtSeal},
		{"hugo", do(shadows.Take, "veverka"), shadows.HandsFull},
		{"hugo", do(shadows.Deliver, "west"), shadows.NotAtExit},
		{"hugo", do(shadows.Deliver, "veverka"), shadows.NotAtExit},
		{"oskar", do(shadows.Deliver, "west"), shadows.HandsEmpty},
		{"ada", do(shadows.Take, "sulicka"), shadows.ShadowsOnly},
		{"ada", do(shadows.Deliver, "west"), shadows.ShadowsOnly},
	} {
		want(t, string(c.seat)+" "+string(c.action.Type), m.refusal(c.seat, c.action), c.reason)
	}
	m.put("oskar", 500, 700)
	want(t, "an empty site", m.refusal("oskar", do(shadows.Take, "sulicka")), shadows.SealGone)
}

func TestArrivingAndTakingAreTwoTurns(t *testing.T) {
	m := newTable().put("ela", 300, 500)
	m.play(actions{"ela": move("ales")})
	m.play(actions{"ela": do(shadows.Take, "ales")})
	want(t, "after arriving", m.State.Seals[0].State, shadows.AtSite)
	m.play(actions{"ela": do(shadows.Take, "ales")})
	want(t, "carrier", m.State.Seals[0].Carrier, "ela")
}

func TestTwoTakersMakeOneSealAndTheSeedChooses(t *testing.T) {
	winners := map[engine.SeatID]bool{}
	for seed := range engine.Seed(12) {
		m := newTable().put("ela", 500, 500).put("hugo", 500, 500)
		m.Seed = seed
		m.play(actions{"ela": do(shadows.Take, "ales"), "hugo": do(shadows.Take, "ales")})
		winner := m.State.Seals[0].Carrier
		loser := engine.SeatID("ela")
		if winner == loser {
			loser = "hugo"
		}
		winners[winner] = true
		want(t, "the loser's hands", m.knows(loser).You.Carrying, nil)
		want(t, "the loser is told", told[shadows.Failed](m, loser)[0].Reason, shadows.TeammateFirst)
	}
	want(t, "winners", winners, map[engine.SeatID]bool{"ela": true, "hugo": true})
}

func TestTheSecondDeliveryWinsDespiteAnArrestElsewhere(t *testing.T) {
	m := newTable().put("ela", 0, 500).give("ela", 0).put("hugo", 500, 1000).give("hugo", 1)
	m.play(actions{"ela": do(shadows.Deliver, "west")})
	want(t, "after one delivery", m.Outcome(), nil)
	m.put("ada", 0, 500).play(actions{"hugo": do(shadows.Deliver, "north")})
	want(t, "arrested", m.held("ela"), true)
	want(t, "outcome", m.Outcome(), &engine.Outcome{Winner: shadows.Shadows, Reason: shadows.SealsDelivered})
}

func TestTimeRunsOutAfterTurn28(t *testing.T) {
	m := newTable()
	m.idle(27)
	want(t, "after 27 turns", m.Outcome(), nil)
	m.idle(2)
	want(t, "outcome", m.Outcome(), &engine.Outcome{Winner: shadows.Detectives, Reason: shadows.TimeUp})
	want(t, "turns", m.State.Played, 28)
}

func TestADeliveryInTheLastTurnBeatsTheClock(t *testing.T) {
	m := newTable().put("ela", 0, 500).give("ela", 0).put("hugo", 0, 500).give("hugo", 1)
	m.idle(27)
	m.play(actions{"ela": do(shadows.Deliver, "west"), "hugo": do(shadows.Deliver, "west")})
	want(t, "winner", m.Outcome().Winner, shadows.Shadows)
}

func TestTheClosureWarnsThenShutsOneExitForTwoTurns(t *testing.T) {
	m := newTable().put("ela", 0, 500).give("ela", 0).put("hugo", 0, 500).give("hugo", 1).put("oskar", 500, 1000).give("oskar", 2)
	m.play(actions{"ada": do(shadows.CloseExit, "west"), "ela": do(shadows.Deliver, "west")})
	want(t, "a delivery in the turn of the warning", m.State.Seals[0].State, shadows.Delivered)
	closure := shadows.Closure{Exit: "west", First: 2, Last: 3}
	want(t, "warning", told[shadows.ExitClosing](m, "hugo"), []shadows.ExitClosing{{Closure: closure}})
	for range 2 {
		want(t, "at the closed exit", m.refusal("hugo", do(shadows.Deliver, "west")), shadows.ExitShut)
		want(t, "at another", m.refusal("oskar", do(shadows.Deliver, "north")), "")
		m.idle(1)
	}
	want(t, "afterwards", m.refusal("hugo", do(shadows.Deliver, "west")), "")
	want(t, "arrested by it", m.held("hugo"), false)
}

func TestTheClosureIsOnceForTheTeamAndCostsAStandstill(t *testing.T) {
	m := newTable().put("ada", 500, 0)
	want(t, "by a Shadow", m.refusal("ela", do(shadows.CloseExit, "west")), shadows.DetectivesOnly)
	want(t, "of a place that is no exit", m.refusal("ada", do(shadows.CloseExit, "ales")), engine.UnknownTarget)
	m.play(actions{"ada": move("north")})
	m.play(actions{"ada": do(shadows.CloseExit, "west"), "nora": do(shadows.CloseExit, "east")})
	want(t, "position", m.at("ada"), spot(500, 130))
	want(t, "closures", len(told[shadows.ExitClosing](m, "ela")), 1)
	want(t, "again", m.refusal("viktor", do(shadows.CloseExit, "north")), shadows.AlreadyUsed)
	m.idle(1)
	want(t, "the route goes on", m.at("ada"), spot(500, 260))
}
