package castle

import (
	"slices"
	"strings"

	"stiny/engine"
)

// Judge depends on nothing but the seat's situation.
func (g *Game) Judge(seat engine.SeatID, decision engine.Decision) engine.Ruling {
	return g.situation(g.Person(seat)).Judge(decision)
}

// Judge accepts what is legal, and a wait in any round.
func (s Situation) Judge(decision engine.Decision) engine.Ruling {
	if decision.Unusable != "" {
		return engine.Refuse(decision.Unusable)
	}
	asked := decision.Action
	if asked.Type == engine.Wait {
		return engine.Ruling{Action: engine.Action{Type: engine.Wait}}
	}
	legal := s.Legal()
	sameType := slices.IndexFunc(legal, func(action engine.Action) bool { return action.Type == asked.Type })
	switch {
	case sameType < 0:
		return engine.Refuse(NotNow)
	case legal[sameType].Target != "":
		return s.judgeTarget(asked, legal)
	}
	code := ReadCode(CodeIn(asked))
	switch {
	case asked.Type == Share && code != "":
		return s.judgeSharedValue(code)
	case asked.Type == Submit && code != "":
		return s.judgeSubmittedCode(code)
	}
	return engine.Ruling{Action: engine.Action{Type: asked.Type}}
}

// judgeTarget takes a target in any letter case, and a guest's name in place of the id.
func (s Situation) judgeTarget(asked engine.Action, legal []engine.Action) engine.Ruling {
	guest := GuestOf(asked.Target)
	action := engine.Action{Type: asked.Type, Target: engine.Target(guest.ID)}
	if guest.ID == "" {
		action.Target = engine.Target(strings.ToLower(string(asked.Target)))
	}
	if slices.Contains(legal, action) {
		return engine.Ruling{Action: action}
	}
	if s.Record.FateOf(guest.ID) != nil {
		return engine.Refuse(OutOfTheGame)
	}
	return engine.Refuse(engine.UnknownTarget)
}

// judgeSharedValue takes the last sign as what the clue is said to be, so that the whole clue may be written.
func (s Situation) judgeSharedValue(code Code) engine.Ruling {
	signs := code.Signs()
	value := signs[len(signs)-1]
	if !slices.Contains(s.Mission.Values(), value) {
		return engine.Refuse(BadCode)
	}
	return engine.Ruling{Action: engine.Action{Type: Share, Details: WithCode(value)}}
}

func (s Situation) judgeSubmittedCode(code Code) engine.Ruling {
	if !s.Mission.Takes(code) {
		return engine.Refuse(BadCode)
	}
	if slices.Contains(s.Mission.Tried, code) {
		return engine.Refuse(AlreadyTried)
	}
	return engine.Ruling{Action: engine.Action{Type: Submit, Details: WithCode(code)}}
}
