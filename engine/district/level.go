package district

// Level tells a street from those that pass over or under it. Bridges are above 0, and tunnels below.
type Level int8

// OnGround is the level of most streets.
const OnGround Level = 0

// IsBridge is true of every level above the ground.
func (l Level) IsBridge() bool { return l > OnGround }

// IsTunnel is true of every level below the ground.
func (l Level) IsTunnel() bool { return l < OnGround }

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
	if pos.Along > 0 {
		return n.levelBetween(pos.From, pos.To)
	}
	links := n.links[pos.From]
	if len(links) == 0 {
		return OnGround
	}
	nearest := links[0].level
	for _, link := range links {
		if max(link.level, -link.level) < max(nearest, -nearest) {
			nearest = link.level
		}
	}
	return nearest
}

// Path is a line along the streets. Each of its locations has the level of the street that leads to it.
type Path []Location

// PathTo returns the shortest route to target, cut after limit.
func (n *Network) PathTo(pos Position, target NodeID, limit Length) Path {
	path := Path{n.LocationOf(pos)}
	for limit > 0 && pos != At(target) {
		if pos.From == pos.To {
			pos.To = n.Next(pos.From, target)
		}
		level := n.levelBetween(pos.From, pos.To)
		step := min(limit, n.restOfEdge(pos))
		pos = n.Advance(pos, target, step)
		limit -= step
		path = append(path, Location{Point: n.PointOf(pos), Level: level})
	}
	return path
}

// levelBetween is that of the street which joins two neighbouring nodes.
func (n *Network) levelBetween(from, to NodeID) Level {
	for _, link := range n.links[from] {
		if link.to == to {
			return link.level
		}
	}
	return OnGround
}
