// Package studio is a round room for looking at people, before a painted town at dusk. It gives a renderer the room and its light.
package studio

import (
	"math"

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
		Layers:   []render.Layer{{Surface: render.Sign, Range: render.Always, Tiles: []render.Tile{tile}}},
		Signs:    backdrop(),
		Radius:   2 * radius,
		ToSun:    mgl32.Vec3{0.52, 0.52, 0.68}.Normalize(),
		Material: func(material.ID) material.Maps { return builtin.Material(material.Smooth) },
	}
}

// room is a floor and a coved wall. The backdrop is thrown on both from the height of a face in the middle, so that a portrait shows no
// corner, and from anywhere else its lights are streaks on a wet floor. All of it is lit as the floor is.
func room() *mesh.Mesh {
	const sidesOfPanel, eyeHeight = 24, 1.6
	// The profile runs down the wall and in along the floor.
	profile := mesh.Profile{
		{radius, 16}, {radius, 8}, {radius, 5.5}, {radius, 3}, {radius, 1.5}, {radius - 0.6, 0.4}, {radius - 2, 0},
		{9.5, 0}, {7.5, 0}, {6, 0}, {5, 0}, {4.2, 0}, {3.5, 0}, {2.9, 0}, {0, 0},
	}
	var m mesh.Mesh
	rows := uint32(len(profile))
	for panel := range panels {
		for side := range sidesOfPanel + 1 {
			across := float32(side) / sidesOfPanel
			outward := mesh.Bearing((float32(panel) + across - 0.4) * 2 * math.Pi / panels)
			for row, ring := range profile {
				elevation := mgl32.RadToDeg(float32(math.Atan2(float64(ring[1]-eyeHeight), float64(ring[0]))))
				here := m.Add(mesh.Raised(outward.Mul(ring[0]), ring[1]), mesh.Up, backdropUV(across, elevation), render.Unglazed)
				if side > 0 && row > 0 {
					m.Join(here-rows-1, here-rows, here, here-1)
				}
			}
		}
	}
	return &m
}

// Light is a warm key from the front right, and a cool fill.
var Light = render.Light{
	Sun: mgl32.Vec3{1.6, 1.28, 0.95},
	Sky: mgl32.Mat4FromRows(
		mgl32.Vec4{-0.02, 0.04, 0.05, 0.11},
		mgl32.Vec4{-0.03, 0.05, 0.05, 0.12},
		mgl32.Vec4{-0.06, 0.07, 0.05, 0.155},
		mgl32.Vec4{0, 0, 0, 1},
	),
	Zenith:    mgl32.Vec3{0.3, 0.3, 0.34},
	Horizon:   mgl32.Vec3{0.02, 0.022, 0.03},
	Afterglow: mgl32.Vec3{0.5, 0.42, 0.34},
	Rim:       mgl32.Vec3{0.6, 0.8, 1.2},
	Haze:      4000,
}

// BackLight is a cool lamp behind and to the left, which draws the line of a cheek and a shoulder, and shines in the hair.
var BackLight = render.Lamp{
	At:     mgl32.Vec3{-0.95, 2.25, -2.2},
	Color:  mgl32.Vec3{3, 6.6, 14},
	Reach:  6,
	Core:   2,
	Aim:    mgl32.Vec3{0.95, -0.45, 2.2}.Normalize(),
	Spread: 0.6,
}
