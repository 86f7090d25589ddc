package render

import (
	"cmp"
	"slices"
)

// copyGroup is copies that stand near each other. Most groups are too far off or out of view, and are passed over whole.
type copyGroup struct {
	// The box holds all of each.
	box
	// A group has either a few copies or two smaller groups.
	copies []placedCopy
	groups []copyGroup
}

// groupCopies cuts them into halves across the longer side of their ground, and each of those again until it has few.
func groupCopies(copies []placedCopy) []copyGroup {
	const few, x, z = 12, 0, 2
	around := boxAroundCopies(copies)
	if len(copies) <= few {
		return []copyGroup{{box: around, copies: copies}}
	}
	axis := x
	if size := around.high.Sub(around.low); size[z] > size[x] {
		axis = z
	}
	slices.SortFunc(copies, func(a, b placedCopy) int { return cmp.Compare(a.origin()[axis], b.origin()[axis]) })
	half := len(copies) / 2
	return []copyGroup{{box: around, groups: slices.Concat(groupCopies(copies[:half]), groupCopies(copies[half:]))}}
}

func boxAroundCopies(copies []placedCopy) box {
	all := boxAround(copies[0].origin(), 0)
	for i := range copies {
		one := boxAround(copies[i].origin(), copies[i].radius)
		all.include(one.low)
		all.include(one.high)
	}
	return all
}
