package city

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	stride        = 50 * district.Metre / 100
	footTolerance = 0.05
	highestStep   = 0.25
	kneeHeight    = 0.5
	headHeight    = 1.8
)

type faultKind string

const (
	feetOffFloor faultKind = "the feet are off the floor"
	underWater   faultKind = "water is over the feet"
	floorJumps   faultKind = "the floor jumps"
	wayBlocked   faultKind = "the way is blocked"
)

type fault struct {
	kind   faultKind
	feet   vec
	edge   district.Edge
	detail string
}

func (f fault) String() string {
	east, north := f.feet.X(), -f.feet.Z()
	return fmt.Sprintf("%.2f m east, %.2f m north, %.2f m up, on level %d: %s: %s", east, north, f.feet.Y(), f.edge.Level, f.kind, f.detail)
}

// walker goes along every edge, standing where the game would stand it, and feels for the triangles that are drawn.
type walker struct {
	district *district.District
	stand    func(district.Location) vec
	drawn    drawn

	edge   district.Edge
	faults []fault
}

// faultsOfWalk returns the first fault of each kind on each edge.
func faultsOfWalk(d *district.District, world *render.World, stand func(district.Location) vec) []fault {
	var routes []segment
	for _, route := range routeCourses(d) {
		routes = append(routes, route.segment)
	}
	w := &walker{district: d, stand: stand, drawn: drawnAround(world, routes)}
	for _, edge := range d.Edges {
		w.edge = edge
		length := d.Nodes[edge.A].Distance(d.Nodes[edge.B])
		w.checkFeet(w.feetAt(0))
		for along := district.Length(0); along < length; along += stride {
			next := min(along+stride, length)
			w.checkFeet(w.feetAt(next))
			w.checkRise(along, next)
			w.checkWay(w.feetAt(along), w.feetAt(next))
		}
	}
	return w.faults
}

func (w *walker) feetAt(along district.Length) vec {
	position := district.Position{From: w.edge.A, To: w.edge.B, Along: along}
	switch along {
	case 0:
		position = district.At(w.edge.A)
	case w.district.Nodes[w.edge.A].Distance(w.district.Nodes[w.edge.B]):
		position = district.At(w.edge.B)
	}
	return w.stand(w.district.LocationOf(position))
}

func (w *walker) note(kind faultKind, feet vec, detail string) {
	for _, earlier := range slices.Backward(w.faults) {
		if earlier.edge != w.edge {
			break
		}
		if earlier.kind == kind {
			return
		}
	}
	w.faults = append(w.faults, fault{kind: kind, feet: feet, edge: w.edge, detail: detail})
}

// checkFeet looks down from the head. On the very edge of a step, either tread will do.
func (w *walker) checkFeet(feet vec) {
	const besideEdge = 0.015
	seen := "nothing is there"
	for _, offset := range []vec{{}, {besideEdge, 0, 0}, {-besideEdge, 0, 0}, {0, 0, besideEdge}, {0, 0, -besideEdge}} {
		at := feet.Add(offset)
		hits := w.drawn.cast(segment{from: mesh.Raised(at, headHeight), to: mesh.Raised(at, -headHeight)})
		if len(hits) == 0 {
			continue
		}
		gap := hits[0].at.Y() - feet.Y()
		if hits[0].surface != render.Water && mgl32.Abs(gap) <= footTolerance {
			w.checkIsDry(feet)
			return
		}
		seen = fmt.Sprintf("%s %x is %+.2f m from them", hits[0].surface, hits[0].paint.Color, gap)
	}
	w.note(feetOffFloor, feet, seen)
}

// checkIsDry allows a tunnel under a river, which has a roof.
func (w *walker) checkIsDry(feet vec) {
	const deepestWater = 100
	overhead := w.drawn.cast(segment{from: mesh.Raised(feet, footTolerance), to: mesh.Raised(feet, deepestWater)})
	if len(overhead) > 0 && overhead[0].surface == render.Water {
		w.note(underWater, feet, fmt.Sprintf("by %.2f m", overhead[0].at.Y()-feet.Y()))
	}
}

// checkRise tells a jump from a steep slope or stairs, by halving the stride.
func (w *walker) checkRise(from, to district.Length) {
	const shortest = 7
	rise := w.feetAt(to).Y() - w.feetAt(from).Y()
	switch {
	case mgl32.Abs(rise) <= highestStep:
	case to-from <= shortest:
		w.note(floorJumps, w.feetAt(from), fmt.Sprintf("by %+.2f m", rise))
	default:
		w.checkRise(from, (from+to)/2)
		w.checkRise((from+to)/2, to)
	}
}

func (w *walker) checkWay(from, to vec) {
	for _, height := range []float32{kneeHeight, 0.75, 1, 1.25, 1.5, headHeight} {
		if hits := w.drawn.cast(segment{from: mesh.Raised(from, height), to: mesh.Raised(to, height)}); len(hits) > 0 {
			w.note(wayBlocked, from, fmt.Sprintf("by %s %x at %.2f m", hits[0].surface, hits[0].paint.Color, height))
			return
		}
	}
}

func checkEveryRouteCanBeWalked(t *testing.T, d *district.District, c *City) {
	const mostListed = 20
	faults := faultsOfWalk(d, c.World, c.Land.Stand)
	for _, f := range faults[:min(len(faults), mostListed)] {
		t.Error(f)
	}
	if len(faults) > mostListed {
		t.Errorf("there are %d faults in all, on %d edges", len(faults), len(d.Edges))
	}
}

func kindsOf(faults []fault) []faultKind {
	var kinds []faultKind
	for _, f := range faults {
		kinds = append(kinds, f.kind)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func TestTheWalkFindsEachFault(t *testing.T) {
	d := streetDistrict(t, nil, []vec{{-20, 0, 0}, {20, 0, 0}})
	c := Build(d, nil)
	across := segment{from: vec{3.2, 0, -2}, to: vec{3.2, 0, 2}}
	flat := func(height float32) func(*mesh.Mesh) {
		corners := segment{from: mesh.Raised(across.from, height), to: mesh.Raised(across.to, height)}.band(3)
		return func(m *mesh.Mesh) { m.Level(mesh.Paint{}, corners[:]...) }
	}
	wall := func(m *mesh.Mesh) { addBar(m, concrete, across, 0.1, 1.2, 1.3) }
	for name, test := range map[string]struct {
		surface render.Surface
		add     func(*mesh.Mesh)
		want    []faultKind
	}{
		"paving 4 cm too high": {surface: render.Ground, add: flat(0.04)},
		"paving 6 cm too high": {surface: render.Ground, add: flat(0.06), want: []faultKind{feetOffFloor}},
		"deep water":           {surface: render.Water, add: flat(3), want: []faultKind{underWater}},
		"a bar across":         {surface: render.Solid, add: wall, want: []faultKind{wayBlocked}},
	} {
		spoiler := render.Tile{Mesh: &mesh.Mesh{}}
		test.add(spoiler.Mesh)
		spoilt := &render.World{Layers: []render.Layer{{Surface: test.surface, Range: render.Always, Tiles: []render.Tile{spoiler}}}}
		spoilt.Layers = append(spoilt.Layers, c.World.Layers...)
		if got := kindsOf(faultsOfWalk(d, spoilt, c.Land.Stand)); !slices.Equal(got, test.want) {
			t.Errorf("%s: the walk finds %v, not %v", name, got, test.want)
		}
	}
	upALedge := func(at district.Location) vec {
		if at.Point.X > 0 {
			return mesh.Raised(c.Land.Stand(at), 0.3)
		}
		return c.Land.Stand(at)
	}
	if got := kindsOf(faultsOfWalk(d, c.World, upALedge)); !slices.Equal(got, []faultKind{feetOffFloor, floorJumps}) {
		t.Errorf("with feet that leave the ground, the walk finds %v", got)
	}
}
