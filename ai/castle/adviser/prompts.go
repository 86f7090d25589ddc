// Package adviser puts the castle to a model. The rules and an observation go in, and out come the
// system message, what a prompt should hold, and a reply in the game's own words.
package adviser

import (
	"embed"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/castle"
)

//go:embed prompts
var files embed.FS

var templates = agent.MustParseTemplates[instructionsData](files, "prompts")

// Prompts is the first revision of the castle's prompts.
type Prompts struct{}

// instructionsData is what the templates can name.
type instructionsData struct {
	Rules  engine.Rules
	You    engine.Seat
	Guest  castle.Guest
	Guests []castle.Guest
	Mind   agent.Mind
}

// Instructions returns a seat's system message. It is the same for either role, which only the observation tells.
func (Prompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	data := instructionsData{Rules: rules, You: seat, Guest: castle.GuestOf(seat.ID), Guests: castle.Guests, Mind: mind}
	return templates.Write(language, data)
}

// advice is what a mind makes of one observation.
type advice struct {
	castle.Situation
	observation engine.Observation
	mind        agent.Mind
}

// Adviser advises on one round.
func (Prompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return advice{Situation: observation.Situation.(castle.Situation), observation: observation, mind: mind}
}
