package survey

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"stiny/assets/osm"
	"stiny/engine/district"
)

var uses = map[district.Use][]string{
	district.House:  {"house", "detached", "semidetached_house", "terrace", "bungalow", "villa", "farm", "cabin"},
	district.Flats:  {"apartments", "dormitory", "hotel", "office"},
	district.Garage: {"garage", "garages", "shed", "hut", "service", "kiosk", "transformer_tower"},
	district.Hall:   {"industrial", "warehouse", "retail", "supermarket", "hangar", "sports_hall", "greenhouse"},
	district.Church: {"church", "chapel", "cathedral", "mosque", "temple", "synagogue"},
	district.Canopy: {"roof", "carport"},
}

var roofShapes = map[district.RoofShape][]string{
	district.Flat:    {"flat", "skillion"},
	district.Hipped:  {"hipped", "half-hipped", "mansard"},
	district.Gabled:  {"gabled", "gambrel", "saltbox", "round"},
	district.Pyramid: {"pyramidal", "cone"},
	district.Dome:    {"dome", "half-dome"},
	district.Onion:   {"onion"},
}

// kindOf returns the kind that lists a tag's value.
func kindOf[Kind ~string](kinds map[Kind][]string, tags osm.Tags, key string) Kind {
	for kind, values := range kinds {
		if tags.Is(key, values...) {
			return kind
		}
	}
	return ""
}

func isBuilding(tags osm.Tags) bool {
	return tags.Has("building", "building:part") && !tags.Is("location", "underground")
}

func buildingOf(tags osm.Tags, outline district.Polygon) district.Building {
	const storey = 3 * district.Metre
	b := district.Building{
		Outline: outline, Height: lengthOf(tags["height"]), Base: lengthOf(tags["min_height"]), RoofHeight: lengthOf(tags["roof:height"]),
		Levels: countOf(tags["building:levels"]), Use: kindOf(uses, tags, "building"), Roof: kindOf(roofShapes, tags, "roof:shape"),
		WallPaint: paintOf(tags["building:colour"]), RoofPaint: paintOf(tags["roof:colour"]),
		Brick: tags.Is("building:material", "brick"), Part: !tags.Has("building"),
	}
	if b.Base == 0 {
		b.Base = district.Length(countOf(tags["building:min_level"])) * storey
	}
	return b
}

// markParts finds the buildings whose parts cover most of them.
func markParts(buildings []district.Building) {
	var parts []district.Building
	for _, b := range buildings {
		if b.Part {
			parts = append(parts, b)
		}
	}
	middles, areas := make([]district.Point, len(parts)), make([]district.Length, len(parts))
	for i, part := range parts {
		middles[i], areas[i] = part.Outline.Bounds().Centre(), part.Outline[0].Area()
	}
	for i := range buildings {
		b, covered := &buildings[i], district.Length(0)
		bounds := b.Outline.Bounds()
		for k, middle := range middles {
			if !b.Part && parts[k].Base == 0 && bounds.Contains(middle) && b.Outline.Contains(middle) {
				covered += areas[k]
			}
		}
		b.InParts = covered > b.Outline[0].Area()*6/10
	}
}

var measure = regexp.MustCompile(`^\s*~?(\d+(?:[.,]\d+)?)\s*(?:(m|metres?|meters?|м)|(ft|feet|'|′)(?:\s*(\d+)\s*["″]?)?)?\s*$`)

// lengthOf reads metres, or feet and inches. Of a list it takes the greatest, and
// it returns zero for what it cannot read.
func lengthOf(text string) (greatest district.Length) {
	for _, item := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ';' || r == '–' }) {
		parts := measure.FindStringSubmatch(item)
		if parts == nil {
			continue
		}
		metres, _ := strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1), 64)
		if inches, _ := strconv.ParseFloat(parts[4], 64); parts[3] != "" {
			metres = (float64(metres*12) + inches) * 0.0254
		}
		if metres <= float64(district.Tallest.Metres()) {
			greatest = max(greatest, district.Length(math.Round(metres*float64(district.Metre))))
		}
	}
	return greatest
}

// countOf reads levels or lanes in the same way, and a range such as 2-3.
func countOf(text string) int {
	if strings.HasPrefix(text, "-") {
		return 0
	}
	return min(lengthOf(strings.ReplaceAll(text, "-", ";")).Metres(), district.MostLevels)
}

// paintOf reads a colour's name, #rgb or #rrggbb. Black is nearly black, since
// zero is no colour.
func paintOf(text string) district.Paint {
	text = strings.ToLower(strings.NewReplacer(" ", "", "_", "", "#", "").Replace(text))
	if c, named := colornames.Map[text]; named {
		return max(district.Paint(c.R)<<16|district.Paint(c.G)<<8|district.Paint(c.B), 1)
	}
	if len(text) == 3 {
		text = string([]byte{text[0], text[0], text[1], text[1], text[2], text[2]})
	}
	hex, err := strconv.ParseUint(text, 16, 24)
	if err != nil || len(text) != 6 {
		return 0
	}
	return max(district.Paint(hex), 1)
}
