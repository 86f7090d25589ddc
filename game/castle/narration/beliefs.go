package narration

import (
	"stiny/ai/castle/phrase"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
)

// Claim words one as a clause, such as "Domi was unmasked as a traitor".
func Claim(company *castle.Company, claim castle.Claim) string {
	if claim.Testimony.Kind != "" {
		return Grounds(company, claim.Testimony)
	}
	filling := about{who: claim.Belief.Who, other: engine.SeatID(claim.Belief.Target)}
	return wordingOf(company).say(locale.Of("claimed", claim.Belief.Kind), filling)
}

// quiz tells a guest's answers to the questions of fact: each wrong one, and then what was answered rightly.
func (n narrator) quiz(quizzed castle.Quizzed) string {
	var wrong []string
	var right []castle.Marked
	for _, marked := range quizzed.Answers {
		if marked.IsWrong() {
			wrong = append(wrong, n.wrongAnswer(marked))
		} else {
			right = append(right, marked)
		}
	}
	score := locale.Fill("quiz.score", locale.Args{Who: n.guest(quizzed.Who).Name, Count: len(right), Last: len(quizzed.Answers)})
	return paragraph(score, paragraph(wrong...), n.rightAnswers(right))
}

func (n narrator) wrongAnswer(marked castle.Marked) string {
	question := marked.Question
	if question.Kind == castle.AboutTestimony {
		story := phrase.Words{"story": Grounds(n.company, question.Testimony)}
		return n.say(locale.Of("quiz", "wrong_testimony_"+marked.Answer), about{words: story})
	}
	return n.say("quiz.wrong", about{words: phrase.Words{"answer": n.answered(marked)}})
}

// rightAnswers names only whose fates were known, which keeps the line short.
func (n narrator) rightAnswers(answers []castle.Marked) string {
	var fates []engine.SeatID
	var others []string
	for _, marked := range answers {
		switch marked.Question.Kind {
		case castle.AboutFate:
			fates = append(fates, marked.Question.Who)
		case castle.AboutVote:
			others = append(others, n.say("quiz.right", about{words: phrase.Words{"answer": n.answered(marked)}}))
		case castle.AboutTestimony:
			story := phrase.Words{"story": Grounds(n.company, marked.Question.Testimony)}
			others = append(others, n.say(locale.Of("quiz", "right_testimony_"+marked.Answer), about{words: story}))
		}
	}
	if fates == nil {
		return paragraph(others...)
	}
	known := n.say("quiz.right_fates", about{words: phrase.Words{"guests": n.names(fates, "name")}})
	return paragraph(known, paragraph(others...))
}

// answered words an answer about the record as the claim that it comes to.
func (n narrator) answered(marked castle.Marked) string {
	belief := engine.Belief{Kind: engine.SignalKind(marked.Answer), Who: marked.Question.Who, Target: engine.Target(marked.Question.Other)}
	switch marked.Answer {
	case castle.Yes:
		belief.Kind = castle.VotedFor
	case castle.No:
		belief.Kind = castle.NeverVoted
	}
	return Claim(n.company, castle.Claim{Belief: belief})
}
