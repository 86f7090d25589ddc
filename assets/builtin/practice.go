package builtin

import (
	_ "embed"
	"sync"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// PracticeName is the practice district's name for --map.
const PracticeName = "practice"

//go:embed practice.toml
var practiceFile []byte

// Practice returns the practice district. It has Lhotka's play area and places, on streets of its own.
var Practice = sync.OnceValue(func() *district.District { return readDrawing[practiceDrawing](practiceFile).build() })

// practiceDrawing is practice.toml.
type practiceDrawing struct {
	Relief       relief
	Camps        drawnCamps
	UnevenStarts []int                       `toml:"uneven_starts"`
	Streets      []drawnStreet               `toml:"street"`
	Grounds      []drawnGround               `toml:"ground"`
	Places       map[district.PlaceID]metres `toml:"place"`
}

type drawnStreet struct {
	Name string
	// Class is the value of OpenStreetMap's highway tag.
	Class       string
	Left, Right frontage
	Line        []metres
}

// drawnGround is an area with one OpenStreetMap tag. No house is built on it.
type drawnGround struct {
	Key, Value string
	Outline    []metres
}

func (d *practiceDrawing) build() *district.District {
	site := Lhotka()
	site.Name = PracticeName
	site.Title = "Practice district"
	site.Credit = ""
	site.Invented = true
	site.UnevenStarts = d.UnevenStarts
	projection := survey.Project(site.Origin)
	site.Camps = d.Camps.inDegrees(projection)
	for i, place := range site.Places {
		site.Places[i].At = projection.LatLonOf(d.Places[place.ID].point())
	}
	return buildBoard(d.asMap(projection), site, d.Relief, nil)
}

// asMap turns the drawing into what a map file would give.
func (d *practiceDrawing) asMap(projection survey.Projection) *osm.Map {
	m := &osm.Map{}
	var suburb suburbBuilder
	for _, street := range d.Streets {
		suburb.streets = append(suburb.streets, pointsOf(street.Line))
	}
	joinEnds(suburb.streets)
	joinCrossings(suburb.streets)
	for _, ground := range d.Grounds {
		outline := pointsOf(ground.Outline)
		suburb.reserved = append(suburb.reserved, district.Polygon{outline})
		m.Areas = append(m.Areas, areaOf(osm.Tags{ground.Key: ground.Value}, district.Polygon{outline}, projection))
	}
	for i, street := range d.Streets {
		tags := osm.Tags{"highway": street.Class, "name": street.Name}
		m.Lines = append(m.Lines, osm.Line{Tags: tags, Points: inDegrees(suburb.streets[i], projection)})
		suburb.buildAlong(pointsOf(street.Line), street.Left, street.Right)
	}
	for _, house := range suburb.houses {
		m.Areas = append(m.Areas, areaOf(house.tags(), house.polygon(), projection))
	}
	return m
}
