package render

import (
	"image"
	"testing"
	"time"
)

func TestTheGovernorSettlesOnWhatTheMachineCanDraw(t *testing.T) {
	for _, c := range []struct {
		wanted, quality Quality
		low             time.Duration
		width           int
	}{{Auto, High, 1, 100}, {Auto, Medium, 6, 100}, {Auto, Low, 8, 100}, {Auto, Low, 200, 50}, {Low, Low, 1, 100}, {Low, Low, 50, 70}, {High, High, 200, 100}} {
		g := Governor{Wanted: c.wanted}
		for range 100 {
			pixels := g.Shrink(image.Pt(100, 100))
			g.Note(c.low * time.Millisecond * map[Quality]time.Duration{Low: 1, Medium: 4, High: 7}[g.Quality()] * time.Duration(pixels.X*pixels.Y) / 10_000)
		}
		if width := g.Shrink(image.Pt(100, 100)).X; g.Quality() != c.quality || width != c.width {
			t.Errorf("%+v: %s at %d%%", c, g.Quality(), width)
		}
	}
}
