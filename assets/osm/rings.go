package osm

import (
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/geo"
	"github.com/paulmach/orb/planar"
)

// addPolygons makes areas of the ways that bound them. A river that an extract has cut still has its banks, so water is mended.
func (m *Map) addPolygons(tags Tags, outerWays, innerWays [][]orb.Point) {
	outlines, looseOutlines := joinIntoRings(outerWays)
	holes, looseHoles := joinIntoRings(innerWays)
	sound := len(outlines)
	isCut := slices.ContainsFunc(outerWays, hasGap)
	isMended := tags.IsWater() && isCut
	if isMended {
		outlines = append(outlines, mend(looseOutlines)...)
		holes = append(holes, mend(looseHoles)...)
	}
	if len(outlines) == 0 || len(looseOutlines) > 0 && !isMended {
		m.Note(Unclosed)
	}
	// A lake may have thousands of islands, and with one whole shore there is no doubt whose they are.
	isSole := len(outlines) == 1 && len(looseOutlines) == 0 && !isCut
	for i, outline := range outlines {
		polygon := orb.Polygon{outline}
		bound := outline.Bound()
		for _, hole := range holes {
			if bound.Union(hole.Bound()) == bound && (isSole || surrounds(outline, hole)) {
				polygon = append(polygon, hole)
			}
		}
		m.Areas = append(m.Areas, Area{Tags: tags, Polygon: polygon, Mended: i >= sound})
	}
}

// surrounds tries two points, since a hole of another outline may touch this one.
func surrounds(outline, hole orb.Ring) bool {
	return planar.RingContains(outline, hole[0]) && planar.RingContains(outline, hole[len(hole)/2])
}

// hasGap is true of a way that the file lacks, in whole or in part.
func hasGap(way []orb.Point) bool { return len(way) == 0 || slices.ContainsFunc(way, isMissing) }

// unbrokenParts splits a way wherever a point is missing.
func unbrokenParts(points []orb.Point) [][]orb.Point {
	var parts [][]orb.Point
	for len(points) > 0 {
		gap := slices.IndexFunc(points, isMissing)
		if gap < 0 {
			gap = len(points)
		}
		if gap >= 2 {
			parts = append(parts, slices.Clip(points[:gap]))
		}
		afterGap := min(gap+1, len(points))
		points = points[afterGap:]
	}
	return parts
}

// joinIntoRings joins ways end to end. It returns the chains that close, and those that do not.
func joinIntoRings(ways [][]orb.Point) (rings []orb.Ring, loose []orb.LineString) {
	var parts [][]orb.Point
	for _, way := range ways {
		parts = append(parts, unbrokenParts(slices.Clone(way))...)
	}
	for len(parts) > 0 {
		var chain orb.LineString
		chain, parts = extendChain(parts[0], parts[1:])
		if orb.Ring(chain).Closed() {
			rings = append(rings, orb.Ring(chain))
			continue
		}
		chain.Reverse()
		chain, parts = extendChain(chain, parts)
		loose = append(loose, chain)
	}
	return rings, loose
}

// extendChain adds ways to a chain until it closes or none fits, and returns the ways that are left.
func extendChain(chain orb.LineString, ways [][]orb.Point) (orb.LineString, [][]orb.Point) {
	for chain[0] != chain[len(chain)-1] {
		end := chain[len(chain)-1]
		index := slices.IndexFunc(ways, func(way []orb.Point) bool { return way[0] == end || way[len(way)-1] == end })
		if index < 0 {
			break
		}
		next := ways[index]
		if next[0] != end {
			slices.Reverse(next)
		}
		chain = append(chain, next[1:]...)
		ways = slices.Delete(ways, index, index+1)
	}
	return chain, ways
}

// mend closes loose banks into rings. It draws a straight line from the end of one to the nearest end of another.
func mend(banks []orb.LineString) []orb.Ring {
	var rings []orb.Ring
	for len(banks) > 0 {
		chain := banks[0]
		banks = banks[1:]
		for len(banks) > 0 {
			end := chain[len(chain)-1]
			next, gap := turnNearestToward(end, banks)
			gapToStart := geo.Distance(end, chain[0])
			hasComeRound := geo.Length(chain) > 2*gapToStart
			if hasComeRound && gapToStart <= gap {
				break
			}
			chain = append(chain, banks[next]...)
			banks = slices.Delete(banks, next, next+1)
		}
		if ring := append(orb.Ring(chain), chain[0]); ring.Closed() {
			rings = append(rings, ring)
		}
	}
	return rings
}

// turnNearestToward finds the bank with an end nearest to a point, and makes that end its beginning. The gap is in metres.
func turnNearestToward(point orb.Point, banks []orb.LineString) (nearest int, gap float64) {
	gap = math.Inf(1)
	for i, bank := range banks {
		if geo.Distance(point, bank[len(bank)-1]) < geo.Distance(point, bank[0]) {
			bank.Reverse()
		}
		if distance := geo.Distance(point, bank[0]); distance < gap {
			nearest, gap = i, distance
		}
	}
	return nearest, gap
}
