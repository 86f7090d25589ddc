package city

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// road is a road of the map, with what the map leaves unsaid filled in.
type road struct {
	district.Road
	roadStyle
	line []vec
}

type roadStyle struct {
	paint groundPaint
	// halfWidth leaves out the pavements.
	halfWidth float32
	pavements pavementWidths
	driven    bool
}

type pavementWidths struct {
	left, right float32
}

// roadSide is the left or the right of a road.
type roadSide struct {
	// sign turns a distance from the middle into one to the right.
	sign          float32
	pavementWidth float32
}

const mostLanes = 6

var styleOfClass = map[district.RoadClass]roadStyle{
	district.Highway: {paint: onLayer(asphalt, mainRoadLayer), halfWidth: 5, driven: true},
	district.Main:    {paint: onLayer(asphalt, mainRoadLayer), halfWidth: 4.2, driven: true, pavements: onBothSides(2.2)},
	district.Street:  {paint: asphalt, halfWidth: 3.1, driven: true, pavements: onBothSides(1.7)},
	district.Service: {paint: onLayer(asphalt, laneLayer), halfWidth: 1.8, driven: true},
	district.Mall:    {paint: footSetts, halfWidth: 3.2},
	district.Footway: {paint: paving, halfWidth: 1.1},
	district.Trail:   {paint: dirt, halfWidth: 1.2},
	district.Railway: {paint: ballast, halfWidth: 1.4},
	district.Stream:  {paint: water, halfWidth: 1.2},
}

var taggedPavements = map[district.Sides]pavementWidths{
	district.NoSide:    {},
	district.LeftSide:  {left: 2},
	district.RightSide: {right: 2},
	district.BothSides: onBothSides(2),
}

func onBothSides(width float32) pavementWidths { return pavementWidths{left: width, right: width} }

func roadOf(mapped district.Road) *road {
	const longestSegment, halfLane, narrowestHalf, widestHalf = 50, 1.6, 2.4, 12
	r := &road{Road: mapped, roadStyle: styleOfClass[mapped.Class], line: subdivide(mesh.GroundLine(mapped.Line), longestSegment)}
	if mapped.Lanes > 0 && r.driven && mapped.Class != district.Service {
		r.halfWidth = max(float32(min(mapped.Lanes, mostLanes))*halfLane, narrowestHalf)
	}
	if mapped.Width > 0 {
		r.halfWidth = mgl32.Clamp(metres(mapped.Width)/2, r.halfWidth/2, widestHalf)
	}
	r.followSurfacing()
	if widths, tagged := taggedPavements[mapped.Pavements]; tagged && r.driven {
		r.pavements = widths
	}
	return r
}

func (r *road) followSurfacing() {
	switch {
	case r.driven && (r.Surfacing == district.Cobbled || r.Surfacing == district.Paved):
		r.paint = roadSetts
	case r.Surfacing == district.Cobbled:
		r.paint = footSetts
	case r.Surfacing == district.Paved:
		r.paint = paving
	case r.Surfacing == district.Unpaved:
		r.paint = dirt
		r.pavements = pavementWidths{}
	case r.Surfacing == district.Tarred && r.Class == district.Trail:
		r.paint = tarredPath
	}
}

// reach is from the middle to the outer edge of the wider pavement.
func (r *road) reach() float32 { return r.halfWidth + max(r.pavements.left, r.pavements.right) }

func (r *road) hasPavement() bool { return r.reach() > r.halfWidth }

func (r *road) carriesPeople() bool { return r.Class != district.Railway && r.Class != district.Stream }

func (r *road) sides() [2]roadSide {
	return [2]roadSide{{sign: -1, pavementWidth: r.pavements.left}, {sign: 1, pavementWidth: r.pavements.right}}
}

func (b *builder) layRoads() {
	const wetEnoughToStreak = 150
	corners := b.roundCorners()
	// Within a tile, what lies on top is drawn first.
	topFirst := slices.Clone(b.site.roads)
	slices.SortStableFunc(topFirst, func(p, q *road) int { return cmp.Compare(q.paint.Layer, p.paint.Layer) })
	for _, r := range topFirst {
		b.pave(r.paint, r.line, r.halfWidth)
		if r.paint.Wet > wetEnoughToStreak {
			b.World.LightMap.Ribbon(wetRoad, r.line, 2*r.halfWidth)
		}
		b.layRails(r)
		b.markLanes(r)
	}
	for _, r := range b.site.roads {
		if r.hasPavement() {
			b.layPavements(r)
			b.layKerbs(r, corners)
		}
	}
	b.layCrossings()
}

// layPavements lays one band for both sides, under the road.
func (b *builder) layPavements(r *road) {
	middle := beside(r.line, (r.pavements.right-r.pavements.left)/2)
	b.pave(paving, middle, r.halfWidth+(r.pavements.left+r.pavements.right)/2)
}

// pave lays a band with round ends, so that roads meet without a notch.
func (b *builder) pave(paint groundPaint, line []vec, halfWidth float32) {
	left := beside(line, -halfWidth)
	right := beside(line, halfWidth)
	forWalking := paint.Layer > waterLayer && paint.Layer <= footwayLayer
	besideRoad := paint == paving && halfWidth > 2
	for i := 1; i < len(line); i++ {
		ranges := render.Always
		inPlay := b.district.Area.Contains(mesh.PointOf(line[i]))
		if forWalking && (besideRoad || !inPlay) {
			// From afar, these are hardly missed.
			ranges = nearby | render.FarIfFine
		}
		b.meshAt(render.Ground, ranges, line[i]).Level(paint.Pack(), left[i-1], right[i-1], right[i], left[i])
	}
	for _, end := range []vec{line[0], line[len(line)-1]} {
		if b.isFurnished(end) {
			rim := mesh.Circle(end, halfWidth, 10)[1:]
			b.meshAt(render.Ground, nearby, end).Level(paint.Pack(), rim...)
		}
	}
}

// layKerbs leaves gaps where another road joins, and where a rounded corner has its own kerb.
func (b *builder) layKerbs(r *road, corners grid[corner]) {
	needsKerb := func(at vec) bool {
		rounds := func(c corner) bool { return c.at.Sub(at).Len() < c.reach-0.15 }
		return b.isFurnished(at) && b.site.distanceToCarriageway(at) > 0.02 && !slices.ContainsFunc(corners.near(at), rounds)
	}
	for _, side := range r.sides() {
		if side.pavementWidth == 0 {
			continue
		}
		edge := beside(r.line, side.sign*(r.halfWidth+0.08))
		for part := range partsWhere(edge, needsKerb) {
			b.addKerb(part)
		}
	}
}

var kerbstone = render.SolidPaint{Color: mesh.RGB(0x84807a), Material: material.Concrete, Gloss: 90}.Pack()

func (b *builder) addKerb(s segment) {
	const width, height = 0.17, 0.09
	addBar(b.meshAt(render.Solid, nearby, s.middle()), kerbstone, s, width, 0, height)
}

func (b *builder) layRails(r *road) {
	const halfGauge, railWidth = 0.72, 0.06
	if r.Class != district.Railway {
		return
	}
	for _, offset := range []float32{-halfGauge, halfGauge} {
		for rail := range segmentsOf(beside(r.line, offset)) {
			b.paintStripe(rail, railWidth)
		}
	}
}

// markLanes paints dashes between the lanes of a large road, except across junctions.
func (b *builder) markLanes(r *road) {
	const dashLength, dashWidth = 3.0, 0.14
	large := r.Class == district.Main || r.Class == district.Highway
	if !large || r.paint.Material != material.Asphalt {
		return
	}
	lanes := min(cmp.Or(r.Lanes, 2), mostLanes)
	for lane := 1; lane < lanes; lane++ {
		divider := beside(r.line, r.halfWidth*(2*float32(lane)/float32(lanes)-1))
		for at, ahead := range along(divider, spacing{first: 3, step: 9}) {
			if b.site.distanceToOtherCarriageway(at, r) > 2.5 {
				half := ahead.Mul(dashLength / 2)
				b.paintStripe(segment{from: at.Sub(half), to: at.Add(half)}, dashWidth)
			}
		}
	}
}

func (b *builder) paintStripe(s segment, width float32) {
	aside := s.right().Mul(width / 2)
	m := b.meshAt(render.Ground, nearby, s.from)
	m.Level(roadMarking.Pack(), s.from.Sub(aside), s.from.Add(aside), s.to.Add(aside), s.to.Sub(aside))
}
