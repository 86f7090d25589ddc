package draft

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
)

// WaitsForTarget is true while an action or an order has been begun, and cannot be handed in.
func (d *Draft) WaitsForTarget() bool { return d.Aiming != "" || d.Ordering != "" }

// CancelAim gives up the action or the order that is waiting for its target.
func (d *Draft) CancelAim() {
	d.Aiming = ""
	d.Ordering = ""
}

// BeginOrder lets the next place that is chosen be where a teammate is sent.
func (d *Draft) BeginOrder(mate engine.SeatID) {
	d.Aiming = ""
	d.Ordering = mate
}

// Orders reports whether a teammate is being sent somewhere, given the message as it is typed now.
func (d *Draft) Orders(mate engine.SeatID, message string) bool {
	return d.Ordering == mate || d.order.Who == mate && message == d.orderWords
}

// CanChoose reports whether a place, a junction or a character may be chosen now.
func (d *Draft) CanChoose(target engine.Target) bool {
	if !d.Open() {
		return false
	}
	if d.Ordering != "" {
		_, isPlace := d.district.Place(district.PlaceID(target))
		return isPlace
	}
	option, offered := d.Option(cmp.Or(d.Aiming, shadows.Move), target)
	return offered && option.Refusal == ""
}

// Hover previews the choice of a target. The one that has just been chosen shows its plan instead.
func (d *Draft) Hover(target engine.Target) {
	isPlanned := d.touched && d.Heading() == target
	if d.Aiming != "" || !isPlanned {
		d.Hovered = target
	}
}

// Choose completes the order or the action that is waiting for a target, or changes the hideout, or else plans a walk there.
// For an order it returns the words to put on the radio, which models read as bots read its signal.
func (d *Draft) Choose(target engine.Target) (orderWords string) {
	switch {
	case d.Ordering != "":
		d.order = engine.Signal{Kind: shadows.Ordered, Who: d.Ordering, Target: target}
		d.orderWords = locale.Fill("plan.order", locale.Args{Who: d.View.Figure(d.Ordering).Name, Place: d.placeName(target)})
		d.Ordering = ""
		return d.orderWords
	case d.Aiming != "":
		d.act(engine.Action{Type: d.Aiming, Target: target})
		d.Aiming = ""
	case d.Action.Type == shadows.Hide && slices.Contains(d.Targets(shadows.Hide), target):
		d.Action.Target = target
	case d.rules.Steers(d.Action.Type):
		d.destination = target
		d.act(d.Action)
	default:
		d.destination = target
		d.walkOn()
	}
	return ""
}

// Intended is the draft as a click would leave it. It is the draft itself unless the pointer tries a walk, a hideout or a landing.
func (d *Draft) Intended() *Draft {
	if d.Hovered == "" || !d.Open() || d.WaitsForTarget() && d.Aiming != shadows.Climb {
		return d
	}
	tried := *d
	tried.Hovered = ""
	tried.Choose(d.Hovered)
	return &tried
}

// Spots lists the hideouts or the landings among which the human is choosing, and the action that they are for.
func (d *Draft) Spots() (engine.ActionType, []engine.Target) {
	verb := cmp.Or(d.Aiming, d.Action.Type)
	if d.Ordering != "" || verb != shadows.Hide && d.Aiming != shadows.Climb {
		return "", nil
	}
	return verb, d.Targets(verb)
}

// bestHideout leaves the least of the route to be walked afterwards. With no route it is the nearest.
func (d *Draft) bestHideout() engine.Target {
	from := d.Choice.Position
	if goal, hasRoute := d.Choice.NodeOf(d.district, cmp.Or(d.destination, d.Me().Target)); hasRoute {
		from = district.At(goal)
	}
	walkTo := func(hideout engine.Target) district.Length {
		node, _ := d.district.Junction(string(hideout))
		return d.district.Walk(from, node)
	}
	return slices.MinFunc(d.Targets(shadows.Hide), func(a, b engine.Target) int { return cmp.Compare(walkTo(a), walkTo(b)) })
}
