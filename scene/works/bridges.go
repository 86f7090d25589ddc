package works

import (
	"cmp"
	"math"
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// style is how a bridge is built.
type style struct {
	body, underside mesh.Paint
	// span is the distance from pier to pier, and pierLength a pier's extent along the bridge.
	span, pierLength float32
	arched           bool
	// walled has a stone parapet in place of a railing.
	walled bool
	// open has only a kerb, so that boats can be boarded.
	open bool
}

var (
	stoneBridge    = style{body: sandstone, underside: darkSandstone, span: 24, pierLength: 4.4, arched: true, walled: true}
	concreteBridge = style{body: concrete, underside: soffit, span: 38, pierLength: 3, arched: true}
	beamBridge     = style{body: concrete, underside: soffit, span: 18, pierLength: 0.8}
	jetty          = style{body: concrete, underside: soffit, span: 22, pierLength: 0.8, open: true}
)

// bridge is the ways that share one piece of a deck.
type bridge struct {
	deck *terrain.Deck
	// ways has the most important first.
	ways   []*terrain.Way
	lines  []path
	bounds district.Rect
	style  style
}

func (b builder) addBridges(deck *terrain.Deck) {
	b.layFloor(deck, render.Always, deck.OpenFloor())
	b.layRoadsOn(deck, nearby|render.FarIfFine)
	for corners := range deck.OpenFloor() {
		b.addUnderside(corners, -terrain.BridgeThickness)
	}
	bridges := bridgesOf(deck)
	for _, one := range bridges {
		one.style = b.chooseStyle(one)
		b.addSupports(one)
	}
	for rim := range deck.OpenRim() {
		b.addRim(side(rim), nearestBridge(bridges, rim.From).style)
	}
}

// nearestBridge returns the first if none is near.
func nearestBridge(bridges []*bridge, at vec) *bridge {
	nearest := bridges[0]
	least := float32(math.MaxFloat32)
	for _, one := range bridges {
		if distance := one.distanceTo(at); distance < least {
			nearest, least = one, distance
		}
	}
	return nearest
}

// bridgesOf groups the ways that are joined, or run side by side.
func bridgesOf(deck *terrain.Deck) []*bridge {
	importance := func(way *terrain.Way) float32 { return way.Reach() * path(way.Line()).length() }
	left := slices.Clone(deck.Ways)
	slices.SortStableFunc(left, func(p, q *terrain.Way) int { return cmp.Compare(importance(q), importance(p)) })
	var bridges []*bridge
	for len(left) > 0 {
		one := &bridge{deck: deck, bounds: district.Bounds(left[0].Road.Line...)}
		one.add(left[0])
		left = left[1:]
		belongs := func(way *terrain.Way) bool {
			isClose := func(at vec) bool { return one.distanceTo(at) < way.Reach()+terrain.WidestClosedGap }
			return slices.ContainsFunc(way.Line(), isClose)
		}
		for next := slices.IndexFunc(left, belongs); next >= 0; next = slices.IndexFunc(left, belongs) {
			one.add(left[next])
			left = slices.Delete(left, next, next+1)
		}
		bridges = append(bridges, one)
	}
	return bridges
}

func (one *bridge) add(way *terrain.Way) {
	one.ways = append(one.ways, way)
	one.lines = append(one.lines, way.Line())
	one.bounds = district.Bounds(append(slices.Clone(way.Road.Line), one.bounds.Min, one.bounds.Max)...)
}

// distanceTo is roughly how far a point is from the edge of its nearest way. Far from the bridge it is just very large.
func (one *bridge) distanceTo(at vec) float32 {
	const near = 40 * district.Metre
	least := float32(math.MaxFloat32)
	if !one.bounds.Grow(near).Contains(mesh.PointOf(at)) {
		return least
	}
	for i, line := range one.lines {
		for _, point := range line {
			least = min(least, mesh.LevelDistance(point, at)-one.ways[i].Reach())
		}
	}
	return least
}

// chooseStyle gives arches to a bridge over a river, and stone to one that is cobbled or that no cars cross.
func (b builder) chooseStyle(one *bridge) style {
	const widestBrook, narrowestRiver, lowestArch = 10, 50, 2.4
	var longestOverWater float32
	for _, line := range one.lines {
		var overWater float32
		for s := range line.sides() {
			if b.land.IsWater(s.middle()) && s.middle().Y()-b.land.Surface(s.middle()) > lowestArch {
				overWater += s.length()
			}
		}
		longestOverWater = max(longestOverWater, overWater)
	}
	main := one.ways[0]
	isCobbled := main.Road.Surfacing == district.Cobbled || main.Road.Class == district.Mall
	isForTraffic := main.Driven || main.Road.Class == district.Railway
	switch {
	case b.endsOverWater(one):
		return jetty
	case isCobbled && main.Road.Class != district.Main, !isForTraffic && longestOverWater > narrowestRiver:
		return stoneBridge
	case isForTraffic && longestOverWater > widestBrook:
		return concreteBridge
	default:
		return beamBridge
	}
}

// endsOverWater reports whether fewer than two ends of a bridge's ways reach land or another bridge, and one stops over water.
func (b builder) endsOverWater(one *bridge) bool {
	const beyondEnd = 6
	landed, stopped := 0, 0
	for _, line := range one.lines {
		last := len(line) - 1
		for _, end := range []side{{From: line[1], To: line[0]}, {From: line[last-1], To: line[last]}} {
			beyond := end.To.Add(end.ahead().Mul(beyondEnd))
			_, goesOn := one.deck.HeightAt(beyond)
			switch {
			case goesOn:
			case b.land.IsWater(end.To) && b.land.IsWater(beyond) && b.land.Top(beyond) <= b.land.Surface(beyond):
				stopped++
			default:
				landed++
			}
		}
	}
	return stopped > 0 && landed < 2
}

// addRim closes the edge of a deck, and guards it wherever there is a drop.
func (b builder) addRim(rim side, of style) {
	const inset = 0.18
	outward := rim.right()
	b.addWallFace(render.Always, of.body, rim.raised(-terrain.BridgeThickness), rim)
	needsGuard := func(at vec) bool { return b.hasRoomAtEdge(at, outward) }
	for part := range rim.moved(outward.Mul(-inset)).partsWhere(needsGuard) {
		if of.walled {
			m := b.solidAt(nearby|render.FarIfFine, part.middle())
			wall{left: inset, right: inset, top: 0.92, paint: of.body, topPaint: coping}.addTo(m, part)
			wall{left: inset + 0.04, right: inset + 0.05, bottom: 0.92, top: 1.04, paint: coping, topPaint: coping}.addTo(m, part)
			continue
		}
		kerb := wall{left: inset, right: inset + 0.08, bottom: -0.15, top: 0.15, paint: coping, topPaint: coping}
		kerb.addTo(b.solidAt(nearby, part.middle()), part)
		if !of.open {
			b.addRailing(part.raised(kerb.top))
		}
	}
}
