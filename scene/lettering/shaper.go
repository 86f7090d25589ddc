package lettering

import (
	"regexp"
	"slices"
	"sync"

	"github.com/go-text/typesetting/bidi"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// shapingSize is what every line is shaped at, and then scaled from. The library rounds a size to whole pixels.
var shapingSize = fixed.I(64)

// shaper must be locked for as long as it or any face that it has returned is in use.
var shaper = lineShaper{faces: map[*font.Font]*font.Face{}}

type lineShaper struct {
	sync.Mutex
	segmenter shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
	paragraph bidi.Paragraph
	faces     map[*font.Font]*font.Face
	// preferred is the typeface of the line that is being shaped.
	preferred Font
}

// shape returns the runs of a line from left to right.
func (s *lineShaper) shape(line string, preferred Font) []shaping.Output {
	letters := []rune(line)
	if len(letters) == 0 {
		return nil
	}
	s.preferred = preferred
	// The game's own sentences run from left to right, whatever name they begin with.
	whole := shaping.Input{Text: letters, RunEnd: len(letters), Direction: di.DirectionLTR, Size: shapingSize}
	levels := s.levelsOf(letters)
	var runs []shaping.Output
	for _, piece := range s.segmenter.Split(whole, s) {
		for end := piece.RunStart + 1; end <= piece.RunEnd; end++ {
			if end == piece.RunEnd || levels[end] != levels[piece.RunStart] {
				run := piece
				run.RunEnd = end
				runs = append(runs, s.harfbuzz.Shape(run))
				piece.RunStart = end
			}
		}
	}
	reorder(runs, levels)
	return runs
}

// ResolveFace chooses the font of a letter for the segmenter.
func (s *lineShaper) ResolveFace(letter rune) *font.Face {
	chosen := s.preferred.parsed()
	if !s.preferred.has(letter) {
		if Sans.has(letter) {
			chosen = Sans.parsed()
		} else if found := system.find(letter); found != nil {
			chosen = found
		}
	}
	if s.faces[chosen] == nil {
		s.faces[chosen] = font.NewFace(chosen)
	}
	return s.faces[chosen]
}

// levelsOf says for each letter how many changes of direction it is nested in.
func (s *lineShaper) levelsOf(letters []rune) []bidi.Level {
	levels := make([]bidi.Level, len(letters))
	runs := s.paragraph.Segment(letters, bidi.LeftToRight)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		// The library joins a number that ends a right-to-left name to the rest of the sentence, though that is not nested.
		if run.IsLeftToRight() {
			run.End = run.Start + len([]rune(leadingNumber.FindString(string(letters[run.Start:run.End]))))
		}
		for letter := run.Start; letter < run.End; letter++ {
			levels[letter] = run.Level
		}
	}
	return levels
}

var leadingNumber = regexp.MustCompile(`^\p{Nd}+([.,:/-]\p{Nd}+)*`)

// reorder turns the order of reading into the order on the page, by rule L2 of the Unicode Bidirectional Algorithm.
func reorder(runs []shaping.Output, levels []bidi.Level) {
	for level := slices.Max(levels); level > 0; level-- {
		first := 0
		for i, run := range runs {
			if levels[run.Runes.Offset] < level {
				slices.Reverse(runs[first:i])
				first = i + 1
			}
		}
		slices.Reverse(runs[first:])
	}
}
