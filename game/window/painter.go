package window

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

// painter chooses how well each frame is drawn: quickly while the camera moves,
// and sharply once it rests.
type painter struct {
	stage    *stage.Stage
	governor render.Governor

	// quick is true if the whole city is drawn in the time of a frame.
	sharp, quick bool
	last         render.Frame
	moved        time.Time
	// sharpCost is what people cost in a sharp frame of this set.
	sharpCost time.Duration
}

// paint is told if the scene is standing: the same as last time.
func (p *painter) paint(scene stage.Scene, standing bool, pixels *image.RGBA) rendered {
	picture, err := scene.Compose(p.stage)
	if err != nil {
		return rendered{nil, pixels, err}
	}
	frame := &picture.Frame

	if frame.Camera != p.last.Camera || frame.Set != p.last.Set || frame.Size != p.last.Size {
		p.moved = time.Now()
	}
	if frame.Set != p.last.Set {
		p.sharpCost = 0
	}
	slow := p.sharpCost > slowestSharp && !standing
	frame.Quality, frame.Still, frame.Brisk = p.governor.Quality(), standing || time.Since(p.moved) > restTime && (!slow || !frame.Studio), slow
	if frame.Still && p.governor.Wanted == render.Auto {
		frame.Quality = render.High
	}
	drawn := *frame
	if !frame.Still && (!frame.Studio || time.Since(p.moved) < restTime) {
		drawn.Size = p.governor.Shrink(frame.Size)
	}
	if pixels.Rect.Max != drawn.Size {
		pixels = image.NewRGBA(image.Rectangle{Max: drawn.Size})
	}
	began := time.Now()
	stats, err := p.stage.Renderer.Draw(&drawn, pixels)
	took := time.Since(began)
	if stats.Redrawn {
		p.quick = took < slowestSharp && drawn.Size == frame.Size
	}
	switch {
	case frame.Still && !frame.Brisk && (frame.Studio || !stats.Redrawn):
		p.sharpCost = (p.sharpCost + took) / 2
	case !frame.Still && stats.Redrawn:
		p.governor.Note(took)
	}
	p.sharp, p.last = frame.Still && !frame.Brisk, *frame
	return rendered{picture, pixels, err}
}
