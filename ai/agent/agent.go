// Package agent is the model player. An observation goes in as a prompt, and
// the reply comes out as a decision, or as the reason that there is none.
package agent

import (
	"context"

	"stiny/ai/llm"
	"stiny/engine"
)

// MaxOutput is the usual cap on a reply, thinking included, in tokens.
const MaxOutput = 4096

// Agent plays one seat with the basic mind. It remembers nothing itself: each
// call is built afresh from the observation.
type Agent struct {
	Model *llm.Model
	// Instructions is the system message.
	Instructions string
}

// Decide asks the model once. It never asks again for a better reply.
func (a *Agent) Decide(ctx context.Context, o engine.Observation) (engine.Answer, error) {
	prompt, err := Prompt(o)
	if err != nil {
		return engine.Answer{}, err
	}
	response, calls, err := a.Model.Ask(ctx, llm.Prompt{System: a.Instructions, User: prompt, Schema: Schema(o)})
	answer := engine.Answer{Calls: calls}
	switch {
	case err != nil:
	case response.Unusable != "":
		answer.Decision.Unusable = response.Unusable
	default:
		answer.Decision = ParseReply(response.Text)
	}
	return answer, err
}
