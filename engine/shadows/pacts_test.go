package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

func (m table) pact(seat engine.SeatID, move shadows.PactMove) {
	m.Resolve(map[engine.SeatID]engine.Decision{seat: {Action: do(engine.Wait, ""), Details: move.Encode()}})
}

func proposal(who engine.SeatID, place engine.Target, until int, next engine.SeatID) shadows.PactMove {
	terms := shadows.PactTerms{Who: who, Covers: place, Until: until, IfArrested: next}
	return shadows.PactMove{Step: shadows.Propose, PactTerms: terms}
}

func TestAPactIsKeptByPositionAndLapsesAtItsDeadline(t *testing.T) {
	m := newTable().put("nora", 500, 600)
	m.pact("nora", proposal("", "north", 7, ""))
	for m.Turn() <= 7 {
		want(t, "state", m.knows("ada").Pacts[0].State, shadows.Confirmed)
		want(t, "kept", *m.knows("ada").Pacts[0].Kept, m.Turn() > 4)
		m.Resolve(map[engine.SeatID]engine.Decision{"nora": {Action: move("north"), Message: "I am there already."}})
	}
	want(t, "state", m.knows("ada").Pacts[0].State, shadows.Lapsed)
	want(t, "measure", shadowstest.Measures(m.Game)["nora"][shadows.PactsKept], engine.Tally{Count: 1, Of: 1})
}

func TestAnArrestOffersThePactToTheNextAndOnlyItsPartiesAnswer(t *testing.T) {
	m := newTable()
	m.pact("ela", proposal("ela", "ales", 9, "hugo"))
	m.put("ada", 0, 1000).idle(1)
	pacts := m.knows("oskar").Pacts
	want(t, "the prisoner's pact", pacts[0].State, shadows.GivenUp)
	want(t, "the next", pacts[1].State, shadows.Proposed)
	want(t, "terms", pacts[1].PactTerms, shadows.PactTerms{Who: "hugo", Covers: "ales", Until: 9})
	m.pact("oskar", shadows.PactMove{Step: shadows.Accept, ID: 2})
	m.pact("oskar", proposal("ada", "ales", 9, ""))
	want(t, "failures", told[shadows.Failed](m, "oskar"), []shadows.Failed{
		{Who: "oskar", Action: "pact", Reason: shadows.NoSuchPact},
		{Who: "oskar", Action: "pact", Reason: shadows.BadTerms},
	})
	want(t, "the other team", told[shadows.PactChanged](m, "ada"), nil)
}
