package shadows

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// Climbed is public, because dogs bark: it says where the cat left the street, but not where it came out.
type Climbed struct {
	Who   engine.SeatID    `json:"who"`
	Point district.Point   `json:"point"`
	Node  district.NodeID  `json:"node"`
	Area  district.PlaceID `json:"area"`
}

func (Climbed) Kind() engine.Kind     { return "climbed" }
func (Climbed) Source() engine.Source { return engine.Confirmed }

func (g *Game) shortcutsOf(c *Character) []engine.Target {
	if c.ClimbsUsed >= g.Rules.Climbs {
		return nil
	}
	var targets []engine.Target
	for _, node := range g.District.Shortcuts(c.Position.To, g.Rules.ClimbReach) {
		targets = append(targets, TargetAt(node))
	}
	return targets
}

func (g *Game) objectionToClimb(c *Character, target engine.Target) engine.Reason {
	node, isNode := g.District.Junction(string(target))
	switch {
	case c.Talent != Cat:
		return CatOnly
	case c.ClimbsUsed >= g.Rules.Climbs:
		return AlreadyUsed
	case !isNode || !slices.Contains(g.District.Shortcuts(c.Position.To, g.Rules.ClimbReach), node):
		return NoShortcut
	}
	return ""
}

// beginClimb takes the cat off the streets for this turn.
func (g *Game) beginClimb(cat *Character) {
	cat.Target = ""
	cat.Research = nil
	cat.Hidden = false
	cat.ClimbsUsed++
	cat.ClimbTurn = g.Turn()
}

// resolveClimbs puts the cat down on the far side of the block, once everyone else has moved.
func (g *Game) resolveClimbs(orders []order) {
	for _, o := range ordersTo(Climb, orders) {
		cat := o.actor
		landing, _ := g.District.Junction(string(o.Target))
		g.Tracks[g.indexOf(cat.ID)] = straightTrack(g.spotOf(cat), g.spotOfNode(landing))
		cat.Position = district.At(landing)
		g.tellAll(Climbed{Who: cat.ID, Point: o.startPoint, Node: o.startNode, Area: g.District.AreaOf(o.startPoint)})
	}
}

// straightTrack leaves the streets, so each step but the last keeps the position of the first.
func straightTrack(from, to street.Spot) street.Track {
	track := make(street.Track, street.Ticks+1)
	for tick := range track {
		track[tick].Spot = from
		track[tick].Point = from.Point.Toward(to.Point, district.Length(tick), street.Ticks)
	}
	track[street.Ticks].Spot = to
	return track
}
