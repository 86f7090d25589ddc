package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// tileGroup is tiles that follow each other in a layer. Most groups are too far off or out of view, and are passed over whole.
type tileGroup struct {
	// The box is around their triangles, and squares around what their distances are measured to.
	box
	squares box
	// A group has either a few tiles or a few smaller groups.
	tiles  []tile
	groups []tileGroup
}

// groupsOf returns a few.
func groupsOf(tiles []tile) []tileGroup {
	const few = 4
	size := few
	for size*few < len(tiles) {
		size *= few
	}
	var groups []tileGroup
	for members := range slices.Chunk(tiles, size) {
		group := tileGroup{tiles: members, box: members[0].box, squares: boxAround(members[0].centre, 0)}
		for _, t := range members {
			toCorner := mgl32.Vec3{t.halfSide, 0, t.halfSide}
			group.include(t.low)
			group.include(t.high)
			group.squares.include(t.centre.Sub(toCorner))
			group.squares.include(t.centre.Add(toCorner))
		}
		if len(members) > few {
			group.tiles, group.groups = nil, groupsOf(members)
		}
		groups = append(groups, group)
	}
	return groups
}

// farthest is a distance beyond which no tile of a layer has any presence.
func (f *tileFilter) farthest(ofLayer Range) float32 {
	ranges := ofLayer & f.ranges
	var end float32
	switch {
	case ranges&Far != 0 && (f.skyline || ofLayer&OverHaze != 0):
		return math.MaxFloat32
	case ranges&Middling != 0:
		end = max(f.middlingEnd, f.nearEnd) * (1 + middlingBand/2)
	case ranges&Near != 0:
		end = f.nearEnd * (1 + nearBand/2)
	}
	if ranges&(Far|FarIfFine) != 0 {
		end = max(end, f.farEnd*(1+farBand/2))
	}
	return end
}
