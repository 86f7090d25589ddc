package bots

import (
	"stiny/engine/castle"
)

// answerQuestions answers each, and counts the answer as said, so that the guest does not say it twice in a round.
func (p *planning) answerQuestions() {
	if p.style == Silent {
		return
	}
	for _, question := range p.Questions {
		answer := p.answerTo(question)
		p.replies = append(p.replies, castle.ReplyOf(answer, p.speaker.Statement(answer)))
		own := heard{Statement: answer, speaker: p.You.ID, day: p.Day, turn: p.Turn, toAll: p.Phase != castle.FreeTime}
		p.heard = append(p.heard, own)
	}
}

func (p *planning) answerTo(question castle.Question) castle.Statement {
	if p.isTraitor() {
		p.makeUpStories()
	}
	answer := castle.Statement{Verb: castle.Answer, To: question.Who, Topic: question.Topic}
	switch question.Topic {
	case castle.OfNight:
		answer.Grounds = p.ownTestimony(p.Day, traceKinds...)
	case castle.OfSuspect:
		answer.About = p.suspect()
		answer.Grounds = p.argument(answer.About, against)
	case castle.OfVote:
		answer.Grounds = p.reasonForLastVote()
	case castle.OfMission:
		answer.Grounds = p.accountOfMission()
	}
	return answer
}

// reasonForLastVote gives only what the guest knew by the day of the vote.
func (p *planning) reasonForLastVote() castle.Grounds {
	vote := p.Record.LastVoteOf(p.You.ID)
	then := *p
	then.known = nil
	for _, grounds := range p.known {
		if grounds.Day < vote.Day || grounds.Day == vote.Day && grounds.Kind != castle.VoteFor && grounds.Kind != castle.BrokenPromise {
			then.known = append(then.known, grounds)
		}
	}
	then.belief = p.believes()
	return then.argument(vote.Other, against)
}

// accountOfMission tells of a hint or a loiterer, if the guest has either.
func (p *planning) accountOfMission() castle.Grounds {
	day := p.Record.Missions[len(p.Record.Missions)-1].Day
	return p.ownTestimony(day, castle.Hinted, castle.Loiterer)
}
