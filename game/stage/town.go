package stage

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/game/stage/ways"
	"stiny/scene/city"
	"stiny/scene/life"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// Town is a district that has been built. Read only, but for its board and its sketch.
type Town struct {
	District *district.District
	Land     *terrain.Land
	Skyline  *city.Skyline
	Grounds  *city.Grounds
	Props    []city.Prop
	Lamps    []render.Lamp
	// VillaShare is that of [city.City].
	VillaShare float32
	// Roadsides is where each place's landmark stands.
	Roadsides     map[district.PlaceID]mgl32.Vec3
	RoadsideGates map[district.PlaceID]city.Gate
	Memorials     map[district.PlaceID]mgl32.Vec3
	Set           *render.Set
	Ways          *ways.Index
	// life is nil in a town with no set.
	life *life.Town
	// Board and Sketch belong to the stage's goroutine.
	Board  Board
	Sketch Sketch
}

// Sketch is marks that a game keeps from frame to frame.
type Sketch struct {
	// Of is a comparable value that says what they were made for.
	Of    any
	Marks mesh.Mesh
}

// Board is the marks that were last drawn on a town whatever happens in it, and the view that they were made for.
type Board struct {
	View  BoardView
	Marks mesh.Mesh
	// FirstOfWays is the vertex of the marks at which those of the boundary end.
	FirstOfWays int
	// Hidden is the edges that cannot be seen from above. It is nil until the marks are first made.
	Hidden []district.Edge
}

// BoardView is all that the marks of a board depend on.
type BoardView struct {
	// What is beyond Reach from Middle is left out.
	Middle district.Point
	Reach  district.Length
	// Unit is the metres in a unit of the interface, and Strength an opacity.
	Unit, Strength float32
}

// TownOf has no set, so it can be measured but not drawn.
func TownOf(d *district.District, built *city.City) *Town {
	return &Town{
		District:      d,
		Land:          built.Land,
		Grounds:       built.Grounds,
		Skyline:       built.Skyline,
		Props:         built.Props,
		Lamps:         built.World.Lamps,
		Roadsides:     built.Roadsides,
		RoadsideGates: built.RoadsideGates,
		Memorials:     built.Memorials,
		VillaShare:    built.VillaShare,
		Ways:          ways.Of(d),
	}
}
