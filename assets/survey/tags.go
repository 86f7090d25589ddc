package survey

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"stiny/assets/osm"
	"stiny/engine"
	"stiny/engine/district"
)

var roadClasses = map[string]district.RoadClass{
	"motorway": district.Highway, "trunk": district.Highway,
	"primary": district.Main, "secondary": district.Main, "tertiary": district.Main,
	"residential": district.Street, "unclassified": district.Street, "living_street": district.Street, "road": district.Street,
	"service": district.Service,
	"footway": district.Footway, "pedestrian": district.Footway, "steps": district.Footway, "cycleway": district.Footway,
	"path": district.Trail, "track": district.Trail, "bridleway": district.Trail,
}

func classOf(tags osm.Tags) (district.RoadClass, bool) {
	class, known := roadClasses[strings.TrimSuffix(tags["highway"], "_link")]
	return class, known
}

func walkable(tags osm.Tags) bool {
	class, known := classOf(tags)
	barred := []string{"no", "private"}
	if foot := tags["foot"]; foot != "" {
		return known && !slices.Contains(barred, foot)
	}
	return known && class != district.Highway && !slices.Contains(barred, tags["access"])
}

// nameOf returns a name as one short line.
func nameOf(tags osm.Tags) string {
	words := strings.FieldsFunc(tags["name"], func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return engine.Clip(strings.Join(words, " "), 48)
}

// covers is searched in order, so the more particular tag wins.
var covers = []struct {
	key    string
	values []string
	cover  district.Cover
}{
	{"natural", []string{"water"}, district.Water},
	{"landuse", []string{"reservoir", "basin"}, district.Water},
	{"natural", []string{"wood"}, district.Forest},
	{"landuse", []string{"forest"}, district.Forest},
	{"leisure", []string{"pitch", "playground", "track"}, district.Pitch},
	{"leisure", []string{"park"}, district.Park},
	{"landuse", []string{"cemetery", "orchard"}, district.Park},
	{"leisure", []string{"garden"}, district.Lawn},
	{"landuse", []string{"grass", "village_green", "recreation_ground", "meadow"}, district.Lawn},
	{"landuse", []string{"farmland"}, district.Field},
	{"amenity", []string{"parking"}, district.Paving},
	{"highway", []string{"pedestrian", "footway", "service"}, district.Paving},
}

func coverOf(tags osm.Tags) (district.Cover, bool) {
	for _, c := range covers {
		if slices.Contains(c.values, tags[c.key]) {
			return c.cover, true
		}
	}
	return "", false
}

func isBuilding(tags osm.Tags) bool {
	return tags["building"] != "" && tags["building"] != "no" && tags["location"] != "underground"
}

// heightOf returns zero for a height that is missing or cannot be read.
func heightOf(tags osm.Tags) district.Length {
	const storey = 3
	metres, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(tags["height"], "m")), 64)
	if err != nil {
		levels, _ := strconv.ParseFloat(tags["building:levels"], 64)
		metres = levels * storey
	}
	if !(metres > 0 && metres <= float64(district.Tallest.Metres())) {
		return 0
	}
	return district.Length(math.Round(metres * float64(district.Metre)))
}
