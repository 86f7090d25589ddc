package ui

import (
	"bytes"
	"image"
	"sort"
	"strings"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// mostRemembered bounds the cache of wrapped texts.
const mostRemembered = 4096

type typesetter struct {
	sources [Serif + 1]*text.GoTextFaceSource
	wrapped map[wrapping][]string
}

type wrapping struct {
	text         string
	font         Font
	size, length float32
}

func newTypesetter() typesetter {
	t := typesetter{wrapped: map[wrapping][]string{}}
	for font, file := range [][]byte{Sans: liberationsansregular.TTF, Bold: liberationsansbold.TTF, Italic: liberationsansitalic.TTF, Serif: liberationserifregular.TTF} {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(file))
		if err != nil {
			panic(err)
		}
		t.sources[font] = source
	}
	return t
}

func (t *typesetter) face(font Font, size float32) *text.GoTextFace {
	return &text.GoTextFace{Source: t.sources[font], Size: float64(size)}
}

// Width measures one line.
func (u *UI) Width(line string, s Style) float32 {
	return float32(text.AdvanceAt(line, len(line), u.letters.face(s.Font, s.Size*u.Scale))) / u.Scale
}

// printable turns what could break a line or reorder it into spaces.
func printable(line string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, line)
}

// fitting returns how many of the runes fit in a width.
func (u *UI) fitting(runes []rune, width float32, s Style) int {
	return sort.Search(len(runes), func(n int) bool { return u.Width(string(runes[:n+1]), s) > width })
}

// Text writes one line, level with the middle of r, and shortened to fit.
func (u *UI) Text(r Rect, line string, s Style) {
	if line = printable(line); u.Width(line, s) > r.W+0.5 {
		runes := []rune(line)
		u.cut = append(u.cut, line)
		line = string(runes[:u.fitting(runes, r.W-u.Width("…", s), s)]) + "…"
	}
	at := image.Pt(u.pixel(r.X+(r.W-u.Width(line, s))*float32(s.Align)/2), u.pixel(r.Y+r.H/2+s.Size*0.35))
	u.add(mark{shape: lettering, rect: image.Rectangle{at, at.Add(image.Pt(u.pixel(u.Width(line, s)), 0))}, color: s.Color, text: line, font: s.Font, size: s.Size * u.Scale})
}

// Wrap breaks text into lines that fit a width, inside a word if it must.
func (u *UI) Wrap(words string, width float32, s Style) []string {
	key := wrapping{words, s.Font, s.Size * u.Scale, width * u.Scale}
	if lines, known := u.letters.wrapped[key]; known {
		return lines
	}
	var lines []string
	for paragraph := range strings.SplitSeq(words, "\n") {
		for rest := []rune(strings.TrimSpace(printable(paragraph))); len(rest) > 0; {
			const longestLine = 240
			cut := max(u.fitting(rest[:min(len(rest), longestLine)], width, s), 1)
			for space := cut; cut < len(rest) && space > 0; space-- {
				if rest[space] == ' ' {
					cut = space
					break
				}
			}
			lines, rest = append(lines, string(rest[:cut])), []rune(strings.TrimSpace(string(rest[cut:])))
		}
	}
	if len(u.letters.wrapped) >= mostRemembered {
		clear(u.letters.wrapped)
	}
	u.letters.wrapped[key] = lines
	return lines
}

// Height measures a paragraph.
func (u *UI) Height(words string, width float32, s Style) float32 {
	return float32(len(u.Wrap(words, width, s))) * s.Leading()
}

// Paragraph writes wrapped text, and cuts its room from the top of r.
func (u *UI) Paragraph(r *Rect, words string, s Style) {
	for _, line := range u.Wrap(words, r.W, s) {
		if row := r.CutTop(s.Leading()); u.Pixels(row).Overlaps(u.clip) {
			u.Text(row, line, s)
		}
	}
}
