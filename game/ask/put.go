package ask

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
)

// Put asks all the players at once, each as many samples at a time as the settings allow requests. One whom a cap, an
// outage or an error stops does not stop the others. The report has all that was answered, even with an error.
func (q *Question) Put(ctx context.Context) (Report, error) {
	isModel := func(p *panellist) bool { return p.spec.Kind == roster.Model }
	if slices.ContainsFunc(q.panel, isModel) {
		var err error
		if q.replies, err = q.openReplies(); err != nil {
			return q.report(), err
		}
	}
	var workers sync.WaitGroup
	for _, p := range q.panel {
		for range min(max(q.options.Profile.Concurrency, 1), len(p.samples)) {
			workers.Go(func() { q.takeSamples(ctx, p) })
		}
	}
	workers.Wait()

	report := q.report()
	err := q.gravestFailure()
	if q.replies != nil {
		var closeErr error
		report.Replies, closeErr = q.replies.close()
		err = cmp.Or(err, closeErr)
	}
	report.Reason = engine.PauseReason(err)
	return report, err
}

// Stop lets the samples that are under way end, since they may be paid for, and begins no more. Any goroutine may call it.
func (q *Question) Stop() { q.stopped.Store(true) }

// Progress is the share of the samples that have ended. Any goroutine may call it.
func (q *Question) Progress() float32 {
	return float32(q.done.Load()) / float32(len(q.panel)*q.options.Samples)
}

var errInterrupted = &engine.Pause{Reason: engine.Interrupted, Cause: fault.New("the question was interrupted")}

// takeSamples goes on until each of a player's is taken, or one fails.
func (q *Question) takeSamples(ctx context.Context, p *panellist) {
	for p.failure.Load() == nil {
		index := int(p.taken.Add(1)) - 1
		if index >= len(p.samples) {
			return
		}
		if err := q.takeSample(ctx, p, index); err != nil {
			p.failure.CompareAndSwap(nil, &err)
		}
		q.done.Add(1)
	}
}

func (q *Question) takeSample(ctx context.Context, p *panellist, index int) error {
	taken := &p.samples[index]
	if taken.decision != nil {
		return nil
	}
	if q.stopped.Load() || ctx.Err() != nil {
		return errInterrupted
	}
	observation := q.situation.observe()
	if p.spec.Kind == roster.Bot {
		bot, err := q.bot(p, index)
		if err != nil {
			return err
		}
		answer, err := bot.Decide(ctx, observation)
		taken.note(answer, err)
		return err
	}
	journal := &sampleJournal{file: q.replies, player: p.spec.String(), number: index + 1, earlier: taken.calls}
	answer, err := q.askModel(ctx, p, observation, journal)
	taken.note(answer, err)
	keepErr := journal.finish(answer.Calls, taken.decision)
	if err != nil && ctx.Err() != nil {
		err = errInterrupted
	}
	return cmp.Or(keepErr, err)
}

// note adds an answer, which has no decision if it came with an error.
func (s *sample) note(answer engine.Answer, err error) {
	s.calls = append(s.calls, answer.Calls...)
	if err == nil {
		s.decision = &answer.Decision
	}
}

func (q *Question) askModel(ctx context.Context, p *panellist, o engine.Observation, journal *sampleJournal) (engine.Answer, error) {
	model, err := q.model(p)
	if err != nil {
		return engine.Answer{}, err
	}
	mind, err := q.situation.mindOf(p.spec, p.instructions)
	if err != nil {
		return engine.Answer{}, err
	}
	asker := &repeater{model: model, left: p.repeats}
	if first, bought := journal.Bought(); bought {
		asker.heard(first)
	}
	mind.Model = asker
	mind.Journal = journal
	return mind.Deliberate(ctx, o)
}

// gravestFailure puts an error that waiting will not cure before a pause.
func (q *Question) gravestFailure() error {
	var firstPause error
	for _, p := range q.panel {
		err := p.failed()
		if _, paused := errors.AsType[*engine.Pause](err); err != nil && !paused {
			return err
		}
		firstPause = cmp.Or(firstPause, err)
	}
	return firstPause
}

func (p *panellist) failed() error {
	if failure := p.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}
