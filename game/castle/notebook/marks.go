package notebook

import (
	"stiny/engine"
	"stiny/engine/castle"
)

// Mark is the player's own opinion of a guest.
type Mark string

// The marks.
const (
	Unmarked Mark = ""
	Trust    Mark = "trust"
	Doubt    Mark = "doubt"
	Traitor  Mark = "traitor"
)

var (
	nextMark = map[Mark]Mark{Unmarked: Trust, Trust: Doubt, Doubt: Traitor, Traitor: Unmarked}
	scores   = map[Mark]int{Trust: 0, Doubt: 50, Traitor: 100}
)

// Marks has the player's opinion of each guest.
type Marks map[engine.SeatID]Mark

// MarksIn reads them from the suspicions that a guest has stated, so that they outlast the closing of the window.
func MarksIn(view *castle.View) Marks {
	marks := Marks{}
	for _, memory := range view.Memories {
		suspected, isSuspicion := memory.Fact.(castle.Suspected)
		if !isSuspicion || suspected.Who != view.Viewer {
			continue
		}
		for seat, score := range suspected.Scores {
			marks[seat] = markOf(score)
		}
	}
	return marks
}

func markOf(score int) Mark {
	const mostTrusted, mostDoubted = 24, 75
	switch {
	case score <= mostTrusted:
		return Trust
	case score <= mostDoubted:
		return Doubt
	}
	return Traitor
}

// Change gives a guest the next mark, and after the last takes it away.
func (m Marks) Change(seat engine.SeatID) { m[seat] = nextMark[m[seat]] }

// Score is the suspicion that a guest's mark stands for. It reports false if there is no mark.
func (m Marks) Score(seat engine.SeatID) (int, bool) {
	score, marked := scores[m[seat]]
	return score, marked
}

// MostSuspected returns the first of some guests who is marked a traitor, or else is doubted, or else nobody.
func (m Marks) MostSuspected(among []engine.SeatID) engine.SeatID {
	for _, mark := range []Mark{Traitor, Doubt} {
		for _, seat := range among {
			if m[seat] == mark {
				return seat
			}
		}
	}
	return ""
}
