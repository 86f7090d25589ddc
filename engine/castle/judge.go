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
	case asked.Type == Tell:
		return engine.Ruling{Action: engine.Action{Type: Tell, Details: s.judgeDetails(asked)}}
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
	guest := s.Rules.Guests.Find(string(asked.Target))
	action := engine.Action{Type: asked.Type, Target: engine.Target(guest.ID)}
	if guest.ID == "" {
		action.Target = engine.Target(strings.ToLower(string(asked.Target)))
	}
	if slices.Contains(legal, action) {
		action.Details = s.judgeDetails(asked)
		return engine.Ruling{Action: action}
	}
	if s.Record.FateOf(guest.ID) != nil {
		return engine.Refuse(OutOfTheGame)
	}
	return engine.Refuse(engine.UnknownTarget)
}

// judgeDetails keeps the details that mean something to an action. One that cannot be read is left out, and costs nothing more.
func (s Situation) judgeDetails(asked engine.Action) engine.Details {
	if asked.Details == "" {
		return ""
	}
	written := engine.DecodeDetails[ActionDetails](asked.Details)
	var kept ActionDetails
	if s.Rules.Statements && takesGrounds(asked.Type) {
		kept.Because = s.ReadGrounds(written.Because).String()
	}
	switch {
	case asked.Type == Ask:
		kept.Topic = string(s.topicFor(s.Rules.Guests.Find(string(asked.Target)).ID, written.Topic))
	case asked.Type == Whisper && s.Rules.Statements:
		kept.About = string(s.otherStillIn(written.About))
	case asked.Type == Work:
		if watched := s.Rules.Guests.Find(written.Watch).ID; slices.Contains(s.Watchable(), watched) {
			kept.Watch = string(watched)
		}
	case s.Phase == Conclave && s.Rules.HasTraces():
		if walker := s.Rules.Guests.Find(written.Walker).ID; slices.Contains(s.Walkers(), walker) {
			kept.Walker = string(walker)
		}
	}
	return engine.EncodeDetails(kept)
}

// Walkers lists the traitors who are still in, to one of them. This guest comes first.
func (s Situation) Walkers() []engine.SeatID {
	walkers := []engine.SeatID{s.You.ID}
	for _, fellow := range s.You.Fellows {
		if s.Record.FateOf(fellow) == nil {
			walkers = append(walkers, fellow)
		}
	}
	return walkers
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
