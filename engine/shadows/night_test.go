package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestEverySealCanLieInEveryCacheAndOnlyShadowsAreTold(t *testing.T) {
	dealt := map[shadows.Seal]bool{}
	for seed := range engine.Seed(60) {
		m := table{Game: shadowstest.DealUnder(shadows.FirstNight(), grid, 2*seed)}
		sites := map[district.PlaceID]bool{}
		for i, seal := range m.knows("ela").Seals {
			dealt[seal] = true
			sites[seal.Site] = true
			want(t, "a detective's seal", m.knows("ada").Seals[i], shadows.Seal{ID: seal.ID, State: shadows.AtSite})
		}
		want(t, "caches in use", len(sites), 3)
	}
	want(t, "pairs of seal and cache", len(dealt), 3*6)
}

func TestWhatOneDetectiveSeesOfACacheAllOfThemKnow(t *testing.T) {
	m := nightTable().put("ada", 500, 400).put("viktor", 800, 100)
	m.idle(1)
	want(t, "caches", m.knows("nora").Caches, map[district.PlaceID]shadows.Inspection{"ales": {Turn: 1, Seal: true}, "library": {Turn: 1}})
	want(t, "told to a Shadow", len(told[shadows.CacheSeen](m, "ela")), 0)
}

func TestAWatchedSealMovesToAnUnwatchedCache(t *testing.T) {
	m := nightTable().put("ada", 500, 500).put("viktor", 800, 200).put("nora", 200, 200)
	m.idle(m.Rules.WatchTurns - 1)
	want(t, "too soon", m.State.Seals[0].Site, "ales")
	m.idle(1)
	want(t, "told", told[shadows.SealMoved](m, "ela"), []shadows.SealMoved{{Seal: m.State.Seals[0].ID, From: "ales", To: "park"}})
	want(t, "told to a detective", len(told[shadows.SealMoved](m, "ada")), 0)
	want(t, "what the guard sees", m.knows("ada").Caches["ales"].Seal, false)
}

func TestALingeringDetectiveIsShownUntilMovingOn(t *testing.T) {
	m := nightTable()
	m.idle(m.Rules.LingerTurns)
	want(t, "too soon", m.lastSeen("ela", "ada"), nil)
	m.idle(1)
	seen := m.lastSeen("ela", "ada")
	want(t, "shown", glimpseOf(seen), glimpse{east: 1000})
	want(t, "the Shadow knows why", seen.Lingering, true)
	want(t, "the detective knows", m.knows("ada").You.Noticed, true)
	m.play(actions{"ada": move("east")})
	want(t, "after moving on", glimpseOf(m.lastSeen("ela", "ada")), glimpse{east: 1000, age: 1})
}

func TestPacingUpAndDownIsLingering(t *testing.T) {
	m := nightTable()
	for _, target := range []engine.Target{"east", junction(1000, 0), "east"} {
		m.play(actions{"ada": move(target)})
	}
	want(t, "noticed", m.Character("ada").Noticed, true)
}

func TestAShadowHearsThroughWallsAndADetectiveDoesNot(t *testing.T) {
	m := nightTable().put("ela", 600, 500).put("ada", 700, 600).put("viktor", 900, 500)
	m.idle(1)
	heard := m.lastSeen("ela", "ada")
	want(t, "only heard", heard.Heard, true)
	want(t, "where", glimpseOf(heard), glimpse{east: 700, north: 600})
	want(t, "out of earshot", m.lastSeen("ela", "viktor"), nil)
	want(t, "by the detective", m.lastSeen("ada", "ela"), nil)
	want(t, "by a teammate", m.lastSeen("hugo", "ada"), nil)
}

func TestATheftRaisesAnAlarmAndSlowsTheThief(t *testing.T) {
	m := nightTable().put("ela", 500, 500)
	m.play(actions{"ela": do(shadows.Take, "ales")})
	want(t, "alarm", told[shadows.SealTaken](m, "ada"), []shadows.SealTaken{{Seal: m.State.Seals[0].ID, Cache: "ales"}})
	m.play(actions{"ela": move("east")})
	want(t, "ground covered", m.at("ela").X-spot(500, 500).X, m.Rules.Walk-m.Rules.Burden)
}

func TestADiversionGetsAShadowPastAGuardOnce(t *testing.T) {
	diversion := do(shadows.Diversion, "ada")
	approach := func() table {
		m := nightTable().put("ela", 200, 300).put("ada", 400, 300)
		want(t, "unseen", m.refusal("ela", diversion), shadows.NotInSight)
		m.play(actions{"ela": move(junction(900, 300))})
		return m
	}
	m := approach()
	m.idle(1)
	want(t, "held without it", m.held("ela"), true)

	m = approach()
	m.play(actions{"ela": diversion, "ada": move("south")})
	want(t, "the Shadow is past", m.at("ela"), spot(460, 300))
	want(t, "the guard has stood", m.at("ada"), spot(400, 300))
	want(t, "again", m.refusal("ela", diversion), shadows.AlreadyUsed)
	want(t, "under classic", newTable().refusal("ela", diversion), engine.UnknownAction)
}

func TestOnlyArrestsWithASealCountTowardAWin(t *testing.T) {
	m := nightTable().put("ela", 1000, 0)
	m.idle(1)
	want(t, "arrested empty-handed", m.held("ela"), true)
	want(t, "catches", m.State.Catches, 0)
	m.idle(m.Rules.CustodyTurns + 1)
	m.put("hugo", 1000, 0).give("hugo", 0).idle(1)
	want(t, "after one", m.Outcome(), nil)
	m.put("oskar", 1000, 0).give("oskar", 1).idle(1)
	want(t, "after two", m.Outcome(), &engine.Outcome{Winner: shadows.Detectives, Reason: shadows.CaughtWithSeals})
}

func TestOnlyAKnownOpponentCanBeFollowed(t *testing.T) {
	m := nightTable().put("ada", 0, 300).put("ela", 100, 300).give("ela", 0)
	want(t, "unknown", m.refusal("ada", move("hugo")), engine.UnknownTarget)
	m.idle(1)
	m.play(actions{"ada": move("ela"), "ela": move(junction(1000, 300))})
	m.idle(4)
	want(t, "a carrier is run down", len(told[shadows.Arrested](m, "ada")), 1)
}

func TestGuardsWhoReachTheSealsFirstNeverLoseUnderClassic(t *testing.T) {
	arrests := 0
	for seed := range engine.Seed(150) {
		m := newTable().put("ada", 500, 500).put("viktor", 500, 700).put("nora", 300, 500)
		dice := seed.Dice("test", 0)
		for m.Outcome() == nil {
			decisions := shadowstest.RandomDecisions(m.Game, dice)
			for _, guard := range []engine.SeatID{"ada", "viktor", "nora"} {
				delete(decisions, guard)
			}
			m.Resolve(decisions)
		}
		want(t, "thefts", len(told[shadows.SealTaken](m, "ada")), 0)
		want(t, "winner", m.Outcome().Winner, shadows.Detectives)
		arrests += len(told[shadows.Arrested](m, "ada"))
	}
	want(t, "many tried", arrests > 150, true)
	// The one way in is the safe turn after a release, and it ends far from any seal.
	for _, exit := range grid.PlacesThatAre(district.Exit) {
		m := newTable().put("ada", 500, 500)
		ela := m.Character("ela")
		ela.Position = district.At(exit.Node)
		ela.SafeTurn = 1
		ela.Tokens = 1
		m.play(actions{"ela": sprint("ales")})
		m.put("ela", 500, 500).play(actions{"ela": do(shadows.Take, "ales")})
		want(t, "arrested before the taking", told[shadows.Failed](m, "ela")[0].Reason, shadows.ArrestedFirst)
	}
}
