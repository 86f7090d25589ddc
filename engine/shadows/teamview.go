package shadows

import (
	"slices"

	"stiny/engine"
)

// TeamView is for a spectator who looks through one team's eyes. It has all that
// any of the team knows.
func (g *Game) TeamView(team engine.Team) *View {
	var v *View
	members := g.seatsWhere(func(c *Character) bool { return c.Team == team })
	for _, member := range members {
		if own := g.View(member); v == nil {
			v = own
		} else {
			for i, f := range own.Figures {
				v.Figures[i].merge(f)
			}
		}
	}
	v.Viewer, v.Choice, v.Memories = engine.Spectator, nil, nil
	everything := engine.Everything(g.Events())
	for i, e := range g.Events() {
		if slices.ContainsFunc(members, func(member engine.SeatID) bool { return slices.Contains(e.Audience, member) }) {
			v.Memories = append(v.Memories, everything[i])
		}
	}
	return v
}

func (f *Figure) merge(other Figure) {
	for tick, point := range other.Track {
		if point != nil {
			f.Track[tick] = point
		}
	}
	switch {
	case other.Point != nil:
		f.Point, f.Carrying, f.LastSeen = other.Point, other.Carrying, nil
	case f.Point == nil && other.LastSeen != nil && (f.LastSeen == nil || other.LastSeen.Turn > f.LastSeen.Turn):
		f.LastSeen = other.LastSeen
	}
}
