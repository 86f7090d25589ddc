package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/engine/district"
	"stiny/scene/mesh"
)

const (
	// widestShoulder is how far beside a road the earth may be banked up or cut away.
	widestShoulder = 10
	// detailedMargin is how far beyond the play area the land is shaped finely, and has tunnels.
	detailedMargin = 150 * district.Metre
)

// Way is a road as it lies on the land.
type Way struct {
	Road district.Road
	Section
	level district.Level
	nodes []*node
}

// Line returns the middle of the road, at its height.
func (w *Way) Line() []vec {
	line := w.plan()
	for i, n := range w.nodes {
		line[i] = n.position()
	}
	return line
}

func (w *Way) isRailway() bool { return w.Road.Class == district.Railway }

// plan is its line at a height of 0.
func (w *Way) plan() []vec {
	line := make([]vec, len(w.nodes))
	for i, n := range w.nodes {
		line[i] = n.at
	}
	return line
}

// node is a point of one or more ways.
type node struct {
	at vec
	// level is that of its way which is nearest to the ground.
	level     district.Level
	stretches []*stretch

	height float32
	// natural is its height if nothing were in the way, and lowest and highest bound it.
	natural, lowest, highest float32
	// mobility is how readily it gives way to other nodes.
	mobility float32
}

func (n *node) position() vec { return mesh.AtHeight(n.at, n.height) }

// stretch is a short straight piece of a way.
type stretch struct {
	way      *Way
	from, to *node
	ahead    vec
	length   float32
}

func (s *stretch) otherEnd(n *node) *node {
	if n == s.from {
		return s.to
	}
	return s.from
}

// measure returns how far a point is along the stretch, and to its right.
func (s *stretch) measure(at vec) (along, right float32) {
	east, south := at[0]-s.from.at[0], at[2]-s.from.at[2]
	return east*s.ahead[0] + south*s.ahead[2], south*s.ahead[0] - east*s.ahead[2]
}

// nearest returns the share of the way to its point that is nearest to another, and the square of the distance.
func (s *stretch) nearest(at vec) (share, squaredDistance float32) {
	along, right := s.measure(at)
	inside := mgl32.Clamp(along, 0, s.length)
	beyond := along - inside
	return inside / s.length, beyond*beyond + right*right
}

func (s *stretch) isWithin(reach float32, at vec) bool {
	_, squaredDistance := s.nearest(at)
	return squaredDistance < reach*reach
}

func (s *stretch) heightAt(share float32) float32 {
	return curve.Lerp(s.from.height, s.to.height, share)
}

// network is every way, joined where the map joins them.
type network struct {
	ways      []*Way
	nodes     []*node
	stretches []*stretch
	// index has the stretches of one way next to each other.
	index *grid[*stretch]

	// hasLevels is false for a district that was surveyed in the first format. Its routes are all on the ground, even those over
	// bridges, so its ways must cross at one height.
	hasLevels bool
	detailed  district.Rect
	// joints are the points where ways of any level are joined.
	joints map[joint]bool
	nodeAt map[district.Location]*node
}

func newNetwork(d *district.District, world district.Rect, water *waters) *network {
	lacksLevel := func(road district.Road) bool { return road.Bridge && road.Level == district.OnGround }
	n := &network{
		hasLevels: !slices.ContainsFunc(d.Roads, lacksLevel),
		index:     newGrid[*stretch](world),
		detailed:  d.Area.Grow(detailedMargin),
		joints:    jointsOf(d),
		nodeAt:    map[district.Location]*node{},
	}
	for _, road := range d.Roads {
		isFarTunnel := road.Level.IsTunnel() && !district.Bounds(road.Line...).Overlaps(n.detailed)
		if road.Class != district.Stream && !isFarTunnel {
			n.add(road)
		}
	}
	n.addBareRoutes(d, water)
	return n
}

// addBareRoutes is for those across squares, which have no road. Each gets a footway where it might find no earth to walk on.
func (n *network) addBareRoutes(d *district.District, water *waters) {
	for _, edge := range d.Edges {
		from, to := d.Nodes[edge.A], d.Nodes[edge.B]
		middle := from.Toward(to, 1, 2)
		isUnsure := func(p district.Point) bool { return water.contains(p) || n.isNearDeck(mesh.Ground(p)) }
		needsFloor := edge.Level != district.OnGround || isUnsure(from) || isUnsure(middle) || isUnsure(to)
		if needsFloor && !n.carries(district.Location{Point: middle, Level: edge.Level}) {
			line := []district.Point{from, to}
			n.add(district.Road{Class: district.Footway, Line: line, Level: edge.Level, Bridge: edge.Level.IsBridge()})
		}
	}
}

func (n *network) isNearDeck(at vec) bool {
	const margin = 6
	return slices.ContainsFunc(n.near(at), func(s *stretch) bool {
		return s.way.level != district.OnGround && s.isWithin(s.way.Reach()+margin, at)
	})
}

// joint is a point of the roads, or of the railways. One that a tunnel shares with a road above it does not bring it up.
type joint struct {
	point   district.Point
	railway bool
}

// jointsOf finds the ends of roads, and the nodes at which a route changes its level.
func jointsOf(d *district.District) map[joint]bool {
	joints := map[joint]bool{}
	for _, road := range d.Roads {
		for _, end := range []district.Point{road.Line[0], road.Line[len(road.Line)-1]} {
			joints[joint{point: end, railway: road.Class == district.Railway}] = true
		}
	}
	for _, edge := range d.Edges {
		for _, end := range []district.NodeID{edge.A, edge.B} {
			if d.LocationOf(district.At(end)).Level != edge.Level {
				joints[joint{point: d.Nodes[end]}] = true
			}
		}
	}
	return joints
}

// carries reports whether a way runs through a location.
func (n *network) carries(location district.Location) bool {
	const offCentre = 0.3
	for _, s := range n.index.near(location.Point) {
		onLevel := s.way.level == location.Level || !n.hasLevels
		if onLevel && s.isWithin(offCentre, mesh.Ground(location.Point)) {
			return true
		}
	}
	return false
}

func (n *network) add(road district.Road) {
	way := &Way{Road: road, Section: SectionOf(road), level: road.Level}
	if road.Bridge {
		way.level = max(road.Level, 1)
	}
	way.nodes = []*node{n.sharedNode(road.Line[0], way)}
	for _, corner := range road.Line[1:] {
		last := way.nodes[len(way.nodes)-1]
		points := subdivide(last.at, mesh.Ground(corner), n.spacing(way, corner))
		for i, at := range points {
			if i == len(points)-1 {
				n.extend(way, n.sharedNode(corner, way))
			} else {
				n.extend(way, n.newNode(at, way.level))
			}
		}
	}
	if len(way.nodes) > 1 {
		n.ways = append(n.ways, way)
	}
}

// spacing is the longest stretch of a way near a point.
func (n *network) spacing(way *Way, near district.Point) float32 {
	const finest, fine, coarse = 2.5, 5, 12
	switch {
	case way.level.IsTunnel(), way.Road.Class == district.Steps:
		return finest
	case way.level.IsBridge(), n.detailed.Contains(near):
		return fine
	default:
		return coarse
	}
}

func (n *network) newNode(at vec, level district.Level) *node {
	added := &node{at: at, level: level}
	n.nodes = append(n.nodes, added)
	return added
}

func (n *network) sharedNode(p district.Point, way *Way) *node {
	level := way.level
	key := district.Location{Point: p, Level: level}
	if n.joints[joint{point: p, railway: way.isRailway()}] {
		key.Level = district.OnGround
	}
	shared := n.nodeAt[key]
	if shared == nil {
		shared = n.newNode(mesh.Ground(p), level)
		n.nodeAt[key] = shared
	}
	switch {
	case int(level)*int(shared.level) < 0:
		// A bridge that runs into a tunnel does so at the ground.
		shared.level = district.OnGround
	case max(level, -level) < max(shared.level, -shared.level):
		shared.level = level
	}
	return shared
}

func (n *network) extend(way *Way, to *node) {
	from := way.nodes[len(way.nodes)-1]
	span := to.at.Sub(from.at)
	s := &stretch{way: way, from: from, to: to, ahead: span.Normalize(), length: span.Len()}
	way.nodes = append(way.nodes, to)
	from.stretches = append(from.stretches, s)
	to.stretches = append(to.stretches, s)
	n.stretches = append(n.stretches, s)
	n.index.add(s, around(way.Reach()+widestShoulder, from.at, to.at))
}

func (n *network) near(at vec) []*stretch { return n.index.near(pointOf(at)) }
