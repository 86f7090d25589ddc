package render

import (
	"image"
	"testing"
	"time"
)

func TestTheGovernorSettlesOnWhatTheMachineCanDraw(t *testing.T) {
	const ms = time.Millisecond
	fullSize := image.Pt(100, 100)
	costOverLow := map[Quality]time.Duration{Low: 1, Medium: 4, High: 7}
	cases := []struct {
		wanted Quality
		// lowTakes is the machine's time for a frame of the full size on low.
		lowTakes time.Duration
		quality  Quality
		width    int
	}{
		{wanted: Auto, lowTakes: 1 * ms, quality: High, width: 100},
		{wanted: Auto, lowTakes: 6 * ms, quality: Medium, width: 100},
		{wanted: Auto, lowTakes: 8 * ms, quality: Low, width: 100},
		{wanted: Auto, lowTakes: 200 * ms, quality: Low, width: 50},
		{wanted: Low, lowTakes: 1 * ms, quality: Low, width: 100},
		{wanted: Low, lowTakes: 50 * ms, quality: Low, width: 70},
		{wanted: High, lowTakes: 200 * ms, quality: High, width: 100},
	}
	for _, c := range cases {
		g := Governor{Wanted: c.wanted}
		for range 100 {
			size := g.Shrink(fullSize)
			atFullSize := c.lowTakes * costOverLow[g.Quality()]
			g.RecordFrame(atFullSize * time.Duration(size.X*size.Y) / time.Duration(fullSize.X*fullSize.Y))
		}
		width := g.Shrink(fullSize).X
		if g.Quality() != c.quality || width != c.width {
			t.Errorf("%+v: %s at %d%%", c, g.Quality(), width)
		}
	}
}
