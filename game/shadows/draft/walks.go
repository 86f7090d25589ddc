package draft

import (
	"cmp"

	"stiny/engine"
	"stiny/engine/shadows"
)

// Heading is where the plan walks to. It is empty if the character stays, or climbs.
func (d *Draft) Heading() engine.Target {
	switch {
	case shadows.SetsRoute(d.Action.Type):
		return d.Action.Target
	case d.rules.Steers(d.Action.Type):
		return cmp.Or(d.destination, d.Me().Target)
	case shadows.FollowsRoute(d.Action.Type):
		return d.Me().Target
	}
	return ""
}

// Gait is how the character will walk in this turn. A seal is passed before anyone moves, but it keeps nobody from their hideout.
func (d *Draft) Gait() shadows.Gait {
	keepsSeal := d.Me().Carrying && d.Action.Type != shadows.Pass
	catchesSeal := d.catchesSeal && d.Action.Type != shadows.Hide
	return shadows.Gait{
		Talent:    d.Me().Talent,
		Sprint:    d.sprinting,
		Searching: d.Action.Type == shadows.SearchFor,
		Carrying:  keepsSeal || catchesSeal,
	}
}

// Preview is the route under the pointer, or else the planned one.
func (d *Draft) Preview() *shadows.Preview { return d.Intended().Planned() }

// routeKey is all that a route depends on, within one turn.
type routeKey struct {
	target engine.Target
	gait   shadows.Gait
}

// Planned is the route that ending the turn would take. It stays the same pointer while the walk does,
// and is nil once the draft is closed.
func (d *Draft) Planned() *shadows.Preview {
	if !d.Open() {
		return nil
	}
	key := routeKey{target: d.Heading(), gait: d.Gait()}
	if d.cache.routes[key] == nil {
		d.cache.routes[key] = new(d.View.PreviewWalk(d.district, d.rules, key.target, key.gait))
	}
	return d.cache.routes[key]
}
