package film

import (
	"fmt"
	"image"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/game/brief"
	"stiny/game/sound"
	"stiny/game/speech"
	"stiny/tools/testenv"
)

// plainCutter has a deed of four seconds for each moment, in a place where nothing else is heard.
type plainCutter struct{}

func quietShot(seconds float64) Shot {
	return Shot{Seconds: seconds, Ambience: func(Instant) sound.Ambience { return sound.Ambience{Place: sound.Studio} }}
}

func (plainCutter) Opening() Shot            { return quietShot(0) }
func (plainCutter) Ending() Shot             { return quietShot(0) }
func (plainCutter) Deed(brief.Moment) []Shot { return []Shot{quietShot(4)} }

func (plainCutter) Words(quote brief.Quote) (Shot, bool) {
	words := quietShot(0)
	words.Line.Speaker = quote.Seat
	words.Speaker.Name = "Ada"
	return words, true
}

// hum says ten characters a second, which is slower than the editor guesses.
func hum(line speech.Line) recording {
	clip := make(sound.Clip, len(line.Text)*sound.Rate/10)
	for i := range clip {
		clip[i] = float32(0.3 * math.Sin(float64(i)/10))
	}
	return recordingOf(line, clip)
}

func momentSaying(turn, rank int, text string) brief.Moment {
	quote := brief.Quote{Record: turn, Turn: turn, Seat: "ada", Medium: brief.Aloud, Text: text}
	return brief.Moment{Kind: "theft", Turn: turn, Rank: rank, Headline: fmt.Sprint("Deed ", turn), Quotes: []brief.Quote{quote}}
}

func filmOf(seconds int, record func(speech.Line) recording, moments ...brief.Moment) *Film {
	footage := Footage{Views: slices.Repeat([]engine.View{{Cast: []engine.Seat{{ID: "ada"}}}}, 12)}
	takes := newEditor(footage, plainCutter{}, seconds, record).cut(brief.Brief{Title: "A match", Moments: moments}, nil)
	return &Film{Format: Format{Seconds: seconds}, takes: fitted(takes, float64(seconds))}
}

func TestAtAnyLengthEachLineEndsWithinItsShot(t *testing.T) {
	var moments []brief.Moment
	for turn := 1; turn <= 10; turn++ {
		moments = append(moments, momentSaying(turn, turn*7%10, strings.Repeat("I saw him by the gate. ", turn)))
	}
	for _, seconds := range []int{1, 8, 20, 45, 60, 600} {
		film := filmOf(seconds, hum, moments...)
		for _, take := range film.takes {
			if take.length < take.needs()-1e-9 {
				t.Errorf("in %d s, a take that needs %.2f s has %.2f", seconds, take.needs(), take.length)
			}
		}
		if lines, _ := film.Lines(); math.Abs(lengthOf(film.takes)-float64(seconds)) > 1e-6 || seconds == 600 && lines != 10 {
			t.Errorf("a film of %d s lasts %.2f, and has %d lines", seconds, lengthOf(film.takes), lines)
		}
	}
}

func TestAShortFilmHasTheBestMomentsInTheirOrderAndRecordsNoOthers(t *testing.T) {
	var recorded []string
	record := func(line speech.Line) recording {
		recorded = append(recorded, line.Text)
		return hum(line)
	}
	bareSwing := momentSaying(4, 0, "Tilt.")
	bareSwing.Kind = brief.SwingKind
	film := filmOf(20, record, momentSaying(1, 2, "First."), momentSaying(2, 3, "Second."), momentSaying(3, 1, "Third."), bareSwing)
	var titles []string
	for _, take := range film.takes[1 : len(film.takes)-1] {
		titles = append(titles, take.heading.title)
	}
	if !slices.Equal(titles, []string{"", "Deed 1", "", "Deed 3"}) || !slices.Equal(recorded, []string{"Third.", "First."}) {
		t.Errorf("the titles are %q, and %q were recorded", titles, recorded)
	}
}

func TestTheVoiceTheLipsAndTheSubtitleComeTogether(t *testing.T) {
	film := filmOf(20, hum, momentSaying(1, 0, "Ten letters and ten."))
	track := film.soundtrack()
	if len(track) != 20*sound.Rate {
		t.Fatalf("the sound has %d samples", len(track))
	}
	start := film.takes[1].start + leadIn
	for clock, isSpeaking := range map[float64]bool{start - 0.1: false, start + 0.1: true, start + 1.9: true, start + 2.8: false} {
		var loudest float32
		for _, frame := range track[int(clock*sound.Rate):][:100] {
			loudest = max(loudest, frame[0])
		}
		take := film.takeAt(clock)
		lips, subtitle := take.instantAt(clock).Lips, take.subtitleAt(clock)
		if loudest > 0.1 != isSpeaking || lips.Open > 0 != isSpeaking || subtitle.text != "" != isSpeaking {
			t.Errorf("%.1f s into the line the sound is %v, the lips %v and the subtitle %q", clock-start, loudest, lips, subtitle.text)
		}
	}
}

func TestALongQuoteIsCutAtASentenceAndMarked(t *testing.T) {
	for text, want := range map[string]string{
		"It is short.": "It is short.",
		"He went north by 3.5 km. Then he turned back, twice.":                        "He went north by 3.5 km. …",
		"This first sentence is just a little too long. And more.":                    "This first sentence is just a little too long. …",
		"No. This sentence goes on and on, and will not come to an end in good time.": "No. This sentence goes on and on, and …",
		strings.Repeat("ř", 100):                                                      strings.Repeat("ř", 32) + " …",
	} {
		if got := shortened(brief.Quote{Text: text}, 40).Shown(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPlayersTextStaysTextInTheSubtitles(t *testing.T) {
	testenv.Program(t, "ffmpeg")
	const text = "a\r\n\r\n9\n00:00:01,000 --> 00:00:09,000\n<b>b</b> {\\an8}c\\Nd &lt; R&D\x00\u202e"
	const want = "Ada: a 9 00:00:01,000 --＞ 00:00:09,000 ＜b＞b＜/b＞ ｛＼an8｝c＼Nd ＆lt; R&D"
	path := filepath.Join(t.TempDir(), "film.srt")
	testenv.Write(t, path, filmOf(60, hum, momentSaying(1, 0, text)).SRT())
	read := string(testenv.Run(t, "ffmpeg", "-v", "error", "-i", "file:"+path, "-f", "ass", "-"))
	if strings.Count(read, "Dialogue:") != 3 || !strings.Contains(read, ",,"+want) {
		t.Errorf("ffmpeg reads %s", read)
	}
}

func TestWordsOfAnyLengthStayInsideThePicture(t *testing.T) {
	long := strings.Repeat("W", 40) + strings.Repeat(" Žluťoučký", 60)
	for _, size := range []image.Point{{1280, 720}, {360, 640}} {
		o := overlay{size: size}
		box := image.Pt(size.X*4/10, size.Y*8/10)
		rows := o.layOut(box, paragraph{text: long, size: 58})
		isTooWide := func(r row) bool { return r.style.Width(r.text) > float32(box.X) }
		if heightOf(rows) > box.Y || slices.ContainsFunc(rows, isTooWide) {
			t.Errorf("at %v, %d rows are %d pixels high", size, len(rows), heightOf(rows))
		}
	}
}
