package survey

import (
	"slices"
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
	"footway":    district.Footway, "cycleway": district.Footway,
	"steps": district.Steps,
	"path":  district.Trail, "track": district.Trail, "bridleway": district.Trail,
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

func isForPeople(class district.RoadClass) bool {
	return class == district.Mall || class == district.Footway || class == district.Steps || class == district.Trail
}

// isWalkable lets a foot tag overrule all else out of doors.
func isWalkable(tags osm.Tags) bool {
	class := classOf(tags)
	if class == "" || tags.Has("indoor") {
		return false
	}
	if tags["foot"] != "" {
		return !tags.Is("foot", "no", "private")
	}
	return class != district.Highway && !tags.Is("access", "no", "private") && !tags.Has("motorroad")
}

// layerOf is within OpenStreetMap's own range. Of a list it takes the first.
func layerOf(tags osm.Tags) int {
	const mostLayers = 5
	first, _, _ := strings.Cut(tags["layer"], ";")
	layer, _ := strconv.Atoi(strings.TrimSpace(first))
	return min(max(layer, -mostLayers), mostLayers)
}

// levelOf goes by the tags alone. A layer with no bridge or tunnel only says what is drawn over what.
func levelOf(tags osm.Tags) district.Level {
	layer := district.Level(layerOf(tags))
	isTunnel := tags.Has("tunnel") && !tags.Is("tunnel", "building_passage", "passage", "covered", "avalanche_protector")
	isJetty := tags.Is("man_made", "pier") && !tags.Has("area")
	switch {
	case isTunnel || tags.Is("location", "underground"):
		return min(layer, -1)
	case tags.Has("bridge") || isJetty:
		return max(layer, 1)
	default:
		return district.OnGround
	}
}

// way is a road with the tags that it was made of.
type way struct {
	district.Road
	tags osm.Tags
}

func (w *way) bounds() district.Rect { return district.Bounds(w.Line...) }

// ways leaves out the outlines of squares, which are crossed and not followed.
func (v *view) ways() []*way {
	var ways []*way
	for _, line := range v.lines {
		road := roadOf(line.tags, line.points)
		if road.Class != "" && !isSquare(line.tags) {
			ways = append(ways, &way{Road: road, tags: line.tags})
		}
	}
	return ways
}

func roadOf(tags osm.Tags, line []district.Point) district.Road {
	level := levelOf(tags)
	return district.Road{
		Name:      nameOf(tags),
		Class:     visibleClassOf(tags),
		Line:      line,
		Width:     lengthOf(tags["width"]),
		Lanes:     countOf(tags["lanes"]),
		Surfacing: kindOf(surfacings, tags, "surface"),
		Pavements: kindOf(pavements, tags, "sidewalk"),
		Bridge:    level > district.OnGround,
		Level:     level,
	}
}

// visibleClassOf is empty for a line of which nothing is seen, such as a corridor, a metro or a culvert.
func visibleClassOf(tags osm.Tags) district.RoadClass {
	class := classOf(tags)
	switch {
	case tags.Has("indoor"):
		return ""
	case class != "":
		return class
	case tags.Is("railway", "rail", "tram", "light_rail", "narrow_gauge", "funicular"):
		return district.Railway
	case tags.Is("railway", "subway") && !tags.Has("tunnel") && layerOf(tags) >= 0:
		return district.Railway
	case tags.Is("waterway", "river", "stream", "canal") && !isCovered(tags):
		return district.Stream
	default:
		return ""
	}
}

// roadsOf keeps the tunnels of roads and railways even if nobody walks them, since their mouths are seen.
func roadsOf(ways []*way, houses footprints) []district.Road {
	var roads []district.Road
	for _, w := range ways {
		isClosedCorridor := w.Level < district.OnGround && isForPeople(w.Class) && !w.isWalked()
		if isClosedCorridor || w.isWideRiver() {
			continue
		}
		road := w.Road
		road.Passage = road.Level == district.OnGround && road.Class != district.Stream && houses.areEnteredBy(road.Line...)
		roads = append(roads, road)
	}
	return roads
}

func walkedOf(ways []*way) []*way {
	return slices.DeleteFunc(slices.Clone(ways), func(w *way) bool { return !w.isWalked() })
}

// isWalked is false of footways far below the ground, which belong to a metro or lead to a lift.
func (w *way) isWalked() bool {
	const deepestFootway district.Level = -2
	return isWalkable(w.tags) && (w.Level >= deepestFootway || !isForPeople(w.Class))
}
