package castle

import "stiny/engine"

// The statements that bots understand, beside the [BeliefKinds].
const (
	Accuses engine.SignalKind = "accuse"
	Defends engine.SignalKind = "defend"
	// Shares has a clue as its target, which may be a lie.
	Shares engine.SignalKind = "share"
	// Suggests names a victim in the conclave, and may have the traitor who is to go as its target.
	Suggests engine.SignalKind = "suggest"
)

// speak passes on a decision's message, and what its action states.
func (g *Game) speak(p *Person, decision engine.Decision, ruling engine.Ruling) {
	said := engine.Said{
		Speaker: p.ID,
		Text:    engine.Clip(decision.Message, g.Rules.MessageLength),
		Signal:  g.signalOf(p, ruling.Action, decision.Signal),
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
		return
	}
	where, hearers := g.earshot(p)
	said.Where = where
	g.tell(said, hearers...)
}

// state passes on a statement, and notes a promise in it and whether its grounds are the speaker's invention.
func (g *Game) state(p *Person, situation Situation, stated Stated) {
	statement := stated.Statement
	where, hearers := g.earshot(p)
	if statement.Verb == Whisper {
		stated.To = statement.To
		g.whisper(p, stated)
	} else {
		stated.Where = where
		g.tell(stated, hearers...)
	}
	if promised := statement.Promised(); promised != "" {
		g.notePromise(Promise{Who: p.ID, Vote: promised, HeardBy: hearers})
	}
	if situation.Invents(statement.Grounds) {
		g.tell(Invented{Who: p.ID, Grounds: statement.Grounds})
	}
}

// whisper is heard by two, and seen by the rest of the room.
func (g *Game) whisper(p *Person, speech engine.Speech) {
	to := speech.Message().To
	g.tell(speech, p.ID, to)
	g.tell(Whispered{Who: p.ID, To: to}, without(g.inRoom(p.Room), p.ID, to)...)
}

// earshot is where a guest began the round, if not everyone can hear them there, and those who can.
func (g *Game) earshot(p *Person) (where engine.Target, hearers []engine.SeatID) {
	switch g.State.Phase {
	case FreeTime:
		return engine.Target(p.Room), g.inRoom(p.Room)
	case Conclave:
		return engine.Target(Conclave), g.livingTraitors()
	case Confessional:
		return engine.Target(Confessional), []engine.SeatID{p.ID}
	}
	return "", g.everyone()
}

// signalOf is what an accepted action states, or else the signal that the player gave.
func (g *Game) signalOf(p *Person, action engine.Action, given engine.Signal) engine.Signal {
	who := engine.SeatID(action.Target)
	switch action.Type {
	case Accuse:
		return engine.Signal{Kind: Accuses, Who: who}
	case Defend:
		return engine.Signal{Kind: Defends, Who: who}
	case Suggest:
		return engine.Signal{Kind: Suggests, Who: who, Target: engine.Target(WalkerIn(action))}
	case Share:
		clue := p.Station.Clue
		if claimed := Sign(CodeIn(action)); claimed != "" {
			clue = ClueOf(clue.Part(), claimed)
		}
		return engine.Signal{Kind: Shares, Target: engine.Target(clue)}
	}
	return g.Rules.Guests.tidySignal(given)
}

// tidySignal drops a signal that names nothing in the match. A clue is shared only by its action.
func (c *Company) tidySignal(signal engine.Signal) engine.Signal {
	if belief, valid := c.tidyBelief(engine.Belief(signal)); valid {
		return engine.Signal(belief)
	}
	switch signal.Kind {
	case Accuses, Defends, Suggests:
		if who := c.Guest(signal.Who).ID; who != "" {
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
		who := g.Rules.Guests.Guest(suspicion.Who).ID
		if who != "" && who != p.ID && g.Person(who).alive() {
			scores[who] = min(max(suspicion.Score, 0), highestSuspicion)
		}
	}
	if len(scores) > 0 {
		g.tell(Suspected{Who: p.ID, Scores: scores}, p.ID)
	}
}
