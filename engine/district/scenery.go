package district

// RoadClass is how large a road is, or what else runs along the ground.
type RoadClass string

// The classes of roads.
const (
	Highway RoadClass = "highway"
	Main    RoadClass = "main"
	Street  RoadClass = "street"
	Service RoadClass = "service"
	Mall    RoadClass = "mall"
	Footway RoadClass = "footway"
	Steps   RoadClass = "steps"
	Trail   RoadClass = "trail"
	Railway RoadClass = "railway"
	Stream  RoadClass = "stream"
)

// Surfacing is what a road is laid with.
type Surfacing string

// The surfacings.
const (
	Tarred  Surfacing = "tarred"
	Paved   Surfacing = "paved"
	Cobbled Surfacing = "cobbled"
	Unpaved Surfacing = "unpaved"
)

// Sides says on which sides of a road there is a pavement.
type Sides string

// The sides.
const (
	BothSides Sides = "both"
	LeftSide  Sides = "left"
	RightSide Sides = "right"
	NoSide    Sides = "none"
)

// Road is a line to draw. Whether it can be walked is told by the edges. What
// the map does not say is zero, here and in a building.
type Road struct {
	Name      string    `json:"name,omitempty"`
	Class     RoadClass `json:"class"`
	Line      []Point   `json:"line"`
	Width     Length    `json:"width,omitempty"`
	Lanes     int       `json:"lanes,omitempty"`
	Surfacing Surfacing `json:"surfacing,omitempty"`
	Pavements Sides     `json:"pavements,omitempty"`
	// Bridge is true of every road above the ground. In the first format it is all that tells so.
	Bridge bool  `json:"bridge,omitempty"`
	Level  Level `json:"level,omitempty"`
	// Passage marks a road on the ground that runs through a building.
	Passage bool `json:"passage,omitempty"`
}

// Use is what a building is for.
type Use string

// The uses that can be told from outside.
const (
	House  Use = "house"
	Flats  Use = "flats"
	Garage Use = "garage"
	Hall   Use = "hall"
	Church Use = "church"
	// Canopy is a roof with no walls.
	Canopy Use = "canopy"
)

// RoofShape is the form of a roof.
type RoofShape string

// The shapes of roofs.
const (
	Flat    RoofShape = "flat"
	Hipped  RoofShape = "hipped"
	Gabled  RoofShape = "gabled"
	Pyramid RoofShape = "pyramid"
	Dome    RoofShape = "dome"
	Onion   RoofShape = "onion"
)

// Paint is an sRGB colour, as 0xRRGGBB.
type Paint uint32

// Building is a footprint, or a part of one.
type Building struct {
	Outline Polygon `json:"outline"`
	// Height includes the roof. Base is where the walls begin.
	Height     Length    `json:"height,omitempty"`
	Base       Length    `json:"base,omitempty"`
	RoofHeight Length    `json:"roof_height,omitempty"`
	Levels     int       `json:"levels,omitempty"`
	Use        Use       `json:"use,omitempty"`
	Roof       RoofShape `json:"roof,omitempty"`
	WallPaint  Paint     `json:"wall_paint,omitempty"`
	RoofPaint  Paint     `json:"roof_paint,omitempty"`
	Brick      bool      `json:"brick,omitempty"`
	// Part marks a piece of a building, and InParts a building that is drawn by its
	// pieces.
	Part    bool  `json:"part,omitempty"`
	InParts bool  `json:"in_parts,omitempty"`
	Looks   Looks `json:"looks,omitzero"`
}

// Blocks reports whether the building stops sight and arrests.
func (b Building) Blocks() bool {
	const headroom = 2 * Metre
	return !b.Part && b.Use != Canopy && b.Base < headroom
}

// Cover is what an area of ground is covered with.
type Cover string

// The covers of ground. Only Forest matters to the rules.
const (
	Forest Cover = "forest"
	Lawn   Cover = "lawn"
	Park   Cover = "park"
	Field  Cover = "field"
	Pitch  Cover = "pitch"
	Paving Cover = "paving"
	Square Cover = "square"
	Water  Cover = "water"
	// Sea is water at an altitude of 0.
	Sea Cover = "sea"
)

// IsWater is true of the sea too.
func (c Cover) IsWater() bool { return c == Water || c == Sea }

// Ground is an area with one cover.
type Ground struct {
	Cover   Cover   `json:"cover"`
	Outline Polygon `json:"outline"`
}

// FixtureKind is a small thing that the map has.
type FixtureKind string

// The fixtures. The last four are lines.
const (
	Tree     FixtureKind = "tree"
	Lamp     FixtureKind = "lamp"
	Bench    FixtureKind = "bench"
	BusStop  FixtureKind = "bus_stop"
	Crossing FixtureKind = "crossing"
	Fence    FixtureKind = "fence"
	Hedge    FixtureKind = "hedge"
	Wall     FixtureKind = "wall"
	TreeRow  FixtureKind = "tree_row"
)

// Fixture stands on one point, or runs along several.
type Fixture struct {
	Kind FixtureKind `json:"kind"`
	At   []Point     `json:"at"`
}
