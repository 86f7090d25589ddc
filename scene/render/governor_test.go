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

func TestTheGovernorGoesBackUpAndTriesEverMoreSeldom(t *testing.T) {
	g := Governor{Wanted: Auto}
	run := func(frames int, highTakes time.Duration) (onHigh int) {
		for range frames {
			took := 5 * time.Millisecond
			if g.Quality() == High {
				took = highTakes
				onHigh++
			}
			g.RecordFrame(took)
		}
		return onHigh
	}
	run(100, 50*time.Millisecond)
	if g.Quality() != Medium {
		t.Fatalf("while high is slow it has chosen %s", g.Quality())
	}
	run(400, 12*time.Millisecond)
	if g.Quality() != High {
		t.Fatalf("once high is quick again it has chosen %s", g.Quality())
	}
	if slowFrames := run(10_000, 50*time.Millisecond); slowFrames > 50 {
		t.Errorf("%d of 10,000 frames were slow", slowFrames)
	}
}
