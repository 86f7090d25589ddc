package survey

import (
	"strings"

	"stiny/assets/osm"
	"stiny/engine/district"
)

const tangled osm.Flaw = "buildings left out as crossing themselves or enclosing nothing"

var buildingUses = map[district.Use][]string{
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

func isBuilding(tags osm.Tags) bool { return tags.Has("building", "building:part") }

// isUnderground is true of a building or an area that has nothing above the ground. A layer below 0 does not say so by itself,
// since a house under a viaduct has one too.
func isUnderground(tags osm.Tags) bool {
	if tags.Is("location", "underground") {
		return true
	}
	hasStoreys := countOf(tags["building:levels"]) > 0
	if tags.Is("parking", "underground") {
		return !hasStoreys
	}
	if hasStoreys || lengthOf(tags["height"]) > 0 {
		return false
	}
	onlyCellars := tags.Is("building:levels", "0") && tags.Has("building:levels:underground")
	return onlyCellars || isOnlyInCellars(tags["level"]) || isBuilding(tags) && layerOf(tags) < -1
}

// isOnlyInCellars reads a list of floors, such as -2;-1.
func isOnlyInCellars(floors string) bool {
	for floor := range strings.SplitSeq(floors, ";") {
		if !strings.HasPrefix(strings.TrimSpace(floor), "-") {
			return false
		}
	}
	return true
}

// buildings notes in the map those that it has to leave out.
func (v *view) buildings() []district.Building {
	var buildings []district.Building
	for _, area := range v.areas {
		if !isBuilding(area.Tags) || isUnderground(area.Tags) {
			continue
		}
		if area.outline == nil || area.outline[0].Tangled() {
			v.source.Note(tangled)
			continue
		}
		buildings = append(buildings, buildingOf(area.Tags, area.outline))
	}
	markBuildingsInParts(buildings)
	return buildings
}

func buildingOf(tags osm.Tags, outline district.Polygon) district.Building {
	const storeyHeight = 3 * district.Metre
	base := lengthOf(tags["min_height"])
	if base == 0 {
		base = district.Length(countOf(tags["building:min_level"])) * storeyHeight
	}
	return district.Building{
		Outline:    outline,
		Base:       base,
		Height:     lengthOf(tags["height"]),
		RoofHeight: lengthOf(tags["roof:height"]),
		Levels:     countOf(tags["building:levels"]),
		Use:        kindOf(buildingUses, tags, "building"),
		Roof:       kindOf(roofShapes, tags, "roof:shape"),
		WallPaint:  paintOf(tags["building:colour"]),
		RoofPaint:  paintOf(tags["roof:colour"]),
		Brick:      tags.Is("building:material", "brick"),
		Part:       !tags.Has("building"),
		Looks:      looksOf(tags),
	}
}

// markBuildingsInParts finds the buildings whose parts cover most of their ground.
func markBuildingsInParts(buildings []district.Building) {
	const minPercentCovered = 60
	type footprint struct {
		middle district.Point
		area   district.Length
	}
	var parts []footprint
	for _, building := range buildings {
		if building.Part && building.Base == 0 {
			parts = append(parts, footprint{middle: building.Outline.Bounds().Centre(), area: building.Outline[0].Area()})
		}
	}
	nearParts := newIndex(parts, func(part footprint) district.Rect { return district.Bounds(part.middle) })
	for i := range buildings {
		building := &buildings[i]
		if building.Part {
			continue
		}
		var covered district.Length
		for _, part := range nearParts.near(building.Outline.Bounds()) {
			if building.Outline.Contains(part.middle) {
				covered += part.area
			}
		}
		building.InParts = covered > building.Outline[0].Area()*minPercentCovered/100
	}
}
