// Package adviser puts the castle to a model. The rules and an observation go in, and out come the
// system message, what a prompt should hold, and a reply in the game's own words.
//
// Each revision builds on the one before, and a released one must never change. [FirstPrompts] are the methods of firstAdviser, in
// first.go, recall.go and reply.go. Today's [Prompts] are those of thirdAdviser, in third.go, stakes.go and quiz.go.
// [SecondPrompts] are those of secondAdviser, in the other files.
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

// firstAdviser is what a mind makes of one observation, in the first revision.
type firstAdviser struct {
	castle.Situation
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
	quiz []castle.QuizQuestion
}

func firstAdviserOf(observation engine.Observation, mind agent.Mind) firstAdviser {
	return firstAdviser{Situation: observation.Situation.(castle.Situation), observation: observation, mind: mind}
}

// Adviser advises on one round.
func (FirstPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return firstAdviserOf(observation, mind)
}

// Adviser advises on one round.
func (SecondPrompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	return secondAdviser{firstAdviserOf(observation, mind)}
}

// Adviser advises on one round.
func (Prompts) Adviser(observation engine.Observation, mind agent.Mind) agent.Adviser {
	second := secondAdviser{firstAdviserOf(observation, mind)}
	return thirdAdviser{secondAdviser: second, quiz: second.Quiz()}
}
