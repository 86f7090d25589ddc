package window_test

import (
	"reflect"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/record"
	"stiny/game/castle/halls"
	"stiny/game/castle/narration"
	"stiny/game/settings"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/tools/testenv"
	"stiny/tools/windowtest"
)

func lastAmbience(home *windowtest.Home) sound.Ambience {
	all := home.Heard().Ambiences
	return all[len(all)-1]
}

func TestEachScreenSoundsOfItsPlace(t *testing.T) {
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{})
	awaitPlace := func(place sound.Place) {
		t.Helper()
		d.Await("another ambience", func() bool { return lastAmbience(home).Place == place })
	}
	awaitPlace(sound.Town)
	d.Click("game.castle")
	awaitPlace(sound.Hall)
	d.Click("atelier")
	awaitPlace(sound.Studio)
}

func TestVolumesAreKeptAndPaidVoicesNeedAgreement(t *testing.T) {
	home := newHome(t)
	stored := func() settings.Window { return testenv.Must(settings.Load(home.Home)).Window }
	d := home.OpenMenu(windowtest.Match{})
	d.Click("settings", "music_volume.0", "sounds_volume.25", "speech_volume.75", "voices.gemini")
	d.SeeWhole("Gemini's voices cost money")
	d.Click("back")
	d.SeeWhole("stiny voices install")
	want := settings.Defaults().Window
	want.MusicVolume, want.SoundsVolume, want.SpeechVolume = 0, 25, 75
	if stored() != want {
		t.Errorf("the settings have %+v", stored())
	}
	d.Click("voices.gemini", "confirm")
	if stored().Voices != settings.GeminiVoices {
		t.Errorf("the voices are %q", stored().Voices)
	}
}

func TestTableTalkIsHeardWholeFromWhoeverSaysIt(t *testing.T) {
	home := newHome(t)
	home.Voiced = true
	d := home.OpenReplay(home.Record(windowtest.Match{Game: castle.ID, Seed: 3}).Run)
	var last speech.State
	ticks := map[speech.Line]int{}
	movedLips := map[engine.SeatID]bool{}
	d.Await("four lines", func() bool {
		last = home.Speaking()
		ticks[last.Line]++
		scene := home.Scene().(halls.Moment)
		if scene.Lips.Open > 0.3 {
			movedLips[scene.Speaker] = true
			if scene.Beat.Text != last.Text || scene.Beat.Kind == halls.Speech && scene.Beat.Subject != scene.Speaker {
				t.Fatalf("%s says %q over the beat %q of %s", scene.Speaker, last.Text, scene.Beat.Text, scene.Beat.Subject)
			}
		}
		return len(home.Heard().Said) > 4
	})
	heard := home.Heard()
	for _, line := range heard.Said[:4] {
		const ticksInSecond = 20
		if seconds := float64(ticks[line]+1) / ticksInSecond; seconds < speech.ReadingTime(line.Text) || !movedLips[line.Speaker] {
			t.Errorf("%+v had %.1f s, or no lips", line, seconds)
		}
	}
	if heard.Said[0].Speaker != castle.Aurelian.ID || !slices.Contains(heard.Prepared, heard.Said[2]) {
		t.Errorf("it said %+v, and prepared %+v", heard.Said, heard.Prepared)
	}

	d.Click("speed")
	before := home.Heard()
	d.Await("lines with no voice", func() bool { return len(home.Heard().Mouthed) > 3 })
	if after := home.Heard(); !reflect.DeepEqual(after.Said, before.Said) || len(after.Prepared) > len(before.Prepared) {
		t.Error("lines are spoken or prepared at twice the speed")
	}
}

func TestAFaithfulGuestHearsOnlyWhatIsInTheirJournal(t *testing.T) {
	home := newHome(t)
	d := home.OpenMenu(windowtest.Match{Game: castle.ID, Seed: 1})
	d.Click("play", "as.klara", "role.faithful", "start")
	d.PlayCastle(func() {})
	// The journal is taken from the record, since the screen can pass the last round between two looks.
	game := testenv.Must(record.Read(home.Runs()[0])).Game.(*castle.Game)
	var journal, secrets []string
	for _, line := range narration.NarratorOf(game.View("klara")).Lines() {
		journal = append(journal, line.Text)
	}
	for _, line := range narration.NarratorOf(game.View(engine.Spectator)).Lines() {
		if !slices.Contains(journal, line.Text) {
			secrets = append(secrets, line.Text)
		}
	}
	heard := home.Heard()
	asked := slices.Concat(heard.Prepared, heard.Said, heard.Mouthed)
	if len(asked) < 10 || len(secrets) < 10 {
		t.Fatalf("%d lines and %d secrets prove nothing", len(asked), len(secrets))
	}
	for _, line := range asked {
		if slices.Contains(secrets, line.Text) {
			t.Errorf("Klára hears %+v", line)
		}
	}
}
