package draft

import "stiny/engine/castle"

// newAnswer begins with the human's story, or else with the truth. The traitor who walked has no true answer, and says that they slept.
func (d *Draft) newAnswer(question castle.Question) *Line {
	answer := castle.Statement{Verb: castle.Answer, To: question.Who, Topic: question.Topic}
	if question.Topic == castle.OfSuspect {
		answer.About = d.marks.MostSuspected(d.Others())
	}
	line := d.newLine(answer)
	if question.Topic == castle.OfNight && len(line.offers) == 0 {
		line.Give(castle.Grounds{Kind: castle.Nothing, Day: d.View.Day})
		line.Lying = true
	}
	return line
}

// KeepSilent leaves a question unanswered.
func (l *Line) KeepSilent() { l.Silent = true }

// Edit turns to an answer, or to the action's own line, which may be nil.
func (d *Draft) Edit(line *Line) {
	d.Editing = line
	if line != nil {
		line.seen = true
	}
}

// Unseen is the first answer that the human has not looked at, or nil. Nothing should be said in their name unseen.
func (d *Draft) Unseen() *Line {
	for _, answer := range d.Answers {
		if !answer.seen {
			return answer
		}
	}
	return nil
}

func (d *Draft) replies(typed string) []castle.Reply {
	var replies []castle.Reply
	for _, answer := range d.Answers {
		if !answer.Silent {
			replies = append(replies, castle.ReplyOf(answer.Statement, d.Words(answer, typed)))
		}
	}
	return replies
}
