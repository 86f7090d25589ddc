package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
)

func (m table) pact(seat engine.SeatID, move shadows.PactMove) {
	m.Resolve(map[engine.SeatID]engine.Decision{seat: {Action: do(engine.Wait, ""), Details: move.Encode()}})
}

func proposal(who engine.SeatID, place engine.Target, until int, next engine.SeatID) shadows.PactMove {
	return shadows.PactMove{Step: shadows.Propose, PactTerms: shadows.PactTerms{Who: who, Covers: place, Until: until, IfArrested: next}}
}

func TestAPactIsKeptByPositionAndLapsesAtItsDeadline(t *testing.T) {
	m := newTable(t).put("nora", 500, 600)
	m.pact("nora", proposal("", "north", 7, ""))
	for m.Turn() <= 7 {
		want(t, "state", m.knows("ada").Pacts[0].State, shadows.Confirmed)
		want(t, "kept", *m.knows("ada").Pacts[0].Kept, m.Turn() > 4)
		m.Resolve(map[engine.SeatID]engine.Decision{"nora": {Action: move("north"), Message: "I am there already."}})
	}
	want(t, "state", m.knows("ada").Pacts[0].State, shadows.Lapsed)
	want(t, "measure", m.Measures()["nora"][shadows.PactsKept], engine.Tally{Count: 1, Of: 1})
}

func TestAnArrestOffersThePactToTheNextAndOnlyItsPartiesAnswer(t *testing.T) {
	m := newTable(t)
	m.pact("ela", proposal("ela", "ales", 9, "hugo"))
	m.put("ada", 0, 1000).idle(1)
	pacts := m.knows("oskar").Pacts
	want(t, "states", []shadows.PactState{pacts[0].State, pacts[1].State}, []shadows.PactState{shadows.GivenUp, shadows.Proposed})
	want(t, "terms", pacts[1].PactTerms, shadows.PactTerms{Who: "hugo", Covers: "ales", Until: 9})
	m.pact("oskar", shadows.PactMove{Step: shadows.Accept, ID: 2})
	m.pact("oskar", proposal("ada", "ales", 9, ""))
	want(t, "failures", told[shadows.Failed](m, "oskar"), []shadows.Failed{{Who: "oskar", Action: "pact", Reason: shadows.NoSuchPact}, {Who: "oskar", Action: "pact", Reason: shadows.BadTerms}})
	want(t, "the other team", told[shadows.PactChanged](m, "ada"), nil)
}

func TestAHintOnTheClosureIsTheDelayThatItCauses(t *testing.T) {
	delivery := func(closing bool) (turn int, hints []shadows.Hint) {
		m := newTable(t).put("ela", 300, 500)
		m.play(acts{"ela": do(shadows.Take, "")})
		m.play(acts{"ela": move("west")})
		m.idle(1)
		if hints = m.knows("ada").Hints(m.Observe("ada")); closing {
			m.play(acts{"ada": do(shadows.CloseExit, "west")})
		}
		for len(told[shadows.SealDelivered](m, "ada")) == 0 {
			m.play(acts{"ela": do(shadows.Deliver, "west")})
		}
		return m.State.Played, hints
	}
	open, hints := delivery(false)
	closed, _ := delivery(true)
	want(t, "hint", hints[len(hints)-1], shadows.Hint{Action: do(shadows.CloseExit, "west"), Whom: "veverka", At: "west", Turns: closed - open})
	want(t, "delay", closed-open, 2)
}

func TestMeasuresCountTripsTargetsMistakesAndClues(t *testing.T) {
	m := newTable(t).put("ela", 0, 500).put("hugo", 100, 500).put("oskar", 400, 1000)
	m.play(acts{"ela": move("veverka"), "hugo": move("veverka"), "oskar": move("north")})
	m.idle(1)
	m.play(acts{"hugo": do(shadows.Deliver, ""), "oskar": do(shadows.FalseTrail, "south")})
	m.play(acts{"hugo": do(shadows.Deliver, ""), "ela": do(shadows.Take, ""), "ada": move("south"), "nora": move("east")})
	card := m.Measures()
	for _, c := range []struct {
		seat    engine.SeatID
		measure engine.Measure
		tally   engine.Tally
	}{
		{"ela", shadows.WastedTrips, engine.Tally{Of: 1}}, {"oskar", shadows.WastedTrips, engine.Tally{Count: 1, Of: 1}},
		{"ela", shadows.DuplicatedTargets, engine.Tally{Of: 1}}, {"hugo", shadows.DuplicatedTargets, engine.Tally{Count: 1, Of: 1}},
		{"hugo", shadows.RepeatedMistakes, engine.Tally{Count: 1, Of: 2}}, {"hugo", engine.UnusableReplies, engine.Tally{Count: 2}},
		{"ada", shadows.CluesActedOn, engine.Tally{Count: 1, Of: 1}}, {"nora", shadows.CluesActedOn, engine.Tally{Of: 1}},
		{"oskar", shadows.Used(shadows.FalseTrail), engine.Tally{Count: 1}},
	} {
		want(t, string(c.seat)+" "+string(c.measure), card[c.seat][c.measure], c.tally)
	}
}
