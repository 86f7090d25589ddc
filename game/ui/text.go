package ui

import (
	"bytes"
	"image"
	"sort"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"stiny/scene/lettering"
)

const (
	// mostWrappings bounds the cache of wrapped texts.
	mostWrappings = 4096
	// longestLine bounds how many characters are measured to find where a line ends.
	longestLine = 240
)

type typesetter struct {
	sources [lettering.FontCount]*text.GoTextFaceSource
	wrapped map[wrapping][]string
	foreign foreignWidths
}

// wrapping is all that the lines of a text depend on, in pixels.
type wrapping struct {
	text        string
	font        Font
	size, width float32
}

func newTypesetter() typesetter {
	t := typesetter{wrapped: map[wrapping][]string{}, foreign: foreignWidths{}}
	for font := range lettering.FontCount {
		source, err := text.NewGoTextFaceSource(bytes.NewReader(font.File()))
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
	line = u.printable(line)
	size := s.Size * u.Scale
	if !s.Font.CanWrite(line) {
		return u.typesetter.foreign.of(foreignLine{text: line, style: lettering.Style{Font: s.Font, Size: size}}) / u.Scale
	}
	face := u.typesetter.face(s.Font, size)
	return float32(text.AdvanceAt(line, len(line), face)) / u.Scale
}

// printable puts English in place of a name that no font can write, and turns what could break a line or reorder it into spaces.
func (u *UI) printable(line string) string {
	line = lettering.LegibleAtOnce(line, u.EnglishNames)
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
	line = u.printable(line)
	width := u.Width(line, s)
	if width > r.W+0.5 {
		u.shortened = append(u.shortened, line)
		runes := []rune(line)
		kept := u.fitting(runes, r.W-u.Width("…", s), s)
		line = string(runes[:kept]) + "…"
		width = u.Width(line, s)
	}
	// Left, Middle and Right put none, half and all of the spare room before the text.
	x := u.pixel(r.X + (r.W-width)*float32(s.Align)/2)
	y := u.pixel(r.Y + r.H/2 + s.Size*0.35)
	baseline := image.Rect(x, y, x+u.pixel(width), y)
	u.add(mark{shape: textLine, rect: baseline, color: s.Color, text: line, font: s.Font, size: s.Size * u.Scale})
}

// TwoLines writes a strong line over a small one.
func (u *UI) TwoLines(r Rect, first, second string) {
	u.Text(r.CutTop(r.H/2), first, Strong)
	u.Text(r, second, Small)
}

// Height measures a paragraph.
func (u *UI) Height(words string, width float32, s Style) float32 {
	return float32(len(u.wrap(words, width, s))) * s.Leading()
}

// Paragraph writes wrapped text, and cuts its room from the top of r.
func (u *UI) Paragraph(r *Rect, words string, s Style) {
	for _, line := range u.wrap(words, r.W, s) {
		if row := r.CutTop(s.Leading()); u.Pixels(row).Overlaps(u.clip) {
			u.Text(row, line, s)
		}
	}
}

// wrap breaks text into lines that fit a width.
func (u *UI) wrap(words string, width float32, s Style) []string {
	// What is legible changes once a font has been found, so this comes before the cache.
	words = lettering.LegibleAtOnce(words, u.EnglishNames)
	cache := u.typesetter.wrapped
	key := wrapping{text: words, font: s.Font, size: s.Size * u.Scale, width: width * u.Scale}
	if lines, known := cache[key]; known {
		return lines
	}
	var lines []string
	for paragraph := range strings.SplitSeq(words, "\n") {
		rest := []rune(strings.TrimSpace(u.printable(paragraph)))
		for len(rest) > 0 {
			end := u.endOfLine(rest, width, s)
			lines = append(lines, string(rest[:end]))
			rest = []rune(strings.TrimSpace(string(rest[end:])))
		}
	}
	if len(cache) >= mostWrappings {
		clear(cache)
	}
	cache[key] = lines
	return lines
}

// endOfLine breaks at the last space that fits, or inside a word if it must.
func (u *UI) endOfLine(runes []rune, width float32, s Style) int {
	measured := runes[:min(len(runes), longestLine)]
	end := max(u.fitting(measured, width, s), 1)
	if end == len(runes) {
		return end
	}
	for i := end; i > 0; i-- {
		if runes[i] == ' ' {
			return i
		}
	}
	return end
}
