package terrain

import (
	"math"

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

// roadwayAt blends the heights of the ways around a point, each of which is level across. On its own middle a way outweighs all others.
// It reports false if there is none within a shoulder's width.
func (n *network) roadwayAt(at vec, level district.Level) (roadway, bool) {
	const gapSoftening, middleSoftening, railSoftening = 0.3, 0.25, 6
	blend := roadway{gap: widestShoulder, distance: math.MaxFloat32}
	var weightedHeights, weights float32
	stretches := n.near(at)
	for len(stretches) > 0 {
		way := stretches[0].way
		count := 1
		for count < len(stretches) && stretches[count].way == way {
			count++
		}
		ofWay := stretches[:count]
		stretches = stretches[count:]
		if way.level != level {
			continue
		}
		s, share, distance := nearestOf(ofWay, at)
		gap := s.gapTo(at, distance)
		if gap >= widestShoulder {
			continue
		}
		if way.isRailway() {
			// Nobody walks on rails, so they take the height of any road that they lie in.
			distance += railSoftening
		}
		remoteness := (gap + gapSoftening) * (distance + middleSoftening)
		weight := way.Reach() / (remoteness * remoteness * remoteness)
		weightedHeights += weight * s.heightAt(share)
		weights += weight
		blend.gap = min(blend.gap, gap)
		blend.distance = min(blend.distance, distance)
	}
	if weights == 0 {
		return blend, false
	}
	blend.height = weightedHeights / weights
	return blend, true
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
