package castle

import (
	"slices"
	"strings"

	"stiny/engine"
)

// The actions of the castle. With [engine.Wait] a player only speaks, or abstains.
const (
	Move        engine.ActionType = "move"
	Whisper     engine.ActionType = "whisper"
	Accuse      engine.ActionType = "accuse"
	Defend      engine.ActionType = "defend"
	Work        engine.ActionType = "work"
	Share       engine.ActionType = "share"
	Submit      engine.ActionType = "submit"
	Vote        engine.ActionType = "vote"
	Remember    engine.ActionType = "remember"
	Suggest     engine.ActionType = "suggest"
	Murder      engine.ActionType = "murder"
	EndGame     engine.ActionType = "end_game"
	BanishAgain engine.ActionType = "banish_again"
)

// Why an action is refused, beside [engine.UnknownTarget].
const (
	NotNow       engine.Reason = "not_in_this_round"
	OutOfTheGame engine.Reason = "target_has_left_the_game"
	BadCode      engine.Reason = "not_a_code_of_this_mission"
	AlreadyTried engine.Reason = "code_already_tried"
)

// Judge depends on nothing but the seat's situation.
func (g *Game) Judge(seat engine.SeatID, d engine.Decision) engine.Ruling {
	return g.situation(g.Person(seat)).Judge(d)
}

// Judge accepts what is legal, with a person's name in place of the id or not.
func (s Situation) Judge(d engine.Decision) engine.Ruling {
	if d.Unusable != "" {
		return engine.Refuse(d.Unusable)
	}
	asked, legal := d.Action, s.Legal()
	i := slices.IndexFunc(legal, func(a engine.Action) bool { return a.Type == asked.Type })
	switch {
	case asked.Type == engine.Wait:
		return engine.Ruling{Action: engine.Action{Type: engine.Wait}}
	case i < 0:
		return engine.Refuse(NotNow)
	case legal[i].Target == "":
		return s.judgeCode(asked)
	}
	guest := GuestOf(asked.Target)
	action := engine.Action{Type: asked.Type, Target: engine.Target(strings.ToLower(string(asked.Target)))}
	if guest.ID != "" {
		action.Target = engine.Target(guest.ID)
	}
	switch {
	case slices.Contains(legal, action):
		return engine.Ruling{Action: action}
	case s.Record.FateOf(guest.ID) != nil:
		return engine.Refuse(OutOfTheGame)
	}
	return engine.Refuse(engine.UnknownTarget)
}

// judgeCode tidies a submitted code, or the value that a shared clue is said to have.
func (s Situation) judgeCode(asked engine.Action) engine.Ruling {
	action, code := engine.Action{Type: asked.Type}, ReadCode(CodeIn(asked))
	switch {
	case code == "":
	case asked.Type == Share:
		signs := code.Signs()
		value := signs[len(signs)-1]
		if !slices.Contains(s.Mission.Values(), value) {
			return engine.Refuse(BadCode)
		}
		action.Details = WithCode(value)
	case asked.Type != Submit:
	case !s.Mission.Takes(code):
		return engine.Refuse(BadCode)
	case slices.Contains(s.Mission.Tried, code):
		return engine.Refuse(AlreadyTried)
	default:
		action.Details = WithCode(code)
	}
	return engine.Ruling{Action: action}
}

// Legal lists what can be done now. Abstaining is accepted too, but is not offered.
func (s Situation) Legal() (legal []engine.Action) {
	offer := func(verb engine.ActionType, among []engine.SeatID, except ...engine.SeatID) {
		for _, seat := range among {
			if !slices.Contains(except, seat) {
				legal = append(legal, engine.Action{Type: verb, Target: engine.Target(seat)})
			}
		}
	}
	living, me := s.Record.StillIn, s.You.ID
	switch s.Phase {
	case FreeTime:
		for _, room := range Rooms {
			if room != s.You.Room {
				legal = append(legal, engine.Action{Type: Move, Target: engine.Target(room)})
			}
		}
		offer(Whisper, s.Company)
		fallthrough
	case RoundTable:
		offer(Accuse, living, me)
		offer(Defend, living)
	case Mission:
		legal = s.missionActions()
	case Voting:
		if s.Tied != nil {
			living = s.Tied
		}
		offer(Vote, living, me)
		return legal
	case Confessional:
		return []engine.Action{{Type: Remember}}
	case Conclave:
		if s.Round == s.Rounds {
			offer(Murder, living, append(slices.Clone(s.You.Fellows), me)...)
			return legal
		}
		offer(Suggest, living, append(slices.Clone(s.You.Fellows), me)...)
	case Fire:
		return []engine.Action{{Type: EndGame}, {Type: BanishAgain}}
	}
	return append(legal, engine.Action{Type: engine.Wait})
}

func (s Situation) missionActions() (legal []engine.Action) {
	switch {
	case s.Task != nil:
		for _, option := range s.Task.Options {
			legal = append(legal, engine.Action{Type: Work, Target: option})
		}
	case s.Clue != "" && !s.Shared:
		legal = append(legal, engine.Action{Type: Share})
	}
	if s.Round > s.Rules.WorkRounds {
		legal = append(legal, engine.Action{Type: Submit})
	}
	return legal
}
