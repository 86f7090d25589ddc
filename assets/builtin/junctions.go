package builtin

import (
	"slices"

	"stiny/engine/district"
)

const (
	// endReach is how far the end of a street is moved to meet another.
	endReach = 20 * district.Metre
	// bendReach is how near a bend must be to serve as a junction.
	bendReach = 3 * district.Metre
)

// joinEnds moves each end of a street onto the nearest other street in reach, and gives the two a shared point.
func joinEnds(streets []polyline) {
	for i, street := range streets {
		street[0] = junctionNear(street[0], streets, i)
		last := len(street) - 1
		street[last] = junctionNear(street[last], streets, i)
	}
}

// joinCrossings gives streets a shared point wherever they cross.
func joinCrossings(streets []polyline) {
	for i := range streets {
		for j := range i {
			// Two streets may cross more than once.
			for joinFirstCrossing(&streets[i], &streets[j]) {
			}
		}
	}
}

// junctionNear makes a junction on the nearest street other than the end's own. With none in reach it returns the end itself.
func junctionNear(end district.Point, streets []polyline, own int) district.Point {
	var nearestStreet *polyline
	var nearestSegment int
	var nearest district.Point
	shortest := endReach
	for i, street := range streets {
		if i == own {
			continue
		}
		for index, segment := range street.segments() {
			candidate := segment.Nearest(end)
			if distance := end.Distance(candidate); distance < shortest {
				shortest = distance
				nearest = candidate
				nearestStreet = &streets[i]
				nearestSegment = index
			}
		}
	}
	if nearestStreet == nil {
		return end
	}
	return nearestStreet.addJunction(nearestSegment, nearest)
}

// joinFirstCrossing reports whether it found a crossing that was not yet a junction.
func joinFirstCrossing(first, second *polyline) bool {
	for firstIndex, firstSegment := range first.segments() {
		for secondIndex, secondSegment := range second.segments() {
			crossing, crossed := firstSegment.Crossing(secondSegment)
			if crossed && !shareAnEnd(firstSegment, secondSegment) {
				junction := second.addJunction(secondIndex, crossing)
				*first = slices.Insert(*first, firstIndex, junction)
				return true
			}
		}
	}
	return false
}

func shareAnEnd(first, second district.Segment) bool {
	return first.A == second.A || first.A == second.B || first.B == second.A || first.B == second.B
}

// addJunction inserts a point in the segment that ends at an index, and returns it. If a bend is near, it returns that instead.
func (p *polyline) addJunction(index int, point district.Point) district.Point {
	for _, bend := range (*p)[index-1 : index+1] {
		if bend.Within(bendReach, point) {
			return bend
		}
	}
	*p = slices.Insert(*p, index, point)
	return point
}
