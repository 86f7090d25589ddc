package shadows_test

import (
	"testing"

	"stiny/engine/district"
	"stiny/engine/shadows"
)

func TestEveryThirdTurnAPublicClueNamesTheAreaOfEachFreeShadow(t *testing.T) {
	m := newTable().put("ela", 100, 500).put("hugo", 800, 300).put("oskar", 1000, 0)
	m.idle(2)
	want(t, "after two turns", len(m.knows("ada").Clues), 0)
	m.idle(1)
	want(t, "after three", m.knows("ada").Clues, []shadows.AgedClue{{Areas: []district.PlaceID{"library", "west"}}})
	m.idle(2)
	want(t, "its age, as a Shadow knows it", m.knows("ela").Clues[0].Age, 2)
}

func TestAFalseTrailReplacesOneClueAndFoolsNoEye(t *testing.T) {
	m := newTable().put("ela", 100, 500).put("ada", 200, 500)
	want(t, "by a detective", m.refusal("ada", do(shadows.FalseTrail, "east")), shadows.ShadowsOnly)
	m.play(actions{"ela": do(shadows.FalseTrail, "east")})
	want(t, "a clue before its time", len(m.knows("ada").Clues), 0)
	want(t, "again", m.refusal("ela", do(shadows.FalseTrail, "east")), shadows.AlreadyUsed)
	want(t, "by a teammate", m.refusal("hugo", do(shadows.FalseTrail, "east")), "")
	m.idle(5)
	want(t, "clues", told[shadows.ClueGiven](m, "ada"), []shadows.ClueGiven{
		{Areas: []district.PlaceID{"east", "park", "park"}}, {Areas: []district.PlaceID{"park", "park", "west"}},
	})
	want(t, "seen", m.knows("ada").Opponents[0].LastSeen.East, 100)
}

func TestASharperClueGivesTheTeamTheNearestOpponentOneTurnOld(t *testing.T) {
	m := newTable().put("ela", 700, 200)
	want(t, "with no token", m.refusal("ada", do(shadows.BuyClue, "")), shadows.NoToken)
	m.Character("ada").Tokens = 1
	m.play(actions{"ada": do(shadows.BuyClue, ""), "ela": move("west")})
	want(t, "position and age", glimpseOf(m.lastSeen("nora", "ela")), glimpse{east: 700, north: 200, age: 1})
	want(t, "tokens", m.Character("ada").Tokens, 0)
	want(t, "told to the Shadow", len(told[shadows.Pinpointed](m, "ela")), 0)
}
