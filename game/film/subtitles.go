package film

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"stiny/game/brief"
	"stiny/game/locale"
	"stiny/scene/mesh"
)

// subtitle is a piece of a line, between two seconds of the film.
type subtitle struct {
	from, to  float64
	who, text string
	color     mesh.Color
	// isPlayers is false for words that the game gives someone, as in a ceremony.
	isPlayers bool
}

// subtitles shares the time of a take's line among its pieces, by their lengths.
func (t take) subtitles() []subtitle {
	const longest, lingering = 90, 0.6
	text := t.Line.Text
	if t.quote != nil {
		text = t.quote.Shown()
	}
	pieces := parted(text, longest)
	characters := utf8.RuneCountInString(strings.Join(pieces, ""))
	who := t.speakerInWords()
	var all []subtitle
	from := t.start + leadIn
	for i, piece := range pieces {
		to := from + t.voice.seconds*float64(utf8.RuneCountInString(piece))/float64(characters)
		if i == len(pieces)-1 {
			to = min(to+lingering, t.start+t.length)
		}
		all = append(all, subtitle{from: from, to: to, who: who, text: piece, color: t.Speaker.Color, isPlayers: t.quote != nil})
		from = to
	}
	return all
}

func (t take) speakerInWords() string {
	who := t.Speaker.Name
	if t.Speaker.Role != "" {
		who += " (" + t.Speaker.Role + ")"
	}
	if t.quote != nil && t.quote.Medium != brief.Aloud {
		who = locale.Fill(locale.Of("film", t.quote.Medium), locale.Args{Who: who})
	}
	return who
}

// subtitleAt is the zero value while nothing is said.
func (t take) subtitleAt(clock float64) subtitle {
	for _, s := range t.subtitles() {
		if clock >= s.from && clock < s.to {
			return s
		}
	}
	return subtitle{}
}

// SRT has all that is said. The opening title and the result stand in brackets, so that the file is never empty.
func (f *Film) SRT() []byte {
	var file []byte
	count := 0
	add := func(from, to float64, text string) {
		count++
		file = fmt.Appendf(file, "%d\n%s --> %s\n%s\n\n", count, timestamp(from), timestamp(to), withoutMarkup(text))
	}
	for _, t := range f.takes {
		if t.heading.isCard {
			add(t.start, t.start+t.length, "["+t.heading.title+"]")
		}
		for _, s := range t.subtitles() {
			add(s.from, s.to, s.who+": "+s.text)
		}
	}
	return file
}

func timestamp(seconds float64) string {
	since := time.Duration(math.Round(1000*seconds)) * time.Millisecond
	return time.Time{}.Add(since).Format("15:04:05,000")
}

// SRT has no escapes, and video players read tags, braces, backslashes and entities in it. Their wide forms look the same and mean nothing.
var (
	wideForms = strings.NewReplacer("<", "＜", ">", "＞", "{", "｛", "}", "｝", `\`, "＼")
	entity    = regexp.MustCompile(`&(#?\w+;)`)
)

// withoutMarkup makes one line that can be read neither as a time, nor as a style, nor as the end of its subtitle.
func withoutMarkup(text string) string {
	return entity.ReplaceAllString(wideForms.Replace(oneLine(text)), "＆$1")
}
