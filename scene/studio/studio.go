// Package studio is a dark room with a lit floor, for looking at people.
package studio

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// World returns the room. People stand about the origin and face +Z.
func World() *render.World {
	const radius = 14
	var room mesh.Mesh
	floor := mesh.Paint{Color: mesh.RGB(0x5c5654), Detail: [4]uint8{0, 40}}
	// From the middle of the floor outward, and up the coved wall.
	room.Lathe(floor, mgl32.Vec3{}, 64, mgl32.Vec2{radius, 16}, mgl32.Vec2{radius, 4}, mgl32.Vec2{radius - 0.8, 1.6}, mgl32.Vec2{radius - 2.2, 0.4},
		mgl32.Vec2{radius - 4, 0}, mgl32.Vec2{7.5, 0}, mgl32.Vec2{6, 0}, mgl32.Vec2{4.5, 0}, mgl32.Vec2{3, 0}, mgl32.Vec2{1.5, 0}, mgl32.Vec2{0, 0})
	for i := range room.Vertices {
		v := &room.Vertices[i]
		far := mgl32.Vec2{v.Position[0], v.Position[2]}.Len() / 5.5
		v.Color = v.Color.Shade(0.2 + 0.8/(1+far*far*far))
	}
	return &render.World{
		Layers: []render.Layer{{Surface: render.Solid, Range: render.Always, Tiles: []render.Tile{{HalfSide: radius, Mesh: &room}}}},
		Radius: 2 * radius, ToSun: mgl32.Vec3{-0.52, 0.5, 0.7}.Normalize(), Material: func(material.ID) material.Maps { return builtin.Material(material.Smooth) },
	}
}

// Light is a warm key from the front left, a cool fill, and a rim.
var Light = render.Light{
	Sun: mgl32.Vec3{1.5, 1.25, 1},
	Sky: mgl32.Mat4FromRows(mgl32.Vec4{0.03, 0.05, 0.04, 0.15}, mgl32.Vec4{0.04, 0.06, 0.04, 0.16}, mgl32.Vec4{0.07, 0.08, 0.05, 0.2}, mgl32.Vec4{0, 0, 0, 1}),

	Zenith: mgl32.Vec3{0.3, 0.3, 0.34}, Horizon: mgl32.Vec3{0.02, 0.022, 0.03}, Afterglow: mgl32.Vec3{0.5, 0.42, 0.34}, Rim: mgl32.Vec3{0.7, 0.9, 1.4}, Haze: 4000,
}
