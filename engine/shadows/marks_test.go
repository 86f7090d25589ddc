package shadows_test

import (
	"testing"

	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

// markAndSteal has Viktor mark the seal at (500, 500) and leave, and Ela take it in turn 2.
func markAndSteal(m table) table {
	m.put("viktor", 500, 400).play(actions{"viktor": move("ales")})
	m.put("viktor", 900, 0).put("ela", 500, 500).play(actions{"ela": do(shadows.Take, "")})
	return m
}

func TestAMarkIsPublicAndShowsTheThiefForSomeTurnsEvenEmptyHanded(t *testing.T) {
	m := markAndSteal(secondNightTable())
	want(t, "the mark", told[shadows.SealMarked](m, "hugo"), []shadows.SealMarked{{Who: "viktor", Seal: "seal-1", Cache: "ales"}})
	want(t, "the alarm", told[shadows.SealTaken](m, "ada")[0].Marked, true)
	want(t, "she knows", m.knows("ela").You.MarkedUntil, 4)

	m.put("hugo", 400, 500).play(actions{"ela": pass("hugo")})
	m.play(actions{"ela": move(junction(500, 600))})
	m.idle(2)
	want(t, "times shown", len(told[shadows.Shown](m, "nora")), 1+m.Rules.MarkTurns)
	want(t, "last shown", glimpseOf(m.lastSeen("nora", "ela")), glimpse{east: 500, north: 600, age: 2})
	want(t, "the receiver", m.lastSeen("nora", "hugo"), nil)
}

func TestAHideoutCoversAMarkUntilTheThiefWalksOn(t *testing.T) {
	m := markAndSteal(secondNightTable())
	m.play(actions{"ela": do(shadows.Hide, junction(500, 600))})
	want(t, "times shown, while hidden", len(told[shadows.Shown](m, "nora")), 1)
	m.play(actions{"ela": move(junction(500, 700))})
	want(t, "times shown, after walking on", len(told[shadows.Shown](m, "nora")), 2)
}

func TestAnArrestEndsAMarkAndTheSealComesBackWithoutOne(t *testing.T) {
	m := markAndSteal(secondNightTable())
	m.put("ela", 900, 0).idle(1)
	want(t, "held", m.held("ela"), true)
	want(t, "times shown", len(told[shadows.Shown](m, "nora")), 1)
	want(t, "marked on its return", m.State.Seals[0].Marked, false)
	m.put("viktor", 500, 500).idle(1)
	want(t, "marked again", m.State.Seals[0].Marked, true)
}

func TestAWatchedSealMovesWithItsMark(t *testing.T) {
	m := secondNightTable().put("viktor", 500, 500)
	m.idle(m.Rules.WatchTurns)
	want(t, "moves", len(told[shadows.SealMoved](m, "ela")), 1)
	want(t, "as the detectives know it", m.knows("ada").Seals[0], shadows.Seal{ID: "seal-1", State: shadows.AtSite, Marked: true})
}

func TestWhereSightIsNotSharedAMarkShowsTheThiefToThoseWhoDoNotSeeThem(t *testing.T) {
	rules := shadowstest.GridNight()
	rules.SharedSight = false
	m := markAndSteal(nightTableUnder(rules).put("nora", 500, 600))
	want(t, "to the one who sees", m.lastSeen("nora", "ela").Carrying, true)
	want(t, "to another", m.lastSeen("ada", "ela").Marked, true)
}
