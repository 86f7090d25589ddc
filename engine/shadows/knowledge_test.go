package shadows_test

import (
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

func TestSightReaches100MetresHalfThatInForestAndNotThroughBuildings(t *testing.T) {
	type position = district.Position
	for name, c := range map[string]struct {
		ada, ela position
		seen     bool
	}{
		"100 m":             {district.At(node(500, 300)), district.At(node(600, 300)), true},
		"over 100 m":        {district.At(node(500, 300)), position{From: node(600, 300), To: node(700, 300), Along: 1}, false},
		"across a lawn":     {position{From: node(600, 300), To: node(700, 300), Along: 5000}, position{From: node(600, 300), To: node(600, 400), Along: 5000}, true},
		"across a house":    {position{From: node(600, 500), To: node(700, 500), Along: 5000}, position{From: node(600, 500), To: node(600, 600), Along: 5000}, false},
		"50 m in forest":    {district.At(node(100, 800)), position{From: node(100, 800), To: node(200, 800), Along: 5000}, true},
		"51 m in forest":    {district.At(node(100, 800)), position{From: node(100, 800), To: node(200, 800), Along: 5100}, false},
		"100 m into forest": {district.At(node(300, 800)), district.At(node(200, 800)), false},
	} {
		m := newTable(t)
		m.Character("ada").Position, m.Character("ela").Position = c.ada, c.ela
		m.idle(1)
		want(t, name, []bool{m.knows("ada").Opponents[0].InSight, m.knows("ela").Opponents[0].InSight}, []bool{c.seen, c.seen})
		want(t, name+", for a teammate", m.knows("nora").Opponents[0].LastSeen, nil)
	}
}

func TestAGlimpseIsRememberedWhereItEndedAndAges(t *testing.T) {
	m := newTable(t).put("ada", 400, 500).put("ela", 500, 500).give("ela", 0)
	m.play(acts{"ela": move("east")})
	m.idle(2)
	seen := m.knows("ada").Opponents[0]
	want(t, "in sight", seen.InSight, false)
	want(t, "last seen", *seen.LastSeen, shadows.LastSeen{Whereabouts: shadows.Whereabouts{Area: "ales", East: 500, North: 500}, Node: node(500, 500), Age: 2, Metres: 100, Carrying: true})
}

func TestTeammatesAreKnownAndSealsArePublic(t *testing.T) {
	m := newTable(t).put("ela", 500, 500)
	m.play(acts{"ela": do(shadows.Take, "ales")})
	m.play(acts{"ela": move("east")})
	want(t, "a teammate", m.knows("hugo").Teammates[0], shadows.Colleague{
		ID: "ela", Name: "Ela", Where: &shadows.Whereabouts{Area: "ales", East: 630, North: 500}, Position: m.Character("ela").Position,
		Target: "east", TurnsToGo: 3, Carrying: new(shadows.SealID("ales")),
	})
	want(t, "a detective's seal", m.knows("ada").Seals[0], shadows.Seal{ID: "ales", Site: "ales", State: shadows.Carried})
}

func TestEveryThirdTurnAPublicClueNamesTheAreaOfEachFreeShadow(t *testing.T) {
	m := newTable(t).put("ela", 100, 500).put("hugo", 800, 300).put("oskar", 1000, 0)
	m.idle(2)
	want(t, "after two turns", len(m.knows("ada").Clues), 0)
	m.idle(1)
	want(t, "after three", m.knows("ada").Clues, []shadows.AgedClue{{Areas: []district.PlaceID{"library", "west"}}})
	m.idle(2)
	want(t, "its age, as a Shadow knows it", m.knows("ela").Clues[0].Age, 2)
}

func TestAFalseTrailReplacesOneClueAndFoolsNoEye(t *testing.T) {
	m := newTable(t).put("ela", 100, 500).put("ada", 200, 500)
	want(t, "by a detective", m.refusal("ada", do(shadows.FalseTrail, "east")), shadows.ShadowsOnly)
	m.play(acts{"ela": do(shadows.FalseTrail, "east")})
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
	m := newTable(t).put("ela", 700, 200)
	want(t, "with no token", m.refusal("ada", do(shadows.BuyClue, "")), shadows.NoToken)
	m.Character("ada").Tokens = 1
	m.play(acts{"ada": do(shadows.BuyClue, ""), "ela": move("west")})
	seen := m.knows("nora").Opponents[0].LastSeen
	want(t, "position and age", []int{seen.East, seen.North, seen.Age}, []int{700, 200, 1})
	want(t, "tokens", m.Character("ada").Tokens, 0)
	want(t, "told to the Shadow", len(told[shadows.Pinpointed](m, "ela")), 0)
}

func TestResearchPaysOnceForASupportedClaimAboutThePlace(t *testing.T) {
	const quote = "“the Lamplighters met at Alšovy  sady”"
	m := newTable(t).put("ada", 500, 500)
	want(t, "away from a memorial", m.refusal("nora", do(shadows.Research, "ales")), shadows.NotAtMemorial)
	want(t, "a report before research", m.refusal("ada", do(shadows.Report, "ales")), shadows.NothingToReport)
	report := func(claim, title, quote string) {
		m.play(acts{"ada": do(shadows.Research, "ales")})
		found, action := told[shadows.Found](m, "ada"), engine.Action{Type: shadows.Report}
		report := shadows.ActionDetails{Claim: claim, Source: "elsewhere", Quote: quote}
		action.Details = report.Encode()
		want(t, "results", len(found[len(found)-1].Results), 3)
		for _, result := range found[len(found)-1].Results {
			if result.Title == title {
				report.Source = result.Source
				action.Details = report.Encode()
			}
		}
		m.play(acts{"ada": action})
	}
	for _, c := range []struct {
		claim, title, quote string
		reason              engine.Reason
	}{
		{"", "The bench", quote, shadows.NoClaim},
		{"They met here.", "Nothing", quote, shadows.UnknownSource},
		{"A bell rang.", "The bell", "A bell once called a ferry", shadows.UnrelatedSource},
		{"A king slept here.", "The bench", "A king slept at Alšovy sady", shadows.Misquoted},
		{"They met here.", "The bench", "met", shadows.Misquoted},
	} {
		report(c.claim, c.title, c.quote)
		failures := told[shadows.Failed](m, "ada")
		want(t, "reason", failures[len(failures)-1].Reason, c.reason)
	}
	want(t, "tokens before", m.Character("ada").Tokens, 0)
	report("They met here.", "The bench", quote)
	want(t, "tokens", m.Character("ada").Tokens, 1)
	want(t, "a second time", m.refusal("ada", do(shadows.Research, "ales")), shadows.AlreadyStudied)
	want(t, "for a teammate", m.put("nora", 500, 500).refusal("nora", do(shadows.Research, "ales")), "")
}

func TestTheRadioReachesTheTeamAtAnyDistanceAndNoOpponent(t *testing.T) {
	m := newTable(t).put("ada", 100, 900).put("oskar", 1000, 1000)
	m.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: move("west"), Message: strings.Repeat("ž", 500)}})
	want(t, "heard", told[engine.Said](m, "oskar"), []engine.Said{{Speaker: "ela", Text: strings.Repeat("ž", 400)}})
	want(t, "overheard", len(told[engine.Said](m, "ada")), 0)
}

func TestADiaryIsPrivateAndNeverEvidence(t *testing.T) {
	m := newTable(t).put("ela", 0, 500)
	m.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: do(engine.Wait, ""), Diary: "I carry the seal."}})
	want(t, "kept", m.Character("ela").Diary, []shadows.DiaryEntry{{Turn: 1, Text: "I carry the seal."}})
	want(t, "read by a teammate", len(told[engine.Wrote](m, "hugo")), 0)
	want(t, "acting on it", m.refusal("ela", do(shadows.Deliver, "west")), shadows.HandsEmpty)
}

func TestATeamsEyesSeeWhatAnyOfItSeesAndNoMore(t *testing.T) {
	m := nightTable(t).put("nora", 500, 400).put("ela", 600, 400)
	m.Resolve(map[engine.SeatID]engine.Decision{"hugo": {Action: do(engine.Wait, ""), Message: "secret"}})
	view := m.TeamView(shadows.Detectives)
	want(t, "Ela, Hugo and the seal", []bool{view.Figure("ela").Point != nil, view.Figure("hugo").Point != nil, view.Seals[0].Site != ""}, []bool{true, false, false})
	var kinds []engine.Kind
	for _, memory := range view.Memories {
		kinds = append(kinds, memory.Kind)
	}
	want(t, "memories", kinds, []engine.Kind{"cache_seen", "sighted"})
}
