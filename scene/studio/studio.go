// Package studio is a dark room with a lit floor, for looking at people. It gives a renderer the room and its light.
package studio

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const radius = 14

// World returns the room. People stand about the origin and face +Z.
func World() *render.World {
	tile := render.Tile{HalfSide: radius, Mesh: room()}
	return &render.World{
		Layers:   []render.Layer{{Surface: render.Solid, Range: render.Always, Tiles: []render.Tile{tile}}},
		Radius:   2 * radius,
		ToSun:    mgl32.Vec3{-0.52, 0.5, 0.7}.Normalize(),
		Material: func(material.ID) material.Maps { return builtin.Material(material.Smooth) },
	}
}

// room is a floor and a coved wall, which darken away from the middle.
func room() *mesh.Mesh {
	// The profile runs down the wall and in along the floor, so that its faces look inward.
	profile := mesh.Profile{
		{radius, 16}, {radius, 4}, {radius - 0.8, 1.6}, {radius - 2.2, 0.4}, {radius - 4, 0},
		{7.5, 0}, {6, 0}, {4.5, 0}, {3, 0}, {1.5, 0}, {0, 0},
	}
	paint := render.SolidPaint{Color: mesh.RGB(0x5c5654), Gloss: 40}.Pack()
	var m mesh.Mesh
	m.Lathe(paint, mgl32.Vec3{}, 64, profile)

	const litRadius = 5.5
	for i := range m.Vertices {
		v := &m.Vertices[i]
		distance := mgl32.Vec2{v.Position.X(), v.Position.Z()}.Len() / litRadius
		v.Color = v.Color.Shade(0.2 + 0.8/(1+distance*distance*distance))
	}
	return &m
}

// Light is a warm key from the front left, a cool fill, and a rim.
var Light = render.Light{
	Sun: mgl32.Vec3{1.5, 1.25, 1},
	Sky: mgl32.Mat4FromRows(
		mgl32.Vec4{0.03, 0.05, 0.04, 0.15},
		mgl32.Vec4{0.04, 0.06, 0.04, 0.16},
		mgl32.Vec4{0.07, 0.08, 0.05, 0.2},
		mgl32.Vec4{0, 0, 0, 1},
	),
	Zenith:    mgl32.Vec3{0.3, 0.3, 0.34},
	Horizon:   mgl32.Vec3{0.02, 0.022, 0.03},
	Afterglow: mgl32.Vec3{0.5, 0.42, 0.34},
	Rim:       mgl32.Vec3{0.7, 0.9, 1.4},
	Haze:      4000,
}
