package streets

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// Planning is what a player has planned for the coming turn, and may choose now. It must not change once it is in an [Instant].
type Planning struct {
	// Selected is the character who is being given an order.
	Selected engine.SeatID
	// Plans has at most one entry for each character. Whoever has none is drawn with the route that the view gives.
	Plans []Plan
	// Tried is what a click would plan for the selected character. It is nil while the pointer tries nothing.
	Tried *Plan
	// Offers are the hideouts, landings or receivers among which the player is choosing.
	Offers []Offer
}

// PlanKind is how a plan moves someone.
type PlanKind uint8

// The kinds of plan.
const (
	Walk PlanKind = iota
	Sprint
	Search
	Hide
	Climb
	// Pass is a walk that begins with a seal being thrown.
	Pass
)

// Plan is one character's coming turn.
type Plan struct {
	Seat engine.SeatID
	Kind PlanKind
	// Route is the whole way, and Reach the part that is covered in this turn. Both are empty for someone who stays.
	// A climb's Route has its start and its landing, and a Reach is not needed.
	Route, Reach district.Path
	// Receiver is whom a pass is thrown to.
	Receiver engine.SeatID
	// Diverted is the detective whom a diversion holds up.
	Diverted engine.SeatID
}

// Offer is a target that may be chosen.
type Offer struct {
	// Kind is Hide, Climb or Pass.
	Kind PlanKind
	At   district.Location
	// Lit is true under the pointer.
	Lit bool
}

// planOf returns nil for someone who has none. The planning may be nil.
func (p *Planning) planOf(seat engine.SeatID) *Plan {
	if p == nil {
		return nil
	}
	for i := range p.Plans {
		if p.Plans[i].Seat == seat {
			return &p.Plans[i]
		}
	}
	return nil
}

// endsNear reports whether a plan leads to within a few steps of a point. The planning may be nil.
func (p *Planning) endsNear(point district.Point) bool {
	const near = 25 * district.Metre
	return p != nil && slices.ContainsFunc(p.Plans, func(plan Plan) bool {
		return len(plan.Route) > 1 && plan.Route[len(plan.Route)-1].Point.Distance(point) < near
	})
}

// foremost is the plan that the player is working on, if any.
func (p *Planning) foremost() *Plan {
	if p.Tried != nil {
		return p.Tried
	}
	return p.planOf(p.Selected)
}

// diverts reports whether any plan holds a detective up for the coming turn.
func (p *Planning) diverts(detective engine.SeatID) bool {
	return slices.ContainsFunc(p.all(), func(plan *Plan) bool { return plan.Diverted == detective })
}

// all lists every plan, the foremost last.
func (p *Planning) all() []*Plan {
	var plans []*Plan
	foremost := p.foremost()
	for i := range p.Plans {
		if &p.Plans[i] != foremost {
			plans = append(plans, &p.Plans[i])
		}
	}
	if foremost != nil {
		plans = append(plans, foremost)
	}
	return plans
}
