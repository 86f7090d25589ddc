// Package terrain is the shape of the land. A district goes in; the one surface that everything stands on comes out, with its
// water, and with the decks of bridges, tunnels and steps. Geometry, feet, marks and cameras all ask it, so they agree.
//
// Points are those of the scene, in metres with X east, Y up and Z south. A height of 0 is about the middle of the play area.
// A query reads only a point's X and Z, unless it says otherwise.
//
// # How it is made
//
//  1. The district's heights become a smooth relief (relief.go).
//  2. Each body of water gets a level, and the relief is bent to its banks (water.go).
//  3. The roads become a network (ways.go), whose nodes get their heights (profile.go and limits.go).
//  4. The bridges or tunnels of each level become a deck (deck.go).
//  5. The roads are cut into the relief, and the earth is fitted to the result (earth.go).
//  6. Treads are stood on the steps (steps.go).
//
// The earth and each deck are a surface of triangles (surface.go), and every answer comes from those same triangles that are drawn.
package terrain

import (
	"iter"

	"stiny/assets/survey"
	"stiny/engine/district"
	"stiny/engine/parallel"
	"stiny/scene/mesh"
)

// Land is read only, and safe for concurrent use.
type Land struct {
	world  district.Rect
	relief *relief
	// seaLevel is the height of an altitude of 0.
	seaLevel float32
	waters   *waters
	network  *network
	// routes are where people walk, with their levels.
	routes *grid[*route]

	earth *surface
	// bodies has the water of each triangle of the earth that is wet.
	bodies    []*Body
	causeways *region
	decks     []*Deck
	flights   []Flight
	treads    *grid[treadShape]
}

// New shapes the land of a district. It needs no OpenGL.
func New(d *district.District) *Land {
	l := &Land{world: d.Area.Grow(survey.SceneryMargin)}
	l.relief = newRelief(l.world, d.Heights)
	l.seaLevel = l.relief.seaLevel
	l.waters = newWaters(l.world, d.Grounds)
	l.network = newNetwork(d, l.world, l.waters)
	l.relief.meet(l.waters.settle(l.relief, d.Heights != nil, l.builtUpTest(d)))
	l.network.setHeights(l.relief, l.waters)
	l.addDecks()
	parallel.Do(l.shapeEarth, func() { l.indexRoutes(d) })
	l.addFlights()
	l.dropScaffolding()
	l.packGrids()
	return l
}

// dropScaffolding lets go of what no query reads.
func (l *Land) dropScaffolding() {
	l.relief, l.waters, l.causeways = nil, nil, nil
	l.network.nodeAt, l.network.joints = nil, nil
	for _, deck := range l.decks {
		deck.cuttings, deck.lids, deck.notches = nil, nil, nil
	}
}

func (l *Land) packGrids() {
	l.network.index.pack()
	l.routes.pack()
	l.treads.pack()
	for _, deck := range l.decks {
		deck.extent.index.pack()
	}
}

// builtUpTest returns a test of whether a shore has a street or a house beside it, and so needs a quay.
func (l *Land) builtUpTest(d *district.District) func(vec) bool {
	const nearHouse, nearStreet = 10 * district.Metre, 9
	houses := newGrid[district.Rect](l.world)
	for _, building := range d.Buildings {
		surroundings := building.Outline.Bounds().Grow(nearHouse)
		houses.add(surroundings, surroundings)
	}
	return func(at vec) bool {
		for _, surroundings := range houses.near(pointOf(at)) {
			if surroundings.Contains(pointOf(at)) {
				return true
			}
		}
		for _, s := range l.network.near(at) {
			if !s.way.level.IsTunnel() && s.way.Road.Class != district.Trail && s.isWithin(s.way.Reach()+nearStreet, at) {
				return true
			}
		}
		return false
	}
}

// HeightOf returns the height in the scene of an altitude above the sea.
func (l *Land) HeightOf(altitude district.Length) float32 { return l.seaLevel + mesh.Metres(altitude) }

// Earth yields the triangles of the open earth, anticlockwise, out to the horizon. Cliffs and water are not among them.
func (l *Land) Earth() iter.Seq[[3]Corner] { return l.earth.trianglesOf(openAir) }

// Cliffs yields the triangles of the earth that are too steep for anything to lie on.
func (l *Land) Cliffs() iter.Seq[[3]Corner] { return l.earth.trianglesOf(cliff) }

// Water yields the triangles of all water, each with its body.
func (l *Land) Water() iter.Seq2[[3]vec, *Body] {
	return func(yield func([3]vec, *Body) bool) {
		for triangle, body := range l.bodies {
			if body == nil {
				continue
			}
			var corners [3]vec
			for i, vertex := range l.earth.cornersOf(triangleID(triangle)) {
				at := l.earth.position(vertex)
				corners[i] = mesh.AtHeight(at, body.LevelAt(at))
			}
			if !yield(corners, body) {
				return
			}
		}
	}
}

// Shores yields the top edge of every bank, with the water on its right. Where one body falls into another, the higher is a bank.
func (l *Land) Shores() iter.Seq2[Side, *Body] {
	return func(yield func(Side, *Body) bool) {
		for id, side := range l.earth.sides {
			if side.twin == noSide {
				continue
			}
			own := l.bodies[sideID(id).triangle()]
			body := l.bodies[side.twin.triangle()]
			if body == nil || body == own {
				continue
			}
			shore := Side{From: l.earth.position(side.from), To: l.earth.position(l.earth.sides[side.twin].from)}
			if own != nil {
				shore = Side{From: mesh.AtHeight(shore.From, own.LevelAt(shore.From)), To: mesh.AtHeight(shore.To, own.LevelAt(shore.To))}
			}
			if shore.From.Y() > body.LevelAt(shore.From) && !yield(shore, body) {
				return
			}
		}
	}
}

// Decks lists the tunnels and bridges of each level, the lowest first.
func (l *Land) Decks() []*Deck { return l.decks }

// Flights lists the steps of every level.
func (l *Land) Flights() []Flight { return l.flights }

// Follow returns a line on the earth with a point wherever the earth bends under it.
func (l *Land) Follow(line []vec) []vec {
	if len(line) == 0 {
		return nil
	}
	points := []vec{line[0]}
	for i := 1; i < len(line); i++ {
		points = append(points, l.earth.bends(line[i-1], line[i])...)
	}
	for i, at := range points {
		points[i] = l.OnEarth(at)
	}
	return withoutStraightBends(points)
}

// withoutStraightBends leaves out each point that lies on the line from the one kept before it to the next.
func withoutStraightBends(line []vec) []vec {
	const negligible = 0.005
	kept := line[:1]
	for i := 1; i < len(line)-1; i++ {
		from := kept[len(kept)-1]
		span := line[i+1].Sub(from)
		if line[i].Sub(from).Cross(span).Len() >= negligible*span.Len() {
			kept = append(kept, line[i])
		}
	}
	if len(line) > 1 {
		kept = append(kept, line[len(line)-1])
	}
	return kept
}

// Drape lays a convex face, anticlockwise, on the earth: each of its pieces lies in the plane of the earth's triangle under it, and has
// its smooth normals. What would lie under water or on a cliff is left out.
func (l *Land) Drape(onto *mesh.Mesh, paint mesh.Paint, corners ...vec) {
	l.earth.drape(onto, paint, corners)
}

// IsDecked reports whether a road is drawn by package works, as a bridge, a tunnel or steps. Any other is draped on the earth.
func IsDecked(road district.Road) bool {
	return road.Bridge || road.Level != district.OnGround || road.Class == district.Steps
}
