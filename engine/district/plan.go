package district

import "slices"

// Plan is everything stored about a district.
type Plan struct {
	Format int `json:"format"`
	// Name is what --map calls it, and Title what a screen calls it.
	Name  string `json:"name"`
	Title string `json:"title"`
	// Credit must be shown wherever the district is seen.
	Credit string `json:"credit,omitempty"`
	// Invented marks a drawing, which must not pass for a real map.
	Invented bool   `json:"invented,omitempty"`
	Origin   LatLon `json:"origin"`
	// Area is where the game is played. Scenery continues beyond it.
	Area Rect `json:"area"`

	Nodes   []Point  `json:"nodes"`
	Edges   []Edge   `json:"edges"`
	Places  []Place  `json:"places"`
	Starts  []Start  `json:"starts"`
	Plaques []Plaque `json:"plaques"`

	Roads      []Road     `json:"roads"`
	Buildings  []Building `json:"buildings"`
	Grounds    []Ground   `json:"grounds"`
	Fixtures   []Fixture  `json:"fixtures,omitempty"`
	Shops      []Shop     `json:"shops,omitempty"`
	Sights     []Sight    `json:"sights,omitempty"`
	Waterfront Waterfront `json:"waterfront,omitzero"`
	// EnglishNames has the English of those names of streets that are not in Latin, Greek or Cyrillic letters.
	EnglishNames map[string]string `json:"english_names,omitempty"`
	// Heights is nil for flat land. No rule reads it.
	Heights *Heights `json:"heights,omitempty"`
}

// LatLon is a spot on Earth, in degrees.
type LatLon struct {
	Lat float64 `json:"lat"`
	Lon float64 `json:"lon"`
}

// NodeID is an index into [Plan.Nodes].
type NodeID int32

// Edge is a straight stretch of street that can be walked both ways.
type Edge struct {
	A      NodeID `json:"a"`
	B      NodeID `json:"b"`
	Street string `json:"street,omitempty"`
	Level  Level  `json:"level,omitempty"`
	// Passage marks an edge on the ground that runs through a building, whose walls are open there.
	Passage bool `json:"passage,omitempty"`
}

// PlaceID names a place, such as "ales".
type PlaceID string

// Role is what a place is for. A place with no role is a waypoint.
type Role string

// The roles of places.
const (
	Cache    Role = "cache"
	Memorial Role = "memorial"
	Exit     Role = "exit"
)

// Place is a named node.
type Place struct {
	ID    PlaceID `json:"id"`
	Name  string  `json:"name"`
	Node  NodeID  `json:"node"`
	Roles []Role  `json:"roles,omitempty"`
	// Topics are the titles of articles that belong to it, wherever their subjects are.
	Topics []string `json:"topics,omitempty"`
}

// Is reports whether the place has a role.
func (p Place) Is(role Role) bool { return slices.Contains(p.Roles, role) }

// TeamSize is how many characters a side has.
const TeamSize = 3

// Start is one way for a match to begin.
type Start struct {
	Detectives [TeamSize]NodeID `json:"detectives"`
	Shadows    [TeamSize]NodeID `json:"shadows"`
}

// Plaque is a short fiction to be found by research.
type Plaque struct {
	// Place is the memorial it belongs to, or empty for a decoy.
	Place PlaceID `json:"place,omitempty"`
	Title string  `json:"title"`
	Text  string  `json:"text"`
}
