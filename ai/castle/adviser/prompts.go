// Package adviser puts the castle to a model. The rules and an observation go in, and out come the
// system message, what a prompt should hold, and a reply in the game's own words.
//
// [FirstPrompts] and [SecondPrompts] are released, and must never change. The first are the methods of advice, in brief.go,
// recall.go and reply.go, and the second build on those as the methods of briefing. Today's [Prompts] build on the
// second, as the methods of counsel in counsel.go, stakes.go and quiz.go.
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
	firstTemplates  = agent.MustParseTemplates[instructionsData](files, "prompts/first")
	secondTemplates = agent.MustParseTemplates[instructionsData](files, "prompts/second")
	templates       = agent.MustParseTemplates[instructionsData](files, "prompts")
)

// FirstPrompts is the first revision of the castle's prompts, which knows only the classic rules.
type FirstPrompts struct{}

// SecondPrompts is the second revision, which knows statements and traces.
type SecondPrompts struct{}

// Prompts is the third revision, which asks the questions of fact.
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
func (SecondPrompts) Instructions(rules engine.Rules, seat engine.Seat, language engine.Language, mind agent.Mind) (string, error) {
	return secondTemplates.Write(language, dataFor(rules, seat, mind))
}

// Instructions returns a seat's system message. It is the same for either role, and for every seat up to its last lines.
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

// counsel is the same in the third.
type counsel struct {
	briefing
	quiz []castle.QuizQuestion
}

func adviceOn(observation engine.Observation, mind agent.Mind) advice {
	return advice{Situation: observation.Situation.(castle.Situation), observation: observation, mind: mind}
}

// Adviser advises on one round.
func (FirstPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return adviceOn(observation, mind)
}

// Adviser advises on one round.
func (SecondPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return briefing{adviceOn(observation, mind)}
}

// Adviser advises on one round.
func (Prompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	second := briefing{adviceOn(observation, mind)}
	return counsel{briefing: second, quiz: second.Quiz()}
}
