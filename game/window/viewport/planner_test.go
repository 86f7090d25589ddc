package viewport

import (
	"image"
	"testing"
	"time"

	"stiny/scene/render"
)

func TestWaterMovesBeforeARestingCameraUnlessThatIsTooSlow(t *testing.T) {
	const ms = time.Millisecond
	cases := []struct {
		software    bool
		cost        time.Duration
		moves, kept bool
	}{
		{cost: 3 * ms, moves: true, kept: false},
		{cost: 15 * ms, moves: true, kept: true},
		{cost: 80 * ms, moves: false, kept: true},
		{software: true, cost: 400 * ms, moves: false, kept: true},
	}
	for _, c := range cases {
		const step = 0.1
		p := planner{software: c.software, governor: render.Governor{Wanted: render.Auto}}
		now := time.Unix(1000, 0)
		wanted := render.Frame{Size: image.Pt(100, 100)}
		next := func() render.Frame {
			now = now.Add(100 * ms)
			wanted.Clock += step
			drawn := p.plan(&wanted, false, now)
			p.record(&wanted, false, render.Stats{Redrawn: true, GPU: c.cost})
			return drawn
		}
		for range 30 {
			next()
		}
		before, after := next(), next()
		if moves := after.Clock != before.Clock; moves != c.moves || after.KeepBackdrop != c.kept || !after.Still {
			t.Errorf("%+v: the water moves: %t; kept: %t; still: %t", c, moves, after.KeepBackdrop, after.Still)
		}

		wanted.Camera.Yaw++
		moving := next()
		if jump := moving.Clock - after.Clock; jump < 0.9*step || jump > 1.1*step || moving.KeepBackdrop {
			t.Errorf("%+v: when the camera moves, the water jumps %v s; kept: %t", c, jump, moving.KeepBackdrop)
		}
	}
}
