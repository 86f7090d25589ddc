package engine

// Thought is what a player's mind did on the way to a decision. It changes
// nothing in the game, and is logged so that the mind need keep nothing itself.
type Thought struct {
	// Plan is a routine that begins now, and Routine marks a later step of one, which
	// took no call.
	Plan    Plan `json:"plan,omitzero"`
	Routine bool `json:"routine,omitempty"`
	// Woken is why the last plan stopped.
	Woken Reason `json:"woken,omitempty"`
	// Recalled has the ids of the memories that were brought back.
	Recalled []int `json:"recalled,omitempty"`
	// Doubt is what was wrong with a first reply, if there was a second.
	Doubt *Doubt `json:"doubt,omitempty"`

	// Aim is what a bot means to do, and Guesses what it believes of its opponents.
	Aim     Aim     `json:"aim,omitzero"`
	Guesses []Guess `json:"guesses,omitempty"`
}

func (t Thought) isEmpty() bool {
	ofModel := t.Plan.Type != "" || t.Routine || t.Woken != "" || len(t.Recalled) > 0 || t.Doubt != nil
	ofBot := t.Aim != Aim{} || len(t.Guesses) > 0
	return !ofModel && !ofBot
}

// Motive is a game's own word for why a bot acts.
type Motive string

// Aim is a motive, and the place or the person that it is about.
type Aim struct {
	Motive Motive `json:"motive"`
	Target Target `json:"target,omitempty"`
}

// Guess is how likely a bot thinks it that someone, or something, is at a place or bound for it.
type Guess struct {
	Kind GuessKind `json:"kind"`
	// Who is empty if the bot does not know whom the guess is about.
	Who     SeatID `json:"who,omitempty"`
	Target  Target `json:"target"`
	Percent int    `json:"percent"`
}

// GuessKind is a game's own word for what a guess says.
type GuessKind string

// PlanType is a game's own word for a routine.
type PlanType string

// Plan is a routine, whose steps are taken without asking the model.
type Plan struct {
	Type    PlanType `json:"type"`
	Targets []Target `json:"targets"`
}

// Doubt is why a reply is sent back.
type Doubt struct {
	Action         Action          `json:"action,omitzero"`
	Refusal        Reason          `json:"refused,omitempty"`
	Contradictions []Contradiction `json:"contradictions,omitempty"`
}

// Reflected is a thought, for its thinker alone.
type Reflected struct {
	Who SeatID `json:"who"`
	Thought
}

func (Reflected) Kind() Kind     { return "thought" }
func (Reflected) Source() Source { return Noted }

// Reflect logs a thought, unless it is empty.
func (l *Log) Reflect(turn int, seat SeatID, thought Thought) {
	if !thought.isEmpty() {
		l.Add(turn, Reflected{Who: seat, Thought: thought}, seat)
	}
}
