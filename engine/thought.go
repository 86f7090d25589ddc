package engine

// Thought is what a model player's mind did on the way to a decision. It changes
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
}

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

// Belief is a fact that a player states or relies on, such as "I carry a seal".
type Belief Signal

// Contradiction is a belief beside the known fact that disproves it.
type Contradiction struct {
	Belief Belief `json:"you_said"`
	Known  Belief `json:"but_in_fact"`
}

// mostBeliefs is how many of a decision's are looked at.
const mostBeliefs = 12

// Contradictions checks what a decision states against what its seat knows.
func Contradictions(s Situation, d Decision) (stated []Belief, wrong []Contradiction) {
	stated = s.Beliefs(d)
	stated = stated[:min(len(stated), mostBeliefs)]
	for _, belief := range stated {
		if known, disproved := s.Disprove(belief); disproved {
			wrong = append(wrong, Contradiction{belief, known})
		}
	}
	return stated, wrong
}

// Reflected is a thought, for its thinker alone.
type Reflected struct {
	Who SeatID `json:"who"`
	Thought
}

func (Reflected) Kind() Kind     { return "thought" }
func (Reflected) Source() Source { return Noted }

// Checked is the engine's check of a decision's beliefs. No player is told.
type Checked struct {
	Who    SeatID          `json:"who"`
	Stated int             `json:"stated"`
	Wrong  []Contradiction `json:"wrong,omitempty"`
}

func (Checked) Kind() Kind     { return "beliefs_checked" }
func (Checked) Source() Source { return Noted }

// Reflect logs a thought, unless it is empty.
func (l *Log) Reflect(turn int, seat SeatID, t Thought) {
	if t.Plan.Type != "" || t.Routine || t.Woken != "" || len(t.Recalled) > 0 || t.Doubt != nil {
		l.Add(turn, Reflected{seat, t}, seat)
	}
}

// Check logs how a decision's beliefs stand up in the situation that it was made in.
func (l *Log) Check(turn int, seat SeatID, d Decision, s Situation) {
	if stated, wrong := Contradictions(s, d); len(stated) > 0 {
		l.Add(turn, Checked{seat, len(stated), wrong})
	}
}
