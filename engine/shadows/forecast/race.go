package forecast

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/street"
)

// Arrival is how soon someone can be at a node, along the streets.
type Arrival struct {
	Who      engine.SeatID
	Opponent bool
	// Walk is what is left to go. For an opponent it is the least that it can be.
	Walk district.Length
	// Turns is how many that takes at a walk, and DashTurns with a sprint in this turn if they can have one.
	Turns, DashTurns int
	// From is where their way begins: for an opponent, the origin of a trace.
	From district.NodeID
}

// Race lists how soon each of the team, and each opponent who has left a trace, can be at a node. The soonest is first.
func (f *Forecast) Race(node district.NodeID) []Arrival {
	s := f.situation
	var arrivals []Arrival
	for _, member := range slices.Concat([]shadows.Colleague{s.You.Colleague}, s.Teammates) {
		if member.Where != nil {
			arrivals = append(arrivals, f.arrivalOfOwn(member, node))
		}
	}
	for i := range f.Opponents {
		if arrival, known := f.Opponents[i].ArrivalAt(node); known {
			arrivals = append(arrivals, arrival)
		}
	}
	slices.SortStableFunc(arrivals, func(a, b Arrival) int { return cmp.Or(cmp.Compare(a.Turns, b.Turns), cmp.Compare(a.Walk, b.Walk)) })
	return arrivals
}

func (f *Forecast) arrivalOfOwn(member shadows.Colleague, node district.NodeID) Arrival {
	s := f.situation
	arrival := Arrival{Who: member.ID, Walk: s.District.Walk(member.Position, node), From: member.Position.To}
	gait := member.Gait()
	arrival.Turns = s.Rules.TurnsToWalk(arrival.Walk, gait)
	gait.Sprint = member.Sprints > 0 || member.ID == s.You.ID && s.You.Tokens > 0
	arrival.DashTurns = s.Rules.TurnsToWalk(arrival.Walk, gait)
	return arrival
}

// ArrivalAt is how soon an opponent, or a suspect, can be at a node. It is not known of a prisoner, or with no trace.
func (o *Opponent) ArrivalAt(node district.NodeID) (arrival Arrival, known bool) {
	latest, known := o.Latest()
	if !known {
		return Arrival{}, false
	}
	gap := o.Gap(node)
	return Arrival{
		Who:       o.ID,
		Opponent:  true,
		Walk:      gap,
		Turns:     street.TurnsToWalk(gap, o.Pace, o.Pace),
		DashTurns: street.TurnsToWalk(gap, o.Dash, o.Pace),
		From:      latest.NearestOrigin(node).Node,
	}, true
}

// Way is the shortest route of an arrival, to the node that it was worked out for.
func (f *Forecast) Way(arrival Arrival, node district.NodeID) district.Path {
	return f.situation.District.PathTo(district.At(arrival.From), node, district.Unreachable)
}

// Meeting is the first node of a route at which an opponent can be within an arrest's reach of whoever walks it.
type Meeting struct {
	Who  engine.SeatID
	Node district.NodeID
	// Walk is how far along the route it is, and Turns how soon: 1 is in this turn.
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
	var meetings []Meeting
	for i := range f.Opponents {
		o := &f.Opponents[i]
		meeting, met := f.firstMeeting(o, o.Pace, from, goal, gait)
		if !met && o.Dash > o.Pace {
			meeting, met = f.firstMeeting(o, o.Dash, from, goal, gait)
			meeting.NeedsSprint = true
		}
		if met {
			meetings = append(meetings, meeting)
		}
	}
	slices.SortStableFunc(meetings, func(a, b Meeting) int { return cmp.Compare(a.Walk, b.Walk) })
	return meetings
}

// firstMeeting takes the opponent's pace in this turn.
func (f *Forecast) firstMeeting(
	o *Opponent, firstPace district.Length, from district.Position, goal district.NodeID, gait shadows.Gait,
) (Meeting, bool) {
	s := f.situation
	latest, known := o.Latest()
	if !known {
		return Meeting{}, false
	}
	own := paces{first: s.Rules.Pace(gait), later: s.Rules.Pace(shadows.Gait{Talent: gait.Talent, Carrying: gait.Carrying})}
	theirs := paces{first: firstPace, later: o.Pace}
	length := s.District.Walk(from, goal)
	for node, left := range s.District.Way(from.To, goal) {
		walk := length - left
		ticks := own.ticksFor(walk)
		if node == goal {
			ticks = district.Length(street.TurnsToWalk(walk, own.first, own.later)+1) * street.Ticks
		}
		earliest := theirs.ticksFor(max(o.Gap(node)-s.Rules.ArrestReach, 0))
		if earliest <= ticks {
			when := max(earliest, own.ticksFor(walk), 1)
			return Meeting{Who: o.ID, Node: node, Walk: walk, Turns: int((when + street.Ticks - 1) / street.Ticks), Age: latest.Age}, true
		}
	}
	return Meeting{}, false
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
