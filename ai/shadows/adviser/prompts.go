// Package adviser puts the pursuit to a model. The rules and an observation go in, and out come the
// system message, what a prompt should hold, the steps of plans, and a reply in the game's own words.
//
// Each revision builds on the one before, and a released one must never change. [FirstPrompts] are the methods of advice, in
// brief.go, plans.go, steps.go, recall.go, reply.go and schema.go. Today's [Prompts] are those of bulletin, in bulletin.go,
// atlas.go, concerns.go and sofar.go. [SecondPrompts] are those of briefing, in the other files.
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

// advice is what a mind makes of one observation, in the first revision.
type advice struct {
	shadows.Situation
	observation engine.Observation
	mind        agent.Mind
}

// briefing is the same in the second.
type briefing struct {
	advice
}

// bulletin is the same in the third.
type bulletin struct {
	briefing
}

func adviceOn(observation engine.Observation, mind agent.Mind) advice {
	return advice{Situation: observation.Situation.(shadows.Situation), observation: observation, mind: mind}
}

// Adviser advises on one turn.
func (FirstPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return adviceOn(observation, mind)
}

// Adviser advises on one turn.
func (SecondPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return briefing{adviceOn(observation, mind)}
}

// Adviser advises on one turn.
func (Prompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return bulletin{briefing{adviceOn(observation, mind)}}
}
