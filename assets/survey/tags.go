package survey

import (
	"cmp"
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
	"service": district.Service, "pedestrian": district.Mall,
	"footway": district.Footway, "steps": district.Footway, "cycleway": district.Footway,
	"path": district.Trail, "track": district.Trail, "bridleway": district.Trail,
}

func classOf(tags osm.Tags) district.RoadClass {
	return roadClasses[strings.TrimSuffix(tags["highway"], "_link")]
}

func walkable(tags osm.Tags) bool {
	class := classOf(tags)
	if tags["foot"] != "" {
		return class != "" && !tags.Is("foot", "no", "private")
	}
	return class != "" && class != district.Highway && !tags.Is("access", "no", "private") && !tags.Has("motorroad", "indoor")
}

// levelOf tells a bridge from the road under it.
func levelOf(tags osm.Tags) int {
	layer, _ := strconv.Atoi(tags["layer"])
	switch {
	case tags.Has("bridge"):
		return max(layer, 1)
	case tags.Is("tunnel", "yes"):
		return min(layer, -1)
	}
	return 0
}

var surfacings = map[district.Surfacing][]string{
	district.Tarred:  {"asphalt", "concrete"},
	district.Paved:   {"paving_stones", "bricks", "concrete:plates"},
	district.Cobbled: {"sett", "cobblestone", "unhewn_cobblestone"},
	district.Unpaved: {"unpaved", "gravel", "fine_gravel", "compacted", "dirt", "ground", "earth", "grass", "sand"},
}

var pavements = map[district.Sides][]string{
	district.BothSides: {"both", "yes"}, district.LeftSide: {"left"}, district.RightSide: {"right"}, district.NoSide: {"no", "none"},
}

// roadOf has no class for a line that is not seen on the ground. A tunnel that can
// be walked is shown, so that nobody crosses bare ground.
func roadOf(tags osm.Tags) district.Road {
	road := district.Road{
		Name: nameOf(tags), Class: classOf(tags), Width: lengthOf(tags["width"]), Lanes: countOf(tags["lanes"]),
		Surfacing: kindOf(surfacings, tags, "surface"), Pavements: kindOf(pavements, tags, "sidewalk"), Bridge: tags.Has("bridge"),
	}
	switch {
	case tags.Has("area") || tags.Has("tunnel") && !walkable(tags):
		road.Class = ""
	case tags.Is("railway", "rail", "tram", "light_rail", "narrow_gauge"):
		road.Class = cmp.Or(road.Class, district.Railway)
	case tags.Is("waterway", "river", "stream", "canal"):
		road.Class = cmp.Or(road.Class, district.Stream)
	}
	return road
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
	{"highway", []string{"service"}, district.Paving},
	{"highway", []string{"pedestrian", "footway"}, district.Square},
}

func coverOf(tags osm.Tags) district.Cover {
	for _, c := range covers {
		if tags.Is(c.key, c.values...) && !tags.Is("parking", "underground") {
			return c.cover
		}
	}
	return ""
}
