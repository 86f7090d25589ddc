package terrain

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/engine/district"
)

// verge is how far beyond its pavements a road is still level.
const verge = 0.4

// roadway is what the ways of one level make of a point.
type roadway struct {
	height float32
	// gap is the distance to the nearest verge, or 0 within one.
	gap float32
	// distance is that to the nearest middle of a way.
	distance float32
}

// influence is what one way makes of a point.
type influence struct {
	roadway
	weight float32
}

// influences yields those of the ways around a point, each of which is level across. On its own middle a way outweighs all others.
func (n *network) influences(at vec, wanted func(*Way) bool) iter.Seq[influence] {
	const gapSoftening, middleSoftening, railSoftening = 0.3, 0.25, 6
	return func(yield func(influence) bool) {
		stretches := n.near(at)
		for len(stretches) > 0 {
			way := stretches[0].way
			count := 1
			for count < len(stretches) && stretches[count].way == way {
				count++
			}
			ofWay := stretches[:count]
			stretches = stretches[count:]
			if !wanted(way) {
				continue
			}
			s, share, distance := nearestOf(ofWay, at)
			i := influence{roadway: roadway{height: s.heightAt(share), gap: s.gapTo(at, distance), distance: distance}}
			if way.isRailway() {
				// Nobody walks on rails, so they take the height of any road that they lie in.
				i.distance += railSoftening
			}
			remoteness := (i.gap + gapSoftening) * (i.distance + middleSoftening)
			i.weight = way.Reach() / (remoteness * remoteness * remoteness)
			if i.gap < widestShoulder && !yield(i) {
				return
			}
		}
	}
}

// roadwayAt blends the ways of a level. Its weight is 0 if there is none within a shoulder's width.
func (n *network) roadwayAt(at vec, level district.Level) influence {
	blend := influence{roadway: roadway{gap: widestShoulder, distance: math.MaxFloat32}}
	for i := range n.influences(at, func(way *Way) bool { return way.level == level }) {
		blend.add(i.height, i.weight)
		blend.gap = min(blend.gap, i.gap)
		blend.distance = min(blend.distance, i.distance)
	}
	return blend
}

func (i *influence) add(height, weight float32) {
	if weight > 0 {
		i.weight += weight
		i.height = curve.Lerp(i.height, height, weight/i.weight)
	}
}

// deckAt is roadwayAt for a bridge or tunnel. Close to its own middle, where no notch can be cut, it also bends to the ways of other
// levels that branch off.
func (n *network) deckAt(at vec, level district.Level) influence {
	const bendsWithin, fadesOver = 1.1, 1
	blend := n.roadwayAt(at, level)
	own := blend.roadway
	closeness := 1 - curve.Smoothstep(0, fadesOver, own.distance-bendsWithin)
	if closeness == 0 {
		return blend
	}
	for i := range n.influences(at, func(way *Way) bool { return way.level != level && !way.isRailway() }) {
		likeness := 1 - curve.Smoothstep(0, fadesOver, mgl32.Abs(i.height-own.height)-bendsWithin)
		blend.add(i.height, i.weight*likeness)
	}
	blend.height = curve.Lerp(own.height, blend.height, closeness)
	return blend
}

func nearestOf(stretches []*stretch, at vec) (nearest *stretch, share, distance float32) {
	least := float32(math.MaxFloat32)
	for _, s := range stretches {
		if itsShare, squaredDistance := s.nearest(at); squaredDistance < least {
			nearest, share, least = s, itsShare, squaredDistance
		}
	}
	return nearest, share, float32(math.Sqrt(float64(least)))
}

// gapTo takes a point and its distance from the stretch. A way is round at its bends, but is cut off square at its ends, so that it
// does not flatten the way that goes on from there.
func (s *stretch) gapTo(at vec, distance float32) float32 {
	reach := s.way.Reach() + verge
	along, right := s.measure(at)
	beforeStart := along < 0 && s.from == s.way.nodes[0]
	afterEnd := along > s.length && s.to == s.way.nodes[len(s.way.nodes)-1]
	if !beforeStart && !afterEnd {
		return max(distance-reach, 0)
	}
	beyond := max(-along, along-s.length)
	aside := max(right-reach, -right-reach, 0)
	return vec{beyond, 0, aside}.Len()
}
