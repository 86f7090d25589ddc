package agent

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"stiny/ai/llm"
	"stiny/engine"
)

// question is one asking of a model: a first thought or a second.
type question struct {
	agent  *Agent
	o      engine.Observation
	advice Adviser
	prod   occasion
}

// compose returns the user message and the ids of what it recalls. Room is the bytes that
// the model has for both messages, or 0 if it has enough.
func (q question) compose(room int) (prompt string, recalled []int) {
	b := q.advice.Brief()
	if q.agent.Context > 0 {
		b.Ceiling = 0
		b.limit = q.agent.Context
	}
	if room > 0 {
		// This is the inverse of Tokens, rounded down.
		b.limit = max(room*2/7, 1)
	}
	return compose(q.o, b, q.prod, q.agent.Instructions)
}

// ask leaves out memories until the prompt fits the model, if the model says how much would.
func (q question) ask(ctx context.Context) (engine.Answer, error) {
	var answer engine.Answer
	prompt := llm.Prompt{System: q.agent.Instructions, Schema: q.agent.Schema(q.o)}
	var recalled []int
	prompt.User, recalled = q.compose(0)
	if err := q.checkContext(prompt); err != nil {
		return answer, err
	}
	for smaller := false; ; smaller = true {
		response, calls, err := q.agent.Model.Ask(ctx, prompt)
		for _, call := range calls {
			if smaller {
				call.Fallbacks = append(call.Fallbacks, engine.SmallerPrompt)
			}
			answer.Calls = append(answer.Calls, call)
		}
		if err == nil {
			reading := q.read(response, recalled)
			answer.Decision = reading.Decision
			noteReading(answer.Calls, reading)
			return answer, nil
		}
		failure, failed := errors.AsType[*llm.Failure](err)
		if !failed || failure.Fits == 0 {
			return answer, err
		}
		prompt.User, recalled = q.compose(failure.Fits)
		if prompt.Bytes() > failure.Fits {
			return answer, err
		}
	}
}

// checkContext refuses a ceiling that the rules and the situation alone are over. It does so only before the
// first move: later a prompt goes without memories, since a match cannot change its players' options.
func (q question) checkContext(prompt llm.Prompt) error {
	ceiling, needed := q.agent.Context, Tokens(prompt.Bytes())
	if ceiling == 0 || needed <= ceiling || q.o.Turn > 1 || q.prod.Doubt != nil {
		return nil
	}
	return fmt.Errorf("context=%d is too low: the rules and the first turn alone take %d tokens", ceiling, needed)
}

// read turns a response into a decision that this mind may make.
func (q question) read(response llm.Response, recalled []int) Reading {
	reading := ReadReply(response.Text, q.agent.Prompts)
	if response.Unusable == "" {
		reading.Decision = q.advice.Understand(reading.Decision)
	} else {
		reading.Decision = engine.Decision{Unusable: response.Unusable}
		reading.Mended = false
	}
	d, mind := &reading.Decision, q.agent.Mind
	if !mind.Plans {
		d.Thought.Plan = engine.Plan{}
	}
	d.Thought.Recalled = recalled
	if q.prod.PlanStop != nil {
		d.Thought.Woken = q.prod.PlanStop.Reason
	}
	return reading
}

// noteReading adds what was found in a reply's text to the call that brought it, which is the last.
func noteReading(calls []engine.Call, reading Reading) {
	if len(calls) == 0 {
		return
	}
	call := &calls[len(calls)-1]
	call.Mended = reading.Mended
	call.Reasoning = strings.TrimSpace(call.Reasoning + "\n" + reading.Reasoning)
}
