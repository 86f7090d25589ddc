package viewport

import (
	"time"

	"stiny/scene/render"
)

const (
	// restTime is how long a view must stand before it is drawn again, sharper.
	restTime = 400 * time.Millisecond
	// slowestSharp is how long a sharp frame may take while people move in it.
	slowestSharp = 33 * time.Millisecond
	// worthKeeping is the cost of a set from which a copy of its picture is clearly cheaper.
	worthKeeping = 8 * time.Millisecond
)

// planner chooses how well each frame is drawn: quickly while the camera moves, and sharply once it rests.
type planner struct {
	governor render.Governor
	software bool

	last render.Frame
	// moved is when the camera, the set or the size last changed.
	moved time.Time
	// wholeCost is what a sharp frame of this set costs, and peopleCost what it does with the set's picture kept.
	wholeCost, peopleCost time.Duration
	// heldFor is how long the water and the flames have stood still, in seconds. They go on from where they stopped.
	heldFor float64
	// drawnClock is the time that they were last drawn at.
	drawnClock float64
	// quick is true if the whole set is drawn in the time of a frame.
	quick bool
}

func isSharp(f *render.Frame) bool { return f.Still && !f.RoughEdges }

// plan sets a frame's quality, and returns it as it is to be drawn, which may be smaller and at an earlier clock.
func (p *planner) plan(f *render.Frame, resting bool, now time.Time) render.Frame {
	if f.Camera != p.last.Camera || f.Set != p.last.Set || f.Size != p.last.Size {
		p.moved = now
	}
	if f.Set != p.last.Set {
		p.wholeCost = 0
		p.peopleCost = 0
	}
	cameraRests := now.Sub(p.moved) > restTime
	tooSlow := p.peopleCost > slowestSharp && !resting
	f.RoughEdges = tooSlow
	// The studio has no set whose picture could be kept, so a slow one is not worth holding still.
	f.Still = resting || cameraRests && (!tooSlow || !f.Studio)
	f.KeepBackdrop = f.Still && (p.software || p.wholeCost > worthKeeping)
	f.Quality = p.governor.Quality()
	if f.Still && p.governor.Wanted == render.Auto {
		f.Quality = render.High
	}
	p.last = *f

	drawn := *f
	drawn.Clock = p.clockFor(f)
	if p.holdsSet(f) {
		drawn.Life.Lights = nil
	}
	keepsSize := f.Still || f.Studio && cameraRests
	if !keepsSize {
		drawn.Size = p.governor.Shrink(f.Size)
	}
	return drawn
}

// holdsSet is true where drawing the set again would make the people jerk. Its water then stands still, and traffic does not light it.
func (p *planner) holdsSet(f *render.Frame) bool {
	return f.Still && (p.software || p.wholeCost > slowestSharp)
}

func (p *planner) clockFor(f *render.Frame) float64 {
	if p.holdsSet(f) {
		p.heldFor = f.Clock - p.drawnClock
	} else {
		p.drawnClock = f.Clock - p.heldFor
	}
	return p.drawnClock
}

// record takes what a planned frame has cost.
func (p *planner) record(f *render.Frame, shrunk bool, stats render.Stats) {
	cost := stats.Cost()
	if stats.Redrawn {
		p.quick = cost < slowestSharp && !shrunk
	}
	switch {
	case isSharp(f) && (f.Studio || !stats.Redrawn):
		p.peopleCost = (p.peopleCost + cost) / 2
	case f.Still && stats.Redrawn:
		// One slow frame, such as the first to use a texture, must not stop the water.
		p.wholeCost = (3*p.wholeCost + min(cost, 3*slowestSharp)) / 4
	case stats.Redrawn:
		p.governor.RecordFrame(cost)
	}
}
