package llm

import (
	"cmp"
	"context"
	"time"

	"stiny/engine"
	"stiny/engine/fault"
)

// framingTokens allows for what a provider adds around the messages.
const framingTokens = 64

const defaultTimeout = 2 * time.Minute

// attempt sends a question once, within the budget, and adds the call to it. A prompt that is known not to fit is not sent.
func (m *Model) attempt(ctx context.Context, q *question) (Response, error) {
	if err := m.describe(ctx); err != nil {
		return Response{}, err
	}
	request := Request{Prompt: q.Prompt, Options: m.Options, Model: m.ID, Context: m.context, ExactContext: q.exactContext}
	if failure := checkRoom(request); failure != nil {
		return Response{}, failure
	}
	request = q.form.apply(request)
	if err := m.Gate.enter(ctx); err != nil {
		return Response{}, err
	}
	defer m.Gate.leave()
	schema := request.Schema.Encode()
	worst := m.WorstCase(request.Bytes() + len(schema))
	settle, err := m.Budget.reserve(ctx, m.ID, worst)
	if err != nil {
		return Response{}, err
	}

	began := time.Now()
	response, failure := m.send(ctx, request)
	call := engine.Call{
		Model:        m.ID,
		At:           began.UTC(),
		Request:      q.User,
		Schema:       schema,
		Settings:     settingsOf(request, response),
		Fallbacks:    q.form.fallbacks(),
		Reply:        response.Text,
		Reasoning:    response.Reasoning,
		Unusable:     response.Unusable,
		ModelVersion: response.ModelVersion,
		ResponseID:   response.ID,
		Tokens:       response.tokens(),
		Reserved:     worst,
		Reported:     response.Usage.Cost,
		LatencyMS:    time.Since(began).Milliseconds(),
	}
	call.Cost = call.CostUnder(m.Tariff)
	knownFree := failure != nil && failure.Free
	if call.Tokens == nil && call.Reported <= 0 && !knownFree {
		call.Unsettled = worst
	}
	m.Health.charged(call.Reported)
	// If the ledger cannot be written, the worst case stands, and the reply is kept.
	_ = settle(call)

	switch {
	case failure == nil:
	case failure.Cause == Filtered:
		response.Unusable = engine.Blocked
		call.Unusable = engine.Blocked
		call.Reply = failure.Message
	default:
		call.Error = failure.Message
		err = failure
	}
	q.calls = append(q.calls, call)
	return response, err
}

// send makes the request, and takes a reply to a cut prompt for a failure.
func (m *Model) send(ctx context.Context, request Request) (Response, *Failure) {
	ctx, cancel := m.withTimeout(ctx)
	defer cancel()
	response, err := m.Client.Generate(ctx, request)
	response = m.Endpoint.redacted(response)
	if err != nil {
		return response, m.Endpoint.Failed(m.ID, err)
	}
	m.Gate.replied()
	count := promptCount{bytes: int64(request.Bytes()), tokens: response.Usage.Prompt}
	paid := len(m.Tariff) > 0 || response.Usage.Cost > 0
	if m.Health.cut(count, paid) {
		return response, CutPrompt(m.ID, count.tokens)
	}
	return response, nil
}

func (m *Model) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	timeout := cmp.Or(m.Timeout, defaultTimeout)
	if m.Queues {
		return m.Gate.untilSilent(ctx, timeout)
	}
	return context.WithTimeout(ctx, timeout)
}

// describe asks how much the model can take, until the server has said. It also finds a model that is not as free as it looks.
func (m *Model) describe(ctx context.Context) error {
	describer, describes := m.Client.(Describer)
	if !describes || m.context > 0 {
		return nil
	}
	ctx, cancel := m.withTimeout(ctx)
	defer cancel()
	description, err := describer.Describe(ctx, m.ID)
	if err != nil {
		return m.Endpoint.Failed(m.ID, err)
	}
	if description.Remote && len(m.Tariff) == 0 {
		failure := &Failure{Cause: Fatal}
		return failure.saying(NotLocal(m.ID))
	}
	m.context = description.Context
	return nil
}

// NotLocal refuses a model with no price that a local server passes on to a service.
func NotLocal(model engine.ModelID) error {
	return fault.New("%[1]s runs in Ollama's cloud, so it may cost money, and no price is known; "+
		"set one with `stiny price %[1]s --input USD --output USD`, or 0 if your plan covers it", model)
}

// WorstCase is what is set aside for a request of so many bytes. It counts a token for each, at the price
// of a minute from now if that is higher. Where the server reports costs of its own, it is at least twice the highest so far.
func (m *Model) WorstCase(bytes int) engine.Money {
	tokens := engine.Tokens{Prompt: int64(bytes + framingTokens), Output: int64(m.MaxOutput)}
	now := time.Now()
	costNow := m.Tariff.Cost(tokens, now)
	costSoon := m.Tariff.Cost(tokens, now.Add(time.Minute))
	return max(costNow, costSoon, 2*m.Health.HighestCost())
}
