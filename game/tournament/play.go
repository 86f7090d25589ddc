package tournament

import (
	"context"
	"errors"
	"runtime"
	"slices"

	"stiny/ai/arena"
	"stiny/ai/llm"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
)

// parallelWithModels is the default number of matches at once, when they mostly wait for servers.
const parallelWithModels = 8

// PlayOptions is how one process plays its share.
type PlayOptions struct {
	Shard arena.Shard
	// Parallel is how many matches are under way at once. The default is the cores for bots, and 8 with models.
	Parallel int
	// KeepRuns writes a run folder even for a match between bots.
	KeepRuns bool
	// Progress is told how many of the share's matches have a result.
	Progress func(done, of int, spent engine.Money)
}

// playing is one call of Play. One goroutine holds it, and each match sends its news from a goroutine of its own.
type playing struct {
	*Tournament
	PlayOptions
	funding
	book *arena.Book
	news chan matchNews

	// done of the share's size matches have a result.
	done, size int
	// down has the models that are not answering. Their matches wait until the tournament is played again.
	down []engine.ModelID
	// stop is the first error that kept a match from its end. An outage gives way to any other.
	stop error
	// outOfMoney is true if a match could not be started after an outage.
	outOfMoney bool
}

// matchNews says that a match has played a turn, or that it is over.
type matchNews struct {
	fixture arena.Fixture
	spent   engine.Money
	over    bool
	err     error
}

// Play plays every match of a share that has no result. If it returns an [engine.Pause], the
// rest are kept as far as they got, and playing again goes on with them.
func (t *Tournament) Play(ctx context.Context, book *arena.Book, options PlayOptions) error {
	if options.Parallel == 0 {
		options.Parallel = t.defaultParallel()
	}
	p := &playing{Tournament: t, PlayOptions: options, book: book, news: make(chan matchNews, options.Parallel)}
	p.funding = newFunding(t.request.profile.InBothCurrencies)
	if err := p.countPlayedAndSetCap(); err != nil {
		return err
	}
	p.showProgress()
	fixtureOf := t.Plan.Fixtures()
	for number := range t.Plan.Size() {
		if p.halted() || ctx.Err() != nil {
			break
		}
		fixture := fixtureOf(number)
		if !options.Shard.Has(fixture) || book.Has(number) {
			continue
		}
		if err := p.startWhenDue(ctx, fixture); err != nil {
			p.noteStop(err)
		}
	}
	for len(p.running) > 0 {
		p.awaitNews()
	}
	if p.stop == nil && p.done < p.size {
		return &engine.Pause{Reason: engine.Interrupted, Cause: fault.New("the tournament was interrupted")}
	}
	return p.stop
}

func (t *Tournament) defaultParallel() int {
	for _, spec := range t.specs {
		if spec.Kind == roster.Model {
			return parallelWithModels
		}
	}
	return runtime.GOMAXPROCS(0)
}

func (p *playing) showProgress() { p.Progress(p.done, p.size, p.pool.Spent()) }

// countPlayedAndSetCap finds what the share has done and spent so far, unfinished matches and crashes included, and sets its cap.
func (p *playing) countPlayedAndSetCap() error {
	profile := p.request.profile
	released := profile.Released()
	fixtureOf := p.Plan.Fixtures()
	planned := p.Plan.Size()
	spentByShard := make([]engine.Money, p.Shard.Of)
	for number := range p.book.StoredSize() {
		fixture := fixtureOf(number)
		cost, err := p.book.Spent(number, released)
		// A run of another shard may be half written just now.
		if err != nil && p.Shard.Has(fixture) {
			return err
		}
		cost = max(cost, 0)
		spentByShard[fixture.Round%p.Shard.Of] += cost
		finished := p.book.Has(number)
		if finished {
			p.noteFinished(fixture.Pairing, cost)
		}
		if p.Shard.Has(fixture) && number < planned {
			p.size++
			if finished {
				p.done++
			}
		}
	}
	limit := capOfShard(p.Budget, p.Shard, spentByShard)
	p.pool = profile.Pool(limit, spentByShard[p.Shard.Index-1])
	return nil
}

// startWhenDue waits until there is a place and money for a match. It passes over one whose model is down.
func (p *playing) startWhenDue(ctx context.Context, fixture arena.Fixture) error {
	spent, err := p.spentOn(fixture)
	if err != nil {
		return err
	}
	for !p.halted() && ctx.Err() == nil && !p.needsModelThatIsDown(fixture) {
		start, err := p.mayStart(fixture, spent)
		if err != nil {
			return err
		}
		if start {
			p.running[fixture.Number] = &runningMatch{pairing: fixture.Pairing, spent: spent}
			go p.playAndSendNews(ctx, fixture)
			return nil
		}
		p.awaitNews()
	}
	return nil
}

func (p *playing) spentOn(fixture arena.Fixture) (engine.Money, error) {
	if len(p.modelsOf(fixture)) == 0 {
		return 0, nil
	}
	return p.book.Spent(fixture.Number, p.request.profile.Released())
}

func (p *playing) modelsOf(fixture arena.Fixture) []engine.ModelID {
	var models []engine.ModelID
	for _, player := range fixture.Players() {
		if spec := p.specs[player]; spec.Kind == roster.Model {
			models = append(models, spec.Model)
		}
	}
	return models
}

func (p *playing) needsModelThatIsDown(fixture arena.Fixture) bool {
	for _, model := range p.modelsOf(fixture) {
		if slices.Contains(p.down, model) {
			return true
		}
	}
	return false
}

func (p *playing) mayStart(fixture arena.Fixture, spent engine.Money) (bool, error) {
	if len(p.running) >= p.Parallel {
		return false, nil
	}
	if len(p.modelsOf(fixture)) == 0 {
		return true, nil
	}
	if err := p.updateEstimate(fixture.Pairing); err != nil {
		return false, err
	}
	for _, other := range p.running {
		if err := p.updateEstimate(other.pairing); err != nil {
			return false, err
		}
	}
	return p.canAfford(fixture, spent)
}

// updateEstimate makes a pairing's estimate anew until the first reply has shown what a call costs.
func (p *playing) updateEstimate(pairing int) error {
	if estimate, made := p.estimates[pairing]; made && !estimate.Unsure {
		return nil
	}
	estimate, err := p.estimateOf(pairing)
	if err != nil {
		return err
	}
	p.estimates[pairing] = estimate
	return nil
}

func (p *playing) playAndSendNews(ctx context.Context, fixture arena.Fixture) {
	turnPlayed := func(spent engine.Money) { p.news <- matchNews{fixture: fixture, spent: spent} }
	result, err := p.playMatch(ctx, fixture, turnPlayed)
	if err == nil {
		err = p.book.Add(result)
	}
	if err != nil {
		err = fault.New("match %d: %w", fixture.Number+1, err)
	}
	p.news <- matchNews{fixture: fixture, spent: result.Cost, over: true, err: err}
}

// awaitNews takes in the next news of any match under way.
func (p *playing) awaitNews() {
	news := <-p.news
	if !news.over {
		p.running[news.fixture.Number].spent = news.spent
		return
	}
	delete(p.running, news.fixture.Number)
	if news.err != nil {
		p.noteStop(news.err)
		return
	}
	p.done++
	p.noteFinished(news.fixture.Pairing, news.spent)
	p.showProgress()
}

// noteStop keeps an outage only until something graver happens.
func (p *playing) noteStop(err error) {
	if outage, isOutage := errors.AsType[*llm.Outage](err); isOutage && outage.General {
		p.down = append(p.down, outage.Model)
	}
	if p.halted() {
		return
	}
	// The unsettled calls of an outage may be what has used the cap up.
	if _, isShortfall := errors.AsType[*Shortfall](err); isShortfall && p.stop != nil {
		p.outOfMoney = true
		return
	}
	p.stop = err
}

// halted lets other matches go on through an outage, which may be of one model only.
func (p *playing) halted() bool {
	if p.outOfMoney {
		return true
	}
	_, isOutage := errors.AsType[*llm.Outage](p.stop)
	return p.stop != nil && !isOutage
}
