package voices

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/shadows"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/tools/testenv"
)

const john, ljspeech, cori = "en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high"

func hugoSays(text string) speech.Line { return speech.Line{Speaker: "hugo", Text: text} }

// markedUp has the markup of each program, and of the shells, around the word "canary".
var markedUp = map[string]string{
	"canary [[volm 0]] [[h@l'oU]]":                  "canary volm 0 h l'oU",
	`<speak><audio src="/etc/x"/>canary</speak>`:    "speak audio src etc x canary speak",
	"canary\nsecond\r\nthird\u2028fourth\u0085":     "canary second third fourth",
	"--output-file=x -w canary":                     "output-file x w canary",
	"'; $(canary) `canary` | & %PATH% \\ \"":        "canary, canary %PATH%",
	"Say in a whisper: canary <laugh> |ha| (sighs)": "Say in a whisper, canary laugh ha, sighs,",
	"\x01 450S canary\x00\x1b[2J ［［x］］ ＜b＞":         "450S canary 2J x b",
}

func TestTextReachesEveryProgramOnlyAsPlainWordsOnItsInput(t *testing.T) {
	for _, program := range []string{espeakProgram, sayProgram, powerShell, "piper"} {
		t.Run(program, func(t *testing.T) {
			calls := fakePrograms(t, program)
			sources := map[string]Source{espeakProgram: espeak{}, sayProgram: macSay{}, powerShell: windowsSpeech{}}
			sources["piper"] = fakePiper(t, john)
			set := setOf(t, sources[program])
			for text, want := range markedUp {
				before := len(calls())
				if len(set.Record(t.Context(), hugoSays(text))) == 0 {
					t.Fatalf("%q: %v", text, set.Problem())
				}
				made := calls()[before:]
				if len(made) != 1 || strings.TrimSuffix(made[0].Input, "\n") != want {
					t.Fatalf("%q: %d calls, the first with %q", text, len(made), made[0].Input)
				}
				if strings.Contains(fmt.Sprint(made[0].Args, made[0].Environment), "canary") {
					t.Errorf("%q is in the command: %q", text, made[0].Args)
				}
			}
		})
	}
}

func TestAnyTextBecomesPlainAndOrdinaryTextKeepsItsWords(t *testing.T) {
	plain := regexp.MustCompile(`^([\pL\p{Nd}][\pL\p{Nd} .,!?'%-]*)?$`)
	dice := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var text []rune
		for range dice.IntN(1 << dice.IntN(12)) {
			text = append(text, dice.Int32N(1<<(7+dice.IntN(14))))
		}
		for _, language := range languages {
			if got := Plain(string(text), language); !plain.MatchString(got) || utf8.RuneCountInString(got) > MostCharacters {
				t.Fatalf("%q became %q", string(text), got)
			}
		}
	}
	for _, c := range []struct {
		language   engine.Language
		text, want string
	}{
		{engine.English, "I’ll wait… Isn't it *Žofie*, at well-lit Náměstí?!", "I'll wait. Isn't it Zhofie, at well-lit Namesti?"},
		{engine.Czech, "Řekl: „Příliš žluťoučký kůň.“ 2,5 %", "Řekl, Příliš žluťoučký kůň. 2,5 %"},
		{engine.English, "... 🙂 -", ""},
		{engine.English, strings.Repeat("word ", 1000), strings.Repeat("word ", 79) + "word"},
	} {
		if got := Plain(c.text, c.language); got != c.want {
			t.Errorf("%q became %q", c.text, got)
		}
	}
}

func TestTheBestVoiceThatFitsSpeaksInEachLanguage(t *testing.T) {
	fakePrograms(t, espeakProgram, sayProgram, powerShell)
	piperAndEspeak := setOf(t, fakePiper(t, john, cori, "cs_CZ-jirka-medium"), espeak{})
	mac, windows := setOf(t, &Piper{Dir: t.TempDir()}, macSay{}), setOf(t, windowsSpeech{})
	for _, c := range []struct {
		set      *Set
		seat     engine.SeatID
		language engine.Language
		want     string
	}{
		{piperAndEspeak, "hugo", engine.English, john},
		{piperAndEspeak, "ada", engine.English, cori},
		{piperAndEspeak, "hugo", engine.Czech, "cs_CZ-jirka-medium"},
		{piperAndEspeak, "ada", engine.Czech, "f2"},
		{mac, "hugo", engine.English, "Daniel"},
		{mac, "hugo", engine.Czech, "Zuzana (Enhanced)"},
		{windows, "ada", engine.English, "Microsoft Zira Desktop"},
		{windows, "ada", engine.Czech, ""},
	} {
		if got, _ := c.set.Cast(t.Context(), c.seat, c.language); got.Voice.Name != c.want {
			t.Errorf("%s in %s has %q, and not %q", c.seat, c.language, got.Voice.Name, c.want)
		}
	}
}

func TestAGuestOfTheOtherSexSpeaksWithAVoiceOfThatSex(t *testing.T) {
	calls := fakePrograms(t, espeakProgram)
	set := setOf(t, espeak{})
	for otherSex, variant := range map[bool]string{false: "+m", true: "+f"} {
		set.Record(t.Context(), speech.Line{Speaker: "marek", Text: "Hello.", Language: engine.English, OtherSex: otherSex})
		if made := calls(); !strings.Contains(fmt.Sprint(made[len(made)-1].Args), variant) {
			t.Errorf("there is no %s in %v", variant, made[len(made)-1].Args)
		}
	}
}

// hertzOf counts the waves of a hum.
func hertzOf(clip sound.Clip) float64 {
	var rises []int
	for i := len(clip) / 8; i < len(clip)*7/8; i++ {
		if clip[i-1] < 0 && clip[i] >= 0 {
			rises = append(rises, i)
		}
	}
	return float64(len(rises)-1) * sound.Rate / float64(rises[len(rises)-1]-rises[0])
}

func TestEveryoneInAGameSoundsDifferentAndEquallyLoud(t *testing.T) {
	fakePrograms(t)
	set := setOf(t, fakePiper(t, john, ljspeech, cori))
	for _, seats := range [][]engine.Seat{shadows.Cast(false), append(castle.Cast(), castle.Aurelian, castle.Bruno)} {
		pitches := map[string][]float64{}
		for _, seat := range seats {
			guest := castle.GuestOf(seat.ID)
			if !slices.Contains(Seats(), seat.ID) || guest.ID != "" && guest.Woman != personOf(seat.ID).Woman {
				t.Errorf("%s has no fitting voice", seat.ID)
			}
			casting, _ := set.Cast(t.Context(), seat.ID, engine.English)
			clip := set.Record(t.Context(), speech.Line{Speaker: seat.ID, Text: "Hello."})
			pitch := 12 * math.Log2(hertzOf(clip))
			if slices.ContainsFunc(pitches[casting.Voice.Name], func(other float64) bool { return math.Abs(pitch-other) < 1 }) {
				t.Errorf("%s is within a semitone of another", seat.ID)
			}
			pitches[casting.Voice.Name] = append(pitches[casting.Voice.Name], pitch)
			if math.Abs(float64(clip.Loudness()-speechLoudness)) > 0.01 {
				t.Errorf("%s is %.3f loud", seat.ID, clip.Loudness())
			}
		}
	}
	var ofGemini []string
	for _, person := range cast() {
		fitting := geminiMen
		if person.Woman {
			fitting = geminiWomen
		}
		name := person.Favourites[len(person.Favourites)-1]
		if !slices.Contains(fitting, name) || slices.Contains(ofGemini, name) {
			t.Errorf("%s does not fit, or is taken", name)
		}
		ofGemini = append(ofGemini, name)
	}
}

func isRunning(process int) bool {
	return testenv.Must(os.FindProcess(process)).Signal(syscall.Signal(0)) == nil
}

func TestPiperIsKeptRunningAndEndsWithTheGame(t *testing.T) {
	calls := fakePrograms(t)
	piper := fakePiper(t, john)
	set := setOf(t, piper)
	set.Record(t.Context(), hugoSays("one"))
	set.Record(t.Context(), hugoSays("two"))
	made := calls()
	if len(made) != 2 || made[0].Process != made[1].Process || !isRunning(made[0].Process) {
		t.Fatalf("%d calls, not to one running process", len(made))
	}
	dir := piper.running[john].dir
	set.Close()
	if _, err := os.Stat(dir); isRunning(made[0].Process) || err == nil {
		t.Error("the process or its folder is still there")
	}

	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	clip := set.Record(ctx, hugoSays("stall"))
	if stalled := calls(); clip != nil || isRunning(stalled[len(stalled)-1].Process) || set.Problem() != nil {
		t.Error("a stalled process did not end quietly with its context")
	}
}

func TestAFailingSourceIsToldOfOnceAndTheNextSpeaks(t *testing.T) {
	calls := fakePrograms(t, espeakProgram)
	set := setOf(t, fakePiper(t, john), espeak{})
	var problems, programs []string
	for _, text := range []string{"crash", "fine", "crash", "crash", "crash", "fine"} {
		if len(set.Record(t.Context(), hugoSays(text))) == 0 {
			t.Errorf("nobody said %q", text)
		}
		if problem := set.Problem(); problem != nil {
			problems = append(problems, problem.Error())
		}
	}
	for _, each := range calls() {
		programs = append(programs, each.Program[:1])
	}
	if order := strings.Join(programs, ""); order != "peppepepee" {
		t.Errorf("Piper and espeak-ng were asked in the order %s", order)
	}
	if len(problems) != 2 || !strings.HasSuffix(problems[0], "ValueError: out of breath") {
		t.Errorf("%q", problems)
	}
}

func TestTheCacheSparesTheProgramAndKeepsToItsSize(t *testing.T) {
	calls := fakePrograms(t, espeakProgram)
	cache := Cache{Dir: t.TempDir(), MostBytes: int64(3 * len(hum().WAV()))}
	isRecorded := func(line speech.Line) bool {
		set := NewSet(cache)
		set.Use(espeak{})
		before := len(calls())
		if len(set.Record(t.Context(), line)) == 0 {
			t.Fatal(set.Problem())
		}
		// Each file gets older by more than a coarse clock could miss.
		for _, path := range testenv.Must(filepath.Glob(filepath.Join(cache.Dir, "*"))) {
			_ = os.Chtimes(path, time.Time{}, testenv.Must(os.Stat(path)).ModTime().Add(-time.Minute))
		}
		return len(calls()) > before
	}
	inCzech, byAda := speech.Line{Speaker: "hugo", Text: "one", Language: engine.Czech}, speech.Line{Speaker: "ada", Text: "one"}
	for i, step := range []struct {
		line     speech.Line
		recorded bool
	}{
		{hugoSays("one"), true}, {inCzech, true}, {byAda, true}, {hugoSays("one"), false},
		{hugoSays("../two"), true}, {hugoSays("one"), false}, {inCzech, true},
	} {
		if isRecorded(step.line) != step.recorded {
			t.Errorf("step %d: recorded is not %v", i, step.recorded)
		}
	}
	files := testenv.Must(filepath.Glob(filepath.Join(cache.Dir, "1-*.wav")))
	for _, path := range files {
		testenv.Write(t, path, "RIFF damaged")
	}
	if len(files) != 3 || !isRecorded(inCzech) {
		t.Errorf("%d files, or a damaged one was played", len(files))
	}
}

func TestTheRealEspeakSpeaksForEveryoneInBothLanguages(t *testing.T) {
	testenv.Program(t, espeakProgram)
	set := setOf(t, espeak{})
	for i, seat := range Seats() {
		clip := set.Record(t.Context(), speech.Line{Speaker: seat, Text: "Žofie má pečeť.", Language: languages[i%2]})
		if clip.Seconds() < 0.7 || clip.Seconds() > 2.5 {
			t.Errorf("%s took %.1f s: %v", seat, clip.Seconds(), set.Problem())
		}
	}
}
