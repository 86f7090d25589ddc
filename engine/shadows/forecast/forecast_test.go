package forecast_test

import (
	"reflect"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
	"stiny/engine/shadows/shadowstest"
)

const metre = district.Metre

var node = shadowstest.Node

type actions = map[engine.SeatID]engine.Action

// table is a match on the grid with the teams in opposite corners, and the first seal at Alšovy sady, at (500, 500).
type table struct{ *shadows.Game }

func tableUnder(rules shadows.Rules) table {
	m := table{Game: shadowstest.DealUnder(rules, grid, 0)}
	for i, cache := range []district.PlaceID{"ales", "sulicka", "veverka"} {
		m.State.Seals[i].Site = cache
	}
	m.put("ada", 1000, 0).put("viktor", 900, 0).put("nora", 1000, 100)
	return m.put("ela", 0, 1000).put("hugo", 100, 1000).put("oskar", 0, 900)
}

func (m table) put(seat engine.SeatID, east, north district.Length) table {
	m.Character(seat).Position = district.At(node(east, north))
	return m
}

func (m table) play(chosen actions) {
	decisions := map[engine.SeatID]engine.Decision{}
	for seat, action := range chosen {
		decisions[seat] = engine.Decision{Action: action}
	}
	m.Resolve(decisions)
}

func (m table) forecastOf(seat engine.SeatID) *forecast.Forecast {
	return shadowstest.ForecastOf(m.Game, seat)
}

func suspectsOf(theft forecast.Theft) []engine.SeatID {
	var suspects []engine.SeatID
	for _, suspect := range theft.Suspects {
		suspects = append(suspects, suspect.ID)
	}
	return suspects
}

func want[T any](t *testing.T, what string, got, expected T) {
	t.Helper()
	if !reflect.DeepEqual(got, expected) {
		t.Errorf("%s: got %+v, want %+v", what, got, expected)
	}
}

func TestAnAlarmSpreadsByAWalkATurnAndByEachAnnouncedSprint(t *testing.T) {
	m := tableUnder(shadowstest.GridNight()).put("oskar", 500, 500)
	m.play(actions{"oskar": {Type: shadows.Take}})
	f := m.forecastOf("ada")
	want(t, "suspects", suspectsOf(f.Thefts[0]), []engine.SeatID{"ela", "hugo", "oskar"})
	spread := f.SpreadOf(f.Thefts[0].Suspects[2])
	eastward := []forecast.Reach{spread[node(500, 500)], spread[node(600, 500)], spread[node(700, 500)], spread[node(800, 500)]}
	want(t, "eastward", eastward, []forecast.Reach{forecast.Now, forecast.AtAWalk, forecast.WithADash, forecast.OutOfReach})

	m.play(actions{"oskar": {Type: shadows.Move, Target: "north", Details: shadows.Sprinting}})
	suspects := m.forecastOf("ada").Thefts[0].Suspects
	want(t, "covered by one who walked", suspects[0].Traces[0].Covered, m.Rules.Walk)
	want(t, "covered by the sprinter", suspects[2].Traces[0].Covered, m.Rules.Sprint)
}

func TestWhoeverWasSeenFarFromAnAlarmIsNoSuspect(t *testing.T) {
	m := tableUnder(shadowstest.GridNight()).put("ela", 500, 500).put("hugo", 800, 0)
	m.play(actions{"ela": {Type: shadows.Take}})
	want(t, "suspects", suspectsOf(m.forecastOf("ada").Thefts[0]), []engine.SeatID{"ela", "oskar"})
}

// Where sight is not shared a sighting has no tick, so it may be from the very end of its turn.
func TestAGlimpseLateInATurnDoesNotClearTheThief(t *testing.T) {
	rules := shadows.Classic()
	rules.Walk = 520 * metre
	rules.Sprint = rules.Walk
	m := tableUnder(rules).put("ela", 500, 500).put("ada", 900, 600)
	m.play(actions{"ela": {Type: shadows.Take}})
	m.play(actions{"ela": {Type: shadows.Move, Target: "east"}})
	f := m.forecastOf("ada")
	want(t, "seen", f.Opponent("ela").Traces[0].Source, forecast.Seen)
	want(t, "suspects", suspectsOf(f.Thefts[0]), []engine.SeatID{"ela", "hugo", "oskar"})
}

func TestWhatWouldBeHeardIsRuledOutButForAHideout(t *testing.T) {
	m := tableUnder(shadowstest.GridNight())
	m.play(nil)
	f := m.forecastOf("ada")
	ela := f.Opponent("ela")
	want(t, "within earshot", f.CanBeAt(ela, district.Position{From: node(800, 0), To: node(800, 100), Along: 50 * metre}), false)
	want(t, "at a hideout there", f.CanBeAt(ela, district.At(node(800, 0))), true)
	want(t, "beyond earshot", f.CanBeAt(ela, district.Position{From: node(500, 0), To: node(500, 100), Along: 50 * metre}), true)
}

func TestARaceIsInOrderAndLeavesOutWhoeverLeftNoTrace(t *testing.T) {
	m := tableUnder(shadowstest.GridNight()).put("ela", 800, 0)
	m.play(nil)
	race := m.forecastOf("ada").Race(node(500, 0))
	want(t, "the race", race, []forecast.Arrival{
		{Who: "ela", Opponent: true, Walk: 300 * metre, Turns: 3, DashTurns: 2, From: node(800, 0)},
		{Who: "viktor", Walk: 400 * metre, Turns: 3, DashTurns: 3, From: node(900, 0)},
		{Who: "ada", Walk: 500 * metre, Turns: 4, DashTurns: 4, From: node(1000, 0)},
		{Who: "nora", Walk: 600 * metre, Turns: 5, DashTurns: 4, From: node(1000, 100)},
	})
}

// The alley's end is 10 m from the street, and a walk of 210 m.
func TestAMeetingGoesByAnArrestsReachAndNotOnlyByTheWalk(t *testing.T) {
	m := tableUnder(shadowstest.GridNight()).put("ada", 900, 810).put("ela", 1000, 800)
	m.play(nil)
	f := m.forecastOf("ela")
	goingPast := f.Meetings(district.At(node(1000, 800)), node(900, 800), shadows.Gait{})
	want(t, "going past", goingPast, []forecast.Meeting{{Who: "ada", Node: node(900, 800), Walk: 100 * metre, Turns: 1}})
	want(t, "going away", f.Meetings(district.At(node(1000, 800)), node(1000, 500), shadows.Gait{}), []forecast.Meeting{
		{Who: "ada", Node: node(1000, 500), Walk: 300 * metre, Turns: 4, NeedsSprint: true},
	})
}

func TestAMarkNamesTheThiefForGood(t *testing.T) {
	m := tableUnder(shadowstest.GridNight()).put("oskar", 500, 500)
	m.State.Seals[0].Marked = true
	m.play(actions{"oskar": {Type: shadows.Take}})
	for range 5 {
		want(t, "suspects", suspectsOf(m.forecastOf("ada").Thefts[0]), []engine.SeatID{"oskar"})
		m.play(nil)
	}
}

func TestAnAlibiOutlastsLaterSightings(t *testing.T) {
	m := tableUnder(shadowstest.GridNight()).put("oskar", 500, 500).put("ela", 1000, 200)
	m.play(actions{"oskar": {Type: shadows.Take}})
	// Ela stays in Nora's sight until she could have come from the cache.
	for range 8 {
		m.play(nil)
	}
	want(t, "suspects", suspectsOf(m.forecastOf("ada").Thefts[0]), []engine.SeatID{"hugo", "oskar"})
}
