package agent

import (
	"slices"
	"strings"

	"stiny/engine"
)

// Label is a name that a model may write for an id.
type Label struct {
	Name, ID string
}

// LabelsOfSelf are the words that a model may write for its own seat.
func LabelsOfSelf(seat engine.SeatID) (labels []Label) {
	for _, name := range []string{"me", "myself", "self", "you", "já"} {
		labels = append(labels, Label{name, string(seat)})
	}
	return labels
}

// IDOf leaves alone what names nothing, or two things.
func IDOf[ID ~string](labels []Label, written ID) ID {
	if i := slices.IndexFunc(labels, func(l Label) bool { return strings.EqualFold(l.ID, string(written)) }); i >= 0 {
		return ID(labels[i].ID)
	}
	named := slices.DeleteFunc(slices.Clone(labels), func(l Label) bool { return l.Name == "" || !strings.EqualFold(l.Name, string(written)) })
	if len(named) != 1 {
		return written
	}
	return ID(named[0].ID)
}

// WithIDs puts ids where a reply has names.
func WithIDs(d engine.Decision, labels []Label) engine.Decision {
	d.Action.Target = IDOf(labels, d.Action.Target)
	for i, f := range d.Facts {
		d.Facts[i].Who, d.Facts[i].Target = IDOf(labels, f.Who), IDOf(labels, f.Target)
	}
	for i, target := range d.Thought.Plan.Targets {
		d.Thought.Plan.Targets[i] = IDOf(labels, target)
	}
	return d
}
