package viewport

import (
	"image"
	"time"

	"stiny/game/stage"
	"stiny/scene/render"
)

const (
	// restTime is how long a view must stand before it is drawn again, sharper.
	restTime = 400 * time.Millisecond
	// slowestSharp is how long a sharp frame may take while people move in it.
	slowestSharp = 33 * time.Millisecond
)

// stagePainter chooses how well each frame is drawn: quickly while the camera moves, and sharply once it rests.
type stagePainter struct {
	stage    *stage.Stage
	governor render.Governor

	last render.Frame
	// moved is when the camera, the set or the size last changed.
	moved time.Time
	// sharpCost is what people cost in a sharp frame of this set.
	sharpCost time.Duration
	// quick is true if the whole set is drawn in the time of a frame.
	quick bool
}

func (p *stagePainter) do(job func(*stage.Stage)) { job(p.stage) }

func (p *stagePainter) close() { p.stage.Close() }

func (p *stagePainter) paint(scene stage.Scene, quality render.Quality, resting bool, pixels *image.RGBA) frame {
	picture, err := scene.Compose(p.stage)
	if err != nil {
		return frame{pixels: pixels, err: err}
	}
	wanted := &picture.Frame
	p.governor.Wanted = quality
	p.noteChanges(wanted)
	drawn := p.plan(wanted, resting)
	if pixels.Rect.Max != drawn.Size {
		pixels = image.NewRGBA(image.Rectangle{Max: drawn.Size})
	}

	began := time.Now()
	stats, err := p.stage.Renderer.Draw(&drawn, pixels)
	took := time.Since(began)

	sharp := wanted.Still && !wanted.RoughEdges
	if stats.Redrawn {
		p.quick = took < slowestSharp && drawn.Size == wanted.Size
	}
	switch {
	case sharp && (wanted.Studio || !stats.Redrawn):
		p.sharpCost = (p.sharpCost + took) / 2
	case !wanted.Still && stats.Redrawn:
		p.governor.RecordFrame(took)
	}
	p.last = *wanted
	return frame{picture: picture, pixels: pixels, err: err, final: sharp, quick: p.quick}
}

func (p *stagePainter) noteChanges(f *render.Frame) {
	if f.Camera != p.last.Camera || f.Set != p.last.Set || f.Size != p.last.Size {
		p.moved = time.Now()
	}
	if f.Set != p.last.Set {
		p.sharpCost = 0
	}
}

// plan sets a frame's quality, and returns it as it is to be drawn, which may be smaller.
func (p *stagePainter) plan(f *render.Frame, resting bool) render.Frame {
	cameraRests := time.Since(p.moved) > restTime
	tooSlow := p.sharpCost > slowestSharp && !resting
	f.RoughEdges = tooSlow
	// The studio has no set whose picture could be kept, so a slow one is not worth holding still.
	f.Still = resting || cameraRests && (!tooSlow || !f.Studio)
	f.Quality = p.governor.Quality()
	if f.Still && p.governor.Wanted == render.Auto {
		f.Quality = render.High
	}
	drawn := *f
	keepsSize := f.Still || f.Studio && cameraRests
	if !keepsSize {
		drawn.Size = p.governor.Shrink(f.Size)
	}
	return drawn
}
