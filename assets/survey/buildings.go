package survey

import (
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

func isBuilding(tags osm.Tags) bool {
	return tags.Has("building", "building:part") && !tags.Is("location", "underground")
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
		Use:        kindOf(uses, tags, "building"),
		Roof:       kindOf(roofShapes, tags, "roof:shape"),
		WallPaint:  paintOf(tags["building:colour"]),
		RoofPaint:  paintOf(tags["roof:colour"]),
		Brick:      tags.Is("building:material", "brick"),
		Part:       !tags.Has("building"),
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
	for i := range buildings {
		building := &buildings[i]
		if building.Part {
			continue
		}
		bounds := building.Outline.Bounds()
		var covered district.Length
		for _, part := range parts {
			if bounds.Contains(part.middle) && building.Outline.Contains(part.middle) {
				covered += part.area
			}
		}
		building.InParts = covered > building.Outline[0].Area()*minPercentCovered/100
	}
}
