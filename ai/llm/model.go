package llm

import (
	"cmp"
	"context"
	"errors"
	"time"

	"stiny/engine"
	"stiny/engine/fault"
)

const (
	attempts = 4
	// longestDelay is the longest wait between attempts. A server that asks for more pauses the match.
	longestDelay = 90 * time.Second
	// mostEnlargements bounds how often one prompt is sent again with a larger context.
	mostEnlargements = 8
	// shrunkPercent is how much of a prompt that was too long is tried next, if the server does not say what fits.
	shrunkPercent = 85
)

// Model is a client with its settings, its prices and its budget. It answers one seat, one question at a time.
type Model struct {
	ID engine.ModelID
	Options

	Endpoint Endpoint
	Client   Client
	Gate     *Gate
	Health   *Health
	Tariff   engine.Tariff
	Budget   *Budget
	// MayReportCost is true for a server whose own costs may be above the tariff.
	MayReportCost bool
	// TestFirst holds all other requests back until one has been answered. So does MayReportCost, since that reply shows the cost.
	TestFirst bool
	// Timeout bounds one attempt. The default is two minutes.
	Timeout time.Duration
	// Queues is true for a server that may take requests one by one. The timeout then runs from its latest reply to anyone.
	Queues bool
	// Backoff is the first wait between attempts, and doubles. The default is one second.
	Backoff time.Duration

	// form is the one that last brought a reply.
	form form
	// context is what the server says that the model can take, or 0.
	context int
}

// question is one prompt on its way to a reply.
type question struct {
	Prompt
	form  form
	calls []engine.Call
	// exactContext is that of a call that is repeated, until it proves too small.
	exactContext int
	// outagesBefore is how often the model had been given up when this was asked.
	outagesBefore int
	// failures and enlargements count the attempts that ended so.
	failures, enlargements int
	lastFailure            *Failure
}

// Ask returns a reply and every attempt that it took. An outage or a spent
// budget is an [engine.Pause], and a prompt that does not fit is a [Failure] that says what would.
func (m *Model) Ask(ctx context.Context, prompt Prompt) (Response, []engine.Call, error) {
	return m.answer(ctx, &question{Prompt: prompt, form: m.form})
}

func (m *Model) answer(ctx context.Context, q *question) (Response, []engine.Call, error) {
	q.outagesBefore = m.Health.outagesSoFar()
	for {
		response, err := m.try(ctx, q)
		if err == nil {
			m.form = q.form
			return response, q.calls, nil
		}
		if err = m.prepareRetry(ctx, q, err); err != nil {
			return Response{}, q.calls, err
		}
	}
}

// try makes one attempt when the model's health allows, and notes there how it went.
func (m *Model) try(ctx context.Context, q *question) (Response, error) {
	alone, err := m.Health.await(ctx, q.outagesBefore, m.TestFirst || m.MayReportCost)
	if err != nil {
		return Response{}, err
	}
	if alone {
		defer m.Health.release()
	}
	response, err := m.attempt(ctx, q)
	if err == nil {
		m.Health.replied(q.calls[len(q.calls)-1])
		return response, nil
	}
	// An interrupt says nothing of the model.
	if ctx.Err() != nil {
		return Response{}, ctx.Err()
	}
	failure, failed := errors.AsType[*Failure](err)
	if failed && (failure.Cause == Passing || failure.Cause == Exhausted) {
		if outage := m.Health.failed(m.ID, failure, alone, m.backoff()); outage != nil {
			return Response{}, outage.pause()
		}
	}
	return Response{}, err
}

// prepareRetry readies a question for another attempt, or returns the error that ends it.
func (m *Model) prepareRetry(ctx context.Context, q *question, err error) error {
	pause, paused := errors.AsType[*engine.Pause](err)
	if paused && pause.Reason != engine.Outage && q.lastFailure != nil {
		pause.Cause = fault.New("%w, after %s failed (%w)", pause.Cause, m.ID, q.lastFailure)
		return pause
	}
	failure, failed := errors.AsType[*Failure](err)
	if !failed {
		return err
	}
	switch failure.Cause {
	case Passing:
		q.failures++
		q.lastFailure = failure
		if q.failures == attempts {
			return (&Outage{Model: m.ID, Failure: failure}).pause()
		}
		return sleep(ctx, waitAfter(q.failures, failure, m.backoff()))
	case ContextEnlarged:
		q.enlargements++
		q.exactContext = 0
		if q.enlargements <= mostEnlargements {
			return nil
		}
	case TooLong:
		// The model's own count of tokens is higher than was guessed.
		if failure.Fits == 0 && m.context > 0 {
			failure.Fits = q.Bytes() * shrunkPercent / 100
		}
	}
	simpler, exists := q.form.without(failure.Cause, q.Prompt)
	if !exists {
		return failure
	}
	q.form = simpler
	return nil
}

func (m *Model) backoff() time.Duration { return cmp.Or(m.Backoff, time.Second) }
