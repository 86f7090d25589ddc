package shadows

import (
	"stiny/engine"
	"stiny/engine/street"
)

// resolveMovement moves everyone at once, a tick at a time, so that an arrest needs the same spot at the same moment.
func (g *Game) resolveMovement(orders []order) {
	// The walkers are in the order of the characters. Those in custody have no order, and stand.
	walkers := make([]street.Walker, len(g.State.Characters))
	for i := range orders {
		o := &orders[i]
		g.setRoute(o)
		g.setOut(o, &walkers[g.indexOf(o.actor.ID)])
	}
	g.Tracks = make([]street.Track, len(walkers))
	g.steer(walkers)
	for tick := range street.WalkByTick(g.District, walkers) {
		g.keepUpWith(walkers)
		g.resolveSight(tick)
		g.resolveArrests(tick)
		g.steer(walkers)
	}
	for i := range orders {
		o := &orders[i]
		g.endWalk(o, &walkers[g.indexOf(o.actor.ID)])
	}
}

// FollowsRoute reports whether a character keeps walking while it does this.
func FollowsRoute(verb engine.ActionType) bool {
	return verb == engine.Wait || verb == FalseTrail || verb == BuyClue || verb == Diversion
}

// givesUpRoute is true of a stop and of work on the spot. A closure only holds the route for a turn.
func givesUpRoute(verb engine.ActionType) bool {
	return verb != Move && verb != CloseExit && !FollowsRoute(verb)
}

func (g *Game) setRoute(o *order) {
	c := o.actor
	switch {
	case o.Type == Move:
		c.Target = o.Target
		c.Goal, _ = g.destination(c, o.Target)
	case givesUpRoute(o.Type):
		c.Target = ""
	}
}

// setOut gives a pace to a character who has a route and is not held up. Walking away ends any research.
func (g *Game) setOut(o *order, walker *street.Walker) {
	c := o.actor
	heldUp := o.Type == CloseExit || c.DivertedTurn == g.Turn()
	if c.Target == "" || heldUp {
		return
	}
	if o.Sprint {
		c.Tokens--
	}
	c.Research = nil
	walker.Pace = g.Rules.Pace(o.Sprint, g.isCarrying(c))
}

// steer passes on to the walkers what has changed: a pursuer's goal follows each sighting, and an arrest ends a walk and a chase.
func (g *Game) steer(walkers []street.Walker) {
	for i := range walkers {
		c, walker := &g.State.Characters[i], &walkers[i]
		walker.Position = c.Position
		walker.Goal = c.Goal
		walker.Absent = !c.free()
		if c.Target == "" {
			walker.Pace = 0
		}
	}
}

// keepUpWith puts the characters where their walkers have got to.
func (g *Game) keepUpWith(walkers []street.Walker) {
	for i := range walkers {
		g.State.Characters[i].Position = walkers[i].Position
		g.Tracks[i] = walkers[i].Track
	}
}

func (g *Game) endWalk(o *order, walker *street.Walker) {
	c := o.actor
	if walker.Walked > 0 {
		g.tell(c, Moved{
			Who:    c.ID,
			From:   o.startPoint,
			To:     g.pointOf(c),
			Length: walker.Walked,
			Sprint: o.Sprint,
		})
	}
	if walker.Pace > 0 && walker.Arrived() {
		g.tell(c, Arrived{Who: c.ID, Place: c.Target})
		c.Target = ""
	}
}
