package district

import "slices"

// Trade is what a shop deals in.
type Trade string

// The trades.
const (
	Bakery     Trade = "bakery"
	Bookshop   Trade = "books"
	Butcher    Trade = "butcher"
	Cafe       Trade = "cafe"
	Clothier   Trade = "clothes"
	Florist    Trade = "florist"
	Grocer     Trade = "grocer"
	Hotel      Trade = "hotel"
	Jeweller   Trade = "jeweller"
	Pharmacy   Trade = "pharmacy"
	Pub        Trade = "pub"
	Restaurant Trade = "restaurant"
	OtherTrade Trade = "other"
)

// Shop is any business that has a front on the street.
type Shop struct {
	At    Point  `json:"at"`
	Trade Trade  `json:"trade"`
	Name  string `json:"name,omitempty"`
}

// SightKind is a thing at one point that only the picture uses.
type SightKind string

// The sights.
const (
	Statue   SightKind = "statue"
	Bust     SightKind = "bust"
	TramStop SightKind = "tram_stop"
	// Artwork is one whose form the map does not give.
	Artwork SightKind = "artwork"
)

// Sight is a monument or a tram stop. Like [Plan.Shops], it may be missing from a plan of any format.
type Sight struct {
	At   Point     `json:"at"`
	Kind SightKind `json:"kind"`
}

// Monument is what a building stands out as.
type Monument string

// The monuments.
const (
	Tower          Monument = "tower"
	PlaceOfWorship Monument = "place_of_worship"
)

// Fabric is what a wall or a roof is made of.
type Fabric string

// The fabrics.
const (
	Stone  Fabric = "stone"
	Wood   Fabric = "wood"
	Slate  Fabric = "slate"
	Copper Fabric = "copper"
	Metal  Fabric = "metal"
)

// Looks is what only the picture uses of a building. Like [Plan.Shops], it may be missing from a plan of any format.
type Looks struct {
	Monument Monument `json:"monument,omitempty"`
	Walling  Fabric   `json:"walling,omitempty"`
	Roofing  Fabric   `json:"roofing,omitempty"`
}

// hasDetails reports whether the plan has any shop or sight, or any building with [Looks].
func (p *Plan) hasDetails() bool {
	hasLooks := func(b Building) bool { return b.Looks != Looks{} }
	return len(p.Shops) > 0 || len(p.Sights) > 0 || slices.ContainsFunc(p.Buildings, hasLooks)
}

// AsDetailedAs returns a copy of the plan without the kinds of detail that another has none of. The other may have been made from the
// same file, by a version that did not keep them.
func (p *Plan) AsDetailedAs(other *Plan) Plan {
	plain := *p
	if other.Waterfront.IsZero() {
		plain.Waterfront = Waterfront{}
	}
	isArtwork := func(s Sight) bool { return s.Kind == Artwork }
	if !slices.ContainsFunc(other.Sights, isArtwork) {
		plain.Sights = slices.DeleteFunc(slices.Clone(p.Sights), isArtwork)
	}
	if other.hasDetails() {
		return plain
	}
	plain.Shops = nil
	plain.Sights = nil
	plain.Buildings = slices.Clone(p.Buildings)
	for i := range plain.Buildings {
		plain.Buildings[i].Looks = Looks{}
	}
	return plain
}
