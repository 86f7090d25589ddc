// Package builtin holds the content that the project made itself, so that the
// game works with nothing installed.
package builtin

import (
	_ "embed"
	"sync"

	"github.com/paulmach/orb"
	"github.com/pelletier/go-toml/v2"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// PracticeName is the practice district's name for --map.
const PracticeName = "practice"

var (
	//go:embed lhotka.toml
	lhotkaFile []byte
	//go:embed practice.toml
	practiceFile []byte
)

// Lhotka returns the site of the real map: its play area and places, but no
// map data.
func Lhotka() survey.Site {
	site := survey.Site{Credit: osm.Credit}
	must(toml.Unmarshal(lhotkaFile, &site))
	return site
}

// Practice returns the practice district.
var Practice = sync.OnceValue(func() *district.District {
	var d drawing
	must(toml.Unmarshal(practiceFile, &d))
	site := Lhotka()
	site.Name, site.Title, site.Credit, site.Invented = PracticeName, "Practice district", "", true
	site.UnevenStarts = d.UnevenStarts
	projection := survey.Project(site.Origin)
	for i, spot := range site.Places {
		site.Places[i].At = projection.LatLonOf(d.Place[spot.ID].point())
	}
	built, err := survey.Build(d.asMap(projection), site)
	must(err)
	return built
})

// must guards embedded files, which the tests read.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// drawing is practice.toml.
type drawing struct {
	UnevenStarts []int `toml:"uneven_starts"`
	Street       []struct {
		Name, Class string
		Left, Right frontage
		Line        []metres
	}
	Ground []struct {
		Key, Value string
		Outline    []metres
	}
	Place map[district.PlaceID]metres
}

type metres [2]district.Length

func (m metres) point() district.Point {
	return district.Point{X: m[0] * district.Metre, Y: m[1] * district.Metre}
}

func pointsOf(line []metres) []district.Point {
	points := make([]district.Point, len(line))
	for i, m := range line {
		points[i] = m.point()
	}
	return points
}

// asMap turns the drawing into what a map file would give.
func (d *drawing) asMap(projection survey.Projection) *osm.Map {
	degrees := func(points []district.Point) (line orb.LineString) {
		for _, p := range points {
			at := projection.LatLonOf(p)
			line = append(line, orb.Point{at.Lon, at.Lat})
		}
		return line
	}
	m := &osm.Map{}
	addArea := func(tags osm.Tags, ring district.Ring) {
		line := degrees(ring)
		m.Areas = append(m.Areas, osm.Area{Tags: tags, Polygon: orb.Polygon{orb.Ring(append(line, line[0]))}})
	}
	var town plots
	for _, street := range d.Street {
		town.streets = append(town.streets, pointsOf(street.Line))
	}
	joinStreets(town.streets)
	for _, ground := range d.Ground {
		town.reserved = append(town.reserved, district.Polygon{pointsOf(ground.Outline)})
		addArea(osm.Tags{ground.Key: ground.Value}, pointsOf(ground.Outline))
	}
	for i, street := range d.Street {
		m.Lines = append(m.Lines, osm.Line{Tags: osm.Tags{"highway": street.Class, "name": street.Name}, Points: degrees(town.streets[i])})
		town.line(pointsOf(street.Line), street.Left, street.Right)
	}
	for _, h := range town.houses {
		addArea(h.tags(), h.outline)
	}
	return m
}
