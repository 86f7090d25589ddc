package castle

import (
	"slices"

	"stiny/engine"
)

// The statements that bots understand, beside the [BeliefKinds].
const (
	Accuses engine.SignalKind = "accuse"
	Defends engine.SignalKind = "defend"
	// Shares has a clue as its target, which may be a lie.
	Shares engine.SignalKind = "share"
	// Suggests names a victim in the conclave.
	Suggests engine.SignalKind = "suggest"
)

// speak passes on a decision's message, and what its action states.
func (g *Game) speak(p *Person, decision engine.Decision, ruling engine.Ruling) {
	said := engine.Said{
		Speaker: p.ID,
		Text:    engine.Clip(decision.Message, g.Rules.MessageLength),
		Signal:  signalOf(p, ruling.Action, decision.Signal),
	}
	if said.Text == "" && said.Signal.Kind == "" {
		return
	}
	// A refused action may have been meant as a whisper, which must not be said aloud instead.
	mayBeWhisper := decision.Action.Type == Whisper || g.State.Phase == FreeTime
	if ruling.Refusal != "" && mayBeWhisper {
		return
	}
	if ruling.Action.Type == Whisper {
		said.To = engine.SeatID(ruling.Action.Target)
		g.whisper(p, said)
	} else {
		g.sayAloud(p, said)
	}
}

// whisper is heard by two, and seen by the rest of the room.
func (g *Game) whisper(p *Person, said engine.Said) {
	g.tell(said, p.ID, said.To)
	onlookers := slices.DeleteFunc(g.inRoom(p.Room), func(seat engine.SeatID) bool { return seat == p.ID || seat == said.To })
	g.tell(Whispered{Who: p.ID, To: said.To}, onlookers...)
}

// sayAloud gives a message to those who can hear it where the speaker began the round.
func (g *Game) sayAloud(p *Person, said engine.Said) {
	switch g.State.Phase {
	case FreeTime:
		said.Where = engine.Target(p.Room)
		g.tell(said, g.inRoom(p.Room)...)
	case Conclave:
		said.Where = engine.Target(Conclave)
		g.tell(said, g.livingTraitors()...)
	case Confessional:
		said.Where = engine.Target(Confessional)
		g.tell(said, p.ID)
	default:
		g.tellAll(said)
	}
}

// signalOf is what an accepted action states, or else the signal that the player gave.
func signalOf(p *Person, action engine.Action, given engine.Signal) engine.Signal {
	who := engine.SeatID(action.Target)
	switch action.Type {
	case Accuse:
		return engine.Signal{Kind: Accuses, Who: who}
	case Defend:
		return engine.Signal{Kind: Defends, Who: who}
	case Suggest:
		return engine.Signal{Kind: Suggests, Who: who}
	case Share:
		clue := p.Station.Clue
		if claimed := Sign(CodeIn(action)); claimed != "" {
			clue = ClueOf(clue.Part(), claimed)
		}
		return engine.Signal{Kind: Shares, Target: engine.Target(clue)}
	}
	return tidySignal(given)
}

// tidySignal drops a signal that names nothing in the match. A clue is shared only by its action.
func tidySignal(signal engine.Signal) engine.Signal {
	if belief, valid := tidyBelief(engine.Belief(signal)); valid {
		return engine.Signal(belief)
	}
	switch signal.Kind {
	case Accuses, Defends, Suggests:
		if who := GuestOf(signal.Who).ID; who != "" {
			return engine.Signal{Kind: signal.Kind, Who: who}
		}
	}
	return engine.Signal{}
}

// confide keeps a diary entry and suspicions, in whatever phase they come.
func (g *Game) confide(p *Person, decision engine.Decision) {
	if text := engine.Clip(decision.Diary, g.Rules.DiaryLength); text != "" {
		p.Diary = append(p.Diary, DiaryEntry{Day: g.State.Day, Source: engine.Own, Text: text})
		g.tell(engine.Wrote{Author: p.ID, Day: g.State.Day, Text: text}, p.ID)
	}
	scores := map[engine.SeatID]int{}
	for _, suspicion := range SuspicionsIn(decision) {
		who := GuestOf(suspicion.Who).ID
		if who != "" && who != p.ID && g.Person(who).alive() {
			scores[who] = min(max(suspicion.Score, 0), highestSuspicion)
		}
	}
	if len(scores) > 0 {
		g.tell(Suspected{Who: p.ID, Scores: scores}, p.ID)
	}
}
