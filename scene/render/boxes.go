package render

import "github.com/go-gl/mathgl/mgl32"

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

func (b *box) widened(margin float32) box {
	return box{low: boxAround(b.low, margin).low, high: boxAround(b.high, margin).high}
}

func (b *box) diagonal() float32 { return b.high.Sub(b.low).Len() }

// placed returns a box around it, once a matrix has turned and moved it.
func (b *box) placed(m *mgl32.Mat4) box {
	var around box
	for row := range 3 {
		low, high := m[12+row], m[12+row]
		for axis := range 3 {
			ofLow, ofHigh := m[4*axis+row]*b.low[axis], m[4*axis+row]*b.high[axis]
			low += min(ofLow, ofHigh)
			high += max(ofLow, ofHigh)
		}
		around.low[row], around.high[row] = low, high
	}
	return around
}

// gapTo is how far outside the box a point lies along each axis.
func (b *box) gapTo(point mgl32.Vec3) (gap mgl32.Vec3) {
	for axis := range gap {
		gap[axis] = max(b.low[axis]-point[axis], point[axis]-b.high[axis], 0)
	}
	return gap
}

// isFartherThan reports whether all of it is farther from an eye than a distance.
func (b *box) isFartherThan(eye *mgl32.Vec3, distance float32) bool {
	var squared float32
	for axis, place := range eye {
		if gap := b.low[axis] - place; gap > 0 {
			squared += gap * gap
		} else if gap := place - b.high[axis]; gap > 0 {
			squared += gap * gap
		}
	}
	return squared > distance*distance
}

// sidesOf returns the four planes around a view. Each is positive on the inside.
func sidesOf(toClip mgl32.Mat4) [4]mgl32.Vec4 {
	x, y, w := toClip.Row(0), toClip.Row(1), toClip.Row(3)
	return [...]mgl32.Vec4{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)}
}

// isWithin reports whether any of it may lie within the sides of a view.
func (b *box) isWithin(sides *[4]mgl32.Vec4) bool {
	for i := range sides {
		plane := &sides[i]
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
