package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestWhatOneSeesTheTeamIsToldOnce(t *testing.T) {
	m := secondNightTable().put("viktor", 700, 200).put("ela", 700, 300).give("ela", 0)
	m.idle(1)
	want(t, "by whom, for a teammate", m.lastSeen("ada", "ela").By, "viktor")
	want(t, "by whom, for the watcher", m.lastSeen("viktor", "ela").By, "")
	want(t, "in a teammate's view", m.View("ada").Figure("ela").Location.Point, spot(700, 300))
	sighted := told[shadows.Sighted](m, "ada")
	want(t, "told", len(sighted), 1)
	want(t, "the seal", sighted[0].Seal, m.State.Seals[0].ID)
}

func TestADiversionReachesANearDetectiveWhomTheTeamPlacesNow(t *testing.T) {
	m := secondNightTable().put("viktor", 700, 200).put("ela", 700, 300).put("hugo", 600, 300).put("oskar", 500, 200)
	m.idle(1)
	diversion := do(shadows.Diversion, "viktor")
	want(t, "by the one who sees", m.refusal("ela", diversion), "")
	want(t, "from round the corner", m.refusal("hugo", diversion), "")
	want(t, "from 200 m", m.refusal("oskar", diversion), shadows.NotInSight)
	m.put("viktor", 100, 900).idle(1)
	want(t, "after the detective has gone", m.refusal("hugo", diversion), shadows.NotInSight)
}

func TestFootstepsGiveADirectionAndNameNobody(t *testing.T) {
	heardWith := func(north, west engine.SeatID) []shadows.FootstepsHeard {
		m := secondNightTable().put("viktor", 700, 300).put(north, 700, 500).put(west, 500, 300)
		m.idle(1)
		want(t, "placed", m.lastSeen("viktor", north), nil)
		want(t, "the memories", told[shadows.FootstepsHeard](m, "ada"), m.knows("ada").Footsteps)
		return m.knows("ada").Footsteps
	}
	expected := []shadows.FootstepsHeard{
		{Hearer: "viktor", Direction: district.North, From: node(700, 300)},
		{Hearer: "viktor", Direction: district.West, From: node(700, 300)},
	}
	want(t, "heard", heardWith("ela", "hugo"), expected)
	want(t, "heard with the two exchanged", heardWith("hugo", "ela"), expected)
}

func TestAShadowPlacesADetectiveByEarFromNearerThanFootstepsCarry(t *testing.T) {
	m := secondNightTable().put("ela", 700, 300).put("viktor", 800, 400).put("ada", 700, 100)
	m.idle(1)
	want(t, "placed, for a teammate", m.lastSeen("oskar", "viktor").Heard, true)
	want(t, "too far to place", m.lastSeen("ela", "ada"), nil)
	footsteps := shadows.FootstepsHeard{Hearer: "ela", Direction: district.South, From: node(700, 300)}
	want(t, "footsteps", m.knows("ela").Footsteps, []shadows.FootstepsHeard{footsteps})
}

func TestTheLookoutPlacesEveryShadowByEarButTheMimic(t *testing.T) {
	m := secondNightTable().put("nora", 700, 300).put("ela", 700, 500).put("oskar", 500, 300)
	m.idle(1)
	want(t, "the courier", glimpseOf(m.lastSeen("ada", "ela")), glimpse{east: 700, north: 500})
	want(t, "the mimic", m.lastSeen("ada", "oskar"), nil)
	footsteps := shadows.FootstepsHeard{Hearer: "nora", Direction: district.West, From: node(700, 300)}
	want(t, "footsteps", m.knows("ada").Footsteps, []shadows.FootstepsHeard{footsteps})
}

func TestTheMimicIsRecognisedOnlyFromNearBy(t *testing.T) {
	for metres, recognised := range map[district.Length]bool{40: true, 41: false} {
		m := secondNightTable().put("viktor", 700, 300).putAlong("oskar", node(700, 300), node(700, 400), metres*district.Metre)
		m.idle(1)
		want(t, "recognised", m.lastSeen("viktor", "oskar") != nil, recognised)
		want(t, "sees the detective", m.knows("oskar").Opponents[1].InSight, true)
	}
}

func TestAFalseTrailSilencesItsShadowUpToItsClue(t *testing.T) {
	m := secondNightTable().put("nora", 700, 300).put("ela", 700, 500)
	m.play(actions{"ela": do(shadows.FalseTrail, "north")})
	m.idle(m.Rules.ClueEvery - 1)
	want(t, "heard before the clue", len(told[shadows.Heard](m, "nora"))+len(told[shadows.FootstepsHeard](m, "nora")), 0)
	want(t, "silent in the next turn", m.knows("ela").You.Silent, false)
	m.idle(1)
	want(t, "heard after it", len(told[shadows.Heard](m, "nora")), 1)
}

func TestAFalseTrailCoversFootstepsAndAMarkForItsTurns(t *testing.T) {
	m := secondNightTable().put("nora", 700, 300).put("ela", 700, 500)
	m.Rules.SilentTrail = false
	m.Rules.TrailTurns = 4
	m.Character("ela").MarkedUntil = 5
	m.play(actions{"ela": do(shadows.FalseTrail, "north")})
	m.idle(3)
	want(t, "heard under cover", len(told[shadows.Heard](m, "nora"))+len(told[shadows.FootstepsHeard](m, "nora")), 0)
	want(t, "shown under cover", len(told[shadows.Shown](m, "nora")), 0)
	m.idle(1)
	want(t, "heard after it", len(told[shadows.Heard](m, "nora")), 1)
	want(t, "shown after it", len(told[shadows.Shown](m, "nora")), 1)
}

func TestTheTrackerSearchesWider(t *testing.T) {
	for searcher, found := range map[engine.SeatID]bool{"ada": true, "viktor": false} {
		m := tableWithElaHidden().put("viktor", 900, 900).putAlong(searcher, node(700, 200), node(700, 300), 25*district.Metre)
		m.Rules.TrackerSearchBonus = 30 * district.Metre
		m.play(actions{searcher: search})
		want(t, string(searcher)+" finds her", m.held("ela"), found)
	}
}

func TestTheFirstContactIsMeasuredForWhoeverHadItInPerson(t *testing.T) {
	m := secondNightTable()
	m.idle(1)
	m.put("viktor", 700, 300).put("ela", 700, 500).idle(2)
	card := shadowstest.Measures(m.Game)
	want(t, "the hearer", card["viktor"][shadows.FirstContactTurn], engine.Tally{Count: 2, Of: 1})
	want(t, "a teammate", card["ada"][shadows.FirstContactTurn], engine.Tally{})
}

// A run records only what each turn returns.
func TestTheDealLogsNothingEvenWithOpponentsInSight(t *testing.T) {
	plan := shadowstest.Grid().Plan
	plan.Starts = plan.Starts[:1]
	plan.Starts[0].Shadows = [3]district.NodeID{node(800, 0), node(900, 100), node(1000, 200)}
	d, err := district.New(plan)
	if err != nil {
		t.Fatal(err)
	}
	m := table{Game: shadowstest.DealUnder(shadowstest.GridNight(), d, 0)}
	want(t, "in sight", m.knows("ada").Opponents[0].InSight, true)
	want(t, "events", len(m.Events()), 0)
}

func TestATeamsViewHasTheLatestSightingOfAnyMember(t *testing.T) {
	m := nightTable().put("viktor", 700, 200).put("ela", 700, 300)
	m.idle(1)
	view := m.TeamView(shadows.Detectives)
	want(t, "the figure", view.Figure("ela").Location.Point, spot(700, 300))
	want(t, "for the forecast", view.Situation.Opponents[0].InSight, true)
	want(t, "what the first member knows", m.lastSeen("ada", "ela"), nil)
}
