package agent

import (
	"stiny/ai/llm"
	"stiny/ai/memory"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/shadows"
)

// adviser is what a mind knows of one game, applied to one observation.
type adviser interface {
	brief() brief
	// followPlan returns a routine step, or else why the plan has stopped, if there was one.
	followPlan() (engine.Decision, *waking)
	// understand turns a reply's words into the game's.
	understand(engine.Decision) engine.Decision
	// replyFields are those that follow the action.
	replyFields() []llm.Property
}

func adviserOf(o engine.Observation, mind Mind) adviser {
	if s, is := o.Situation.(castle.Situation); is {
		return intrigue{s, o, mind}
	}
	return pursuit{o.Situation.(shadows.Situation), o, mind}
}

// brief is what goes in a prompt.
type brief struct {
	// opening and closing are fields before and after the memories.
	opening, closing []field
	windows          []window
	// recall has no count for a mind that does without.
	recall memory.Query
	// terse flattens memories, and cuts a diary entry after so many characters. It is 0 for the basic layout.
	terse int
	// grouped lists each legal verb once, with its targets.
	grouped bool
	// ceiling bounds both messages together, in tokens. It is 0 for none.
	ceiling int
	// limit is another such bound, which is the player's or the model's own and counts a prompt file whole.
	limit int
}

// window is the last so many memories of some sources. Each source has a field of its
// own, so that nobody's words can pass for a result.
type window struct {
	count   int
	shelves []shelf
}

type shelf struct {
	name   string
	source engine.Source
}

// waking tells a model why its plan has stopped.
type waking struct {
	Plan   engine.Plan   `json:"plan"`
	Reason engine.Reason `json:"because"`
}

// prodding is why a model is being asked, beyond its being its turn.
type prodding struct {
	Woken *waking       `json:"plan_stopped,omitempty"`
	Doubt *engine.Doubt `json:"second_thought,omitempty"`
}
