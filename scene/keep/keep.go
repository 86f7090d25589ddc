// Package keep builds Raven Castle: a courtyard with its gate and garden, and three rooms.
// It knows where people stand and how each place is lit, and nothing of the rules.
package keep

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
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
)

// Centre is the middle of a place. The rooms lie far apart from the courtyard and each other,
// so that only one is ever drawn. Their walls face inward, and a camera outside looks through them.
func (p Place) Centre() vec {
	return [...]vec{Courtyard: {}, Garden: {31, 0, 2}, Hall: {1000, 0, 0}, Library: {-1000, 0, 0}, Turret: {0, 0, 1000}}[p]
}

// Indoors is true of the rooms.
func (p Place) Indoors() bool { return p >= Hall }

// toSun is high enough to reach over the walls.
var toSun = vec{-0.62, 0.56, 0.55}.Normalize()

// site is the meshes of one place, about its own centre.
type site struct {
	solid, ground, halos, crowns, pools mesh.Mesh
}

// World builds the whole castle.
func World(materials func(material.ID) material.Maps) *render.World {
	w := &render.World{Centre: vec{8, 0, 0}, Radius: 110, ToSun: toSun, Crowns: builtin.Crowns(), Material: materials}
	for place, build := range []func(*site){Courtyard: (*site).courtyard, Garden: (*site).garden, Hall: (*site).hall, Library: (*site).library, Turret: (*site).turret} {
		s, centre := &site{}, Place(place).Centre()
		build(s)
		for _, m := range []*mesh.Mesh{&s.solid, &s.ground, &s.halos, &s.crowns, &s.pools} {
			for i := range m.Vertices {
				m.Vertices[i].Position = m.Vertices[i].Position.Add(centre)
			}
		}
		w.Pools.Merge(&s.pools)
		for i, m := range []*mesh.Mesh{&s.solid, &s.ground, &s.halos, &s.crowns} {
			surface := []render.Surface{render.Solid, render.Ground, render.Halo, render.Crown}[i]
			w.Layers = append(w.Layers, render.Layer{Surface: surface, Range: render.Near | render.Middling, Tiles: []render.Tile{{Centre: centre, HalfSide: 100, Mesh: m}}})
		}
	}
	return w
}

// turn is a share of a full circle, in radians.
func turn(share float32) float32 { return 2 * math.Pi * share }

// around is the point at a compass bearing and a distance from the origin.
func around(bearing, distance float32) vec { return mesh.Bearing(bearing).Mul(distance) }

func raised(at vec, height float32) vec { return at.Add(vec{0, height, 0}) }
