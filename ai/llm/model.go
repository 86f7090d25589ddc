package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"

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

// Gate limits how many requests are under way at once. Nil is no limit.
type Gate chan struct{}

// Model is a client with its settings, its prices and its budget.
type Model struct {
	ID        engine.ModelID
	Thinking  Thinking
	MaxOutput int32

	Client Client
	Gate   Gate
	// Pace limits how often requests are sent. Nil is no limit.
	Pace   *rate.Limiter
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
func (m *Model) Ask(ctx context.Context, prompt Prompt) (Response, []engine.Call, error) {
	var calls []engine.Call
	for failed := 0; ; {
		response, call, err := m.attempt(ctx, Request{prompt, m.ID, m.Thinking, m.MaxOutput})
		if call != nil {
			calls = append(calls, *call)
		}
		failure, _ := errors.AsType[*Failure](err)
		switch {
		case failure == nil || failure.Outlook == Fatal:
			return response, calls, err
		case failure.Outlook == Adjusted:
			continue
		}
		if failed++; failure.Outlook == Lasting || failure.Delay > longestDelay || failed == attempts {
			return Response{}, calls, &engine.Pause{Reason: engine.Outage, Cause: fmt.Errorf("%s is not answering: %w", m.ID, failure)}
		}
		select {
		case <-time.After(max(cmp.Or(m.Backoff, time.Second)<<(failed-1), failure.Delay)):
		case <-ctx.Done():
			return Response{}, calls, ctx.Err()
		}
	}
}

// worstCase counts a token for every byte, at the price of a minute from now if
// that is higher.
func (m *Model) worstCase(request Request) engine.Money {
	tokens := engine.Tokens{Prompt: int64(len(request.System) + len(request.User) + framingTokens), Output: int64(request.MaxOutput)}
	if request.Schema != nil {
		schema, _ := json.Marshal(request.Schema)
		tokens.Prompt += int64(len(schema))
	}
	return max(m.Tariff.Cost(tokens, time.Now()), m.Tariff.Cost(tokens, time.Now().Add(time.Minute)))
}

// attempt returns no call if no request was sent.
func (m *Model) attempt(ctx context.Context, request Request) (Response, *engine.Call, error) {
	if m.Gate != nil {
		select {
		case m.Gate <- struct{}{}:
			defer func() { <-m.Gate }()
		case <-ctx.Done():
			return Response{}, nil, ctx.Err()
		}
	}
	if m.Pace != nil {
		if err := m.Pace.Wait(ctx); err != nil {
			return Response{}, nil, err
		}
	}
	worst := m.worstCase(request)
	settle, err := m.Budget.reserve(ctx, m.ID, worst)
	if err != nil {
		return Response{}, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(m.Timeout, 2*time.Minute))
	defer cancel()
	began := time.Now()
	response, err := m.Client.Generate(ctx, request)
	call := engine.Call{
		Model: m.ID, At: began.UTC(), Request: request.User, Reply: response.Text, ModelVersion: response.ModelVersion,
		ResponseID: response.ID, Tokens: response.Tokens, Reserved: worst, LatencyMS: time.Since(began).Milliseconds(),
	}
	failure, _ := errors.AsType[*Failure](err)
	if err != nil {
		call.Error = err.Error()
	}
	switch {
	case response.Tokens != nil:
		call.Cost = m.Tariff.Cost(*response.Tokens, call.At)
	case failure == nil || !failure.Free:
		call.Unsettled = worst
	}
	// If the ledger cannot be written, the worst case stands, and the reply is kept.
	_ = settle(call)
	return response, &call, err
}
