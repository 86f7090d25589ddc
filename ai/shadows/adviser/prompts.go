// Package adviser puts the pursuit to a model. The rules and an observation go in, and out come the
// system message, what a prompt should hold, the steps of plans, and a reply in the game's own words.
package adviser

import (
	"embed"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/shadows"
)

//go:embed prompts
var files embed.FS

var templates = agent.MustParseTemplates[instructionsData](files, "prompts")

// Prompts is the first revision of the pursuit's prompts.
type Prompts struct{}

// instructionsData is what the templates can name.
type instructionsData struct {
	Rules     engine.Rules
	You       engine.Seat
	Shadow    bool
	Mind      agent.Mind
	PlanTurns int
}

// Instructions returns a seat's system message.
func (Prompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	data := instructionsData{Rules: rules, You: seat, Shadow: seat.Team == shadows.Shadows, Mind: mind, PlanTurns: PlanTurns}
	return templates.Write(language, data)
}

// advice is what a mind makes of one observation.
type advice struct {
	shadows.Situation
	observation engine.Observation
	mind        agent.Mind
}

// Adviser advises on one turn.
func (Prompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return advice{Situation: observation.Situation.(shadows.Situation), observation: observation, mind: mind}
}
