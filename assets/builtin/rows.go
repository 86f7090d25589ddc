package builtin

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"stiny/assets/osm"
	"stiny/engine/district"
)

const (
	// narrowestHouse is the least width and depth that is left standing.
	narrowestHouse = 9 * district.Metre / 2
	// bendOverlap is how far the first plot after a bend reaches back, to fill the wedge on the outside of the bend.
	bendOverlap = 8 * district.Metre
)

// span is the least and the most of something, in metres or storeys.
type span [2]district.Length

// rowStyle is a kind of house that stands in rows. A list is drawn from, so what stands in it twice is twice as common.
type rowStyle struct {
	Building              string
	Width, Depth, Storeys span
	// Houses with no Gap stand wall to wall, and take the shape of the room that there is.
	Gap, Setback span
	// Wings is the percentage of houses that have a low wing in the yard.
	Wings       int
	Walls       []string
	Roofs       []string
	RoofColours []string `toml:"roof_colours"`
}

func (s *rowStyle) isDetached() bool { return s.Gap != span{} }

// footprint is a building with OpenStreetMap's tags.
type footprint struct {
	outline district.Ring
	tags    osm.Tags
}

// rowBuilder lines the old town's streets with houses. Each is trimmed to fit between the streets and whatever was built before it.
type rowBuilder struct {
	obstacles *shapeIndex
	// reserved is ground that no house may stand on.
	reserved []district.Polygon
	built    []footprint
	// wings wait until every street has its houses.
	wings  []footprint
	random *rand.Rand
}

func (b *rowBuilder) keepClear(line polyline, halfWidth district.Length) {
	for _, stretch := range line.segments() {
		b.obstacles.add(strip(stretch, -halfWidth, halfWidth))
	}
}

func (b *rowBuilder) reserve(ground district.Polygon) {
	const margin = district.Metre / 2
	for side := range ground.Sides() {
		b.obstacles.add(strip(side, -margin, margin))
	}
	b.reserved = append(b.reserved, ground)
}

func (b *rowBuilder) add(building footprint) {
	b.obstacles.add(building.outline)
	b.built = append(b.built, building)
}

// seedAt makes the choices that follow depend on a point, and not on which other streets there are.
func (b *rowBuilder) seedAt(point district.Point) {
	b.random = rand.New(rand.NewPCG(uint64(point.X), uint64(point.Y)))
}

func (b *rowBuilder) metresIn(limits span) district.Length {
	spread := (limits[1] - limits[0]) * district.Metre
	return limits[0]*district.Metre + district.Length(b.random.Int64N(int64(spread)+1))
}

func (b *rowBuilder) oneOf(choices []string) string { return choices[b.random.IntN(len(choices))] }

func (b *rowBuilder) tagsOf(style *rowStyle) osm.Tags {
	storeys := int(style.Storeys[0]) + b.random.IntN(int(style.Storeys[1]-style.Storeys[0])+1)
	return osm.Tags{
		"building":        style.Building,
		"building:levels": strconv.Itoa(storeys),
		"building:colour": b.oneOf(style.Walls),
		"roof:shape":      b.oneOf(style.Roofs),
		"roof:colour":     b.oneOf(style.RoofColours),
	}
}

// buildOnLeft builds along a street, with the fronts halfWidth from its middle.
func (b *rowBuilder) buildOnLeft(street polyline, halfWidth district.Length, style *rowStyle) {
	for end, stretch := range street.segments() {
		b.seedAt(stretch.A.Toward(stretch.B, 1, 3))
		site := plot{street: stretch, setback: halfWidth}
		switch {
		case style.isDetached():
			b.buildDetached(site, style)
		case end > 1:
			site.along = -bendOverlap
			b.buildWallToWall(site, style)
		default:
			b.buildWallToWall(site, style)
		}
	}
}

func (b *rowBuilder) buildDetached(site plot, style *rowStyle) {
	length := site.street.A.Distance(site.street.B)
	for site.along < length {
		width := b.metresIn(style.Width)
		garden := site
		garden.setback += b.metresIn(style.Setback)
		outline := garden.outline(rectangle(width, b.metresIn(style.Depth)))
		if slices.Equal(b.fit(outline), outline) {
			b.add(footprint{outline: outline, tags: b.tagsOf(style)})
		}
		site.along += width + b.metresIn(style.Gap)
	}
}

func (b *rowBuilder) buildWallToWall(site plot, style *rowStyle) {
	length := site.street.A.Distance(site.street.B)
	for site.along < length {
		width := b.metresIn(style.Width) + max(-site.along, 0)
		depth := b.metresIn(style.Depth)
		// A house takes what lies next to it too, if no other house could stand there.
		next := site
		next.along += width
		if length-next.along < narrowestHouse {
			width = length - site.along
		} else if b.fit(next.outline(rectangle(narrowestHouse+district.Metre, depth))) == nil {
			width += narrowestHouse + district.Metre
		}
		outline := b.fit(site.outline(rectangle(width, depth)))
		if outline == nil {
			site.along += min(width, narrowestHouse/2)
			continue
		}
		tags := b.tagsOf(style)
		b.add(footprint{outline: outline, tags: tags})
		if b.random.IntN(100) < style.Wings {
			b.planWing(site, depth, tags)
		}
		site.along += width
	}
}

// planWing puts a wing behind a house, in the house's colours.
func (b *rowBuilder) planWing(site plot, houseDepth district.Length, house osm.Tags) {
	site.setback += houseDepth
	site.along = max(site.along, 0)
	shape := rectangle(b.metresIn(span{5, 7}), b.metresIn(span{8, 16}))
	tags := withTags(house, osm.Tags{"building:levels": "2", "roof:shape": "gabled"})
	b.wings = append(b.wings, footprint{outline: site.outline(shape), tags: tags})
}

func (b *rowBuilder) buildWings() {
	for _, wing := range b.wings {
		wing.outline = b.fit(wing.outline)
		if wing.outline != nil {
			b.add(wing)
		}
	}
}

// buildOver sets a house astride the start of a stretch, which must not yet be kept clear.
func (b *rowBuilder) buildOver(stretch district.Segment, style *rowStyle) {
	const width, depth = 13 * district.Metre, 19 * district.Metre
	b.seedAt(stretch.A)
	site := plot{street: stretch, setback: -width / 2}
	if outline := b.fit(site.outline(rectangle(depth, width))); outline != nil {
		b.add(footprint{outline: outline, tags: b.tagsOf(style)})
	}
}

// fit returns what there is room for of an outline, or nil if that is too little for a house.
func (b *rowBuilder) fit(outline district.Ring) district.Ring {
	outline = b.trimmed(outline)
	if isTooNarrow(outline) {
		return nil
	}
	isReserved := func(ground district.Polygon) bool { return ground.Contains(outline[0]) }
	if slices.ContainsFunc(b.reserved, isReserved) {
		return nil
	}
	return outline
}

func (b *rowBuilder) trimmed(outline district.Ring) district.Ring {
	for _, obstacle := range b.obstacles.near(district.Bounds(outline...)) {
		outline = trim(outline, obstacle)
	}
	return outline
}

func isTooNarrow(outline district.Ring) bool {
	const smallestArea = 30 * district.Metre * district.Metre
	var longestSide district.Length
	for side := range (district.Polygon{outline}).Sides() {
		longestSide = max(longestSide, side.A.Distance(side.B))
	}
	return outline.Area() < max(smallestArea, longestSide*narrowestHouse)
}
