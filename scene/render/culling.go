package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// tileFilter says which tiles a pass draws.
type tileFilter struct {
	sides [4]mgl32.Vec4
	eye   mgl32.Vec3
	// The ranges end at these distances from the eye. Nothing beyond farEnd is drawn.
	nearEnd, middlingEnd, farEnd float32
	// skyline passes the tiles beyond farEnd too, if they rise above the horizon.
	skyline bool
	// ranges leaves out the tiles of other ranges.
	ranges Range
}

// allAsFar passes every tile in a view, in its far form.
func allAsFar(toClip mgl32.Mat4) tileFilter {
	return tileFilter{sides: sidesOf(toClip), farEnd: math.MaxFloat32, ranges: Always}
}

// withSkyline passes the hills beyond the haze, whose outline still shows against the sky.
func (f tileFilter) withSkyline() tileFilter {
	f.skyline = true
	return f
}

// risesAboveHorizon is true from the angle at which air.glsl makes the haze darker than the sky.
func (f *tileFilter) risesAboveHorizon(t *tile, distance float32) bool {
	const lowestSeen = 0.02
	return t.high.Y()-f.eye.Y() > lowestSeen*distance
}

// toHorizon passes tiles at any distance.
func (f tileFilter) toHorizon() tileFilter {
	f.farEnd = math.MaxFloat32
	return f
}

func (f tileFilter) within(ranges Range) tileFilter {
	f.ranges &= ranges
	return f
}

// outOfRange is the range of a tile beyond the far one.
const outOfRange Range = 0

func (f *tileFilter) rangeAt(distance float32) Range {
	switch {
	case distance < f.nearEnd:
		return Near
	case distance < f.middlingEnd:
		return Middling
	case distance < f.farEnd:
		return Far | FarIfFine
	default:
		return outOfRange
	}
}

// distanceFrom is to the nearest point of the tile's square on the ground. It is asked of every tile in every frame.
func (t *tile) distanceFrom(eye *mgl32.Vec3) float32 {
	x := beyond(t.centre[0]-eye[0], t.halfSide)
	y := t.centre[1] - eye[1]
	z := beyond(t.centre[2]-eye[2], t.halfSide)
	return float32(math.Sqrt(float64(x*x + y*y + z*z)))
}

// beyond is how far an offset, of either sign, goes past a limit.
func beyond(offset, limit float32) float32 {
	switch {
	case offset > limit:
		return offset - limit
	case offset < -limit:
		return -offset - limit
	default:
		return 0
	}
}

// box is upright, and has its sides along the axes.
type box struct {
	low, high mgl32.Vec3
}

func boxAround(centre mgl32.Vec3, halfSide float32) box {
	margin := mgl32.Vec3{halfSide, halfSide, halfSide}
	return box{low: centre.Sub(margin), high: centre.Add(margin)}
}

func (b *box) include(point mgl32.Vec3) {
	for axis, value := range point {
		b.low[axis] = min(b.low[axis], value)
		b.high[axis] = max(b.high[axis], value)
	}
}

// gapTo is how far outside the box a point lies along each axis.
func (b *box) gapTo(point mgl32.Vec3) (gap mgl32.Vec3) {
	for axis := range gap {
		gap[axis] = max(b.low[axis]-point[axis], point[axis]-b.high[axis], 0)
	}
	return gap
}

// sidesOf returns the four planes around a view. Each is positive on the inside.
func sidesOf(toClip mgl32.Mat4) [4]mgl32.Vec4 {
	x, y, w := toClip.Row(0), toClip.Row(1), toClip.Row(3)
	return [...]mgl32.Vec4{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)}
}

// sees reports whether any of a box may lie within the sides of the view.
func (f *tileFilter) sees(b *box) bool {
	for i := range f.sides {
		plane := &f.sides[i]
		farthestInside := plane[3]
		for axis := range 3 {
			if plane[axis] > 0 {
				farthestInside += plane[axis] * b.high[axis]
			} else {
				farthestInside += plane[axis] * b.low[axis]
			}
		}
		if farthestInside < 0 {
			return false
		}
	}
	return true
}

// batch is tiles that follow each other in a layer's indices, and take one draw call.
type batch struct {
	firstIndex, endIndex int
	// distance is that of the nearest tile.
	distance float32
}

// appendBatches gathers the tiles of a layer that pass the filter.
func (f *tileFilter) appendBatches(batches []batch, l *layer, mostWastedIndices int) []batch {
	withSkyline := f.skyline || l.ranges&OverHaze != 0
	canExtend := false
	for i := range l.tiles {
		t := &l.tiles[i]
		distance := t.distanceFrom(&f.eye)
		tileRange := f.rangeAt(distance)
		if tileRange == outOfRange && withSkyline && f.risesAboveHorizon(t, distance) {
			tileRange = Far
		}
		if tileRange == outOfRange {
			continue
		}
		if tileRange&l.ranges&f.ranges == 0 {
			// Another layer or pass draws this tile, so no batch may run over it.
			canExtend = false
			continue
		}
		if !f.sees(&t.box) {
			continue
		}
		if canExtend {
			last := &batches[len(batches)-1]
			if t.firstIndex-last.endIndex <= mostWastedIndices {
				last.endIndex = t.endIndex
				last.distance = min(last.distance, distance)
				continue
			}
		}
		batches = append(batches, batch{firstIndex: t.firstIndex, endIndex: t.endIndex, distance: distance})
		canExtend = true
	}
	return batches
}

// drawSurface draws the tiles of one surface with the pass in use. The nearest of each layer go first, so that they hide the rest.
func (r *Renderer) drawSurface(s *Set, surface Surface, filter tileFilter) {
	// A few triangles out of view cost less than another draw call.
	mostWastedIndices := 3 * 1200
	if r.direct {
		mostWastedIndices = 3 * 60
	}
	batches := r.batches
	for i := range s.layers {
		l := &s.layers[i]
		if l.surface != surface || l.ranges&filter.ranges == 0 {
			continue
		}
		if l.ranges&OnlyIfFine != 0 && r.shading != fine {
			continue
		}
		batches = filter.appendBatches(batches[:0], l, mostWastedIndices)
		slices.SortStableFunc(batches, func(a, b batch) int { return cmp.Compare(a.distance, b.distance) })
		for _, b := range batches {
			r.drawIndices(l.geometry, b.firstIndex, b.endIndex-b.firstIndex)
		}
	}
	r.batches = batches
}
