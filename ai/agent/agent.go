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
func (a *Agent) Decide(ctx context.Context, o engine.Observation) (engine.Answer, error) {
	advice := a.Prompts.Adviser(o, a.Mind)
	step, stopped := advice.FollowPlan()
	if step.Thought.Routine {
		return engine.Answer{Decision: step}, nil
	}
	first, err := a.firstThought(ctx, question{agent: a, o: o, advice: advice, prod: occasion{PlanStop: stopped}})
	if err != nil {
		return first, err
	}
	doubt := a.doubt(o, first.Decision)
	if doubt == nil {
		return first, nil
	}
	if a.Journal != nil && len(first.Calls) > 0 {
		if err := a.Journal.Keep(first.Calls); err != nil {
			return first, err
		}
	}
	second, err := question{agent: a, o: o, advice: advice, prod: occasion{PlanStop: stopped, Doubt: doubt}}.ask(ctx)
	second.Calls = append(first.Calls, second.Calls...)
	second.Decision.Thought.Doubt = doubt
	return second, err
}

func (a *Agent) firstThought(ctx context.Context, q question) (engine.Answer, error) {
	if a.Journal == nil {
		return q.ask(ctx)
	}
	call, bought := a.Journal.Bought()
	if !bought {
		return q.ask(ctx)
	}
	_, recalled := q.compose(0)
	return engine.Answer{Decision: q.read(llm.Response{Text: call.Reply, Unusable: call.Unusable}, recalled).Decision}, nil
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
	advice := a.Prompts.Adviser(o, a.Mind)
	_, stopped := advice.FollowPlan()
	prompt, _ := question{agent: a, o: o, advice: advice, prod: occasion{PlanStop: stopped}}.compose(0)
	return prompt
}
