package builtin

import (
	_ "embed"
	"maps"
	"slices"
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
	Title        string
	Origin       district.LatLon
	Area         [2]metres
	UnevenStarts []int `toml:"uneven_starts"`
	Relief       relief
	River        struct{ Banks, Island []metres }

	Kinds     map[kindName]kind      `toml:"kind"`
	Rows      map[frontage]*rowStyle `toml:"row"`
	Ways      []townWay              `toml:"way"`
	Grounds   []townGround           `toml:"ground"`
	Landmarks []landmark             `toml:"landmark"`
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
	// Curved ways have their bends rounded.
	Curved bool
}

type townGround struct {
	Kind    kindName
	Outline []metres
	// Rows of the kind Planted run across an outline of four corners, from its first side to its third.
	Planted kindName
	Rows    district.Length
}

// landmark is a building along an axis.
type landmark struct {
	Kind  kindName
	Axis  [2]metres
	Width district.Length
	// Round cuts its corners off.
	Round bool
	Tags  osm.Tags
}

// townFixture is a line such as a wall, or with Each a thing that stands at each of the points.
type townFixture struct {
	Kind       kindName
	Line, Each []metres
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
	built, err := survey.Build(d.asMap(river, projection), d.site(projection))
	must(err)
	plan := built.Plan
	plan.Heights = d.Relief.heights(plan.Area, river)
	plan.Plaques = d.withOwnPlaques(plan.Plaques)
	built, err = district.New(plan)
	must(err)
	return built
}

func (d *townDrawing) site(projection survey.Projection) survey.Site {
	site := survey.Site{
		Name:         OldTownName,
		Title:        d.Title,
		Invented:     true,
		Origin:       d.Origin,
		SouthWest:    projection.LatLonOf(d.Area[0].point()),
		NorthEast:    projection.LatLonOf(d.Area[1].point()),
		UnevenStarts: d.UnevenStarts,
	}
	for _, place := range d.Places {
		at := projection.LatLonOf(place.At.point())
		site.Places = append(site.Places, survey.Spot{ID: place.ID, Name: place.Name, Roles: place.Roles, Topics: place.Topics, At: at})
	}
	return site
}

// withOwnPlaques replaces the plaques of the memorials, and keeps the decoys.
func (d *townDrawing) withOwnPlaques(usual []district.Plaque) []district.Plaque {
	plaques := slices.Clone(usual)
	for _, place := range d.Places {
		isHere := func(plaque district.Plaque) bool { return plaque.Place == place.ID }
		if i := slices.IndexFunc(plaques, isHere); i >= 0 {
			plaques[i] = district.Plaque{Place: place.ID, Title: place.Plaque.Title, Text: place.Plaque.Text}
		}
	}
	return plaques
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
		outline := district.Polygon{pointsOf(ground.Outline)}
		town.reserve(outline)
		m.Areas = append(m.Areas, areaOf(d.kind(ground.Kind).Tags, outline, projection))
		for _, row := range ground.plantedRows() {
			m.Lines = append(m.Lines, osm.Line{Tags: d.kind(ground.Planted).Tags, Points: inDegrees(row, projection)})
		}
	}
	town.reserve(river)
	m.Areas = append(m.Areas, areaOf(osm.Tags{"natural": "water", "water": "river"}, river, projection))
	for _, fixture := range d.Fixtures {
		d.addFixture(m, town, fixture, projection)
	}
	for _, building := range d.Landmarks {
		town.add(footprint{outline: building.outline(), tags: withTags(d.kind(building.Kind).Tags, building.Tags)})
	}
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

func (d *townDrawing) addFixture(m *osm.Map, town *rowBuilder, fixture townFixture, projection survey.Projection) {
	tags := d.kind(fixture.Kind).Tags
	for _, point := range inDegrees(pointsOf(fixture.Each), projection) {
		m.Spots = append(m.Spots, osm.Spot{Tags: tags, Point: point})
	}
	if fixture.Line != nil {
		line := pointsOf(fixture.Line)
		town.keepClear(line, district.Metre)
		m.Lines = append(m.Lines, osm.Line{Tags: tags, Points: inDegrees(line, projection)})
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

func (l landmark) outline() district.Ring {
	halfWidth := l.Width * district.Metre / 2
	outline := strip(district.Segment{A: l.Axis[0].point(), B: l.Axis[1].point()}, -halfWidth, halfWidth)
	if !l.Round {
		return outline
	}
	// Three tenths from each end of the sides of a square are the corners of a nearly regular octagon.
	var octagon district.Ring
	for side := range (district.Polygon{outline}).Sides() {
		octagon = append(octagon, side.A.Toward(side.B, 3, 10), side.A.Toward(side.B, 7, 10))
	}
	return octagon
}

// withTags returns a copy of some tags, with more.
func withTags(tags, more osm.Tags) osm.Tags {
	all := maps.Clone(tags)
	maps.Copy(all, more)
	return all
}
