// Package keep builds Raven Castle: a courtyard with its gate and garden, three rooms and a corridor. Materials go in; a renderer's
// world comes out. It knows where people stand and how each place is lit, and nothing of the rules.
//
// Lengths are in metres. Most things are built about the origin, facing +Z, and then placed.
package keep

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

type vec = mgl32.Vec3

// Place is somewhere that a scene is set.
type Place int

// The places.
const (
	Courtyard Place = iota
	Garden
	Hall
	Library
	Turret
	// Corridor is where the guests sleep.
	Corridor
)

// layout is where a place lies.
type layout struct {
	centre vec
	// door is measured from the centre.
	door    vec
	reach   float32
	indoors bool
}

// The rooms lie far from the courtyard and from each other, so that only one is ever drawn. Their walls face inward, and a camera
// outside looks through them.
var layouts = [...]layout{
	Courtyard: {centre: vec{}, door: vec{halfWidth, 0, 0}, reach: 90},
	Garden:    {centre: vec{31, 0, 2}, door: vec{-9, 0, 0}, reach: 40},
	Hall:      {centre: vec{1000, 0, 0}, door: vec{0, 0, hallRadius}, reach: 10, indoors: true},
	Library:   {centre: vec{-1000, 0, 0}, door: vec{0, 0, 6}, reach: 7.5, indoors: true},
	Turret:    {centre: vec{0, 0, 1000}, door: vec{0, 0, 4}, reach: 5, indoors: true},
	Corridor:  {centre: vec{0, 0, -1000}, reach: 7, indoors: true},
}

// Centre is the middle of a place.
func (p Place) Centre() vec { return layouts[p].centre }

// Door is the way in and out of a place.
func (p Place) Door() vec { return p.Centre().Add(layouts[p].door) }

// Reach is the farthest that a camera may be from the centre, and still see the place well.
func (p Place) Reach() float32 { return layouts[p].reach }

// Indoors is true of the rooms.
func (p Place) Indoors() bool { return layouts[p].indoors }

// toSun is high enough to reach over the walls.
var toSun = vec{-0.62, 0.56, 0.55}.Normalize()

// World builds the whole castle.
func World(materials func(material.ID) material.Maps) *render.World {
	world := &render.World{Centre: vec{8, 0, 0}, Radius: 110, ToSun: toSun, Signs: paintPictures(), Material: materials}
	buildCourtyard().addTo(world, Courtyard)
	buildGarden().addTo(world, Garden)
	buildHall().addTo(world, Hall)
	buildLibrary().addTo(world, Library)
	buildTurret().addTo(world, Turret)
	buildCorridor().addTo(world, Corridor)
	return world
}

// turn is a share of a full circle, in radians.
func turn(share float32) float32 { return 2 * math.Pi * share }

func opposite(bearing float32) float32 { return bearing + turn(0.5) }

// around is the point at a compass bearing and a distance from the origin.
func around(bearing, distance float32) vec { return mesh.Bearing(bearing).Mul(distance) }

// aroundAndRight goes out along a bearing, and then to the right.
func aroundAndRight(bearing, distance, right float32) vec {
	return around(bearing, distance).Add(around(bearing+turn(0.25), right))
}
