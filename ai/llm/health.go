package llm

import (
	"context"
	"sync"
	"time"

	"stiny/engine"
	"stiny/engine/fault"
)

// Health is what one process has learnt of one model on one server, and all its seats share it. While the
// model fails, its requests go one at a time, so that an outage costs a few of them and not a few for each seat.
type Health struct {
	// alone is held by the one request that may be sent while the model is in doubt.
	alone chan struct{}

	mu sync.Mutex
	// answered is true once the model has replied, and failing while its latest request did not.
	answered, failing bool
	// failures counts those in a row, and retryAt is when the next try is due.
	failures int
	retryAt  time.Time
	// outages counts the times that the model was given up, and outage is the latest.
	outages int
	outage  *Outage
	// highestCost is the highest cost that the server has reported for a call.
	highestCost engine.Money
	lastCount   promptCount
}

// NewHealth is that of a model that has not been asked yet. HighestCost is what one of its calls is known to have cost.
func NewHealth(highestCost engine.Money) *Health {
	return &Health{alone: make(chan struct{}, 1), highestCost: highestCost}
}

// Outage is the cause of a pause: a model that does not answer.
type Outage struct {
	Model   engine.ModelID
	Failure *Failure
	// General is false if the model went on answering other prompts.
	General bool
}

func (o *Outage) Error() string { return o.Words().Error() }

// Words lets the error be translated.
func (o *Outage) Words() error { return fault.New("%s is not answering: %s", o.Model, o.Failure) }

func (o *Outage) pause() *engine.Pause { return &engine.Pause{Reason: engine.Outage, Cause: o} }

// HighestCost is the highest cost that the server has reported for a call, or 0.
func (h *Health) HighestCost() engine.Money {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.highestCost
}

// Answered reports whether the model has replied to this process.
func (h *Health) Answered() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.answered
}

// outagesSoFar lets a question tell an outage that came while it waited from an earlier one.
func (h *Health) outagesSoFar() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.outages
}

// status says whether a request must go alone and from when, or that it is given up with those before it.
func (h *Health) status(outagesBefore int, testFirst bool) (alone bool, from time.Time, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.outages > outagesBefore {
		return false, time.Time{}, h.outage.pause()
	}
	return h.failing || testFirst && !h.answered, h.retryAt, nil
}

// await waits until a request may be sent. If that is alone, release must follow it.
func (h *Health) await(ctx context.Context, outagesBefore int, testFirst bool) (alone bool, err error) {
	alone, _, err = h.status(outagesBefore, testFirst)
	if !alone {
		return false, err
	}
	select {
	case h.alone <- struct{}{}:
	case <-ctx.Done():
		return false, ctx.Err()
	}
	alone, from, err := h.status(outagesBefore, testFirst)
	if alone {
		err = sleep(ctx, time.Until(from))
	}
	if !alone || err != nil {
		h.release()
		return false, err
	}
	return true, nil
}

func (h *Health) release() { <-h.alone }

// replied notes a call that brought a reply.
func (h *Health) replied(call engine.Call) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// What an earlier process was charged no longer holds if the server now reports nothing.
	if !h.answered && call.Reported == 0 {
		h.highestCost = 0
	}
	h.answered = true
	h.failing = false
	h.failures = 0
	h.retryAt = time.Time{}
}

func (h *Health) charged(reported engine.Money) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.highestCost = max(h.highestCost, reported)
}

// failed notes a failure that may pass, and returns an outage once the model is given up. Requests that
// were under way together count as one try.
func (h *Health) failed(model engine.ModelID, failure *Failure, alone bool, backoff time.Duration) *Outage {
	h.mu.Lock()
	defer h.mu.Unlock()
	if alone || !h.failing {
		h.failures++
	}
	h.failing = true
	if failure.Cause == Exhausted || failure.Delay > longestDelay || h.failures >= attempts {
		h.outages++
		h.outage = &Outage{Model: model, Failure: failure, General: true}
		h.failures = 0
		h.retryAt = time.Time{}
		return h.outage
	}
	h.retryAt = time.Now().Add(waitAfter(max(h.failures, 1), failure, backoff))
	return nil
}

// cut notes how the server counted a prompt, and reports whether it seems to have shortened it.
func (h *Health) cut(count promptCount, paid bool) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	before := h.lastCount
	h.lastCount = count
	return count.wasCut(before, paid)
}

// waitAfter doubles with each failure, and is at least what the server asks for.
func waitAfter(failures int, last *Failure, backoff time.Duration) time.Duration {
	return max(backoff<<(failures-1), last.Delay)
}

func sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-time.After(duration):
	case <-ctx.Done():
	}
	return ctx.Err()
}
