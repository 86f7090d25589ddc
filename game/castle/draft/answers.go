package draft

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/castle"
)

// newAnswer begins with the human's story, or else with the truth. The traitor who walked has no true answer, and says that they slept.
func (d *Draft) newAnswer(question castle.Question) *Line {
	answer := castle.Statement{Verb: castle.Answer, To: question.Who, Topic: question.Topic}
	if question.Topic == castle.OfSuspect {
		answer.About = cmp.Or(d.lastAccused(), d.marks.MostSuspected(d.Others()))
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

// lastAccused is the last guest whom the human has spoken against, of those who are still in.
func (d *Draft) lastAccused() engine.SeatID {
	for _, memory := range slices.Backward(d.View.Memories) {
		stated, _ := memory.Fact.(castle.Stated)
		if accused := stated.Statement.Against(); stated.Speaker == d.View.Viewer && slices.Contains(d.Others(), accused) {
			return accused
		}
	}
	return ""
}
