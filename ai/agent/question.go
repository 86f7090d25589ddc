package agent

import (
	"context"
	"errors"
	"strings"

	"stiny/ai/llm"
	"stiny/engine"
	"stiny/engine/fault"
)

// question is one asking of a model: a first thought or a second.
type question struct {
	agent       *Agent
	observation engine.Observation
	adviser     Adviser
	occasion    occasion
}

// draft puts the player's own ceiling, if it has one, in place of the game's.
func (q question) draft() draft {
	interpreter := interpreterOf(q.adviser, q.observation)
	d := draft{
		brief:            q.adviser.Brief(),
		observation:      q.observation,
		occasion:         q.occasion.namedBy(interpreter),
		legal:            namedActions(interpreter, q.observation.Legal),
		instructionBytes: len(q.agent.Instructions),
	}
	if q.agent.Context > 0 {
		d.brief.Ceiling = 0
		d.limit = q.agent.Context
	}
	return d
}

// message is the user message for a model with room for it.
func (q question) message() userMessage { return q.draft().compose() }

// messageWithin is the user message for a model that takes only so many bytes of both messages.
func (q question) messageWithin(bytes int) userMessage {
	d := q.draft()
	d.limit = tokensWithin(bytes)
	return d.compose()
}

// ask leaves out memories until the prompt fits the model, if the model says how much would.
func (q question) ask(ctx context.Context) (engine.Answer, error) {
	var answer engine.Answer
	message := q.message()
	prompt := llm.Prompt{System: q.agent.Instructions, User: message.text, Schema: q.agent.Schema(q.observation)}
	if err := q.checkContext(prompt); err != nil {
		return answer, err
	}
	var fallbacks []engine.Fallback
	for {
		response, calls, err := q.agent.Model.Ask(ctx, prompt)
		for _, call := range calls {
			call.Fallbacks = append(call.Fallbacks, fallbacks...)
			answer.Calls = append(answer.Calls, call)
		}
		if err == nil {
			reading := q.read(response, message)
			answer.Decision = reading.Decision
			noteReading(answer.Calls, reading)
			return answer, nil
		}
		failure, failed := errors.AsType[*llm.Failure](err)
		if !failed || failure.Fits == 0 {
			return answer, err
		}
		message = q.messageWithin(failure.Fits)
		prompt.User = message.text
		if prompt.Bytes() > failure.Fits {
			return answer, err
		}
		fallbacks = []engine.Fallback{engine.SmallerPrompt}
	}
}

// checkContext refuses a ceiling that the rules and the situation alone are over. It does so only before the
// first move: later a prompt goes without memories, since a match cannot change its players' options.
func (q question) checkContext(prompt llm.Prompt) error {
	isFirstQuestion := q.observation.Turn <= 1 && q.occasion.Doubt == nil
	ceiling := q.agent.Context
	needed := Tokens(prompt.Bytes())
	if isFirstQuestion && ceiling != 0 && needed > ceiling {
		return fault.New("context=%d is too low: the rules and the first turn alone take %d tokens", ceiling, needed)
	}
	return nil
}

// read turns the response to a message into a decision that this mind may make.
func (q question) read(response llm.Response, asked userMessage) Reading {
	reading := ReadReply(response.Text, q.agent.Prompts)
	if response.Unusable == "" {
		reading.Decision = q.adviser.Understand(reading.Decision)
	} else {
		reading.Decision = engine.Decision{Unusable: response.Unusable}
		reading.Mended = false
	}
	thought := &reading.Decision.Thought
	if !q.agent.Mind.Plans {
		thought.Plan = engine.Plan{}
	}
	thought.Recalled = asked.recalled
	if q.occasion.PlanStop != nil {
		thought.Woken = q.occasion.PlanStop.Reason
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
