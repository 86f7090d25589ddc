package draft

import (
	"cmp"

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

// Hover previews the walk to a target. The one that has just been chosen shows its plan instead.
func (d *Draft) Hover(target engine.Target) {
	if d.Aiming != "" || d.Action.Target != target {
		d.Hovered = target
	}
}

// Choose completes the order or the action that is waiting for a target, or else plans a walk there.
// For an order it returns the words to put on the radio, which models read as bots read its signal.
func (d *Draft) Choose(target engine.Target) (orderWords string) {
	if d.Ordering != "" {
		d.order = engine.Signal{Kind: shadows.Ordered, Who: d.Ordering, Target: target}
		d.orderWords = locale.Fill("plan.order", locale.Args{Who: d.View.Figure(d.Ordering).Name, Place: d.placeName(target)})
		d.Ordering = ""
		return d.orderWords
	}
	keepsSprinting := shadows.Sprints(d.Action) && d.Aiming == ""
	d.Action = engine.Action{Type: cmp.Or(d.Aiming, shadows.Move), Target: target, Details: shadows.SprintIf(keepsSprinting)}
	d.Aiming = ""
	return ""
}

// Walk is the one under the pointer, or else the one that the plan leads to. Its target is empty if there is none.
func (d *Draft) Walk() engine.Action {
	walk := d.PlannedWalk()
	if d.Hovered != "" && !d.WaitsForTarget() {
		walk.Target = d.Hovered
	}
	return walk
}

// PlannedWalk is like Walk, but takes no notice of the pointer.
func (d *Draft) PlannedWalk() engine.Action {
	walk := engine.Action{Type: shadows.Move, Details: shadows.SprintIf(shadows.Sprints(d.Action))}
	switch {
	case d.Action.Type == shadows.Move:
		walk.Target = d.Action.Target
	case shadows.FollowsRoute(d.Action.Type):
		walk.Target = d.Me().Target
	}
	return walk
}

// Preview is the route of the walk. It stays the same pointer while the walk does, so that the scene is not drawn again.
func (d *Draft) Preview() *shadows.Preview {
	if !d.Open() || d.Walk() == d.PlannedWalk() {
		return d.Planned()
	}
	return d.routeOf(d.Walk(), &d.hovered)
}

// Planned is like Preview, but takes no notice of the pointer.
func (d *Draft) Planned() *shadows.Preview {
	if !d.Open() {
		return nil
	}
	return d.routeOf(d.PlannedWalk(), &d.planned)
}

// knownRoute is the last that was worked out.
type knownRoute struct {
	walk  engine.Action
	route *shadows.Preview
}

func (d *Draft) routeOf(walk engine.Action, known *knownRoute) *shadows.Preview {
	if walk != known.walk {
		gait := shadows.Gait{Talent: d.Me().Talent, Sprint: shadows.Sprints(walk), Carrying: d.Me().Carrying}
		*known = knownRoute{walk: walk, route: new(d.View.PreviewWalk(d.district, d.rules, walk.Target, gait))}
	}
	return known.route
}
