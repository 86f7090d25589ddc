package llm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"stiny/engine"
)

const (
	attempts = 4
	// longestDelay is the longest wait between attempts. A server that asks for
	// more pauses the match.
	longestDelay = 90 * time.Second
	// framingTokens allows for what a provider adds around the messages.
	framingTokens = 64
)

// Model is a client with its prices and its budget.
type Model struct {
	ID     engine.ModelID
	Client Client
	Tariff engine.Tariff
	Budget *Budget
	// Timeout bounds one attempt. The default is two minutes.
	Timeout time.Duration
	// Backoff is the first wait between attempts, and doubles. The default is
	// one second.
	Backoff time.Duration
}

// Ask returns a reply and every attempt that it took. An outage or a spent
// budget is an [engine.Pause].
func (m *Model) Ask(ctx context.Context, request Request) (Response, []engine.Call, error) {
	var calls []engine.Call
	for backoff := cmp.Or(m.Backoff, time.Second); ; backoff *= 2 {
		worst := m.worstCase(request)
		if err := m.Budget.reserve(ctx, worst); err != nil {
			return Response{}, calls, err
		}
		response, call, failure := m.attempt(ctx, request, worst)
		m.Budget.settle(worst, call.Cost+call.Unsettled)
		calls = append(calls, call)
		switch {
		case failure == nil:
			return response, calls, nil
		case failure.Outlook == Fatal:
			return Response{}, calls, failure
		case failure.Outlook == Lasting || failure.Delay > longestDelay || len(calls) == attempts:
			return Response{}, calls, &engine.Pause{Reason: engine.Outage, Cause: fmt.Errorf("%s is not answering: %w", m.ID, failure)}
		}
		select {
		case <-time.After(max(backoff, failure.Delay)):
		case <-ctx.Done():
			return Response{}, calls, ctx.Err()
		}
	}
}

// worstCase counts a token for every byte, at the price of a minute from now if
// that is higher.
func (m *Model) worstCase(request Request) engine.Money {
	tokens := engine.Tokens{Prompt: int64(len(request.System) + len(request.User) + framingTokens), Output: int64(request.MaxOutput)}
	return max(m.Tariff.Cost(tokens, time.Now()), m.Tariff.Cost(tokens, time.Now().Add(time.Minute)))
}

func (m *Model) attempt(ctx context.Context, request Request, worst engine.Money) (Response, engine.Call, *Failure) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(m.Timeout, 2*time.Minute))
	defer cancel()
	began := time.Now()
	response, err := m.Client.Generate(ctx, request)
	call := engine.Call{
		Model: m.ID, At: began.UTC(), Request: request.User, Reply: response.Text, ModelVersion: response.ModelVersion,
		ResponseID: response.ID, Tokens: response.Tokens, Reserved: worst, LatencyMS: time.Since(began).Milliseconds(),
	}
	failure, known := errors.AsType[*Failure](err)
	if err != nil {
		if call.Error = err.Error(); !known {
			failure = &Failure{Message: call.Error}
		}
	}
	switch {
	case response.Tokens != nil:
		call.Cost = m.Tariff.Cost(*response.Tokens, call.At)
	case failure == nil || !failure.Free:
		call.Unsettled = worst
	}
	return response, call, failure
}
