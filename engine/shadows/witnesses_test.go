package shadows_test

import (
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

// The one witness of the tests' rules, in metres.
var (
	corner                  = shadowstest.GridNight().WitnessCorners(grid)[0]
	cornerEast, cornerNorth = grid.Nodes[corner].X / district.Metre, grid.Nodes[corner].Y / district.Metre
)

// walkPastTheWitness takes two turns, and ends a block to the east.
func walkPastTheWitness(shadow engine.SeatID) table {
	m := secondNightTable().put(shadow, cornerEast-100, cornerNorth)
	m.play(actions{shadow: move(junction(cornerEast+100, cornerNorth))})
	m.idle(1)
	return m.put(shadow, 0, 1000)
}

func TestAWitnessTellsADetectiveOnceWhoPassedWhenAndWhichWay(t *testing.T) {
	m := walkPastTheWitness("ela")
	want(t, "the Shadows are told", len(told[shadows.Witnessed](m, "hugo")), 1)
	want(t, "before anyone asks", m.lastSeen("ada", "ela"), nil)

	m.put("viktor", cornerEast, cornerNorth).idle(2)
	testimony := told[shadows.Testified](m, "ada")
	want(t, "testimonies", len(testimony), 1)
	want(t, "who", testimony[0].Who, "ela")
	want(t, "when", testimony[0].Turn, 2)
	want(t, "which way", testimony[0].Heading, district.East)
	want(t, "the sighting", m.lastSeen("ada", "ela").Witnessed, true)
	want(t, "asked, for the detectives", m.knows("ada").Witnesses, []shadows.Witness{{Node: corner, Asked: 4}})
	want(t, "asked, for the Shadows", m.knows("ela").Witnesses, []shadows.Witness{{Node: corner}})
}

func TestAWitnessForgets(t *testing.T) {
	for waited, testimonies := range map[int]int{2: 1, 3: 0} {
		m := walkPastTheWitness("ela")
		m.idle(waited)
		m.put("viktor", cornerEast, cornerNorth).idle(1)
		want(t, "testimonies", len(told[shadows.Testified](m, "ada")), testimonies)
	}
}

func TestOnlyTheTrackerAsksFromAfar(t *testing.T) {
	for detective, testimonies := range map[engine.SeatID]int{"ada": 1, "viktor": 0} {
		m := walkPastTheWitness("ela")
		m.put(detective, cornerEast+300, cornerNorth).idle(1)
		want(t, string(detective), len(told[shadows.Testified](m, "nora")), testimonies)
	}
}

func TestNoWitnessKnowsTheMimic(t *testing.T) {
	want(t, "remembered", len(walkPastTheWitness("oskar").State.Passings), 0)
}

func TestAWitnessMissesWhoeverHidesAndSeesThemComeOut(t *testing.T) {
	m := secondNightTable().put("ela", cornerEast-100, cornerNorth)
	m.play(actions{"ela": do(shadows.Hide, junction(cornerEast, cornerNorth))})
	want(t, "remembered while hidden", len(m.State.Passings), 0)
	m.play(actions{"ela": move("west")})
	want(t, "remembered afterwards", len(m.State.Passings), 1)
	want(t, "the Shadows are told", len(told[shadows.Witnessed](m, "ela")), 1)
}

func TestAnArrestEndsWhatTheWitnessesRemember(t *testing.T) {
	m := walkPastTheWitness("ela")
	m.put("viktor", 0, 1000).idle(1)
	want(t, "held", m.held("ela"), true)
	want(t, "remembered", len(m.State.Passings), 0)
}
