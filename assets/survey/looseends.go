package survey

import (
	"slices"

	"stiny/engine/district"
)

// onLineDistance is how near to a line an end counts as lying on it. It is less than anyone would leave on purpose.
const onLineDistance = district.Metre / 4

// tieLooseEnds joins a way to another on whose line it ends, by giving that one the point too. An export that simplifies its
// lines drops such points. The two must be on one level, unless they are steps and the bridge that they climb to.
func tieLooseEnds(ways []*way) {
	walked := walkedOf(ways)
	uses := map[district.Point]int{}
	for _, w := range walked {
		for _, point := range w.Line {
			uses[point]++
		}
	}
	nearWays := newIndex(walked, (*way).bounds)
	for _, w := range walked {
		for _, end := range []district.Point{w.Line[0], lastOf(w.Line)} {
			if uses[end] > 1 {
				continue
			}
			for _, other := range nearWays.near(district.Bounds(end).Grow(onLineDistance)) {
				climbs := w.Class == district.Steps && w.Level == district.OnGround && other.Bridge
				if other != w && (other.Level == w.Level || climbs) && other.takeIn(end) {
					break
				}
			}
		}
	}
}

// takeIn adds a point to the way's line, if it lies on it.
func (w *way) takeIn(point district.Point) (taken bool) {
	for i := 1; i < len(w.Line); i++ {
		stretch := district.Segment{A: w.Line[i-1], B: w.Line[i]}
		if point != stretch.A && point != stretch.B && stretch.Nearest(point).Within(onLineDistance, point) {
			w.Line = slices.Insert(slices.Clone(w.Line), i, point)
			return true
		}
	}
	return false
}
