package window

import (
	"image"
	"image/color"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/stage"
	"stiny/scene/render"
)

// viewport renders the scene behind the interface's back, so that a slow frame
// never holds up a click.
type viewport struct {
	// shown is the picture on the screen, or nil before the first.
	shown *stage.Picture

	// busy is true while a frame is being drawn.
	busy atomic.Bool
	// quick is true if frames come fast enough to spend them on scenery.
	quick    atomic.Bool
	wanted   atomic.Pointer[render.Quality]
	asked    stage.Scene
	requests chan stage.Scene
	jobs     chan func(*stage.Stage)
	results  chan rendered
	// spare holds the pixels that are free to be drawn in.
	spare chan *image.RGBA
	image *ebiten.Image
}

type rendered struct {
	picture *stage.Picture
	pixels  *image.RGBA
	err     error
}

func newViewport(s *stage.Stage, quality render.Quality) *viewport {
	v := &viewport{requests: make(chan stage.Scene, 1), jobs: make(chan func(*stage.Stage), 16), results: make(chan rendered, 2), spare: make(chan *image.RGBA, 2)}
	v.spare <- &image.RGBA{}
	v.spare <- &image.RGBA{}
	v.wanted.Store(&quality)
	go v.work(&painter{stage: s, governor: render.Governor{Wanted: quality}})
	return v
}

func (v *viewport) work(p *painter) {
	defer close(v.results)
	defer p.stage.Close()
	var scene stage.Scene
	for open := true; open; {
		var rest <-chan time.Time
		if scene != nil && !p.sharp {
			rest = time.After(restTime)
		}
		standing := false
		v.busy.Store(len(v.requests) > 0)
		select {
		case scene, open = <-v.requests:
		case <-rest:
			standing = true
		case job := <-v.jobs:
			job(p.stage)
		}
		if scene != nil {
			v.busy.Store(true)
			p.governor.Wanted = *v.wanted.Load()
			result := p.paint(scene, standing, <-v.spare)
			v.quick.Store(p.quick)
			v.results <- result

		}
	}
}

// ask has a scene drawn next, in place of any that is waiting.
func (v *viewport) ask(scene stage.Scene) {
	if scene == v.asked || ebiten.IsWindowMinimized() {
		return
	}
	select {
	case <-v.requests:
	default:
	}
	v.asked = scene
	v.requests <- scene
}

// do runs a job between two frames, and then draws the scene again.
func (v *viewport) do(job func(*stage.Stage)) { v.jobs <- job }

// receive takes a finished frame, and reports whether there was one. It waits a
// little for one that is under way: Ebitengine would otherwise show the old one
// again, which on a software renderer takes the processor from the new.
func (v *viewport) receive() (bool, error) {
	const patience = 70 * time.Millisecond
	if len(v.results) == 0 && !v.busy.Load() {
		return false, nil
	}
	select {
	case r := <-v.results:
		defer func() { v.spare <- r.pixels }()
		if r.err != nil {
			return false, r.err
		}
		if v.image != nil && v.image.Bounds() != r.pixels.Rect {
			v.image.Deallocate()
			v.image = nil
		}
		if v.image == nil {
			v.image = ebiten.NewImageWithOptions(r.pixels.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		}
		v.image.WritePixels(r.pixels.Pix)
		v.shown = r.picture

		return true, nil
	case <-time.After(patience):
		return false, nil
	}
}

// draw goes straight to the window, which spares a pass over every pixel.
func (v *viewport) draw(screen ebiten.FinalScreen) {
	if v.shown == nil {
		screen.Fill(color.RGBA{15, 17, 24, 255})
		return
	}
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	to, from := screen.Bounds().Size(), v.image.Bounds().Size()
	if to != from {
		options.Filter = ebiten.FilterLinear
	}
	options.GeoM.Scale(float64(to.X)/float64(from.X), float64(to.Y)/float64(from.Y))
	screen.DrawImage(v.image, options)
}

// touch makes Ebitengine show a frame, which it skips if the screen is unchanged.
func touch(screen *ebiten.Image) { screen.SubImage(image.Rect(0, 0, 1, 1)).(*ebiten.Image).Clear() }

func (v *viewport) close() {
	close(v.requests)
	for r := range v.results {
		v.spare <- r.pixels
	}
}
