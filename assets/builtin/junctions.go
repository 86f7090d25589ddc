package builtin

import (
	"slices"

	"stiny/engine/district"
)

const (
	// endReach is how far the end of a street is moved to meet another.
	endReach = 20 * district.Metre
	// sameSpot is how near a bend must be to serve as a junction.
	sameSpot = 3 * district.Metre
)

// joinStreets gives streets a shared point wherever they meet or cross.
func joinStreets(streets [][]district.Point) {
	for i := range streets {
		for _, last := range []bool{false, true} {
			end := &streets[i][0]
			if last {
				end = &streets[i][len(streets[i])-1]
			}
			joinEnd(streets, i, end)
		}
	}
	for i := range streets {
		for j := range i {
			for joinCrossing(&streets[i], &streets[j]) {
			}
		}
	}
}

func joinEnd(streets [][]district.Point, own int, end *district.Point) {
	street, after, gap := -1, 0, endReach
	for i, line := range streets {
		for k := 1; k < len(line) && i != own; k++ {
			if d := end.Distance(district.Segment{A: line[k-1], B: line[k]}.Nearest(*end)); d < gap {
				street, after, gap = i, k, d
			}
		}
	}
	if street >= 0 {
		line := &streets[street]
		*end = junctionOn(line, after, district.Segment{A: (*line)[after-1], B: (*line)[after]}.Nearest(*end))
	}
}

// joinCrossing joins the first crossing that is not yet a junction.
func joinCrossing(a, b *[]district.Point) bool {
	for i := 1; i < len(*a); i++ {
		for k := 1; k < len(*b); k++ {
			s, t := district.Segment{A: (*a)[i-1], B: (*a)[i]}, district.Segment{A: (*b)[k-1], B: (*b)[k]}
			if p, crossed := s.Crossing(t); crossed && s.A != t.A && s.A != t.B && s.B != t.A && s.B != t.B {
				*a = slices.Insert(*a, i, junctionOn(b, k, p))
				return true
			}
		}
	}
	return false
}

// junctionOn returns a point of the line at p, which lies just before index.
func junctionOn(line *[]district.Point, index int, p district.Point) district.Point {
	for _, bend := range (*line)[index-1 : index+1] {
		if bend.Within(sameSpot, p) {
			return bend
		}
	}
	*line = slices.Insert(*line, index, p)
	return p
}
