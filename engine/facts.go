package engine

// SharedFacts has a zero value of each type of fact that any game may log.
var SharedFacts = []Fact{Said{}, Wrote{}, Refused{}, Ended{}, Reflected{}, Checked{}}

// Said is a message. It is what the speaker claims, not what happened.
type Said struct {
	Speaker SeatID `json:"speaker"`
	// To is who a whisper is for, and Where a place that only some could hear it in.
	To     SeatID `json:"whispered_to,omitempty"`
	Where  Target `json:"where,omitempty"`
	Text   string `json:"text"`
	Signal Signal `json:"signal,omitzero"`
}

func (Said) Kind() Kind     { return "said" }
func (Said) Source() Source { return Told }

// Speech is a [Said], or a game's own fact that embeds one.
type Speech interface {
	Fact
	Message() Said
}

// Message returns the message itself.
func (s Said) Message() Said { return s }

// SaidIn returns the message that a fact is or holds, if any.
func SaidIn(fact Fact) (Said, bool) {
	if speech, isSpeech := fact.(Speech); isSpeech {
		return speech.Message(), true
	}
	return Said{}, false
}

// Wrote is a private diary entry. It is never evidence.
type Wrote struct {
	Author SeatID `json:"author"`
	Day    int    `json:"day,omitempty"`
	Text   string `json:"text"`
}

func (Wrote) Kind() Kind     { return "wrote" }
func (Wrote) Source() Source { return Own }

// Refused tells a player why a decision became a wait.
type Refused struct {
	Who    SeatID     `json:"who"`
	Action ActionType `json:"action,omitempty"`
	Target Target     `json:"target,omitempty"`
	Reason Reason     `json:"reason"`
}

func (Refused) Kind() Kind     { return "refused" }
func (Refused) Source() Source { return Confirmed }

// RefusalOf describes a refused decision. The attempt is echoed only briefly,
// because a player may have put anything in it.
func RefusalOf(seat SeatID, attempt Action, reason Reason) Refused {
	const mostCharacters = 24
	return Refused{
		Who:    seat,
		Action: ActionType(Clip(string(attempt.Type), mostCharacters)),
		Target: Target(Clip(string(attempt.Target), mostCharacters)),
		Reason: reason,
	}
}

// Ended closes a match.
type Ended struct {
	Outcome
}

func (Ended) Kind() Kind     { return "ended" }
func (Ended) Source() Source { return Confirmed }
