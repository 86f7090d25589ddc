package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func TestMeasuresCountTripsTargetsMistakesAndClues(t *testing.T) {
	m := newTable().put("ela", 0, 500).put("hugo", 100, 500).put("oskar", 400, 1000)
	m.play(actions{"ela": move("veverka"), "hugo": move("veverka"), "oskar": move("north")})
	m.idle(1)
	m.play(actions{"hugo": do(shadows.Deliver, ""), "oskar": do(shadows.FalseTrail, "south")})
	m.play(actions{"hugo": do(shadows.Deliver, ""), "ela": do(shadows.Take, ""), "ada": move("south"), "nora": move("east")})
	card := shadowstest.Measures(m.Game)
	for _, c := range []struct {
		seat    engine.SeatID
		measure engine.Measure
		tally   engine.Tally
	}{
		{"ela", shadows.WastedTrips, engine.Tally{Of: 1}},
		{"oskar", shadows.WastedTrips, engine.Tally{Count: 1, Of: 1}},
		{"ela", shadows.DuplicatedTargets, engine.Tally{Of: 1}},
		{"hugo", shadows.DuplicatedTargets, engine.Tally{Count: 1, Of: 1}},
		{"hugo", shadows.RepeatedMistakes, engine.Tally{Count: 1, Of: 2}},
		{"hugo", engine.UnusableReplies, engine.Tally{Count: 2}},
		{"ada", shadows.CluesActedOn, engine.Tally{Count: 1, Of: 1}},
		{"nora", shadows.CluesActedOn, engine.Tally{Of: 1}},
		{"oskar", shadows.Used(shadows.FalseTrail), engine.Tally{Count: 1}},
	} {
		want(t, string(c.seat)+" "+string(c.measure), card[c.seat][c.measure], c.tally)
	}
}
