package engine

// Belief is a fact that a player states or relies on, such as "I carry a seal".
type Belief Signal

// Contradiction is a belief beside the known fact that disproves it.
type Contradiction struct {
	Belief Belief `json:"you_said"`
	Known  Belief `json:"but_in_fact"`
}

// mostBeliefs is how many beliefs of one decision are checked.
const mostBeliefs = 12

// Contradictions checks what a decision states against what its seat knows.
func Contradictions(situation Situation, decision Decision) (stated []Belief, wrong []Contradiction) {
	stated = situation.Beliefs(decision)
	stated = stated[:min(len(stated), mostBeliefs)]
	for _, belief := range stated {
		if known, disproved := situation.Disprove(belief); disproved {
			wrong = append(wrong, Contradiction{Belief: belief, Known: known})
		}
	}
	return stated, wrong
}

// Checked is the engine's check of a decision's beliefs. No player is told.
type Checked struct {
	Who    SeatID          `json:"who"`
	Stated int             `json:"stated"`
	Wrong  []Contradiction `json:"wrong,omitempty"`
}

func (Checked) Kind() Kind     { return "beliefs_checked" }
func (Checked) Source() Source { return Noted }

// Check logs how a decision's beliefs stand up in the situation that it was made in.
func (l *Log) Check(turn int, seat SeatID, decision Decision, situation Situation) {
	if stated, wrong := Contradictions(situation, decision); len(stated) > 0 {
		l.Add(turn, Checked{Who: seat, Stated: len(stated), Wrong: wrong})
	}
}
