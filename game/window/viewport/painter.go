package viewport

import (
	"time"

	"stiny/game/stage"
	"stiny/scene/render"
)

// stagePainter draws on a stage, as its planner says.
type stagePainter struct {
	stage   *stage.Stage
	planner planner
}

func (p *stagePainter) do(job func(*stage.Stage)) { job(p.stage) }

func (p *stagePainter) close() { p.stage.Close() }

func (p *stagePainter) begin(scene stage.Scene, quality render.Quality, resting bool, output *render.Output) frame {
	picture, err := scene.Compose(p.stage)
	if err != nil {
		return frame{output: output, err: err}
	}
	wanted := &picture.Frame
	p.planner.governor.Wanted = quality
	drawn := p.planner.plan(wanted, resting, time.Now())
	err = p.stage.Renderer.Begin(&drawn, output)
	p.stage.Recycle(picture)
	return frame{picture: picture, output: output, err: err, shrunk: drawn.Size != wanted.Size, final: isSharp(wanted)}
}

func (p *stagePainter) arrived(f *frame) bool { return p.stage.Renderer.Arrived(f.output) }

func (p *stagePainter) finish(f *frame) {
	var stats render.Stats
	f.pixels, stats, f.err = p.stage.Renderer.Finish(f.output)
	if f.err == nil {
		p.planner.record(&f.picture.Frame, f.shrunk, stats)
	}
	f.quick = p.planner.quick
}
