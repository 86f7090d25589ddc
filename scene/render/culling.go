package render

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// tileFilter says which tiles a pass draws.
type tileFilter struct {
	toClip mgl32.Mat4
	eye    mgl32.Vec3
	// The ranges end at these distances from the eye. Nothing beyond farEnd is drawn.
	nearEnd, middlingEnd, farEnd float32
	// ranges leaves out the tiles of other ranges.
	ranges Range
}

// allAsFar passes every tile in a view, in its far form.
func allAsFar(toClip mgl32.Mat4) tileFilter {
	return tileFilter{toClip: toClip, farEnd: math.MaxFloat32, ranges: Always}
}

// toHorizon passes tiles beyond the haze too, whose outline still shows against the sky.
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

func (f tileFilter) rangeAt(distance float32) Range {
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

// distanceFrom is to the nearest point of the tile's square on the ground.
func (t *tile) distanceFrom(eye mgl32.Vec3) float32 {
	toCentre := t.centre.Sub(eye)
	x := max(mgl32.Abs(toCentre.X())-t.halfSide, 0)
	z := max(mgl32.Abs(toCentre.Z())-t.halfSide, 0)
	return mgl32.Vec3{x, toCentre.Y(), z}.Len()
}

// box is upright, and has its sides along the axes.
type box struct {
	low, high mgl32.Vec3
}

// gapTo is how far outside the box a point lies along each axis.
func (b *box) gapTo(point mgl32.Vec3) (gap mgl32.Vec3) {
	for axis := range gap {
		gap[axis] = max(b.low[axis]-point[axis], point[axis]-b.high[axis], 0)
	}
	return gap
}

// inView reports whether any of the box may lie within the four sides of a view.
func (b *box) inView(toClip mgl32.Mat4) bool {
	x, y, w := toClip.Row(0), toClip.Row(1), toClip.Row(3)
	for _, plane := range [...]mgl32.Vec4{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)} {
		farthestInside := plane.W()
		for axis := range 3 {
			farthestInside += max(plane[axis]*b.low[axis], plane[axis]*b.high[axis])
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
func (f tileFilter) appendBatches(batches []batch, l *layer) []batch {
	// A few triangles out of view cost less than another draw call.
	const mostWastedIndices = 3 * 1200
	canExtend := false
	for i := range l.tiles {
		t := &l.tiles[i]
		distance := t.distanceFrom(f.eye)
		tileRange := f.rangeAt(distance)
		if tileRange == outOfRange {
			continue
		}
		if tileRange&l.ranges&f.ranges == 0 {
			// Another layer or pass draws this tile, so no batch may run over it.
			canExtend = false
			continue
		}
		if !t.inView(f.toClip) {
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
	batches := r.batches
	for i := range s.layers {
		l := &s.layers[i]
		if l.surface != surface {
			continue
		}
		batches = filter.appendBatches(batches[:0], l)
		slices.SortStableFunc(batches, func(a, b batch) int { return cmp.Compare(a.distance, b.distance) })
		for _, b := range batches {
			r.drawIndices(l.geometry, b.firstIndex, b.endIndex-b.firstIndex)
		}
	}
	r.batches = batches
}
