// Package agent is the model player. An observation goes in as a prompt, and
// the reply comes out as a decision, or as the reason that there is none.
// docs/minds.md describes the minds.
package agent

import (
	"context"

	"stiny/ai/llm"
	"stiny/engine"
)

// MaxOutput is the usual cap on a reply, thinking included, in tokens.
const MaxOutput = 4096

// Asker answers prompts: a model, or an outside agent in a model's place.
type Asker interface {
	Ask(context.Context, llm.Prompt) (llm.Response, []engine.Call, error)
}

// Agent plays one seat. It remembers nothing itself: even its plan is read from the
// observation, so a resumed match goes on as an unbroken one.
type Agent struct {
	Model Asker
	Mind  Mind
	// Instructions is the system message.
	Instructions string
}

// Decide takes the next step of a plan, or else asks the model, at most twice.
func (a *Agent) Decide(ctx context.Context, o engine.Observation) (engine.Answer, error) {
	advice := adviserOf(o, a.Mind)
	step, stopped := advice.followPlan()
	if step.Thought.Routine {
		return engine.Answer{Decision: step}, nil
	}
	first, err := a.ask(ctx, o, advice, prodding{Woken: stopped})
	doubt := a.doubt(o, first.Decision)
	if err != nil || doubt == nil {
		return first, err
	}
	second, err := a.ask(ctx, o, advice, prodding{Woken: stopped, Doubt: doubt})
	second.Calls, second.Decision.Thought.Doubt = append(first.Calls, second.Calls...), doubt
	return second, err
}

func (a *Agent) ask(ctx context.Context, o engine.Observation, advice adviser, prod prodding) (engine.Answer, error) {
	prompt, recalled := compose(o, advice.brief(), prod, a.Instructions)
	response, calls, err := a.Model.Ask(ctx, llm.Prompt{System: a.Instructions, User: prompt, Schema: Schema(o, a.Mind)})
	d := engine.Decision{Unusable: response.Unusable}
	if err == nil && d.Unusable == "" {
		d = advice.understand(ReadReply(response.Text).Decision)
	}
	if !a.Mind.Pacts {
		d.Pact = engine.PactMove{}
	}
	if d.Thought.Recalled = recalled; !a.Mind.Plans {
		d.Thought.Plan = engine.Plan{}
	}
	if prod.Woken != nil {
		d.Thought.Woken = prod.Woken.Reason
	}
	return engine.Answer{Decision: d, Calls: calls}, err
}

// doubt finds what calls for a second thought, from the observation alone.
func (a *Agent) doubt(o engine.Observation, d engine.Decision) *engine.Doubt {
	if !a.Mind.SecondThought || d.Unusable == engine.Blocked {
		return nil
	}
	doubt := engine.Doubt{Refusal: o.Situation.Judge(d).Refusal}
	if doubt.Refusal != "" {
		echo := engine.RefusalOf(o.Seat, d.Action, doubt.Refusal)
		doubt.Action = engine.Action{Type: echo.Action, Target: echo.Target}
	}
	if _, doubt.Contradictions = engine.Contradictions(o.Situation, d); doubt.Refusal == "" && doubt.Contradictions == nil {
		return nil
	}
	return &doubt
}

// Prompt returns the user message that would be sent first for an observation.
func (a *Agent) Prompt(o engine.Observation) string {
	advice := adviserOf(o, a.Mind)
	_, stopped := advice.followPlan()
	prompt, _ := compose(o, advice.brief(), prodding{Woken: stopped}, a.Instructions)
	return prompt
}
