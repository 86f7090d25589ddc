package builtin

import (
	"bytes"
	"math"

	"github.com/paulmach/orb"
	"github.com/pelletier/go-toml/v2"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// readDrawing reads an embedded board. It refuses a key that it does not know, since that is a slip of the pen.
func readDrawing[Drawing any](file []byte) *Drawing {
	var drawn Drawing
	must(toml.NewDecoder(bytes.NewReader(file)).DisallowUnknownFields().Decode(&drawn))
	return &drawn
}

// buildBoard surveys a drawn map as a real one is, and gives it its heights. A board with no river passes nil.
func buildBoard(m *osm.Map, site survey.Site, land relief, river district.Polygon) *district.District {
	flat, err := survey.Build(m, site)
	must(err)
	plan := flat.Plan
	plan.Heights = land.heights(plan.Area, river)
	board, err := district.New(plan)
	must(err)
	return board
}

// metres is a point, east and north of the origin.
type metres [2]district.Length

func (m metres) point() district.Point {
	return district.Point{X: m[0] * district.Metre, Y: m[1] * district.Metre}
}

// drawnCamps are the spots from which each team may start. Their metres may have decimals, to tell apart nodes that nearly coincide.
type drawnCamps struct {
	Detectives, Shadows [][2]float64
}

func (c drawnCamps) inDegrees(projection survey.Projection) survey.Camps {
	convert := func(spots [][2]float64) []district.LatLon {
		var converted []district.LatLon
		for _, spot := range spots {
			east := math.Round(spot[0] * float64(district.Metre))
			north := math.Round(spot[1] * float64(district.Metre))
			converted = append(converted, projection.LatLonOf(district.Point{X: district.Length(east), Y: district.Length(north)}))
		}
		return converted
	}
	return survey.Camps{Detectives: convert(c.Detectives), Shadows: convert(c.Shadows)}
}

func pointsOf(line []metres) []district.Point {
	points := make([]district.Point, len(line))
	for i, corner := range line {
		points[i] = corner.point()
	}
	return points
}

func areaOf(tags osm.Tags, outline district.Polygon, projection survey.Projection) osm.Area {
	area := osm.Area{Tags: tags}
	for _, corners := range outline {
		ring := inDegrees(corners, projection)
		area.Polygon = append(area.Polygon, append(ring, ring[0]))
	}
	return area
}

func inDegrees(points []district.Point, projection survey.Projection) []orb.Point {
	var converted []orb.Point
	for _, point := range points {
		position := projection.LatLonOf(point)
		converted = append(converted, orb.Point{position.Lon, position.Lat})
	}
	return converted
}
