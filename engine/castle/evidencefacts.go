package castle

import "stiny/engine"

// Lodged tells everyone who sleeps where.
type Lodged struct {
	Beds map[engine.SeatID]Wing `json:"beds"`
}

func (Lodged) Kind() engine.Kind     { return "lodged" }
func (Lodged) Source() engine.Source { return engine.Confirmed }

// Prowled tells the traitors how the night before a day went. The first has no victim, and one with no murder no walker.
type Prowled struct {
	Day      int           `json:"day"`
	Walker   engine.SeatID `json:"walker,omitempty"`
	Victim   engine.SeatID `json:"victim,omitempty"`
	Shielded bool          `json:"shielded,omitempty"`
}

func (Prowled) Kind() engine.Kind     { return "prowled" }
func (Prowled) Source() engine.Source { return engine.Confirmed }

// Noticed gives one guest a piece of testimony: a trace, a loiterer, a hint or the shield.
type Noticed struct {
	Who     engine.SeatID `json:"who"`
	Grounds Grounds       `json:"what"`
}

func (Noticed) Kind() engine.Kind { return "noticed" }

// Source is the engine for a prize, which is always true. What a guest sees or hears may mislead.
func (n Noticed) Source() engine.Source {
	if n.Grounds.Kind == Hinted || n.Grounds.Kind == Shielded {
		return engine.Confirmed
	}
	return engine.Seen
}

// Watched tells a worker that they saw nothing amiss in the guest whom they watched.
type Watched struct {
	Who  engine.SeatID `json:"who"`
	Whom engine.SeatID `json:"whom"`
}

func (Watched) Kind() engine.Kind     { return "watched" }
func (Watched) Source() engine.Source { return engine.Seen }

// Spoiled tells a traitor whose work they have spoiled, which may be their own.
type Spoiled struct {
	Who   engine.SeatID `json:"who"`
	Whose engine.SeatID `json:"whose"`
}

func (Spoiled) Kind() engine.Kind     { return "spoiled" }
func (Spoiled) Source() engine.Source { return engine.Confirmed }

// Reported reads out the clues of a mission, and names those who are to choose the code.
type Reported struct {
	Reports    []Report        `json:"reports"`
	Keyholders []engine.SeatID `json:"keyholders"`
}

func (Reported) Kind() engine.Kind     { return "reported" }
func (Reported) Source() engine.Source { return engine.Confirmed }

// Unanswered is a question that met with silence, for those who heard it.
type Unanswered struct {
	Question
}

func (Unanswered) Kind() engine.Kind     { return "unanswered" }
func (Unanswered) Source() engine.Source { return engine.Seen }

// PromiseBroken is told to those who heard the promise. Voted is empty for an abstention.
type PromiseBroken struct {
	Who      engine.SeatID `json:"who"`
	Promised engine.SeatID `json:"promised"`
	Voted    engine.SeatID `json:"voted,omitempty"`
}

func (PromiseBroken) Kind() engine.Kind     { return "promise_broken" }
func (PromiseBroken) Source() engine.Source { return engine.Confirmed }

// Invented follows a statement whose grounds the speaker did not have. No player is told.
type Invented struct {
	Who     engine.SeatID `json:"who"`
	Grounds Grounds       `json:"grounds"`
}

func (Invented) Kind() engine.Kind     { return "invented" }
func (Invented) Source() engine.Source { return engine.Noted }
