package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

// nightTable has the seals at Alšovy sady, Sulická and Veverka.
func nightTable(t *testing.T) table {
	m := tableUnder(t, shadows.Night())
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

func TestEverySealCanLieInEveryCacheAndOnlyShadowsAreTold(t *testing.T) {
	dealt := map[shadows.Seal]bool{}
	for seed := range engine.Seed(60) {
		m := table{shadowstest.DealUnder(shadows.Night(), grid, 2*seed), t}
		sites := map[district.PlaceID]bool{}
		for i, seal := range m.knows("ela").Seals {
			dealt[seal], sites[seal.Site] = true, true
			want(t, "a detective's seal", m.knows("ada").Seals[i], shadows.Seal{ID: seal.ID, State: shadows.AtSite})
		}
		want(t, "caches in use", len(sites), 3)
	}
	want(t, "pairs of seal and cache", len(dealt), 3*6)
}

func TestWhatOneDetectiveSeesOfACacheAllOfThemKnow(t *testing.T) {
	m := nightTable(t).put("ada", 500, 400).put("viktor", 800, 100)
	m.idle(1)
	want(t, "caches", m.knows("nora").Caches, map[district.PlaceID]shadows.Inspection{"ales": {Turn: 1, Seal: true}, "library": {Turn: 1}})
	want(t, "told to a Shadow", len(told[shadows.CacheSeen](m, "ela")), 0)
}

func TestAWatchedSealMovesToAnUnwatchedCache(t *testing.T) {
	m := nightTable(t).put("ada", 500, 500).put("viktor", 800, 200).put("nora", 200, 200)
	m.idle(m.Rules.WatchTurns - 1)
	want(t, "too soon", m.State.Seals[0].Site, "ales")
	m.idle(1)
	want(t, "told", told[shadows.SealMoved](m, "ela"), []shadows.SealMoved{{Seal: m.State.Seals[0].ID, From: "ales", To: "park"}})
	want(t, "told to a detective", len(told[shadows.SealMoved](m, "ada")), 0)
	want(t, "what the guard sees", m.knows("ada").Caches["ales"].Seal, false)
}

func TestALingeringDetectiveIsShownUntilMovingOn(t *testing.T) {
	m := nightTable(t)
	m.idle(m.Rules.LingerTurns)
	want(t, "too soon", m.lastSeen("ela", "ada"), nil)
	m.idle(1)
	seen := m.lastSeen("ela", "ada")
	want(t, "shown", []int{seen.East, seen.North, seen.Age}, []int{1000, 0, 0})
	want(t, "both know", seen.Lingering && m.knows("ada").You.Noticed, true)
	m.play(acts{"ada": move("east")})
	seen = m.lastSeen("ela", "ada")
	want(t, "after moving on", []int{seen.East, seen.North, seen.Age}, []int{1000, 0, 1})
}

func TestPacingUpAndDownIsLingering(t *testing.T) {
	m := nightTable(t)
	for _, target := range []engine.Target{"east", engine.Target(district.JunctionID(node(1000, 0))), "east"} {
		m.play(acts{"ada": move(target)})
	}
	want(t, "noticed", m.Character("ada").Noticed, true)
}

func TestAShadowHearsThroughWallsAndADetectiveDoesNot(t *testing.T) {
	m := nightTable(t).put("ela", 600, 500).put("ada", 700, 600).put("viktor", 900, 500)
	m.idle(1)
	heard := m.lastSeen("ela", "ada")
	want(t, "heard", []bool{heard.Heard, heard.East == 700, heard.Age == 0}, []bool{true, true, true})
	want(t, "out of earshot, the detective, a teammate", []*shadows.LastSeen{m.lastSeen("ela", "viktor"), m.lastSeen("ada", "ela"), m.lastSeen("hugo", "ada")}, make([]*shadows.LastSeen, 3))
}

func TestATheftRaisesAnAlarmAndSlowsTheThief(t *testing.T) {
	m := nightTable(t).put("ela", 500, 500)
	m.play(acts{"ela": do(shadows.Take, "ales")})
	want(t, "alarm", told[shadows.SealTaken](m, "ada"), []shadows.SealTaken{{Seal: m.State.Seals[0].ID, Cache: "ales"}})
	m.play(acts{"ela": move("east")})
	want(t, "ground covered", m.at("ela").X-spot(500, 500).X, m.Rules.Walk-m.Rules.Burden)
}

func TestADiversionGetsAShadowPastAGuardOnce(t *testing.T) {
	for _, divert := range []bool{false, true} {
		m := nightTable(t).put("ela", 200, 300).put("ada", 400, 300)
		want(t, "unseen", m.refusal("ela", do(shadows.Diversion, "ada")), shadows.NotInSight)
		m.play(acts{"ela": move(engine.Target(district.JunctionID(node(900, 300))))})
		if !divert {
			m.idle(1)
			want(t, "held without it", m.held("ela"), true)
			continue
		}
		m.play(acts{"ela": do(shadows.Diversion, "ada"), "ada": move("south")})
		want(t, "positions", []district.Point{m.at("ela"), m.at("ada")}, []district.Point{spot(460, 300), spot(400, 300)})
		want(t, "again", m.refusal("ela", do(shadows.Diversion, "ada")), shadows.AlreadyUsed)
	}
	want(t, "under classic", newTable(t).refusal("ela", do(shadows.Diversion, "ada")), engine.UnknownAction)
}

func TestOnlyArrestsWithASealCountTowardAWin(t *testing.T) {
	m := nightTable(t).put("ela", 1000, 0)
	m.idle(1)
	want(t, "empty-handed", []bool{m.held("ela"), m.State.Catches == 0}, []bool{true, true})
	m.idle(m.Rules.CustodyTurns + 1)
	m.put("hugo", 1000, 0).give("hugo", 0).idle(1)
	want(t, "after one", m.Outcome(), nil)
	m.put("oskar", 1000, 0).give("oskar", 1).idle(1)
	want(t, "after two", m.Outcome(), &engine.Outcome{Winner: shadows.Detectives, Reason: shadows.CaughtWithSeals})
}

func TestOnlyAKnownOpponentCanBeFollowed(t *testing.T) {
	m := nightTable(t).put("ada", 0, 300).put("ela", 100, 300).give("ela", 0)
	want(t, "unknown", m.refusal("ada", move("hugo")), engine.UnknownTarget)
	m.idle(1)
	m.play(acts{"ada": move("ela"), "ela": move(engine.Target(district.JunctionID(node(1000, 300))))})
	m.idle(4)
	want(t, "a carrier is run down", len(told[shadows.Arrested](m, "ada")), 1)
}

func TestGuardsWhoReachTheSealsFirstNeverLoseUnderClassic(t *testing.T) {
	takers := 0
	for seed := range engine.Seed(150) {
		m := newTable(t).put("ada", 500, 500).put("viktor", 500, 700).put("nora", 300, 500)
		for dice := seed.Dice("test", 0); m.Outcome() == nil; {
			decisions := shadowstest.RandomDecisions(m.Game, dice)
			for _, guard := range []engine.SeatID{"ada", "viktor", "nora"} {
				delete(decisions, guard)
			}
			m.Resolve(decisions)
		}
		want(t, "thefts", len(told[shadows.SealTaken](m, "ada")), 0)
		want(t, "winner", m.Outcome().Winner, shadows.Detectives)
		takers += len(told[shadows.Arrested](m, "ada"))
	}
	want(t, "many tried", takers > 150, true)
	// The one way in is the safe turn after a release, and it ends far from any seal.
	for _, exit := range grid.PlacesThatAre(district.Exit) {
		m := newTable(t).put("ada", 500, 500)
		m.Character("ela").Position, m.Character("ela").SafeTurn, m.Character("ela").Tokens = district.At(exit.Node), 1, 1
		m.play(acts{"ela": {Type: shadows.Move, Target: "ales", Details: shadows.Sprinting}})
		m.put("ela", 500, 500).play(acts{"ela": do(shadows.Take, "ales")})
		want(t, "arrested before the taking", told[shadows.Failed](m, "ela")[0].Reason, shadows.ArrestedFirst)
	}
}
