package narration

import (
	"cmp"
	"slices"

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

// quiz tells whom a guest was asked about, and each answer that was wrong or that saw through an invention.
func (n narrator) quiz(quizzed castle.Quizzed) string {
	var subjects []engine.SeatID
	var notable []string
	right := 0
	for _, marked := range quizzed.Answers {
		question := marked.Question
		if subject := cmp.Or(question.Who, question.Testimony.Witness); !slices.Contains(subjects, subject) {
			subjects = append(subjects, subject)
		}
		if !marked.IsWrong() {
			right++
		}
		notable = append(notable, n.notableAnswer(marked))
	}
	args := locale.Args{Who: n.guest(quizzed.Who).Name, Count: right, Last: len(quizzed.Answers), Text: n.names(subjects, "name")}
	return paragraph(locale.Fill("quiz.score", args), paragraph(notable...))
}

// notableAnswer is empty for one that only knows the record, or trusts what is real.
func (n narrator) notableAnswer(marked castle.Marked) string {
	if marked.Question.Kind != castle.AboutTestimony {
		if !marked.IsWrong() {
			return ""
		}
		return n.say("quiz.wrong", about{words: phrase.Words{"answer": n.answered(marked)}})
	}
	story := about{words: phrase.Words{"story": Grounds(n.company, marked.Question.Testimony)}}
	switch {
	case marked.IsWrong():
		return n.say(locale.Of("quiz", "wrong_testimony_"+marked.Answer), story)
	case marked.Answer == castle.No:
		return n.say("quiz.sees_through", story)
	}
	return ""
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
