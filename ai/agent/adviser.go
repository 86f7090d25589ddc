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

// Interpreter is an [Adviser] whose words for a turn's actions are not the engine's. Its Understand turns them back.
type Interpreter interface {
	// NameOf is what a prompt calls a target. Two targets with one name must mean the same.
	NameOf(engine.Target) engine.Target
	// ActionFields are those that follow the target of a type of action in the schema.
	ActionFields(engine.ActionType) []llm.Property
}

// Reconsiderer is an [Adviser] for which a second thought does not replace all of the first.
type Reconsiderer interface {
	// Reconsider returns the decision that stands.
	Reconsider(first, second engine.Decision) engine.Decision
}

// Brief is what goes in a prompt.
type Brief struct {
	// Opening and Closing are the fields before and after the memories.
	Opening, Closing []Fields
	// LeanOpening, if set, takes the place of an opening that leaves no room for memories.
	LeanOpening []Fields
	// RoomyOpening, if set, takes its place unless the player's or the model's ceiling is below RoomyFrom, in [Tokens].
	RoomyOpening []Fields
	RoomyFrom    int
	Windows      []Window
	// Shows, if set, picks the memories that a prompt may have.
	Shows func(engine.Memory) bool
	// OnlyRecalled, if set, picks those of them that no window takes, but recall may.
	OnlyRecalled func(engine.Memory) bool
	// Reword, if set, gives a fact's fields in place of its own JSON.
	Reword func(engine.Fact) Fields
	// Rename, if set, gives the kind that a prompt calls a fact by.
	Rename func(engine.Fact) engine.Kind
	// Phrase, if set, gives all the fields of a memory, in place of its turn, its kind and its fact.
	Phrase func(engine.Memory) Fields
	// Gist, if set, gives a short form of each memory that a prompt must not go without, and nothing for any other.
	// All gists get their room first, and each then gives way to its whole memory if there is room for that.
	Gist func(engine.Memory) Fields
	// Favours, if set, picks the memories that get their room right after the gists, however old they are.
	Favours func(engine.Memory) bool
	// SumUp adds a line about the memories that were left out.
	SumUp bool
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
	// LongestInstructions is more bytes than the game's own system message has, or 0 for [usualInstructions].
	// What a prompt file has beyond it is not held against the ceiling, where it would crowd out the memories.
	LongestInstructions int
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
