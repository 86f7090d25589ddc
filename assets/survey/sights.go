package survey

import (
	"cmp"

	"stiny/assets/osm"
	"stiny/engine/district"
)

func (v *view) sights() []district.Sight {
	var sights []district.Sight
	for _, spot := range v.spots {
		if kind := sightOf(spot.tags); kind != "" {
			sights = append(sights, district.Sight{At: spot.point, Kind: kind})
		}
	}
	return sights
}

// sightOf is empty for a plaque, a mural and whatever else is no figure on a pedestal.
func sightOf(tags osm.Tags) district.SightKind {
	switch form := cmp.Or(tags["memorial"], tags["memorial:type"], tags["artwork_type"]); {
	case tags.Is("railway", "tram_stop"):
		return district.TramStop
	case form == "bust":
		return district.Bust
	case form == "statue", form == "sculpture", form == "war_memorial", form == "" && tags.Is("historic", "monument", "memorial"):
		return district.Statue
	case form == "" && tags.Is("tourism", "artwork"):
		return district.Artwork
	}
	return ""
}
