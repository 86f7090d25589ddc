package bots

import (
	"stiny/ai/castle/voice"
	"stiny/engine"
	"stiny/engine/castle"
)

var keepingQuiet = engine.Decision{Action: engine.Action{Type: engine.Wait}}

// say makes a statement in the guest's own words.
func (p *planning) say(statement castle.Statement) engine.Decision {
	if statement.Verb == "" {
		return keepingQuiet
	}
	if !p.Rules.Statements {
		return p.sayPlainly(statement)
	}
	return engine.Decision{Action: castle.ActionOf(statement), Message: p.speaker.Statement(statement)}
}

// remark says something that makes no statement.
func (p *planning) remark(action engine.Action, remark voice.Remark, about engine.SeatID) engine.Decision {
	return engine.Decision{Action: action, Message: p.speaker.Remark(remark, about)}
}

// urge is something that a guest might say, and how likely it is to.
type urge struct {
	chance float64
	// statement has no verb if there turns out to be nothing to say.
	statement func() castle.Statement
}

// firstOf returns the first statement that the guest both feels like making and has to make.
func (p *planning) firstOf(urges ...urge) castle.Statement {
	for _, u := range urges {
		if !p.roll(u.chance) {
			continue
		}
		if statement := u.statement(); statement.Verb != "" {
			return statement
		}
	}
	return castle.Statement{}
}
