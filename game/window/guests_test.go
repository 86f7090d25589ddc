package window_test

import (
	"slices"
	"strings"
	"testing"

	"stiny/engine/castle"
	"stiny/game/castle/halls"
	"stiny/game/guests"
	"stiny/game/speech"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

func TestTheHomesGuestsAreInEveryScreenAndTheRecordKeepsTheSeat(t *testing.T) {
	home := newHome(t)
	testenv.Write(t, guests.HomePath(home.Home), "[guests.marek]\nname = „Růžena“")
	d := home.OpenMenu(windowtest.Match{Game: castle.ID, Seed: 1})
	d.ClickAndSee("play", "not curly")
	d.Click("toast", "back")

	const mended = `
guests.marek = {name = "Růžena", woman = true, trade = "tram driver"}
guests.klara = {name = "Hynek", woman = false}
guests.anastazie = {name = "Ota", woman = false}`
	testenv.Write(t, guests.HomePath(home.Home), mended)
	d.ClickAndSee("play", "tram driver")
	d.Click("rules.classic", "rules.standard")
	d.See("Růžena")
	if behind, isCastle := home.Scene().(halls.Moment); !isCastle || !behind.Beat.View.Rules.Guests.IsOfOtherSex("marek") {
		t.Error("the portraits are not of these guests")
	}
	d.Click("as.klara", "role.faithful", "start")
	noOldName := func() {
		for _, text := range d.Outline.Texts {
			if strings.Contains(text, "Marek") || strings.Contains(text, "Klára") || strings.Contains(text, "Anastázie") {
				t.Fatalf("the screen says %q", text)
			}
		}
	}
	d.PlayCastle(noOldName)
	noOldName()
	d.Click("leave", "replays")
	noOldName()
	if kept := storedRecord(home); kept.As("klara").Played() != 1 {
		t.Errorf("the record is %+v", kept)
	}
}

func TestAGuestOfTheOtherSexIsGivenAVoiceOfThatSex(t *testing.T) {
	home := newHome(t)
	home.Voiced = true
	testenv.Write(t, guests.HomePath(home.Home), "guests.marek.woman = true\nguests.anastazie.woman = false\nguests.petr.woman = true")
	d := home.OpenMenu(windowtest.Match{Game: castle.ID, Seed: 1})
	d.Click("watch", "start")
	isChanged := func(line speech.Line) bool {
		return line.Speaker == "marek" || line.Speaker == "anastazie" || line.Speaker == "petr"
	}
	d.Await("one of them to speak", func() bool { return slices.ContainsFunc(home.Heard().Said, isChanged) })
	for _, line := range home.Heard().Said {
		if line.OtherSex != isChanged(line) {
			t.Errorf("got %+v", line)
		}
	}
}
