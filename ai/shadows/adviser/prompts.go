// Package adviser puts the pursuit to a model. The rules and an observation go in, and out come the
// system message, what a prompt should hold, the steps of plans, and a reply in the game's own words.
//
// Each revision builds on the one before, and a released one must never change. [FirstPrompts] are the methods of firstAdviser, in
// first.go, levels.go, plans.go, steps.go, recall.go, reply.go and schema.go. Today's [Prompts] are those of thirdAdviser, in
// third.go, atlas.go, concerns.go and sofar.go. [SecondPrompts] are those of secondAdviser, in the other files.
package adviser

import (
	"embed"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/shadows"
)

//go:embed prompts
var files embed.FS

var (
	firstTemplates = agent.MustParseTemplates[instructionsData](files, "prompts/first")
	templates      = agent.MustParseTemplates[instructionsData](files, "prompts")
)

// FirstPrompts is the first revision of the pursuit's prompts, which knows only the first night and the classic rules.
type FirstPrompts struct{}

// SecondPrompts is the second revision.
type SecondPrompts struct{}

// Prompts is the third, which reads replies as the second does.
type Prompts struct {
	SecondPrompts
}

// instructionsData is what the templates can name.
type instructionsData struct {
	Rules     engine.Rules
	You       engine.Seat
	Shadow    bool
	Mind      agent.Mind
	PlanTurns int
	// Third is true from the third revision on, which adds a few sentences to the second's.
	Third bool
}

func dataFor(rules engine.Rules, seat engine.Seat, mind agent.Mind) instructionsData {
	return instructionsData{Rules: rules, You: seat, Shadow: seat.Team == shadows.Shadows, Mind: mind, PlanTurns: PlanTurns}
}

// Instructions returns a seat's system message.
func (FirstPrompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	return firstTemplates.Write(language, dataFor(rules, seat, mind))
}

// Instructions returns a seat's system message.
func (SecondPrompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	return templates.Write(language, dataFor(rules, seat, mind))
}

// Instructions returns a seat's system message.
func (Prompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	data := dataFor(rules, seat, mind)
	data.Third = true
	return templates.Write(language, data)
}

// firstAdviser is what a mind makes of one observation, in the first revision.
type firstAdviser struct {
	shadows.Situation
	observation engine.Observation
	mind        agent.Mind
}

// secondAdviser is the same in the second.
type secondAdviser struct {
	firstAdviser
}

// thirdAdviser is the same in the third.
type thirdAdviser struct {
	secondAdviser
}

func firstAdviserOf(observation engine.Observation, mind agent.Mind) firstAdviser {
	return firstAdviser{Situation: observation.Situation.(shadows.Situation), observation: observation, mind: mind}
}

// Adviser advises on one turn.
func (FirstPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return firstAdviserOf(observation, mind)
}

// Adviser advises on one turn.
func (SecondPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return secondAdviser{firstAdviserOf(observation, mind)}
}

// Adviser advises on one turn.
func (Prompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return thirdAdviser{secondAdviser{firstAdviserOf(observation, mind)}}
}
