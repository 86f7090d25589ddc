package castle

import "stiny/engine"

// Began opens a phase.
type Began struct {
	Day     int         `json:"day"`
	Phase   Phase       `json:"phase"`
	Mission MissionName `json:"mission,omitempty"`
	// Called are those who are to answer, or the one who has the last words.
	Called []engine.SeatID `json:"called,omitempty"`
}

func (Began) Kind() engine.Kind     { return "phase" }
func (Began) Source() engine.Source { return engine.Noted }

// Walked is seen in the room that is left and the one that is entered.
type Walked struct {
	Who  engine.SeatID `json:"who"`
	From Room          `json:"from"`
	To   Room          `json:"to"`
}

func (Walked) Kind() engine.Kind     { return "walked" }
func (Walked) Source() engine.Source { return engine.Seen }

// Whispered is what the rest of a room sees of a whisper.
type Whispered struct {
	Who engine.SeatID `json:"who"`
	To  engine.SeatID `json:"to"`
}

func (Whispered) Kind() engine.Kind     { return "whispered" }
func (Whispered) Source() engine.Source { return engine.Seen }

// Worked tells a player what their work came to. A wrong answer has no clue. In a pair, only a wrong answer is told.
type Worked struct {
	Who  engine.SeatID `json:"who"`
	Clue Clue          `json:"clue,omitempty"`
	Done bool          `json:"correct"`
}

func (Worked) Kind() engine.Kind     { return "worked" }
func (Worked) Source() engine.Source { return engine.Confirmed }

// Verdict is what became of a code.
type Verdict string

// The verdicts. The lock does not turn while a part of the work is undone.
const (
	Right  Verdict = "right"
	Wrong  Verdict = "wrong"
	Undone Verdict = "work_undone"
)

// CodeTried is public.
type CodeTried struct {
	Code    Code            `json:"code"`
	By      []engine.SeatID `json:"by"`
	Verdict Verdict         `json:"verdict"`
}

func (CodeTried) Kind() engine.Kind     { return "code_tried" }
func (CodeTried) Source() engine.Source { return engine.Confirmed }

// MissionEnded is public. Under the classic rules it has the code only if that was found, and says nothing of clues.
type MissionEnded struct {
	Mission MissionName `json:"mission"`
	Solved  bool        `json:"solved"`
	Code    Code        `json:"code,omitempty"`
	Pot     int         `json:"pot"`
	// Right and Wrong are those who read out a true clue and a wrong one.
	Right []engine.SeatID `json:"true_clues,omitempty"`
	Wrong []engine.SeatID `json:"wrong_clues,omitempty"`
}

func (m MissionEnded) on(day int) MissionResult {
	return MissionResult{Day: day, Solved: m.Solved, Right: m.Right, Wrong: m.Wrong}
}

func (MissionEnded) Kind() engine.Kind     { return "mission_ended" }
func (MissionEnded) Source() engine.Source { return engine.Confirmed }

// Voted reveals all the votes together.
type Voted struct {
	Ballot
	// Tied is set if there will be a second vote.
	Tied []engine.SeatID `json:"tied,omitempty"`
}

func (Voted) Kind() engine.Kind     { return "votes" }
func (Voted) Source() engine.Source { return engine.Confirmed }

// Left is a banishment, or the empty place at breakfast. It has no role if that stays hidden.
type Left struct {
	Who  engine.SeatID `json:"who"`
	How  Leaving       `json:"how"`
	Role engine.Team   `json:"role"`
	// ByLot is true if a second tie was drawn.
	ByLot bool `json:"by_lot,omitempty"`
}

func (Left) Kind() engine.Kind     { return "left" }
func (Left) Source() engine.Source { return engine.Confirmed }

// Suspected is a player's own scores, from 0 to 100.
type Suspected struct {
	Who    engine.SeatID         `json:"who"`
	Scores map[engine.SeatID]int `json:"scores"`
}

func (Suspected) Kind() engine.Kind     { return "suspected" }
func (Suspected) Source() engine.Source { return engine.Noted }

// Doomed tells the traitors who their victim is. There is none if neither named one.
type Doomed struct {
	Victim engine.SeatID `json:"victim"`
	ByLot  bool          `json:"by_lot,omitempty"`
}

func (Doomed) Kind() engine.Kind     { return "victim_chosen" }
func (Doomed) Source() engine.Source { return engine.Confirmed }

// Spared is a breakfast that everyone comes to.
type Spared struct {
	Day int `json:"day"`
}

func (Spared) Kind() engine.Kind     { return "nobody_murdered" }
func (Spared) Source() engine.Source { return engine.Confirmed }

// FireVoted reveals the votes at the fire.
type FireVoted struct {
	End   []engine.SeatID `json:"to_end"`
	Again []engine.SeatID `json:"to_banish_again"`
}

func (FireVoted) Kind() engine.Kind     { return "fire_votes" }
func (FireVoted) Source() engine.Source { return engine.Confirmed }

// Unveiled names the traitors at the end, and those who share the pot.
type Unveiled struct {
	Traitors []engine.SeatID `json:"traitors"`
	Winners  []engine.SeatID `json:"winners"`
	Pot      int             `json:"pot"`
}

func (Unveiled) Kind() engine.Kind     { return "unveiled" }
func (Unveiled) Source() engine.Source { return engine.Confirmed }
