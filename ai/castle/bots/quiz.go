package bots

import (
	"slices"

	"stiny/engine/castle"
)

// answerQuiz says what the guest really believes, in either role. It rolls none of the round's dice, and so changes no play.
func (p *planning) answerQuiz() castle.QuizAnswers {
	var answers castle.QuizAnswers
	for _, question := range p.Quiz() {
		answer := p.beliefOn(question)
		if answer == "" {
			continue
		}
		if answers == nil {
			answers = castle.QuizAnswers{}
		}
		answers[question.Key()] = answer
	}
	return answers
}

// beliefOn is empty if the guest has no opinion.
func (p *planning) beliefOn(question castle.QuizQuestion) castle.QuizAnswer {
	isThatVote := func(grounds castle.Grounds) bool {
		return grounds.Kind == castle.VoteFor && grounds.Who == question.Who && grounds.Other == question.Other
	}
	switch {
	case question.Kind == castle.AboutTestimony:
		return p.beliefOnTestimony(question.Testimony)
	case question.Kind == castle.AboutVote && slices.ContainsFunc(p.onTrust, isThatVote):
		return castle.Yes
	}
	return p.Record.Answer(question)
}

// beliefOnTestimony goes by whether the witness is more likely faithful than not, since the faithful do not invent any.
func (p *planning) beliefOnTestimony(testimony castle.Grounds) castle.QuizAnswer {
	const evenChance = 0.5
	isCaught := slices.Contains(p.known, castle.Grounds{Kind: castle.Lie, Day: p.Day, Who: testimony.Witness})
	switch {
	case isCaught && p.Record.RulesOut(testimony):
		return castle.No
	case p.isAlly(testimony.Witness) && testimony.Kind.IsTrace():
		// A traitor knows that traitors have no traces.
		return castle.No
	case p.isAlly(testimony.Witness), !slices.Contains(p.known, testimony):
		return ""
	case p.isTraitor():
		return castle.Yes
	}
	return castle.YesIf(p.believes().Of(testimony.Witness) < evenChance)
}
