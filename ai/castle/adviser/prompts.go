// Package adviser puts the castle to a model. The rules and an observation go in, and out come the
// system message, what a prompt should hold, and a reply in the game's own words.
//
// [FirstPrompts] are released, and must never change: they are the methods of advice, in brief.go, recall.go and
// reply.go. Today's [Prompts] build on those, as the methods of briefing in the other files.
package adviser

import (
	"embed"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/castle"
)

//go:embed prompts
var files embed.FS

var (
	firstTemplates = agent.MustParseTemplates[instructionsData](files, "prompts/first")
	templates      = agent.MustParseTemplates[instructionsData](files, "prompts")
)

// FirstPrompts is the first revision of the castle's prompts, which knows only the classic rules.
type FirstPrompts struct{}

// Prompts is the second revision.
type Prompts struct{}

// instructionsData is what the templates can name.
type instructionsData struct {
	Rules  castle.Rules
	You    castle.Guest
	Guests []castle.Guest
	Mind   agent.Mind
}

func dataFor(rules engine.Rules, seat engine.Seat, mind agent.Mind) instructionsData {
	own := rules.(castle.Rules)
	return instructionsData{Rules: own, You: own.Guests.Guest(seat.ID), Guests: own.Guests.List(), Mind: mind}
}

// Instructions returns a seat's system message. It is the same for either role, which only the observation tells.
func (FirstPrompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	return firstTemplates.Write(language, dataFor(rules, seat, mind))
}

// Instructions returns a seat's system message. It is the same for either role, which only the observation tells.
func (Prompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	return templates.Write(language, dataFor(rules, seat, mind))
}

// advice is what a mind makes of one observation, in the first revision.
type advice struct {
	castle.Situation
	observation engine.Observation
	mind        agent.Mind
}

// briefing is the same in the second.
type briefing struct {
	advice
}

func adviceOn(observation engine.Observation, mind agent.Mind) advice {
	return advice{Situation: observation.Situation.(castle.Situation), observation: observation, mind: mind}
}

// Adviser advises on one round.
func (FirstPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return adviceOn(observation, mind)
}

// Adviser advises on one round.
func (Prompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return briefing{adviceOn(observation, mind)}
}
