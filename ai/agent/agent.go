// Package agent is the model player. An observation goes in as a prompt, and
// the reply comes out as a decision, or as the reason that there is none.
// docs/minds.md describes the minds.
//
// A game's [Adviser] says what a prompt should hold. The prompt is then written (prompt.go, memories.go, schema.go)
// and sent (question.go), and a decision is found in the reply (reply.go, written.go).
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

// Journal keeps a seat's first reply, so that a pause or a crash before its second thought does not buy it again.
type Journal interface {
	// Keep records the calls of a reply that is about to be sent back.
	Keep([]engine.Call) error
	// Bought returns the reply that this turn had before the match was resumed.
	Bought() (engine.Call, bool)
}

// Agent plays one seat. It remembers nothing itself: even its plan is read from the
// observation, so a resumed match goes on as an unbroken one.
type Agent struct {
	Model Asker
	// Prompts are the game's, in the revision that Instructions belong to.
	Prompts Prompts
	Mind    Mind
	// Context takes the place of the game's ceiling on a prompt, in [Tokens], unless it is 0.
	Context int
	// Instructions is the system message.
	Instructions string
	// Journal may be nil.
	Journal Journal
}

// Decide takes the next step of a plan, or else asks the model, at most twice.
func (a *Agent) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	q, step := a.prepare(observation)
	if step.Thought.Routine {
		return engine.Answer{Decision: step}, nil
	}
	return a.think(ctx, q)
}

// Deliberate is Decide, but asks the model even while a plan is running.
func (a *Agent) Deliberate(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	q, _ := a.prepare(observation)
	return a.think(ctx, q)
}

// think has a first thought, and a second if the first calls for one.
func (a *Agent) think(ctx context.Context, q question) (engine.Answer, error) {
	first, err := a.firstThought(ctx, q)
	if err != nil {
		return first, err
	}
	doubt := a.doubt(q.observation, first.Decision)
	if doubt == nil {
		return first, nil
	}
	if a.Journal != nil && len(first.Calls) > 0 {
		if err := a.Journal.Keep(first.Calls); err != nil {
			return first, err
		}
	}
	q.occasion.Doubt = doubt
	second, err := q.ask(ctx)
	second.Calls = append(first.Calls, second.Calls...)
	if reconsiderer, is := q.adviser.(Reconsiderer); is {
		second.Decision = reconsiderer.Reconsider(first.Decision, second.Decision)
	}
	second.Decision.Thought.Doubt = doubt
	return second, err
}

// Prompt returns the user message that would be sent first for an observation.
func (a *Agent) Prompt(observation engine.Observation) string {
	q, _ := a.prepare(observation)
	return q.message().text
}

// prepare returns the first question of a turn, and the next step of a plan if one is running.
func (a *Agent) prepare(observation engine.Observation) (question, engine.Decision) {
	adviser := a.Prompts.Adviser(observation, a.Mind)
	step, stopped := adviser.FollowPlan()
	return question{agent: a, observation: observation, adviser: adviser, occasion: occasion{PlanStop: stopped}}, step
}

// firstThought does not ask again for a reply that was paid for before the match was resumed.
func (a *Agent) firstThought(ctx context.Context, q question) (engine.Answer, error) {
	if a.Journal == nil {
		return q.ask(ctx)
	}
	call, bought := a.Journal.Bought()
	if !bought {
		return q.ask(ctx)
	}
	reading := q.read(llm.Response{Text: call.Reply, Unusable: call.Unusable}, q.message())
	return engine.Answer{Decision: reading.Decision}, nil
}

// doubt finds what calls for a second thought, from the observation alone. It is nil if nothing does.
func (a *Agent) doubt(observation engine.Observation, decision engine.Decision) *engine.Doubt {
	if !a.Mind.SecondThought || decision.Unusable == engine.Blocked {
		return nil
	}
	refusal := observation.Situation.Judge(decision).Refusal
	_, contradictions := engine.Contradictions(observation.Situation, decision)
	if refusal == "" && contradictions == nil {
		return nil
	}
	doubt := &engine.Doubt{Refusal: refusal, Contradictions: contradictions}
	if refusal != "" {
		refused := engine.RefusalOf(observation.Seat, decision.Action, refusal)
		doubt.Action = engine.Action{Type: refused.Action, Target: refused.Target}
	}
	return doubt
}
