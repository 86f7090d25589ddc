package survey

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// heart is where a map's streets are thickest. Streets among houses count most.
type heart struct {
	projection Projection
	points     []district.Point
	houses     []district.Point
}

// streetPoints has a point for each stretch of about 25 m that can be walked.
func streetPoints(m *osm.Map, projection Projection) (points []district.Point) {
	const spacing = 25 * district.Metre
	for _, line := range m.Lines {
		if class := classOf(line.Tags); !walkable(line.Tags) || class == district.Trail {
			continue
		}
		left := spacing / 2
		for i := 1; i < len(line.Points); i++ {
			a, b := projection.point(line.Points[i-1]), projection.point(line.Points[i])
			if max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) > district.Horizon {
				continue
			}
			for ; left < a.Distance(b); left += spacing {
				points = append(points, a.Toward(b, left, a.Distance(b)))
			}
			left -= a.Distance(b)
		}
	}
	return points
}

// Densest returns the site, of at most a side, that holds the most streets.
func Densest(m *osm.Map, side district.Length) (Site, error) {
	i := slices.IndexFunc(m.Lines, func(l osm.Line) bool { return walkable(l.Tags) })
	if i < 0 {
		return Site{}, errNoStreets
	}
	first := m.Lines[i].Points[0]
	h := heart{projection: Project(district.LatLon{Lat: first.Lat(), Lon: first.Lon()})}
	if h.points = streetPoints(m, h.projection); len(h.points) == 0 {
		return Site{}, errNoStreets
	}
	for _, area := range m.Areas {
		if area.Tags.Has("building") {
			h.houses = append(h.houses, h.projection.point(area.Polygon[0][0]))
		}
	}
	area := h.trim(h.thickest(side))
	centre := h.projection.LatLonOf(area.Centre())
	site := Site{Origin: district.LatLon{Lat: math.Round(centre.Lat*1e5) / 1e5, Lon: math.Round(centre.Lon*1e5) / 1e5}}
	half := district.Point{X: area.Width() / 2, Y: area.Height() / 2}
	site.SouthWest, site.NorthEast = Project(site.Origin).LatLonOf(district.Point{X: -half.X, Y: -half.Y}), Project(site.Origin).LatLonOf(half)
	return site, nil
}

var errNoStreets = errors.New("it has too few streets that can be walked; export a built-up area with its streets")

func (h heart) thickest(side district.Length) district.Rect {
	const cells = 10
	size, counts, sums := float64(side/cells), map[[2]int]int{}, map[[2]int]int{}
	cellOf := func(p district.Point) [2]int {
		return [2]int{int(math.Floor(float64(p.X) / size)), int(math.Floor(float64(p.Y) / size))}
	}
	built := map[[2]int]int{}
	for _, p := range h.houses {
		built[cellOf(p)] = min(built[cellOf(p)]+1, 4)
	}
	for _, p := range h.points {
		counts[cellOf(p)] += 1 + 2*built[cellOf(p)]
	}
	for cell, count := range counts {
		for i := range cells * cells {
			// The middle counts a little more, which centres a map smaller than the site.
			x, y := i%cells, i/cells
			sums[[2]int{cell[0] - x, cell[1] - y}] += count * (40 + min(x, cells-1-x) + min(y, cells-1-y))
		}
	}
	best := slices.MaxFunc(slices.Collect(maps.Keys(sums)), func(a, b [2]int) int { return cmp.Or(sums[a]-sums[b], a[0]-b[0], a[1]-b[1]) })
	corner := district.Point{X: district.Length(float64(best[0]) * size), Y: district.Length(float64(best[1]) * size)}
	return district.Rect{Min: corner, Max: district.Point{X: corner.X + side, Y: corner.Y + side}}
}

// trim leaves out the margins that only a few long roads run into.
func (h heart) trim(area district.Rect) district.Rect {
	const margin = 40 * district.Metre
	var xs, ys []district.Length
	for _, p := range h.points {
		if area.Contains(p) {
			xs, ys = append(xs, p.X), append(ys, p.Y)
		}
	}
	slices.Sort(xs)
	slices.Sort(ys)
	low, high := len(xs)/50, len(xs)-1-len(xs)/50
	return district.Rect{
		Min: district.Point{X: max(xs[low]-margin, area.Min.X), Y: max(ys[low]-margin, area.Min.Y)},
		Max: district.Point{X: min(xs[high]+margin, area.Max.X), Y: min(ys[high]+margin, area.Max.Y)},
	}
}

// Around returns the square site about a centre, which must be in the map.
func Around(m *osm.Map, centre district.LatLon, side district.Length) (Site, error) {
	if len(m.Lines) == 0 {
		return Site{}, errNoStreets
	}
	covered := m.Lines[0].Points.Bound()
	for _, line := range m.Lines {
		covered = covered.Union(line.Points.Bound())
	}
	switch {
	case covered.Contains(orb.Point{centre.Lon, centre.Lat}):
		return SiteAround(centre, side), nil
	case covered.Contains(orb.Point{centre.Lat, centre.Lon}):
		return Site{}, fmt.Errorf("latitude and longitude are swapped; write --center %v,%v", centre.Lon, centre.Lat)
	}
	return Site{}, fmt.Errorf("the centre is outside the file, which covers %.4f,%.4f to %.4f,%.4f; choose one inside, or leave --center out",
		covered.Min.Lat(), covered.Min.Lon(), covered.Max.Lat(), covered.Max.Lon())
}
