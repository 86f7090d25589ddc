package window

import (
	"context"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/game/bench"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/game/window/viewport"
	"stiny/scene/render"
)

const (
	// warmUpFrames is how many frames of each kind are not counted.
	warmUpFrames = 15
	// scriptFrames is the length of the scene that is played over and over.
	scriptFrames = 10 * shot.FrameRate
)

// Times compares a view with an empty window. A frame is a new picture of the scene on the screen.
type Times struct {
	View shot.ViewName `json:"view"`
	bench.Times
	Empty float64 `json:"empty_median_ms"`
	Ratio float64 `json:"ratio"`
	// Resolution is the share of the window's width that the scene was drawn at.
	Resolution float64 `json:"resolution"`
}

// timing shows an empty window and then a view, for each view in turn.
type timing struct {
	ctx      context.Context
	viewport *viewport.Viewport
	scene    sceneImage
	views    []shot.View
	setup    engine.Setup
	size     image.Point
	// frames is how many of each kind are drawn, with those that are not counted.
	frames int

	results []Times
	// script is nil while the window is empty.
	script                  []stage.Scene
	ticks                   int
	emptyFrames, viewFrames []time.Duration
	lastFrame               time.Time
	sceneChanged            bool
}

// Measure times so many frames of each view on low quality, and closes the stage.
func Measure(ctx context.Context, s *stage.Stage, views []shot.View, setup engine.Setup, size image.Point, frames int) ([]Times, error) {
	t := &timing{ctx: ctx, viewport: viewport.New(s, render.Low), views: views, setup: setup, size: size, frames: warmUpFrames + frames}
	defer t.viewport.Close()
	if err := CheckDisplay(); err != nil {
		return nil, err
	}
	if err := openWindow(t, size); err != nil {
		return t.results, err
	}
	return t.results, ctx.Err()
}

func (t *timing) Update() error {
	switch {
	case t.ctx.Err() != nil || len(t.results) == len(t.views):
		return ebiten.Termination
	case t.script == nil && len(t.emptyFrames) >= t.frames:
		var err error
		if t.script, err = t.currentView().Script(t.setup, t.size, scriptFrames); err != nil {
			return err
		}
	case len(t.viewFrames) >= t.frames:
		t.finishView()
	}
	ebiten.SetScreenClearedEveryFrame(t.script == nil)
	arrived, err := t.viewport.Receive(t.scene.set)
	t.sceneChanged = t.sceneChanged || arrived
	if t.script == nil {
		t.viewport.Ask(nil)
	} else {
		t.ticks++
		t.viewport.Ask(t.script[t.ticks%len(t.script)])
	}
	return err
}

func (t *timing) currentView() shot.View { return t.views[len(t.results)] }

func (t *timing) finishView() {
	times := bench.TimesOf(t.viewFrames[warmUpFrames:])
	empty := bench.TimesOf(t.emptyFrames[warmUpFrames:]).Median
	t.results = append(t.results, Times{
		View:       t.currentView().Name,
		Times:      times,
		Empty:      empty,
		Ratio:      times.Median / empty,
		Resolution: float64(t.scene.image.Bounds().Dx()) / float64(t.size.X),
	})
	t.script = nil
	t.emptyFrames = nil
	t.viewFrames = nil
}

func (t *timing) Draw(screen *ebiten.Image) {
	switch {
	case t.script == nil:
		t.emptyFrames = append(t.emptyFrames, time.Since(t.lastFrame))
	case t.sceneChanged:
		forceFrame(screen)
		t.viewFrames = append(t.viewFrames, time.Since(t.lastFrame))
	default:
		return
	}
	t.lastFrame = time.Now()
	t.sceneChanged = false
}

func (t *timing) DrawFinalScreen(window ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	if t.script == nil {
		ebiten.DefaultDrawFinalScreen(window, screen, place)
	} else {
		t.scene.draw(window)
	}
}

func (t *timing) Layout(int, int) (int, int) { return t.size.X, t.size.Y }
