package adviser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/ai/agent"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/engine/shadows/forecast"
)

// routeLists has a line for each place and spot that the seat can choose.
type routeLists struct {
	Warnings  []string                 `json:"warnings,omitempty"`
	Places    map[engine.Target]string `json:"your_routes"`
	Junctions map[engine.Target]string `json:"junctions,omitempty"`
	Hideouts  map[engine.Target]string `json:"hideouts,omitempty"`
	Landings  map[engine.Target]string `json:"climb_landings,omitempty"`
}

// bareRoutes has only the walks to places, for a prompt with little room.
func (o outlook) bareRoutes() agent.Fields {
	lines := map[engine.Target]string{}
	for _, place := range o.Places {
		lines[engine.Target(place.ID)] = o.wordWalk(place.Node)
	}
	return agent.FieldsOf(routeLists{Places: lines})
}

func (o outlook) routes() agent.Fields {
	if o.You.Where == nil {
		return ""
	}
	junctions := o.spotsOfUse(shadows.Move)
	o.common = o.commonWarnings(junctions)
	lists := routeLists{
		Places:    map[engine.Target]string{},
		Junctions: o.linesFor(junctions, o.junctionLine),
		Hideouts:  o.linesFor(o.spotsOfUse(shadows.Hide), o.hideoutLine),
		Landings:  o.linesFor(o.spotsOfUse(shadows.Climb), o.landingLine),
	}
	if o.You.Team == shadows.Detectives {
		lists.Hideouts = o.hideoutsAtTrailEnds()
	}
	for _, warning := range o.common {
		lists.Warnings = append(lists.Warnings, warning.words)
	}
	for _, place := range o.Places {
		lists.Places[engine.Target(place.ID)] = o.placeLine(place)
	}
	return agent.FieldsOf(lists)
}

// spotsOfUse has all that are on offer while an opponent is close. Otherwise a detective needs none described, and a
// Shadow only the few that are nearest to a place that matters. The rest stay among the legal actions.
func (o outlook) spotsOfUse(verb engine.ActionType) []district.NodeID {
	const few = 2
	nodes := o.nodesFor(verb)
	if o.isOpponentClose() {
		return nodes
	}
	if o.You.Team == shadows.Detectives {
		return nil
	}
	left := func(node district.NodeID) district.Length {
		shortest := district.Unreachable
		for _, place := range o.Places {
			if o.matters(place) {
				shortest = min(shortest, o.District.Between(place.Node, node))
			}
		}
		return shortest
	}
	slices.SortStableFunc(nodes, func(a, b district.NodeID) int { return cmp.Compare(left(a), left(b)) })
	return nodes[:min(len(nodes), few)]
}

// isOpponentClose is true of footsteps, and of anyone lately placed whom the seat could meet in this turn or the next.
func (o outlook) isOpponentClose() bool {
	hears := slices.ContainsFunc(o.Footsteps, func(heard shadows.FootstepsHeard) bool { return heard.Hearer == o.You.ID })
	return hears || slices.ContainsFunc(o.fresh.Opponents, func(opponent forecast.Opponent) bool {
		return isTracked(opponent) && opponent.Gap(o.You.Position.To) <= 3*o.Rules.Walk
	})
}

// isTracked is true of an opponent whom the routes warn of.
func isTracked(opponent forecast.Opponent) bool {
	latest, known := opponent.Latest()
	return known && latest.IsExact() && latest.Age <= 1
}

func isJustPlaced(opponent forecast.Opponent) bool {
	latest, known := opponent.Latest()
	return known && latest.IsExact() && latest.Age == 0
}

func (o outlook) linesFor(nodes []district.NodeID, line func(district.NodeID) string) map[engine.Target]string {
	lines := map[engine.Target]string{}
	for _, node := range nodes {
		lines[o.spot(node)] = line(node)
	}
	return lines
}

func (o outlook) wordWalk(goal district.NodeID) string {
	walk := o.District.Walk(o.You.Position, goal)
	if walk == 0 {
		return "here"
	}
	gait := o.You.Gait()
	turns := o.Rules.TurnsToWalk(walk, gait)
	words := fmt.Sprintf("%d m, turns %d", walk.Metres(), turns)
	gait.Sprint = o.You.Tokens > 0
	if sprinting := o.Rules.TurnsToWalk(walk, gait); sprinting < turns {
		words += fmt.Sprintf(" (sprint %d)", sprinting)
	}
	return words
}

// placeLine says what a route passes only for a place that matters. A Shadow is told of danger in this turn on every route.
func (o outlook) placeLine(place shadows.Destination) string {
	isOwn := o.You.Target != "" && o.You.GoalNode == place.Node
	isBrief := !isOwn && !o.matters(place) || o.You.Position == district.At(place.Node)
	if isBrief && o.You.Team == shadows.Detectives {
		return o.wordWalk(place.Node)
	}
	if isBrief {
		return clauses(o.wordWalk(place.Node), o.wordMeetings(place.Node, 1))
	}
	path := o.pathTo(place.Node)
	// Given longer, anyone can meet any route.
	const turnsWarnedOf = 3
	return clauses(o.wordWalk(place.Node), o.wordPast(path), o.wordPassed(path), o.wordMeetings(place.Node, turnsWarnedOf))
}

func (o outlook) junctionLine(node district.NodeID) string {
	walk := o.District.Walk(o.You.Position, node)
	where := joined([]string{o.streetsAt(node), o.wordBearing(node)})
	// A junction is on the way to a place if most of the walk to it is a gain.
	return clauses(where, o.wordToward(node, walk*3/4), o.wordPassed(o.pathTo(node)), o.wordMeetings(node, 1))
}

func (o outlook) hideoutLine(node district.NodeID) string {
	i := slices.IndexFunc(o.Hideouts, func(hideout district.Hideout) bool { return hideout.Node == node })
	where := joined([]string{string(o.Hideouts[i].Kind), o.streetsAt(node), o.wordBearing(node)})
	return clauses(where, o.wordToward(node, o.District.Walk(o.You.Position, node)*3/4), o.wordNearest(node))
}

func (o outlook) landingLine(node district.NodeID) string {
	where := joined([]string{o.streetsAt(node), o.wordBearing(node) + " by street"})
	return clauses(where, o.wordToward(node, 0), o.wordNearest(node))
}

func clauses(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

func (o outlook) pathTo(node district.NodeID) district.Path {
	return o.District.PathTo(o.You.Position, node, district.Unreachable)
}

func (o outlook) wordBearing(node district.NodeID) string {
	walk := o.District.Walk(o.You.Position, node)
	if walk == 0 {
		return "here"
	}
	return fmt.Sprintf("%d m %s of you", walk.Metres(), initials[o.directionTo(o.District.Nodes[node])])
}

// wordToward names the places that are nearer to a node than to the seat by more than a gain, with the walks that
// are left from there. Those that matter come first, and then the nearest.
func (o outlook) wordToward(node district.NodeID, gain district.Length) string {
	const most = 2
	left := func(place shadows.Destination) district.Length { return o.District.Between(place.Node, node) }
	rank := func(place shadows.Destination) district.Length {
		if o.matters(place) {
			return left(place)
		}
		return left(place) + district.LargestArea
	}
	places := slices.DeleteFunc(slices.Clone(o.Places), func(place shadows.Destination) bool {
		return o.District.Walk(o.You.Position, place.Node)-left(place) <= gain
	})
	slices.SortStableFunc(places, func(a, b shadows.Destination) int { return cmp.Compare(rank(a), rank(b)) })
	var parts []string
	for _, place := range places[:min(len(places), most)] {
		parts = append(parts, fmt.Sprintf("%s %d m", place.ID, left(place).Metres()))
	}
	if parts == nil {
		return ""
	}
	return "toward " + joined(parts)
}

// wordPast names the places that a path leads right past, between its ends.
func (o outlook) wordPast(path district.Path) string {
	var passed []string
	for _, location := range path {
		for _, place := range o.Places {
			point := o.District.Nodes[place.Node]
			isEnd := point == path[0].Point || point == path[len(path)-1].Point
			if !isEnd && location.Point.Within(o.Rules.ArrestReach, point) && !slices.Contains(passed, string(place.ID)) {
				passed = append(passed, string(place.ID))
			}
		}
	}
	if passed == nil {
		return ""
	}
	return "past " + joined(passed)
}

// wordPassed names the witnesses that a path passes, and says if it leaves the ground.
func (o outlook) wordPassed(path district.Path) string {
	return wordWitnessesAndLevels(o.witnessesAlong(path), path)
}

func wordWitnessesAndLevels(witnesses []string, path district.Path) string {
	var parts []string
	if witnesses != nil {
		parts = append(parts, "witness "+joined(witnesses))
	}
	if slices.ContainsFunc(path, func(at district.Location) bool { return at.Level.IsBridge() }) {
		parts = append(parts, "over a bridge")
	}
	if slices.ContainsFunc(path, func(at district.Location) bool { return at.Level.IsTunnel() }) {
		parts = append(parts, "through a tunnel")
	}
	return clauses(parts...)
}

// witnessesAlong is in the order of the path. The mimic need not mind them, nor the tracker go near them.
func (o outlook) witnessesAlong(path district.Path) []string {
	if o.You.Talent == shadows.Mimic || o.You.Talent == shadows.Tracker {
		return nil
	}
	if o.You.Team == shadows.Shadows {
		return o.witnessesWithin(o.Rules.WitnessSight, path)
	}
	return o.witnessesWithin(o.Rules.AskingReach, path)
}

func (o outlook) witnessesWithin(reach district.Length, path district.Path) []string {
	var passed []district.NodeID
	var names []string
	for i := 1; i < len(path); i++ {
		stretch := district.Segment{A: path[i-1].Point, B: path[i].Point}
		for _, witness := range o.Witnesses {
			corner := o.District.Nodes[witness.Node]
			if stretch.Nearest(corner).Within(reach, corner) && !slices.Contains(passed, witness.Node) {
				passed = append(passed, witness.Node)
				names = append(names, string(o.spot(witness.Node)))
			}
		}
	}
	return names
}

// wordNearest says how near to a node the nearest known opponent can be, if that is within two turns.
func (o outlook) wordNearest(node district.NodeID) string {
	arrival, known := soonest(o.fresh.Opponents, node)
	switch {
	case !known || arrival.Turns > 2:
		return ""
	case arrival.Walk == 0:
		return fmt.Sprintf("%s may be there", arrival.Who)
	}
	return fmt.Sprintf("%s can be %d m from it", arrival.Who, arrival.Walk.Metres())
}

// wordMeetings says where the route to a goal can be met within some turns, by those who were placed in the turn just
// played. A trace that is a turn older allows many more meetings, so it is told only of the routes that matter.
func (o outlook) wordMeetings(goal district.NodeID, turns int) string {
	var parts []string
	for _, opponent := range o.fresh.Opponents {
		if !isTracked(opponent) || turns == 1 && !isJustPlaced(opponent) {
			continue
		}
		if words := o.wordMeeting(opponent, goal, turns); words != "" && !o.isSaidOnce(opponent.ID, goal, words) {
			parts = append(parts, words)
		}
	}
	return clauses(parts...)
}

func (o outlook) wordMeeting(opponent forecast.Opponent, goal district.NodeID, turns int) string {
	gait := o.You.Gait()
	meeting, met := o.meetingWith(opponent, goal, gait)
	if !met || meeting.Turns > turns {
		return ""
	}
	when := "this turn"
	if meeting.Turns > 1 {
		when = fmt.Sprintf("in turn %d", o.Turn+meeting.Turns-1)
	}
	words := fmt.Sprintf("%s can meet you %s", opponent.ID, when)
	if meeting.Walk > 0 && (meeting.Turns > 1 || !o.shortWarnings) {
		words += fmt.Sprintf(" in the route's first %d m", meeting.Walk.Metres())
	}
	if meeting.NeedsSprint {
		words += bySprinting
	}
	gait.Sprint = true
	if o.You.Team == shadows.Shadows && o.You.Tokens > 0 && meeting.Turns == 1 {
		if sprinting, met := o.meetingWith(opponent, goal, gait); !met || sprinting.Turns > 1 {
			words += unlessYouSprint
		}
	}
	return words
}

// meetingWith prefers a meeting in this turn that needs a sprint to a later one at a walk.
func (o outlook) meetingWith(opponent forecast.Opponent, goal district.NodeID, gait shadows.Gait) (forecast.Meeting, bool) {
	alone := o.all
	alone.Opponents = []forecast.Opponent{opponent}
	meetings := alone.Meetings(o.You.Position, goal, gait)
	if len(meetings) == 0 {
		return forecast.Meeting{}, false
	}
	if meetings[0].Turns > 1 && opponent.Dash > opponent.Pace {
		alone.Opponents[0].Pace = opponent.Dash
		if dashing := alone.Meetings(o.You.Position, goal, gait); len(dashing) > 0 && dashing[0].Turns == 1 {
			dashing[0].NeedsSprint = true
			return dashing[0], true
		}
	}
	return meetings[0], true
}
