package forecast

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
)

// Meeting is the first stretch of a route on which an opponent can be within an arrest's reach of whoever walks it.
// Like an [Arrival] it goes by the streets, and by one sprint at most.
type Meeting struct {
	Who engine.SeatID
	// Node is where the stretch ends.
	Node district.NodeID
	// Walk is how far along the route that is, and Turns how soon they can meet: 1 is in this turn.
	Walk  district.Length
	Turns int
	// NeedsSprint is true if the opponent cannot meet the route at a walk.
	NeedsSprint bool
	// Age is that of the opponent's trace. The older it is, the less the meeting means.
	Age int
}

// Meetings lists where each opponent who has left a trace can first meet someone of the team on the way to a goal.
// The soonest is first. The goal counts until the end of the turn after the arrival, which is spent working there.
func (f *Forecast) Meetings(from district.Position, goal district.NodeID, gait shadows.Gait) []Meeting {
	route := f.stretchesOf(from, goal, gait)
	var meetings []Meeting
	for i := range f.Opponents {
		o := &f.Opponents[i]
		meeting, met := o.firstMeeting(route, o.Pace)
		if !met && o.Dash > o.Pace {
			meeting, met = o.firstMeeting(route, o.Dash)
			meeting.NeedsSprint = true
		}
		if met {
			meetings = append(meetings, meeting)
		}
	}
	slices.SortStableFunc(meetings, func(a, b Meeting) int { return cmp.Compare(a.Walk, b.Walk) })
	return meetings
}

// stretch is the part of a route that leads from one node to the next, or the stay at its goal.
type stretch struct {
	end district.NodeID
	// walk is the route's length up to the end.
	walk district.Length
	// entered and left are in ticks from now.
	entered, left district.Length
	approaches    []district.Approach
}

func (f *Forecast) stretchesOf(from district.Position, goal district.NodeID, gait shadows.Gait) []stretch {
	d, rules := f.situation.District, f.situation.Rules
	own := paces{first: rules.Pace(gait), later: rules.Pace(shadows.Gait{Talent: gait.Talent, Carrying: gait.Carrying})}
	length := d.Walk(from, goal)
	var route []stretch
	start := from.From
	var entered district.Length
	for node, rest := range d.Way(from.To, goal) {
		next := stretch{end: node, walk: length - rest, entered: entered, approaches: d.Approaches(start, node, rules.ArrestReach)}
		next.left = own.ticksFor(next.walk)
		route = append(route, next)
		start = node
		entered = next.left
	}
	stay := stretch{end: goal, walk: length, entered: entered, approaches: d.Approaches(goal, goal, rules.ArrestReach)}
	stay.left = district.Length(street.TurnsToWalk(length, own.first, own.later)+1) * street.Ticks
	return append(route, stay)
}

// firstMeeting takes the opponent's pace in this turn.
func (o *Opponent) firstMeeting(route []stretch, firstPace district.Length) (Meeting, bool) {
	latest, known := o.Latest()
	if !known {
		return Meeting{}, false
	}
	theirs := paces{first: firstPace, later: o.Pace}
	for _, part := range route {
		earliest := theirs.ticksFor(o.walkToReach(part))
		if earliest <= part.left {
			turns := (max(earliest, part.entered, 1) + street.Ticks - 1) / street.Ticks
			return Meeting{Who: o.ID, Node: part.end, Walk: part.walk, Turns: int(turns), Age: latest.Age}, true
		}
	}
	return Meeting{}, false
}

// walkToReach is the least that the opponent has to walk, to have some of a stretch within an arrest's reach.
func (o *Opponent) walkToReach(part stretch) district.Length {
	least := district.Unreachable
	for _, approach := range part.approaches {
		gap := o.Gap(approach.Node)
		if gap == 0 {
			// A trace does not say on which side of a node someone is, so they may be in reach already.
			return 0
		}
		least = min(least, gap+approach.Walk)
	}
	return least
}

// paces is the ground that someone covers in this turn, and in each after it.
type paces struct{ first, later district.Length }

// ticksFor rounds up.
func (p paces) ticksFor(walk district.Length) district.Length {
	if walk <= p.first {
		return (walk*street.Ticks + p.first - 1) / p.first
	}
	return street.Ticks + ((walk-p.first)*street.Ticks+p.later-1)/p.later
}
