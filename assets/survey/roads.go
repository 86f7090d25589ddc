package survey

import (
	"cmp"
	"strconv"
	"strings"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// roadClasses has the class of each value of the highway tag.
var roadClasses = map[string]district.RoadClass{
	"motorway": district.Highway, "trunk": district.Highway,
	"primary": district.Main, "secondary": district.Main, "tertiary": district.Main,
	"residential": district.Street, "unclassified": district.Street, "living_street": district.Street, "road": district.Street,
	"service":    district.Service,
	"pedestrian": district.Mall,
	"footway":    district.Footway, "steps": district.Footway, "cycleway": district.Footway,
	"path": district.Trail, "track": district.Trail, "bridleway": district.Trail,
}

var surfacings = map[district.Surfacing][]string{
	district.Tarred:  {"asphalt", "concrete"},
	district.Paved:   {"paving_stones", "bricks", "concrete:plates"},
	district.Cobbled: {"sett", "cobblestone", "unhewn_cobblestone"},
	district.Unpaved: {"unpaved", "gravel", "fine_gravel", "compacted", "dirt", "ground", "earth", "grass", "sand"},
}

var pavements = map[district.Sides][]string{
	district.BothSides: {"both", "yes"},
	district.LeftSide:  {"left"},
	district.RightSide: {"right"},
	district.NoSide:    {"no", "none"},
}

// classOf gives a slip road the class of the road that it serves.
func classOf(tags osm.Tags) district.RoadClass {
	return roadClasses[strings.TrimSuffix(tags["highway"], "_link")]
}

// isWalkable lets a foot tag overrule all else.
func isWalkable(tags osm.Tags) bool {
	class := classOf(tags)
	if class == "" {
		return false
	}
	if tags["foot"] != "" {
		return !tags.Is("foot", "no", "private")
	}
	return class != district.Highway && !tags.Is("access", "no", "private") && !tags.Has("motorroad", "indoor")
}

// levelOf tells a bridge from the road under it.
func levelOf(tags osm.Tags) int {
	layer, _ := strconv.Atoi(tags["layer"])
	switch {
	case tags.Has("bridge"):
		return max(layer, 1)
	case tags.Is("tunnel", "yes"):
		return min(layer, -1)
	default:
		return 0
	}
}

func roadOf(tags osm.Tags, line []district.Point) district.Road {
	return district.Road{
		Name:      nameOf(tags),
		Class:     visibleClassOf(tags),
		Line:      line,
		Width:     lengthOf(tags["width"]),
		Lanes:     countOf(tags["lanes"]),
		Surfacing: kindOf(surfacings, tags, "surface"),
		Pavements: kindOf(pavements, tags, "sidewalk"),
		Bridge:    tags.Has("bridge"),
	}
}

// visibleClassOf is empty for a line that is not seen on the ground. A tunnel that can
// be walked is shown, so that nobody crosses bare ground.
func visibleClassOf(tags osm.Tags) district.RoadClass {
	class := classOf(tags)
	hiddenTunnel := tags.Has("tunnel") && !isWalkable(tags)
	switch {
	case tags.Has("area") || hiddenTunnel:
		return ""
	case tags.Is("railway", "rail", "tram", "light_rail", "narrow_gauge"):
		return cmp.Or(class, district.Railway)
	case tags.Is("waterway", "river", "stream", "canal"):
		return cmp.Or(class, district.Stream)
	default:
		return class
	}
}
