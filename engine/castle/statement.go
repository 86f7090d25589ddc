package castle

import (
	"cmp"

	"stiny/engine"
)

// Statement is what a guest's words mean: a verb, a person and grounds.
type Statement struct {
	// Verb is the action that made it, or [Answer].
	Verb engine.ActionType `json:"verb"`
	// To is who is asked, answered, confided in, agreed with or disputed.
	To engine.SeatID `json:"to,omitempty"`
	// About is who is accused, defended, suspected or to be voted for. A proposal about nobody is to end the game.
	About engine.SeatID `json:"about,omitempty"`
	// Topic is that of a question or an answer.
	Topic Topic `json:"topic,omitempty"`
	// Regarding is what is agreed with or disputed: [Accuse], [Defend], [Propose] or [Tell].
	Regarding engine.ActionType `json:"regarding,omitempty"`
	Grounds   Grounds           `json:"because,omitzero"`
}

// Against is whom the statement speaks against, if anyone.
func (s Statement) Against() engine.SeatID {
	if s.For() != "" {
		return ""
	}
	return s.About
}

// For is whom the statement speaks up for, if anyone.
func (s Statement) For() engine.SeatID {
	agreesWithDefence := s.Verb == Agree && s.Regarding == Defend
	disputesAttack := s.Verb == Dispute && s.Regarding != Defend
	if s.Verb == Defend || agreesWithDefence || disputesAttack {
		return s.About
	}
	return ""
}

// Promised is whom the speaker promises to vote for, by a proposal or by agreeing with one.
func (s Statement) Promised() engine.SeatID {
	if s.Verb == Propose || s.Verb == Agree && s.Regarding == Propose {
		return s.About
	}
	return ""
}

// ProposesToEnd is true of a proposal at the fire to end the game, and of agreeing with one.
func (s Statement) ProposesToEnd() bool {
	return s.About == "" && (s.Verb == Propose || s.Verb == Agree && s.Regarding == Propose)
}

// Stated is a message that makes a statement. Like any message, it is only what the speaker claims.
type Stated struct {
	engine.Said
	Statement Statement `json:"statement"`
}

func (Stated) Kind() engine.Kind { return "stated" }

// StatementIn returns what a message states. Under the classic rules that is its signal, if it accuses or defends.
func StatementIn(speech engine.Speech) Statement {
	if stated, has := speech.(Stated); has {
		return stated.Statement
	}
	said := speech.Message()
	switch {
	case said.Signal.Kind == Accuses && said.To != "":
		return Statement{Verb: Whisper, To: said.To, About: said.Signal.Who}
	case said.Signal.Kind == Accuses:
		return Statement{Verb: Accuse, About: said.Signal.Who}
	case said.Signal.Kind == Defends:
		return Statement{Verb: Defend, About: said.Signal.Who}
	}
	return Statement{}
}

// Stance is a guest's latest statement, as something to agree with or to dispute.
type Stance struct {
	Who engine.SeatID `json:"who"`
	// Verb is [Accuse], [Defend], [Propose] or [Tell].
	Verb  engine.ActionType `json:"verb"`
	About engine.SeatID     `json:"about,omitempty"`
}

// stanceOf reports false for a statement that takes no stand, such as a question.
func stanceOf(stated Stated) (Stance, bool) {
	statement := stated.Statement
	grounds := statement.Grounds
	stance := Stance{Who: stated.Speaker}
	switch {
	case statement.Verb == Ask:
	case statement.Promised() != "" || statement.ProposesToEnd():
		stance.Verb, stance.About = Propose, statement.About
	case statement.Against() != "":
		stance.Verb, stance.About = Accuse, statement.Against()
	case statement.For() != "":
		stance.Verb, stance.About = Defend, statement.For()
	case grounds.Kind == Cloak || grounds.Kind == Loiterer:
		stance.Verb, stance.About = Accuse, grounds.Who
	case grounds.Kind == Asleep:
		stance.Verb, stance.About = Defend, grounds.Who
	case grounds.Kind != "":
		stance.Verb = Tell
	}
	return stance, stance.Verb != ""
}

// TakesStand is true of a statement that can be agreed with or disputed.
func (s Stated) TakesStand() bool {
	_, takesOne := stanceOf(s)
	return takesOne
}

// Stances lists the latest stance of each other guest who has been heard in this phase, in the order of the table.
// The answers before a vote count as a part of the round table.
func (s Situation) Stances() []Stance {
	var latest [len(Company{})]Stance
	for i := len(s.memories) - 1; i >= 0; i-- {
		fact := s.memories[i].Fact
		if began, isBeginning := fact.(Began); isBeginning && began.Phase != Answers {
			break
		}
		stated, isStatement := fact.(Stated)
		if !isStatement || stated.Speaker == s.You.ID || stated.To != "" {
			continue
		}
		if stance, takesOne := stanceOf(stated); takesOne {
			chair := ChairOf(stated.Speaker)
			latest[chair] = cmp.Or(latest[chair], stance)
		}
	}
	var stances []Stance
	for _, stance := range latest {
		if stance.Who != "" {
			stances = append(stances, stance)
		}
	}
	return stances
}

// StatementOf returns the statement that an accepted action makes. Its verb is empty if it makes none.
func (s Situation) StatementOf(action engine.Action) Statement {
	if !s.Rules.Statements || !takesGrounds(action.Type) {
		return Statement{}
	}
	details := engine.DecodeDetails[ActionDetails](action.Details)
	target := engine.SeatID(action.Target)
	statement := Statement{Verb: action.Type, Grounds: s.ReadGrounds(details.Because)}
	switch action.Type {
	case Accuse, Defend:
		statement.About = target
	case Propose:
		statement.About = GuestOf(target).ID
	case Ask:
		statement.To = target
		statement.Topic = s.topicFor(target, details.Topic)
	case Whisper:
		statement.To = target
		statement.About = s.otherStillIn(details.About)
	case Agree, Dispute:
		statement.To = target
		for _, stance := range s.Stances() {
			if stance.Who == target {
				statement.Regarding, statement.About = stance.Verb, stance.About
			}
		}
	}
	isEmpty := statement.About == "" && statement.Grounds.Kind == ""
	if isEmpty && (action.Type == Tell || action.Type == Whisper) {
		return Statement{}
	}
	return statement
}

// ActionOf returns the action that makes a statement.
func ActionOf(statement Statement) engine.Action {
	action := engine.Action{Type: statement.Verb, Target: engine.Target(statement.To)}
	details := ActionDetails{Because: statement.Grounds.String()}
	switch statement.Verb {
	case Accuse, Defend:
		action.Target = engine.Target(statement.About)
	case Propose:
		action.Target = cmp.Or(engine.Target(statement.About), engine.Target(EndGame))
	case Ask:
		details.Topic = string(statement.Topic)
	case Whisper:
		details.About = string(statement.About)
	}
	if details != (ActionDetails{}) {
		action.Details = engine.EncodeDetails(details)
	}
	return action
}

// ReadGrounds reads written grounds for this guest. Without a day, they are of the latest on which the guest knows them
// to be true, or else of today.
func (s Situation) ReadGrounds(text string) Grounds {
	grounds := s.Rules.Guests.ReadGrounds(text)
	if grounds.Witness == s.You.ID {
		grounds.Witness = ""
	}
	if grounds.Kind == "" || grounds.Day >= 1 && grounds.Day <= s.Day {
		return grounds
	}
	latest := 0
	for _, known := range s.Known() {
		grounds.Day = known.Day
		if grounds == known {
			latest = max(latest, known.Day)
		}
	}
	grounds.Day = cmp.Or(latest, s.Day)
	return grounds
}

// otherStillIn finds a guest by id or by name. It is nobody for this guest, and for one who has left.
func (s Situation) otherStillIn(name string) engine.SeatID {
	seat := s.Rules.Guests.Find(name).ID
	if seat == s.You.ID || s.Record.FateOf(seat) != nil {
		return ""
	}
	return seat
}
