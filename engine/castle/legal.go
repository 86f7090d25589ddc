package castle

import (
	"slices"

	"stiny/engine"
)

// actionList gathers the legal actions of a round.
type actionList []engine.Action

func (l *actionList) add(verb engine.ActionType, target engine.Target) {
	*l = append(*l, engine.Action{Type: verb, Target: target})
}

// addForEach adds an action aimed at each of some seats, with exceptions.
func (l *actionList) addForEach(verb engine.ActionType, seats []engine.SeatID, except ...engine.SeatID) {
	*l = slices.Grow(*l, len(seats))
	for _, seat := range seats {
		if !slices.Contains(except, seat) {
			l.add(verb, engine.Target(seat))
		}
	}
}

// Legal lists what can be done now. Abstaining from a choice is accepted too, but is not offered.
func (s Situation) Legal() []engine.Action {
	var legal actionList
	switch s.Phase {
	case FreeTime:
		s.offerMoves(&legal)
		legal.addForEach(Whisper, s.Company)
		s.offerTalk(&legal)
	case Mission:
		s.offerWork(&legal)
	case RoundTable:
		s.offerTalk(&legal)
	case Voting:
		s.offerVotes(&legal)
	case Confessional:
		legal.add(Remember, "")
	case Conclave:
		s.offerVictims(&legal)
	case Fire:
		legal.add(EndGame, "")
		legal.add(BanishAgain, "")
	}
	return legal
}

func (s Situation) offerMoves(legal *actionList) {
	for _, room := range Rooms {
		if room != s.You.Room {
			legal.add(Move, engine.Target(room))
		}
	}
}

func (s Situation) offerTalk(legal *actionList) {
	legal.addForEach(Accuse, s.Record.StillIn, s.You.ID)
	legal.addForEach(Defend, s.Record.StillIn)
	legal.add(engine.Wait, "")
}

func (s Situation) offerWork(legal *actionList) {
	if s.Task != nil {
		for _, option := range s.Task.Options {
			legal.add(Work, option)
		}
	} else if s.Clue != "" && !s.Shared {
		legal.add(Share, "")
	}
	if s.Round > s.Rules.WorkRounds {
		legal.add(Submit, "")
	}
	legal.add(engine.Wait, "")
}

func (s Situation) offerVotes(legal *actionList) {
	candidates := s.Record.StillIn
	if s.Tied != nil {
		candidates = s.Tied
	}
	legal.addForEach(Vote, candidates, s.You.ID)
}

// offerVictims has the traitors talk it over until the night's last round.
func (s Situation) offerVictims(legal *actionList) {
	traitors := append(slices.Clone(s.You.Fellows), s.You.ID)
	if s.Round == s.Rounds {
		legal.addForEach(Murder, s.Record.StillIn, traitors...)
		return
	}
	legal.addForEach(Suggest, s.Record.StillIn, traitors...)
	legal.add(engine.Wait, "")
}
