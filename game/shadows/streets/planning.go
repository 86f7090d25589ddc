package streets

import (
	"stiny/engine"
	"stiny/engine/district"
)

// Planning is what a player has planned for the coming turn, and may choose now. It must not change once it is in a [Moment].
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
}

// Offer is a target that may be chosen.
type Offer struct {
	// Kind is Hide, Climb or Pass.
	Kind PlanKind
	At   district.Location
	// Lit is true under the pointer.
	Lit bool
}
