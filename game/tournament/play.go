package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"sync"

	"stiny/ai/arena"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
)

// Sitting is how one process plays its share.
type Sitting struct {
	Shard arena.Shard
	// Parallel is how many matches are under way at once. The default is the cores for bots, and 8 with models.
	Parallel int
	// KeepRuns writes a run folder even for a match between bots.
	KeepRuns bool
	// Progress is told how many of the share's matches have a result.
	Progress func(done, of int, spent engine.Money)
}

// Play plays every match of a share that has no result. If it returns an [engine.Pause], the
// rest are kept as far as they got, and playing again goes on with them.
func (t *Tournament) Play(ctx context.Context, book *arena.Book, s Sitting) error {
	p := &playing{Tournament: t, Sitting: s, book: book}
	if err := p.takeStock(); err != nil {
		return err
	}
	p.pool = t.purse.Pool(p.limit, p.spent)
	workers := runtime.GOMAXPROCS(0)
	if slices.ContainsFunc(t.specs, func(spec roster.Spec) bool { return spec.Model != "" }) {
		workers = 8
	}
	p.Parallel = cmp.Or(s.Parallel, workers)
	p.Progress(p.done, p.size, p.spent)
	var group sync.WaitGroup
	slots, fixture := make(chan struct{}, p.Parallel), t.Plan.Fixtures()
	for number := range t.Plan.Size() {
		f := fixture(number)
		if !s.Shard.Has(f) || book.Has(number) {
			continue
		}
		if slots <- struct{}{}; p.halted() || ctx.Err() != nil {
			break
		}
		group.Go(func() {
			defer func() { <-slots }()
			p.finish(p.match(ctx, f))
		})
	}
	if group.Wait(); p.stop == nil && p.done < p.size {
		return &engine.Pause{Reason: engine.Interrupted, Cause: errors.New("the tournament was interrupted")}
	}
	return p.stop
}

type playing struct {
	*Tournament
	Sitting
	book *arena.Book
	pool *llm.Budget

	mu           sync.Mutex
	done, size   int
	spent, limit engine.Money
	// stop is the gravest thing that has kept a match from its end, and outages how many did so in a row.
	stop    error
	outages int
}

// takeStock counts what the share has spent so far, unfinished matches and crashes included. If the
// folder was shared out otherwise before, some shares may be overdrawn, and the rest make up for it.
func (p *playing) takeStock() error {
	fixture, spent := p.Plan.Fixtures(), make([]engine.Money, p.Shard.Of)
	for number := range p.book.Extent() {
		f := fixture(number)
		// Another shard may be writing its runs.
		cost, err := p.book.Spent(number)
		if err != nil && p.Shard.Has(f) {
			return err
		}
		if spent[f.Round%p.Shard.Of] += max(cost, 0); p.Shard.Has(f) && number < p.Plan.Size() {
			if p.size++; p.book.Has(number) {
				p.done++
			}
		}
	}
	var rooms, overdrawn engine.Money
	share := p.Budget / engine.Money(p.Shard.Of)
	for _, s := range spent {
		rooms, overdrawn = rooms+max(share-s, 0), overdrawn+max(s-share, 0)
	}
	p.spent = spent[p.Shard.Index-1]
	p.limit = share - engine.Money(math.Ceil(float64(max(share-p.spent, 0))*min(float64(overdrawn)/float64(max(rooms, 1)), 1)))
	return nil
}

// halted lets other matches go on through an outage, which may be of one model only, unless they all fail.
func (p *playing) halted() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	pause, _ := errors.AsType[*engine.Pause](p.stop)
	return p.stop != nil && (pause == nil || pause.Reason != engine.Outage || p.outages >= max(p.Parallel, 4))
}

func (p *playing) finish(r arena.Result, err error) {
	if err == nil {
		err = p.book.Add(r)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if pause, paused := errors.AsType[*engine.Pause](p.stop); err != nil && (p.stop == nil || paused && pause.Reason == engine.Outage) {
		p.stop = err
	}
	if err != nil {
		p.outages++
		return
	}
	if p.done++; r.Cost > 0 || len(r.Shares[0].Versions)+len(r.Shares[1].Versions) > 0 {
		p.outages = 0
	}
	p.Progress(p.done, p.size, p.pool.Spent())
}

func (p *playing) match(ctx context.Context, f arena.Fixture) (arena.Result, error) {
	o, paid, err := p.options(f)
	if err != nil {
		return arena.Result{}, err
	}
	if !paid && !p.KeepRuns {
		game, err := arena.Play(ctx, o.Setup(f.Seed), o.SpecOf)
		if err != nil {
			return arena.Result{}, err
		}
		r, err := arena.ResultOf(f, p.Plan.Game, game, game.Measures(), nil)
		r.Build = record.ThisBuild().Commit
		return r, err
	}
	o.Out, o.Pool = p.book.RunDir(f.Number), p.pool
	run, err := playRun(ctx, o)
	if err != nil {
		return arena.Result{}, fmt.Errorf("match %d: %w", f.Number+1, err)
	}
	r, err := arena.ResultOf(f, p.Plan.Game, run.Game, run.Measures(), run.Versions())
	r.Build, r.Cost, r.Unsettled, r.Human = run.Protocol.Build.Commit, run.Totals.Cost, run.Totals.Unsettled, len(run.Takeovers) > 0
	return r, err
}

// playRun goes on with the run in o.Out, or begins it. One that was killed before it was whole has cost nothing.
func playRun(ctx context.Context, o session.Options) (*record.Run, error) {
	open := session.Continue
	if !record.Begun(o.Out) {
		if open = session.New; os.RemoveAll(o.Out) != nil {
			return nil, fmt.Errorf("cannot remove the unfinished folder %s", o.Out)
		}
	}
	s, err := open(o)
	if err != nil {
		return nil, err
	}
	_, err = s.Play(ctx, nil)
	return s.Run, err
}
