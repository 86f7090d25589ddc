package survey

import (
	"cmp"

	"stiny/assets/osm"
	"stiny/engine/district"
)

// trades lists values of the keys shop, amenity and tourism.
var trades = map[district.Trade][]string{
	district.Bakery:     {"bakery", "pastry", "confectionery"},
	district.Bookshop:   {"books", "stationery", "newsagent"},
	district.Butcher:    {"butcher"},
	district.Cafe:       {"cafe", "ice_cream", "coffee", "tea"},
	district.Clothier:   {"clothes", "boutique", "shoes"},
	district.Florist:    {"florist"},
	district.Grocer:     {"convenience", "supermarket", "greengrocer", "deli"},
	district.Hotel:      {"hotel"},
	district.Jeweller:   {"jewelry", "watches"},
	district.Pharmacy:   {"pharmacy", "chemist"},
	district.Pub:        {"pub", "bar"},
	district.Restaurant: {"restaurant", "fast_food"},
}

var fabrics = map[district.Fabric][]string{
	district.Stone:  {"stone", "sandstone", "limestone", "granite"},
	district.Wood:   {"wood", "timber_framing"},
	district.Slate:  {"slate", "eternit"},
	district.Copper: {"copper"},
	district.Metal:  {"metal", "metal_sheet", "zinc", "tin"},
}

// shops returns those that can be seen from a street.
func (v *view) shops() []district.Shop {
	var shops []district.Shop
	add := func(tags osm.Tags, at district.Point) {
		isOnAnotherFloor := tags.Has("level") && !tags.Is("level", "0")
		if tags.IsShop() && !isOnAnotherFloor {
			shops = append(shops, district.Shop{At: at, Trade: tradeOf(tags), Name: nameOf(tags)})
		}
	}
	for _, spot := range v.spots {
		add(spot.tags, spot.point)
	}
	for _, area := range v.areas {
		if area.outline != nil && isBuilding(area.Tags) {
			add(area.Tags, area.outline.Bounds().Centre())
		}
	}
	return shops
}

func tradeOf(tags osm.Tags) district.Trade {
	return cmp.Or(kindOf(trades, tags, "shop"), kindOf(trades, tags, "amenity"), kindOf(trades, tags, "tourism"), district.OtherTrade)
}

func looksOf(tags osm.Tags) district.Looks {
	looks := district.Looks{Walling: kindOf(fabrics, tags, "building:material"), Roofing: kindOf(fabrics, tags, "roof:material")}
	switch {
	case tags.Is("man_made", "tower"), tags.Is("building", "bell_tower"), tags.Is("historic", "tower", "city_gate"):
		looks.Monument = district.Tower
	case tags.Is("amenity", "place_of_worship"):
		looks.Monument = district.PlaceOfWorship
	}
	return looks
}
