package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
)

// Hid tells the Shadows that one of them is slipping into a hideout.
type Hid struct {
	Who     engine.SeatID    `json:"who"`
	Hideout engine.Target    `json:"hideout"`
	Area    district.PlaceID `json:"area"`
}

func (Hid) Kind() engine.Kind     { return "hid" }
func (Hid) Source() engine.Source { return engine.Confirmed }

// Hideouts lists those of a district. None is on a place.
func (r Rules) Hideouts(d *district.District) []district.Hideout {
	if r.HideoutSpacing == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(d.Hideouts(r.HideoutSpacing)), func(hideout district.Hideout) bool {
		_, onPlace := d.PlaceAt(district.At(hideout.Node))
		return onPlace
	})
}

// hideoutNamed returns the node of a target, if a hideout is there.
func (g *Game) hideoutNamed(target engine.Target) (district.NodeID, bool) {
	node, isNode := g.District.Junction(string(target))
	return node, isNode && slices.ContainsFunc(g.hideouts, func(hideout district.Hideout) bool { return hideout.Node == node })
}

func (g *Game) isWithinReach(c *Character, hideout district.NodeID) bool {
	return g.District.Walk(c.Position, hideout) <= g.Rules.HidingReach()
}

func (g *Game) hideoutsWithinReach(c *Character) []engine.Target {
	point := g.pointOf(c)
	// A straight line is quicker to measure than a walk.
	farthest := g.Rules.HidingReach() + district.Metre
	var targets []engine.Target
	for _, hideout := range g.hideouts {
		if point.Within(farthest, g.District.Nodes[hideout.Node]) && g.isWithinReach(c, hideout.Node) {
			targets = append(targets, TargetAt(hideout.Node))
		}
	}
	return targets
}

func (g *Game) objectionToHiding(c *Character, target engine.Target) engine.Reason {
	node, isHideout := g.hideoutNamed(target)
	switch {
	case c.Team != Shadows:
		return ShadowsOnly
	case c.Hidden:
		return AlreadyHidden
	case !isHideout || !g.isWithinReach(c, node):
		return NoHideoutNear
	}
	return ""
}

// resolveHiding makes each Shadow who hides vanish as the walk begins. They stay hidden until they walk on from the hideout.
func (g *Game) resolveHiding(orders []order) {
	for _, o := range ordersTo(Hide, orders) {
		c := o.actor
		if c.free() {
			c.Hidden = true
			g.tellTeam(Shadows, Hid{Who: c.ID, Hideout: o.Target, Area: g.District.AreaOf(g.District.Nodes[c.Goal])})
		}
	}
}
