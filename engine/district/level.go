package district

// Level tells a street from those that pass over or under it. Bridges are above 0, and tunnels below.
type Level int8

// OnGround is the level of most streets.
const OnGround Level = 0

// Location is a point on a level.
type Location struct {
	Point Point
	Level Level
}

// LocationOf returns where a position is. A node where levels meet is on the one that is nearest to the ground.
func (n *Network) LocationOf(pos Position) Location {
	return Location{Point: n.PointOf(pos), Level: n.levelOf(pos)}
}

func (n *Network) levelOf(pos Position) Level {
	links := n.links[pos.From]
	if len(links) == 0 {
		return OnGround
	}
	nearest := links[0].level
	for _, link := range links {
		if pos.Along > 0 && link.to == pos.To {
			return link.level
		}
		if max(link.level, -link.level) < max(nearest, -nearest) {
			nearest = link.level
		}
	}
	return nearest
}
