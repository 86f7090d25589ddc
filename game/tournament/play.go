package tournament

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"

	"stiny/ai/arena"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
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

// playing is a sitting under way. One goroutine holds it, and the matches report to that.
type playing struct {
	*Tournament
	Sitting
	funding
	book    *arena.Book
	reports chan report

	done, size int
	// estimates has one for each pairing that has been due.
	estimates map[int]session.Estimate
	// down has the models that are not answering. Their matches wait for another sitting.
	down []engine.ModelID
	// stop is the gravest thing that has kept a match from its end.
	stop error
	// outOfMoney is true if a match could not be started after an outage.
	outOfMoney bool
}

// report is the news of a match: that it has played a turn, or that it is over.
type report struct {
	fixture arena.Fixture
	spent   engine.Money
	over    bool
	err     error
}

// Play plays every match of a share that has no result. If it returns an [engine.Pause], the
// rest are kept as far as they got, and playing again goes on with them.
func (t *Tournament) Play(ctx context.Context, book *arena.Book, s Sitting) error {
	workers := runtime.GOMAXPROCS(0)
	if slices.ContainsFunc(t.specs, func(spec roster.Spec) bool { return spec.Kind == roster.Model }) {
		workers = 8
	}
	s.Parallel = cmp.Or(s.Parallel, workers)
	p := &playing{Tournament: t, Sitting: s, book: book, reports: make(chan report, s.Parallel), estimates: map[int]session.Estimate{}}
	p.funding = funding{finished: map[int]costs{}, running: map[int]*commitment{}}
	if err := p.takeStock(); err != nil {
		return err
	}
	p.Progress(p.done, p.size, p.pool.Spent())
	fixture := t.Plan.Fixtures()
	for number := 0; number < t.Plan.Size() && !p.halted() && ctx.Err() == nil; number++ {
		if f := fixture(number); s.Shard.Has(f) && !book.Has(number) {
			p.noteStop(p.startWhenDue(ctx, f))
		}
	}
	for len(p.running) > 0 {
		p.hear(<-p.reports)
	}
	if p.stop == nil && p.done < p.size {
		return &engine.Pause{Reason: engine.Interrupted, Cause: errors.New("the tournament was interrupted")}
	}
	return p.stop
}

// takeStock counts what the share has spent so far, unfinished matches and crashes included. If the
// folder was shared out otherwise before, some shares may be overdrawn, and the rest make up for it.
func (p *playing) takeStock() error {
	fixture, released := p.Plan.Fixtures(), p.profile.Released()
	spent := make([]engine.Money, p.Shard.Of)
	for number := range p.book.Extent() {
		f := fixture(number)
		// Another shard may be writing its runs.
		cost, err := p.book.Spent(number, released)
		if err != nil && p.Shard.Has(f) {
			return err
		}
		spent[f.Round%p.Shard.Of] += max(cost, 0)
		finished := p.book.Has(number)
		if finished {
			p.noteFinished(f.Pairing, max(cost, 0))
		}
		if p.Shard.Has(f) && number < p.Plan.Size() {
			p.size++
			if finished {
				p.done++
			}
		}
	}
	var rooms, overdrawn engine.Money
	share := p.Budget / engine.Money(p.Shard.Of)
	for _, s := range spent {
		rooms += max(share-s, 0)
		overdrawn += max(s-share, 0)
	}
	own := spent[p.Shard.Index-1]
	partOwed := min(float64(overdrawn)/float64(max(rooms, 1)), 1)
	owed := engine.Money(math.Ceil(float64(max(share-own, 0)) * partOwed))
	p.pool = p.profile.Pool(share-owed, own)
	return nil
}

// startWhenDue waits until there is a place and money for a match. It passes over one whose model is down.
func (p *playing) startWhenDue(ctx context.Context, f arena.Fixture) error {
	spent, err := p.spentOn(f)
	if err != nil {
		return err
	}
	for !p.halted() && ctx.Err() == nil && !p.needsModelThatIsDown(f) {
		if len(p.running) < p.Parallel {
			start, err := p.mayStart(f, spent)
			if err != nil {
				return err
			}
			if start {
				p.running[f.Number] = &commitment{pairing: f.Pairing, spent: spent}
				go p.playAndReport(ctx, f)
				return nil
			}
		}
		p.hear(<-p.reports)
	}
	return nil
}

func (p *playing) spentOn(f arena.Fixture) (engine.Money, error) {
	if len(p.modelsOf(f)) == 0 {
		return 0, nil
	}
	return p.book.Spent(f.Number, p.profile.Released())
}

func (p *playing) modelsOf(f arena.Fixture) []engine.ModelID {
	players := f.Sides[:]
	if f.Mixed {
		players = append(players, f.Guest)
	}
	var models []engine.ModelID
	for _, player := range players {
		if spec := p.specs[player]; spec.Kind == roster.Model {
			models = append(models, spec.Model)
		}
	}
	return models
}

func (p *playing) needsModelThatIsDown(f arena.Fixture) bool {
	return slices.ContainsFunc(p.modelsOf(f), func(model engine.ModelID) bool { return slices.Contains(p.down, model) })
}

func (p *playing) mayStart(f arena.Fixture, spent engine.Money) (bool, error) {
	if len(p.modelsOf(f)) == 0 {
		return true, nil
	}
	due := []int{f.Pairing}
	for _, other := range p.running {
		due = append(due, other.pairing)
	}
	for _, pairing := range due {
		// An estimate is made again until the first reply has shown what a call costs.
		if e, made := p.estimates[pairing]; made && !e.Unsure {
			continue
		}
		e, err := p.estimateOf(pairing)
		if err != nil {
			return false, err
		}
		p.estimates[pairing] = e
	}
	return p.verdict(f, spent, func(pairing int) forecast { return p.forecast(pairing, p.estimates[pairing]) })
}

func (p *playing) playAndReport(ctx context.Context, f arena.Fixture) {
	result, err := p.match(ctx, f, func(spent engine.Money) { p.reports <- report{fixture: f, spent: spent} })
	if err == nil {
		err = p.book.Add(result)
	}
	if err != nil {
		err = fmt.Errorf("match %d: %w", f.Number+1, err)
	}
	p.reports <- report{fixture: f, spent: result.Cost, over: true, err: err}
}

func (p *playing) hear(r report) {
	if !r.over {
		p.running[r.fixture.Number].spent = r.spent
		return
	}
	delete(p.running, r.fixture.Number)
	if r.err != nil {
		p.noteStop(r.err)
		return
	}
	p.done++
	p.noteFinished(r.fixture.Pairing, r.spent)
	p.Progress(p.done, p.size, p.pool.Spent())
}

// noteStop keeps an outage only until something graver happens.
func (p *playing) noteStop(err error) {
	if outage, isOutage := errors.AsType[*llm.Outage](err); isOutage && outage.General {
		p.down = append(p.down, outage.Model)
	}
	if err == nil || p.halted() {
		return
	}
	// The unsettled calls of an outage may be what has used the cap up.
	if _, short := errors.AsType[*Shortfall](err); short && p.stop != nil {
		p.outOfMoney = true
		return
	}
	p.stop = err
}

// halted lets other matches go on through an outage, which may be of one model only.
func (p *playing) halted() bool {
	_, isOutage := errors.AsType[*llm.Outage](p.stop)
	return p.stop != nil && !isOutage || p.outOfMoney
}
