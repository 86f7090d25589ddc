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
	case RoundTable, Answers, LastWords:
		s.offerTalk(&legal)
	case Voting:
		s.offerVotes(&legal)
	case Confessional:
		legal.add(Remember, "")
		if s.HoldsShield {
			legal.addForEach(Shield, s.Record.StillIn)
		}
	case Conclave:
		s.offerVictims(&legal)
	case Fire:
		s.offerAtFire(&legal)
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
	if s.Rules.Statements {
		s.offerStatements(legal)
	}
	legal.add(engine.Wait, "")
}

// offerStatements allows a question only where a round follows in which it can be answered.
func (s Situation) offerStatements(legal *actionList) {
	legal.add(Tell, "")
	if s.Phase == LastWords {
		return
	}
	if s.Phase == RoundTable {
		legal.addForEach(Ask, s.Record.StillIn, s.You.ID)
	} else if s.Phase == FreeTime && s.Round < s.Rounds {
		legal.addForEach(Ask, s.Company)
	}
	var agreeable, disputable []engine.SeatID
	for _, stance := range s.Stances() {
		disputable = append(disputable, stance.Who)
		// Nobody can vote for themselves, and so nobody can promise to.
		if stance.About != s.You.ID || stance.Verb == Defend {
			agreeable = append(agreeable, stance.Who)
		}
	}
	legal.addForEach(Agree, agreeable)
	legal.addForEach(Dispute, disputable)
	legal.addForEach(Propose, s.Record.StillIn, s.You.ID)
	if s.Phase == Fire {
		legal.add(Propose, engine.Target(EndGame))
	}
}

func (s Situation) offerAtFire(legal *actionList) {
	if s.Round < s.Rounds {
		s.offerTalk(legal)
		return
	}
	legal.add(EndGame, "")
	legal.add(BanishAgain, "")
}

// offerPairWork lets a traitor spoil anyone's work, and do their own right meanwhile.
func (s Situation) offerPairWork(legal *actionList) {
	if s.Round > 1 {
		legal.add(Submit, "")
		return
	}
	if s.Task == nil {
		return
	}
	for _, option := range s.Task.Options {
		legal.add(Work, option)
	}
	if s.You.Role == Traitors {
		for _, pair := range s.Pairs {
			legal.addForEach(Spoil, pair.Workers)
		}
	}
}

func (s Situation) offerWork(legal *actionList) {
	if s.Rules.WorksInPairs() {
		s.offerPairWork(legal)
		return
	}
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
