package terrain

import (
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// IsOpen reports whether something of a radius can stand on the earth: not in water, on a cliff, on steps, or in the way of a bridge or
// the mouth of a tunnel.
func (l *Land) IsOpen(at vec, radius float32) bool {
	// The crown of a tree is wider than the room that its trunk asks for.
	const besideBridge = 1.5
	for _, offset := range [...]vec{{}, {radius, 0, 0}, {-radius, 0, 0}, {0, 0, radius}, {0, 0, -radius}} {
		if l.earth.kinds[l.earth.triangleAt(pointOf(at.Add(offset)))] != openAir {
			return false
		}
	}
	for _, s := range l.network.near(at) {
		reach := s.way.Reach() + radius
		if s.way.level.IsBridge() && s.isWithin(reach+besideBridge, at) {
			return false
		}
		if s.way.level == district.OnGround && s.way.Road.Class == district.Steps && s.isWithin(reach, at) {
			return false
		}
	}
	return true
}

// route is a line that is walked or driven.
type route struct {
	line  district.Segment
	level district.Level
	// halfWidth is that of its carriageway, or 0 for an edge of the district.
	halfWidth float32
}

// isClearlyBeyond is a quick test of whether it is farther from a point than a reach. It may miss one that is.
func (r *route) isClearlyBeyond(reach float32, p district.Point) bool {
	margin := district.Length(reach*float32(district.Metre)) + 1
	a, b := r.line.A, r.line.B
	return p.X < min(a.X, b.X)-margin || p.X > max(a.X, b.X)+margin || p.Y < min(a.Y, b.Y)-margin || p.Y > max(a.Y, b.Y)+margin
}

// widestObstacle is the largest radius that [Land.IsInTheWay] answers for.
const widestObstacle = 5

func (l *Land) indexRoutes(d *district.District) {
	l.routes = newGrid[*route](l.world)
	add := func(r route) {
		l.routes.add(&r, around(r.halfWidth+widestObstacle, mesh.Ground(r.line.A), mesh.Ground(r.line.B)))
	}
	for _, edge := range d.Edges {
		add(route{line: district.Segment{A: d.Nodes[edge.A], B: d.Nodes[edge.B]}, level: edge.Level})
	}
	for _, s := range l.network.stretches {
		line := district.Segment{A: pointOf(s.from.at), B: pointOf(s.to.at)}
		add(route{line: line, level: s.way.level, halfWidth: s.way.HalfWidth})
	}
}

// Obstacle is an upright cylinder, of a radius of up to 5 m.
type Obstacle struct {
	At                  vec
	Radius, Bottom, Top float32
	// SparesRoads also keeps it off the whole width of a carriageway, and not only off its middle.
	SparesRoads bool
}

// IsInTheWay reports whether someone on a route, of any level, would walk into an obstacle.
func (l *Land) IsInTheWay(o Obstacle) bool {
	const headroom = 2.2
	p := pointOf(o.At)
	for _, r := range l.routes.near(p) {
		reach := o.Radius
		if o.SparesRoads {
			reach += r.halfWidth
		}
		if r.isClearlyBeyond(reach, p) {
			continue
		}
		nearest := r.line.Nearest(p)
		if mesh.Metres(p.Distance(nearest)) > reach {
			continue
		}
		floor := l.Stand(district.Location{Point: nearest, Level: r.level}).Y()
		if floor < o.Top && floor+headroom > o.Bottom {
			return true
		}
	}
	return false
}
