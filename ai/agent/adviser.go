package agent

import (
	"stiny/ai/llm"
	"stiny/ai/memory"
	"stiny/engine"
)

// Prompts is one revision of how a game is put to a model. Its system message, its observations and
// its schema belong together.
type Prompts interface {
	// Instructions returns a seat's system message. Every number in it comes from the rules in force.
	Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind Mind) (string, error)
	// Adviser applies what a mind knows of the game to one observation.
	Adviser(observation engine.Observation, mind Mind) Adviser
	// ReadDetails finds the game's own parts of a reply. With an error, the reply is unreadable.
	ReadDetails(Extras) (action, decision engine.Details, err error)
}

// Adviser is what a mind knows of one game, applied to one observation.
type Adviser interface {
	// Brief says what goes in the prompt.
	Brief() Brief
	// FollowPlan returns the next step of a routine, with Thought.Routine set. Otherwise it returns an
	// empty decision, and why the plan has stopped if there was one.
	FollowPlan() (engine.Decision, *PlanStop)
	// Understand turns a reply's words into the game's, and drops what this mind may not do.
	Understand(engine.Decision) engine.Decision
	// ReplyFields are those that follow the action in the schema.
	ReplyFields() []llm.Property
}

// Brief is what goes in a prompt.
type Brief struct {
	// Opening and Closing are the fields before and after the memories.
	Opening, Closing []Fields
	Windows          []Window
	// Recall is the zero value for a mind that does without.
	Recall memory.Query
	// Terse flattens memories, and cuts a diary entry after LongestDiaryEntry characters.
	Terse             bool
	LongestDiaryEntry int
	// Abridge, if set, shortens a fact for the terse layout.
	Abridge func(engine.Fact) engine.Fact
	// GroupActions lists each legal verb once, with its targets.
	GroupActions bool
	// Ceiling bounds both messages together, in [Tokens]. It is 0 for none.
	Ceiling int
}

// Window is the last so many memories of some sources.
type Window struct {
	Count    int
	Sections []Section
}

// Section is the key in a prompt that holds the memories of one source. Each source has its own, so
// that nobody's words can pass for a result.
type Section struct {
	Key    string
	Source engine.Source
}

// PlanStop tells a model why its plan has stopped.
type PlanStop struct {
	Plan   engine.Plan   `json:"plan"`
	Reason engine.Reason `json:"because"`
}

// occasion is why a model is being asked, beyond its being its turn.
type occasion struct {
	PlanStop *PlanStop     `json:"plan_stopped,omitempty"`
	Doubt    *engine.Doubt `json:"second_thought,omitempty"`
}
