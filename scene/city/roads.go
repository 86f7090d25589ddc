package city

import (
	"cmp"
	"math"
	"slices"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// road is a road of the map, with what the map leaves unsaid filled in.
type road struct {
	district.Road
	terrain.Section
	paint groundPaint
	line  []vec
	// isTramway is true of rails that lie in a street.
	isTramway bool
}

// roadSide is the left or the right of a road.
type roadSide struct {
	// sign turns a distance from the middle into one to the right.
	sign          float32
	pavementWidth float32
}

var paintOfClass = map[district.RoadClass]groundPaint{
	district.Highway: onLayer(asphalt, mainRoadLayer),
	district.Main:    onLayer(asphalt, mainRoadLayer),
	district.Street:  asphalt,
	district.Service: onLayer(asphalt, laneLayer),
	district.Mall:    footSetts,
	district.Footway: paving,
	district.Steps:   paving,
	district.Trail:   dirt,
	district.Railway: ballast,
	district.Stream:  water,
}

func roadOf(mapped district.Road) *road {
	const longestSegment = 50
	r := &road{Road: mapped, Section: terrain.SectionOf(mapped), line: subdivide(mesh.GroundLine(mapped.Line), longestSegment)}
	switch {
	case r.Driven && (r.Surfacing == district.Cobbled || r.Surfacing == district.Paved):
		r.paint = roadSetts
	case r.Surfacing == district.Cobbled:
		r.paint = footSetts
	case r.Surfacing == district.Paved:
		r.paint = paving
	case r.Surfacing == district.Unpaved:
		r.paint = dirt
	case r.Surfacing == district.Tarred && r.Class == district.Trail:
		r.paint = tarredPath
	default:
		r.paint = paintOfClass[r.Class]
	}
	return r
}

// PaintsOf is for package works.
func (b *builder) PaintsOf(mapped district.Road) (carriageway, pavement render.GroundPaint) {
	r := roadOf(mapped)
	b.site.tellTramway(r)
	return r.paint, paving
}

func (r *road) hasPavement() bool { return r.Reach() > r.HalfWidth }

func (r *road) carriesPeople() bool { return r.Class != district.Railway && r.Class != district.Stream }

func (r *road) sides() [2]roadSide {
	return [2]roadSide{{sign: -1, pavementWidth: r.Section.Pavements.Left}, {sign: 1, pavementWidth: r.Section.Pavements.Right}}
}

func (b *builder) layRoads() {
	const wetEnoughToStreak = 150
	corners := b.roundCorners()
	for _, r := range b.site.roads {
		b.pave(r.paint, r.line, r.HalfWidth)
		if r.paint.Wet > wetEnoughToStreak {
			b.World.LightMap.Ribbon(wetRoad, r.line, 2*r.HalfWidth)
		}
		b.layRails(r)
		b.markLanes(r)
		if r.hasPavement() && slices.ContainsFunc(r.line, b.isFurnished) {
			b.layPavements(r)
			b.layKerbs(r, corners)
		}
	}
	b.layCrossings()
}

// layPavements lays one band for both sides, under the road.
func (b *builder) layPavements(r *road) {
	middle := beside(r.line, (r.Section.Pavements.Right-r.Section.Pavements.Left)/2)
	b.pave(paving, middle, r.HalfWidth+(r.Section.Pavements.Left+r.Section.Pavements.Right)/2)
}

// pavementRanges are those of pavements, and of the paths outside the play area.
const pavementRanges = nearby | render.FarIfFine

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
			ranges = pavementRanges
		}
		// At a sharp bend, the inner corners of a short piece cross over.
		b.lay(paint, ranges, hullOf(left[i-1], right[i-1], right[i], left[i])...)
	}
	last := len(line) - 1
	b.roundEnd(paint, segment{from: line[1], to: line[0]}, halfWidth)
	b.roundEnd(paint, segment{from: line[last-1], to: line[last]}, halfWidth)
}

// roundEnd lays half a disc beyond the end of a segment.
func (b *builder) roundEnd(paint groundPaint, s segment, radius float32) {
	const sides = 5
	if !b.isFurnished(s.to) {
		return
	}
	rightward := mesh.BearingOf(s.right())
	var rim []vec
	for corner := range sides + 1 {
		spoke := mesh.Bearing(rightward - math.Pi*float32(corner)/sides)
		rim = append(rim, s.to.Add(spoke.Mul(radius)))
	}
	b.lay(paint, nearby, rim...)
}

// layKerbs leaves gaps where another road joins, where people cross, and where a rounded corner has its own kerb.
func (b *builder) layKerbs(r *road, corners grid[corner]) {
	needsKerb := func(at vec) bool {
		rounds := func(c corner) bool { return c.at.Sub(at).Len() < c.reach-0.15 }
		if !b.isFurnished(at) || slices.ContainsFunc(corners.near(at), rounds) {
			return false
		}
		return b.site.distanceToCarriageway(at) > 0.02 && b.site.distanceToRoute(at) > kerbGap
	}
	for _, side := range r.sides() {
		if side.pavementWidth == 0 {
			continue
		}
		edge := beside(r.line, side.sign*(r.HalfWidth+0.08))
		for part := range partsWhere(edge, needsKerb) {
			b.addKerb(part)
		}
	}
}

// kerbGap is how near to a route a kerb ends.
const kerbGap = 0.6

var kerbstone = render.SolidPaint{Color: mesh.RGB(0x84807a), Material: material.Concrete, Gloss: 90}.Pack()

// addKerb follows the earth.
func (b *builder) addKerb(s segment) {
	const width, height, tolerance, steepest = 0.17, 0.09, 0.025, 0.6
	for piece := range segmentsOf(straightened(b.Land.Follow(s.line()), tolerance)) {
		if piece.length() > 0.05 && !piece.isSteeperThan(steepest) && b.Land.IsOpen(piece.middle(), 0) {
			addBar(b.MeshAt(render.Solid, nearby, piece.middle()), kerbstone, piece, width, -footing, height)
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
	lanes := min(cmp.Or(r.Lanes, 2), terrain.MostLanes)
	for lane := 1; lane < lanes; lane++ {
		divider := beside(r.line, r.HalfWidth*(2*float32(lane)/float32(lanes)-1))
		for at, ahead := range along(divider, spacing{first: 3, step: 9}) {
			if b.site.distanceToOtherCarriageway(at, r) > 2.5 {
				half := ahead.Mul(dashLength / 2)
				b.layBand(roadMarking, segment{from: at.Sub(half), to: at.Add(half)}, dashWidth)
			}
		}
	}
}
