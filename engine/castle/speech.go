package castle

import (
	"cmp"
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

// speak gives a message to those who can hear it where the speaker began the round.
func (g *Game) speak(p *Person, d engine.Decision, ruling engine.Ruling) {
	said := engine.Said{Speaker: p.ID, Text: engine.Clip(d.Message, g.Rules.MessageLength), Signal: sound(d.Signal)}
	switch a := ruling.Action; a.Type {
	case Accuse, Defend, Suggest:
		said.Signal = engine.Signal{Kind: engine.SignalKind(a.Type), Who: engine.SeatID(a.Target)}
	case Share:
		said.Signal = engine.Signal{Kind: Shares, Target: engine.Target(ClueOf(p.Station.Clue.Part(), cmp.Or(Sign(CodeIn(a)), p.Station.Clue.Value())))}
	}
	// A refused action may have been meant as a whisper, which must not be said aloud instead.
	if said.Text == "" && said.Signal.Kind == "" || ruling.Refusal != "" && (d.Action.Type == Whisper || g.State.Phase == FreeTime) {
		return
	}
	switch phase := g.State.Phase; {
	case ruling.Action.Type == Whisper:
		said.To = engine.SeatID(ruling.Action.Target)
		g.tell(said, p.ID, said.To)
		g.tell(Whispered{p.ID, said.To}, slices.DeleteFunc(g.inRoom(p.Room), func(seat engine.SeatID) bool { return seat == p.ID || seat == said.To })...)
	case phase == FreeTime:
		said.Where = engine.Target(p.Room)
		g.tell(said, g.inRoom(p.Room)...)
	case phase == Conclave:
		said.Where = engine.Target(Conclave)
		g.tell(said, g.livingTraitors()...)
	case phase == Confessional:
		said.Where = engine.Target(Confessional)
		g.tell(said, p.ID)
	default:
		g.tellAll(said)
	}
}

// sound drops a signal that names nothing in the match. A clue is shared only by its action.
func sound(s engine.Signal) engine.Signal {
	if belief, stated := tidyBelief(engine.Belief(s)); stated {
		return engine.Signal(belief)
	}
	if who := GuestOf(s.Who).ID; who != "" && slices.Contains([]engine.SignalKind{Accuses, Defends, Suggests}, s.Kind) {
		return engine.Signal{Kind: s.Kind, Who: who}
	}
	return engine.Signal{}
}

// confide keeps a diary entry and suspicions, in whatever phase they come.
func (g *Game) confide(p *Person, d engine.Decision) {
	if text := engine.Clip(d.Diary, g.Rules.DiaryLength); text != "" {
		p.Diary = append(p.Diary, DiaryEntry{g.State.Day, engine.Own, text})
		g.tell(engine.Wrote{Author: p.ID, Day: g.State.Day, Text: text}, p.ID)
	}
	scores := map[engine.SeatID]int{}
	for _, s := range SuspicionsIn(d) {
		if who := GuestOf(s.Who).ID; who != "" && who != p.ID && g.Person(who).alive() {
			scores[who] = min(max(s.Score, 0), 100)
		}
	}
	if len(scores) > 0 {
		g.tell(Suspected{p.ID, scores}, p.ID)
	}
}

func (g *Game) resolveMoves(orders []order) {
	for _, o := range orders {
		if o.Type == Move {
			g.tell(Walked{o.actor.ID, o.actor.Room, Room(o.Target)}, g.inRoom(o.actor.Room, Room(o.Target))...)
		}
	}
	for _, o := range orders {
		if o.Type == Move {
			o.actor.Room = Room(o.Target)
		}
	}
}
