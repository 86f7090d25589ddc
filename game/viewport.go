package game

import (
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/district"
	"stiny/game/stage"
	"stiny/scene/city"
	"stiny/scene/render"
)

// restTime is how long a picture must stand before it is drawn again, sharper.
const restTime = 250 * time.Millisecond

// viewport renders the scene behind the interface's back, one frame at a time,
// so that a slow frame never holds up a click.
type viewport struct {
	// shown is the picture on the screen, or nil before the first.
	shown *stage.Picture

	renderer *render.Renderer
	requests chan stage.Moment
	results  chan rendered
	busy     bool
	asked    stage.Moment
	askedAt  time.Time
	sharp    bool
	image    *ebiten.Image
}

type rendered struct {
	picture *stage.Picture
	pixels  *image.RGBA
	err     error
}

func newViewport(renderer *render.Renderer) *viewport {
	v := &viewport{renderer: renderer, requests: make(chan stage.Moment, 1), results: make(chan rendered, 1)}
	go v.work()
	return v
}

// work reuses its pixels, since it is asked for nothing until they are taken.
func (v *viewport) work() {
	defer close(v.results)
	var built *district.District
	pixels := &image.RGBA{}
	for moment := range v.requests {
		var err error
		if moment.District != built {
			built, err = moment.District, v.renderer.SetWorld(city.Build(moment.District))
		}
		if pixels.Rect.Max != moment.Size {
			pixels = image.NewRGBA(image.Rectangle{Max: moment.Size})
		}
		picture := stage.Compose(moment)
		if err == nil {
			_, err = v.renderer.Draw(&picture.Frame, pixels)
		}
		v.results <- rendered{picture, pixels, err}
	}
}

// ask has a moment drawn, unless it already is or another is under way. On a
// software renderer, a picture that stands is drawn again at high quality.
func (v *viewport) ask(moment stage.Moment) {
	switch {
	case v.busy:
		return
	case moment != v.asked:
		v.asked, v.askedAt, v.sharp = moment, time.Now(), moment.Quality != render.Auto || !v.renderer.Software()
	case v.sharp || time.Since(v.askedAt) < restTime:
		return
	default:
		v.sharp, moment.Quality = true, render.High
	}
	v.busy = true
	v.requests <- moment
}

// receive takes a finished frame, and reports whether there was one.
func (v *viewport) receive() (bool, error) {
	select {
	case r := <-v.results:
		if v.busy = false; r.err != nil {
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
	default:
		return false, nil
	}
}

func (v *viewport) draw(screen *ebiten.Image) {
	if v.shown == nil {
		screen.Fill(color.RGBA{15, 17, 24, 255})
		return
	}
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	to, from := screen.Bounds().Size(), v.image.Bounds().Size()
	options.GeoM.Scale(float64(to.X)/float64(from.X), float64(to.Y)/float64(from.Y))
	screen.DrawImage(v.image, options)
}

func (v *viewport) close() {
	close(v.requests)
	for range v.results {
	}
	v.renderer.Close()
}
