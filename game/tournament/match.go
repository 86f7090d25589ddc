package tournament

import (
	"context"
	"fmt"
	"os"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/session"
)

// match plays a fixture to its end. One with a run folder tells what it has spent after each turn.
func (p *playing) match(ctx context.Context, f arena.Fixture, turnPlayed func(spent engine.Money)) (arena.Result, error) {
	o, hasModels, err := p.options(f)
	if err != nil {
		return arena.Result{}, err
	}
	if !hasModels && !p.KeepRuns {
		setup := o.Setup(f.Seed)
		game, err := arena.Play(ctx, setup, o.SpecOf)
		if err != nil {
			return arena.Result{}, err
		}
		r, err := arena.ResultOf(f, p.Plan.Game, game, games.Measure(engine.HistoryOf(setup, game)), nil)
		r.Build = record.ThisBuild().Commit
		return r, err
	}
	o.Out = p.book.RunDir(f.Number)
	o.Pool = p.pool
	s, err := openRun(o)
	if err != nil {
		return arena.Result{}, err
	}
	run := s.Run
	if _, err := s.Play(ctx, func() { turnPlayed(run.Totals.Cost) }); err != nil {
		return arena.Result{}, err
	}
	r, err := arena.ResultOf(f, p.Plan.Game, run.Game, run.Measures(), run.Versions())
	r.Build = run.Protocol.Build.Commit
	r.Cost = run.Totals.Cost
	r.Unsettled = run.Totals.Unsettled
	r.Human = len(run.Takeovers) > 0
	return r, err
}

// openRun goes on with the run in o.Out, or begins it. One that was killed before it was whole has cost nothing.
func openRun(o session.Options) (*session.Session, error) {
	if record.Begun(o.Out) {
		return session.Continue(o)
	}
	if os.RemoveAll(o.Out) != nil {
		return nil, fmt.Errorf("cannot remove the unfinished folder %s", o.Out)
	}
	return session.New(o)
}
