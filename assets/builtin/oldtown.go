package builtin

import (
	_ "embed"
	"maps"
	"sync"

	"stiny/assets/osm"
	"stiny/assets/survey"
	"stiny/engine/district"
)

// OldTownName is the old town's name for --map.
const OldTownName = "oldtown"

//go:embed oldtown.toml
var oldTownFile []byte

// OldTown returns an invented town on a river, with two bridges, a castle hill, a market square, lanes and passages.
var OldTown = sync.OnceValue(func() *district.District { return readDrawing[townDrawing](oldTownFile).build() })

// townDrawing is oldtown.toml, which explains its keys.
type townDrawing struct {
	Title  string
	Origin district.LatLon
	Area   [2]metres
	Camps  drawnCamps
	Relief relief
	River  struct{ Banks, Island []metres }

	Kinds     map[kindName]kind      `toml:"kind"`
	Rows      map[frontage]*rowStyle `toml:"row"`
	Ways      []townWay              `toml:"way"`
	Grounds   []townGround           `toml:"ground"`
	Landmarks []landmark             `toml:"landmark"`
	Ramparts  []rampart              `toml:"rampart"`
	Fixtures  []townFixture          `toml:"fixture"`
	Places    []townPlace            `toml:"place"`
}

// kindName is a key of [townDrawing.Kinds].
type kindName string

// kind is what several things of the drawing have in common.
type kind struct {
	Tags osm.Tags
	// Clear is how many metres a way keeps free of houses, from one side to the other.
	Clear district.Length
	// Over is the house that stands astride each end of a way, which is then a passage.
	Over frontage
	// Curved ways and grounds have their bends rounded.
	Curved bool
	// Built ground has houses on it. Any other is kept free of them.
	Built bool
}

func (k kind) courseOf(line []metres) polyline {
	if k.Curved {
		return curveThrough(line)
	}
	return pointsOf(line)
}

type townGround struct {
	Kind    kindName
	Outline []metres
	// Rows of the kind Planted run across an outline of four corners, from its first side to its third.
	Planted kindName
	Rows    district.Length
}

// townFixture is a small thing that stands at each of some points.
type townFixture struct {
	Kind kindName
	At   []metres
}

type townPlace struct {
	ID     district.PlaceID
	Name   string
	At     metres
	Roles  []district.Role
	Topics []string
	Plaque district.Plaque
}

func (d *townDrawing) build() *district.District {
	projection := survey.Project(d.Origin)
	river := district.Polygon{district.Ring(curveThrough(d.River.Banks)), district.Ring(curveThrough(d.River.Island))}
	return buildBoard(d.asMap(river, projection), d.site(projection), d.Relief, river)
}

func (d *townDrawing) site(projection survey.Projection) survey.Site {
	site := survey.Site{
		Name:      OldTownName,
		Title:     d.Title,
		Invented:  true,
		Origin:    d.Origin,
		SouthWest: projection.LatLonOf(d.Area[0].point()),
		NorthEast: projection.LatLonOf(d.Area[1].point()),
		Camps:     d.Camps.inDegrees(projection),
	}
	for _, place := range d.Places {
		at := projection.LatLonOf(place.At.point())
		site.Places = append(site.Places, survey.Spot{ID: place.ID, Name: place.Name, Roles: place.Roles, Topics: place.Topics, At: at})
		if place.Plaque.Text != "" {
			site.Plaques = append(site.Plaques, district.Plaque{Place: place.ID, Title: place.Plaque.Title, Text: place.Plaque.Text})
		}
	}
	return site
}

func (d *townDrawing) kind(name kindName) kind {
	found, known := d.Kinds[name]
	if !known {
		panic("oldtown.toml has no kind " + name)
	}
	return found
}

// asMap turns the drawing into what a map file would give.
func (d *townDrawing) asMap(river district.Polygon, projection survey.Projection) *osm.Map {
	m := &osm.Map{}
	town := &rowBuilder{obstacles: newShapeIndex()}
	for _, ground := range d.Grounds {
		d.addGround(m, town, ground, projection)
	}
	town.reserve(river)
	m.Areas = append(m.Areas, areaOf(osm.Tags{"natural": "water", "water": "river"}, river, projection))
	for _, fixture := range d.Fixtures {
		for _, point := range inDegrees(pointsOf(fixture.At), projection) {
			m.Spots = append(m.Spots, osm.Spot{Tags: d.kind(fixture.Kind).Tags, Point: point})
		}
	}
	d.buildLandmarks(town)
	ways := d.joinedWays()
	d.buildHouses(town, ways)
	for _, way := range ways {
		m.Lines = append(m.Lines, way.asLines(town.built, projection)...)
	}
	for _, building := range town.built {
		m.Areas = append(m.Areas, areaOf(building.tags, district.Polygon{building.outline}, projection))
	}
	return m
}

func (d *townDrawing) addGround(m *osm.Map, town *rowBuilder, ground townGround, projection survey.Projection) {
	cover := d.kind(ground.Kind)
	outline := district.Polygon{district.Ring(cover.courseOf(ground.Outline))}
	if !cover.Built {
		town.reserve(outline)
	}
	m.Areas = append(m.Areas, areaOf(cover.Tags, outline, projection))
	for _, row := range ground.plantedRows() {
		m.Lines = append(m.Lines, osm.Line{Tags: d.kind(ground.Planted).Tags, Points: inDegrees(row, projection)})
	}
}

func (g townGround) plantedRows() []polyline {
	corners := pointsOf(g.Outline)
	var rows []polyline
	for row := range g.Rows {
		start := corners[0].Toward(corners[1], 2*row+1, 2*g.Rows)
		end := corners[3].Toward(corners[2], 2*row+1, 2*g.Rows)
		rows = append(rows, polyline{start, end})
	}
	return rows
}

// withTags returns a copy of some tags, with more.
func withTags(tags, more osm.Tags) osm.Tags {
	all := maps.Clone(tags)
	maps.Copy(all, more)
	return all
}
