package shadows_test

import (
	"encoding/json"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
	"stiny/tools/testenv"
)

var levels = shadowstest.Levels()

const onBridge, inTunnel district.Level = 1, -1

func tableWithLevels() table {
	m := nightTable()
	m.District = levels
	return m
}

func (m table) putOn(seat engine.SeatID, level district.Level, east, north district.Length) table {
	m.Character(seat).Position = shadowstest.On(m.District, level, east, north)
	return m
}

func TestAShadowCrossesABridgeOverADetectiveAndIsTakenAtItsEnd(t *testing.T) {
	m := tableWithLevels().putOn("ela", onBridge, 360, 250).putOn("ada", district.OnGround, 400, 250)
	farEnd := shadowstest.On(levels, onBridge, 450, 250)
	crossing := actions{"ela": move(engine.Target(district.JunctionID(farEnd.To)))}
	m.play(crossing)
	want(t, "held from below", m.held("ela"), false)
	want(t, "seen from below", len(told[shadows.Sighted](m, "ada")), 1)

	m.putOn("ela", onBridge, 360, 250).putOn("ada", district.OnGround, 450, 250).play(crossing)
	want(t, "held at the end", m.held("ela"), true)
}

func TestAModelIsToldOfLevelsOnlyWhereThereAreAny(t *testing.T) {
	m := tableWithLevels().putOn("ela", onBridge, 400, 250).putOn("ada", district.OnGround, 400, 255)
	m.idle(1)
	seen := m.lastSeen("ada", "ela")
	want(t, "where she is", seen.Storey, shadows.OnBridge)
	want(t, "on another level", seen.OtherLevel, true)
	want(t, "where she knows herself to be", m.knows("ela").You.Where.Storey, shadows.OnBridge)
	want(t, "in Ada's view", m.View("ada").Figure("ela").Location.Level, onBridge)

	m.putOn("ela", district.OnGround, 400, 280).idle(1)
	situation := string(testenv.Must(json.Marshal(m.knows("ada"))))
	want(t, "a word of levels on the ground", strings.Contains(situation, "level"), false)
}

func TestTheEarthHidesAndSilencesWhoeverIsInATunnel(t *testing.T) {
	m := tableWithLevels().putOn("ela", inTunnel, 700, 250).putOn("ada", district.OnGround, 700, 250)
	m.idle(1)
	want(t, "held", m.held("ela"), false)
	want(t, "what Ada knows", m.lastSeen("ada", "ela"), nil)
	want(t, "what Ela knows", m.lastSeen("ela", "ada"), nil)
	want(t, "in Ada's view", m.View("ada").Figure("ela").Location, nil)

	m.putOn("ada", inTunnel, 750, 270).idle(1)
	heard := m.lastSeen("ela", "ada")
	want(t, "heard round the corner", heard.Heard, true)
	want(t, "where", heard.Storey, shadows.InTunnel)
}

func TestACacheIsNeitherSeenNorWatchedFromATunnel(t *testing.T) {
	plan := shadowstest.Levels().Plan
	plan.Places[0].Node = node(700, 300)
	for level, noticed := range map[district.Level]bool{district.OnGround: true, inTunnel: false} {
		m := nightTable()
		m.District = testenv.Must(district.New(plan))
		m.putOn("ada", level, 700, 250).idle(m.Rules.WatchTurns)
		want(t, "seen", m.State.Inspected["ales"].Turn > 0, noticed)
		want(t, "moved", len(told[shadows.SealMoved](m, "ela")) > 0, noticed)
	}
}

func TestTheInvariantsAndSecretsHoldAmongLevels(t *testing.T) {
	amongLevels := suite
	amongLevels.Setup = func(seed engine.Seed) engine.Setup {
		return shadowstest.Setup(shadowstest.EitherRules(seed+2), levels, seed)
	}
	amongLevels.Referee = shadowstest.NewReferee(levels).Resolve
	amongLevels.Prepare = func(g *shadows.Game, _ engine.Seed) {
		m := table{Game: g}
		m.putOn("ela", inTunnel, 700, 250).putOn("ada", district.OnGround, 700, 250)
		m.putOn("hugo", onBridge, 400, 250).putOn("viktor", district.OnGround, 400, 250)
		m.putOn("oskar", district.OnGround, 650, 550).putOn("nora", inTunnel, 750, 270)
	}
	amongLevels.PlayRandomMatches(t, 40)
	amongLevels.CheckSecrecy(t, 4)
}
