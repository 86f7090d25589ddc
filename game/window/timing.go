package window

import (
	"cmp"
	"context"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/game/bench"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/render"
)

// WindowTimes compares a view with an empty window. A frame is a new picture of
// the scene on the screen.
type WindowTimes struct {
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
	viewport *viewport
	views    []shot.View
	setup    engine.Setup
	size     image.Point
	count    int

	results []WindowTimes
	// scenes is nil while the window is empty.
	scenes      []stage.Scene
	ticks       int
	empty, took []time.Duration
	last        time.Time
	arrived     bool
}

// TimeWindow measures so many frames of each view on low quality, and closes the stage.
func TimeWindow(ctx context.Context, s *stage.Stage, views []shot.View, setup engine.Setup, size image.Point, count int) ([]WindowTimes, error) {
	t := &timing{ctx: ctx, viewport: newViewport(s, render.Low), views: views, setup: setup, size: size, count: count}
	defer t.viewport.close()
	if err := CheckDisplay(); err != nil {
		return nil, err
	}
	err := runWindow(t, size)
	return t.results, cmp.Or(err, ctx.Err())
}

// warming is how many frames of each kind are not counted.
const warming = 15

func (t *timing) Update() (err error) {
	switch {
	case t.ctx.Err() != nil || len(t.results) == len(t.views):
		return ebiten.Termination
	case t.scenes == nil && len(t.empty) >= warming+t.count:
		t.scenes, err = t.views[len(t.results)].Script(t.setup, t.size, 10*shot.FrameRate)
		if err != nil {
			return err
		}
	case len(t.took) >= warming+t.count:
		result := WindowTimes{View: t.views[len(t.results)].Name, Times: bench.TimesOf(t.took[warming:]), Empty: bench.TimesOf(t.empty[warming:]).Median}
		result.Ratio, result.Resolution = result.Median/result.Empty, float64(t.viewport.image.Bounds().Dx())/float64(t.size.X)
		t.results, t.scenes, t.empty, t.took = append(t.results, result), nil, nil, nil
	}
	ebiten.SetScreenClearedEveryFrame(t.scenes == nil)
	arrived, err := t.viewport.receive()
	if t.arrived = t.arrived || arrived; t.scenes != nil {
		t.ticks++
		t.viewport.ask(t.scenes[t.ticks%len(t.scenes)])
	} else {
		t.viewport.ask(nil)
	}
	return err
}

func (t *timing) Draw(screen *ebiten.Image) {
	switch {
	case t.scenes == nil:
		t.empty = append(t.empty, time.Since(t.last))
	case t.arrived:
		touch(screen)
		t.took = append(t.took, time.Since(t.last))
	default:
		return
	}
	t.last, t.arrived = time.Now(), false
}

func (t *timing) DrawFinalScreen(window ebiten.FinalScreen, screen *ebiten.Image, place ebiten.GeoM) {
	if t.scenes == nil {
		ebiten.DefaultDrawFinalScreen(window, screen, place)
	} else {
		t.viewport.draw(window)
	}
}

func (t *timing) Layout(int, int) (int, int) { return t.size.X, t.size.Y }
