package agent

import (
	"strings"

	"stiny/engine"
)

// Label is a name that a model may write for an id.
type Label struct {
	Name, ID string
}

var wordsForSelf = []string{"me", "myself", "self", "you", "já"}

// LabelsOfSelf are the words that a model may write for its own seat.
func LabelsOfSelf(seat engine.SeatID) []Label {
	var labels []Label
	for _, word := range wordsForSelf {
		labels = append(labels, Label{Name: word, ID: string(seat)})
	}
	return labels
}

// IDOf returns the id that a model means by an id or a name, in any letter case. What names nothing,
// or two things, is returned as it was written.
func IDOf[ID ~string](labels []Label, written ID) ID {
	var named []string
	for _, label := range labels {
		if strings.EqualFold(label.ID, string(written)) {
			return ID(label.ID)
		}
		if label.Name != "" && strings.EqualFold(label.Name, string(written)) {
			named = append(named, label.ID)
		}
	}
	if len(named) != 1 {
		return written
	}
	return ID(named[0])
}

// WithIDs puts ids where a decision has names. It changes the decision's facts and plan in place.
func WithIDs(decision engine.Decision, labels []Label) engine.Decision {
	decision.Action.Target = IDOf(labels, decision.Action.Target)
	for i, fact := range decision.Facts {
		decision.Facts[i].Who = IDOf(labels, fact.Who)
		decision.Facts[i].Target = IDOf(labels, fact.Target)
	}
	for i, target := range decision.Thought.Plan.Targets {
		decision.Thought.Plan.Targets[i] = IDOf(labels, target)
	}
	return decision
}
