package agent

import (
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/castle"
)

// label is a name that a model may write for an id.
type label struct {
	name, id string
}

func labelsOfSelf(seat engine.SeatID) (labels []label) {
	for _, name := range []string{"me", "myself", "self", "you", "já"} {
		labels = append(labels, label{name, string(seat)})
	}
	return labels
}

// idOf leaves alone what names nothing, or two things.
func idOf[ID ~string](labels []label, written ID) ID {
	if i := slices.IndexFunc(labels, func(l label) bool { return strings.EqualFold(l.id, string(written)) }); i >= 0 {
		return ID(labels[i].id)
	}
	named := slices.DeleteFunc(slices.Clone(labels), func(l label) bool { return l.name == "" || !strings.EqualFold(l.name, string(written)) })
	if len(named) != 1 {
		return written
	}
	return ID(named[0].id)
}

// withIDs puts ids where a reply has names.
func withIDs(d engine.Decision, labels []label) engine.Decision {
	d.Action.Target = idOf(labels, d.Action.Target)
	d.Pact.Who, d.Pact.Covers, d.Pact.IfArrested = idOf(labels, d.Pact.Who), idOf(labels, d.Pact.Covers), idOf(labels, d.Pact.IfArrested)
	for i, f := range d.Facts {
		d.Facts[i].Who, d.Facts[i].Target = idOf(labels, f.Who), idOf(labels, f.Target)
	}
	for i, target := range d.Thought.Plan.Targets {
		d.Thought.Plan.Targets[i] = idOf(labels, target)
	}
	return d
}

func (p pursuit) understand(d engine.Decision) engine.Decision {
	labels := append(labelsOfSelf(p.You.ID), label{p.You.Name, string(p.You.ID)})
	for _, mate := range p.Teammates {
		labels = append(labels, label{mate.Name, string(mate.ID)})
	}
	for _, o := range p.Opponents {
		labels = append(labels, label{o.Name, string(o.ID)})
	}
	for _, place := range slices.Concat(p.Places, p.Junctions) {
		labels = append(labels, label{place.Name, string(place.ID)})
	}
	return withIDs(d, labels)
}

// understand leaves the guests' names to the engine. To it a submission with no code is an abstention,
// which no model means.
func (c intrigue) understand(d engine.Decision) engine.Decision {
	if d.Action.Type == castle.Submit && castle.ReadCode(d.Action.Code) == "" && c.Judge(d).Refusal == "" {
		d.Unusable = castle.BadCode
	}
	return withIDs(d, labelsOfSelf(c.You.ID))
}
