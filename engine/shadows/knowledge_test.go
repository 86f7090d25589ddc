package shadows_test

import (
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

func TestSightReaches100MetresHalfThatInForestAndNotThroughBuildings(t *testing.T) {
	// eastOf and northOf are so many centimetres along the street from a crossing.
	eastOf := func(east, north, along district.Length) district.Position {
		return between(node(east, north), node(east+100, north), along)
	}
	northOf := func(east, north, along district.Length) district.Position {
		return between(node(east, north), node(east, north+100), along)
	}
	at := func(east, north district.Length) district.Position { return district.At(node(east, north)) }
	for name, c := range map[string]struct {
		ada, ela district.Position
		seen     bool
	}{
		"100 m":             {ada: at(500, 300), ela: at(600, 300), seen: true},
		"over 100 m":        {ada: at(500, 300), ela: eastOf(600, 300, 1)},
		"across a lawn":     {ada: eastOf(600, 300, 5000), ela: northOf(600, 300, 5000), seen: true},
		"across a house":    {ada: eastOf(600, 500, 5000), ela: northOf(600, 500, 5000)},
		"50 m in forest":    {ada: at(100, 800), ela: eastOf(100, 800, 5000), seen: true},
		"51 m in forest":    {ada: at(100, 800), ela: eastOf(100, 800, 5100)},
		"100 m into forest": {ada: at(300, 800), ela: at(200, 800)},
	} {
		m := newTable()
		m.Character("ada").Position = c.ada
		m.Character("ela").Position = c.ela
		m.idle(1)
		want(t, name+", for the detective", m.knows("ada").Opponents[0].InSight, c.seen)
		want(t, name+", for the Shadow", m.knows("ela").Opponents[0].InSight, c.seen)
		want(t, name+", for a teammate", m.knows("nora").Opponents[0].LastSeen, nil)
	}
}

func TestAGlimpseIsRememberedWhereItEndedAndAges(t *testing.T) {
	m := newTable().put("ada", 400, 500).put("ela", 500, 500).give("ela", 0)
	m.play(actions{"ela": move("east")})
	m.idle(2)
	seen := m.knows("ada").Opponents[0]
	want(t, "in sight", seen.InSight, false)
	want(t, "last seen", *seen.LastSeen, shadows.LastSeen{
		Whereabouts: shadows.Whereabouts{Area: "ales", East: 500, North: 500},
		Node:        node(500, 500),
		Age:         2,
		Metres:      100,
		Carrying:    true,
		Sighting:    shadows.Sighting{Point: spot(500, 500), Node: node(500, 500), Turn: 1, Carrying: true},
	})
}

func TestTeammatesAreKnownAndSealsArePublic(t *testing.T) {
	m := newTable().put("ela", 500, 500)
	m.play(actions{"ela": do(shadows.Take, "ales")})
	m.play(actions{"ela": move("east")})
	want(t, "a teammate", m.knows("hugo").Teammates[0], shadows.Colleague{
		ID:        "ela",
		Name:      "Ela",
		Where:     &shadows.Whereabouts{Area: "ales", East: 630, North: 500},
		Position:  m.Character("ela").Position,
		GoalNode:  node(1000, 500),
		Target:    "east",
		TurnsToGo: 3,
		Carrying:  new(shadows.SealID("ales")),
	})
	want(t, "a detective's seal", m.knows("ada").Seals[0], shadows.Seal{ID: "ales", Site: "ales", State: shadows.Carried})
}

func TestTheRadioReachesTheTeamAtAnyDistanceAndNoOpponent(t *testing.T) {
	m := newTable().put("ada", 100, 900).put("oskar", 1000, 1000)
	m.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: move("west"), Message: strings.Repeat("ž", 500)}})
	want(t, "heard", told[engine.Said](m, "oskar"), []engine.Said{{Speaker: "ela", Text: strings.Repeat("ž", 400)}})
	want(t, "overheard", len(told[engine.Said](m, "ada")), 0)
}

func TestADiaryIsPrivateAndNeverEvidence(t *testing.T) {
	m := newTable().put("ela", 0, 500)
	m.Resolve(map[engine.SeatID]engine.Decision{"ela": {Action: do(engine.Wait, ""), Diary: "I carry the seal."}})
	want(t, "kept", m.Character("ela").Diary, []shadows.DiaryEntry{{Turn: 1, Text: "I carry the seal."}})
	want(t, "read by a teammate", len(told[engine.Wrote](m, "hugo")), 0)
	want(t, "acting on it", m.refusal("ela", do(shadows.Deliver, "west")), shadows.HandsEmpty)
}

func TestATeamsEyesSeeWhatAnyOfItSeesAndNoMore(t *testing.T) {
	m := nightTable().put("nora", 500, 400).put("ela", 600, 400)
	m.Resolve(map[engine.SeatID]engine.Decision{"hugo": {Action: do(engine.Wait, ""), Message: "secret"}})
	view := m.TeamView(shadows.Detectives)
	want(t, "Ela is seen", view.Figure("ela").Location != nil, true)
	want(t, "Hugo", view.Figure("hugo").Location, nil)
	want(t, "the seal's cache", view.Seals[0].Site, "")
	var kinds []engine.Kind
	for _, memory := range view.Memories {
		kinds = append(kinds, memory.Kind)
	}
	want(t, "memories", kinds, []engine.Kind{"cache_seen", "sighted"})
}
