package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
)

// Track is where a character was at each tick of a turn, from tick 0. It ends
// with an arrest, and is empty for a turn spent in custody.
type Track []Step

// Step is one tick of a track.
type Step struct {
	Point district.Point
	// Watchers has bit i set if the state's character i had this one in sight.
	Watchers uint8
}

// journey is one character's movement in the turn being resolved.
type journey struct {
	order
	pace   district.Length
	length district.Length
}

// resolveMovement moves everyone at once, a tick at a time, so that an arrest
// needs the same spot at the same moment.
func (g *Game) resolveMovement(orders []order) {
	journeys := make([]journey, len(orders))
	for i, o := range orders {
		journeys[i] = g.setOut(o)
	}
	g.Tracks = make([]Track, len(g.State.Characters))
	for tick := range Ticks + 1 {
		for i := range journeys {
			if j := &journeys[i]; j.pace > 0 && j.actor.Target != "" && tick > 0 {
				step := j.pace*district.Length(tick)/Ticks - j.pace*district.Length(tick-1)/Ticks
				j.length += min(step, g.District.Walk(j.actor.Position, j.actor.Goal))
				j.actor.Position = g.District.Advance(j.actor.Position, j.actor.Goal, step)
			}
		}
		for i := range g.State.Characters {
			if c := &g.State.Characters[i]; c.free() {
				if tick == 0 {
					g.Tracks[i] = make(Track, 0, Ticks+1)
				}
				g.Tracks[i] = append(g.Tracks[i], Step{Point: g.pointOf(c)})
			}
		}
		g.resolveSight(tick)
		g.resolveArrests(tick)
	}
	for _, j := range journeys {
		g.endJourney(j)
	}
}

// FollowsRoute reports whether a character keeps walking while it does this.
func FollowsRoute(verb engine.ActionType) bool {
	return verb == engine.Wait || verb == FalseTrail || verb == BuyClue || verb == Diversion
}

// setOut applies an order to a route. A closure or a diversion holds it for a turn; a
// stop, or work on the spot, gives it up.
func (g *Game) setOut(o order) journey {
	c := o.actor
	switch {
	case o.Type == Move:
		c.Target = o.Target
		c.Goal, _ = g.destination(c, o.Target)
	case o.Type != CloseExit && !FollowsRoute(o.Type):
		c.Target = ""
	}
	if c.Target == "" || o.Type == CloseExit || c.DivertedTurn == g.Turn() {
		return journey{order: o}
	}
	if o.Sprint {
		c.Tokens--
	}
	c.Research = nil
	return journey{order: o, pace: g.Rules.Pace(o.Sprint, g.load(c) != nil)}
}

func (g *Game) endJourney(j journey) {
	c := j.actor
	if j.length > 0 {
		g.tell(c, Moved{Who: c.ID, From: j.began, To: g.pointOf(c), Length: j.length, Sprint: j.Sprint, FromNode: j.ahead, ToNode: c.Position.To})
	}
	if j.pace > 0 && c.Target != "" && c.Position == district.At(j.actor.Goal) {
		g.tell(c, Arrived{Who: c.ID, Place: c.Target})
		c.Target = ""
	}
}

// Preview is the route that a move would take.
type Preview struct {
	// Route is the whole way, and Reach the part covered in this turn.
	Route, Reach []district.Point
	Length       district.Length
	Turns        int
}

// PreviewMove plans the viewer's move, from nothing but the view and the map.
func (v *View) PreviewMove(d *district.District, rules Rules, move engine.Action) Preview {
	node, known := d.Junction(string(move.Target))
	if place, named := d.Place(district.PlaceID(move.Target)); named {
		node, known = place.Node, true
	}
	if seen, sighted := v.Choice.Sightings[engine.SeatID(move.Target)]; sighted {
		node, known = seen.Node, true
	}
	if !known {
		return Preview{}
	}
	from, carrying := v.Choice.Position, v.Figure(v.Viewer).Carrying
	length := d.Walk(from, node)
	return Preview{
		Route:  d.Route(from, node, length),
		Reach:  d.Route(from, node, rules.Pace(Sprints(move), carrying)),
		Length: length,
		Turns:  rules.TurnsToWalk(length, Sprints(move), carrying),
	}
}
