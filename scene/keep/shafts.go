package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// AddShaft shows the dust in the beam of a window, as a row of faint glows. It adds nothing for a lamp that shines all round.
// Those that are near an eye fade, since they would fog its whole picture.
func AddShaft(life *render.Life, lamp render.Lamp, eye vec) {
	const glows, strength = 9, 0.2
	if lamp.Aim == (vec{}) {
		return
	}
	tint := lamp.Color.Mul(255 / max(lamp.Color[0], lamp.Color[1], lamp.Color[2]))
	color := mesh.Color{uint8(tint[0]), uint8(tint[1]), uint8(tint[2]), 255}
	radius := 0.19 * lamp.Core
	for i := range glows {
		share := float32(i) / glows
		// The core of a beam is as far as what it falls on.
		at := lamp.At.Add(lamp.Aim.Mul(lamp.Core * share))
		opacity := strength * (1 - 0.5*share) * curve.Smoothstep(3*radius, 6*radius, at.Sub(eye).Len())
		if opacity > 0 {
			life.Glows.Card(mesh.Paint{Color: color.Fade(opacity)}, at, radius, 0)
		}
	}
}

// AddShafts shows the dust in the rays of the windows on the sun's side.
func (s MorningSun) AddShafts(life *render.Life, eye vec) {
	const rays = 4
	// They come from farther ahead than the light on the faces, so that their windows are in the picture.
	toSun := mesh.Bearing(s.yaw + 1.05*s.side)
	way := mesh.Raised(toSun, sunSlope).Normalize().Mul(-1)
	for _, share := range hallsWindows {
		sunward := curve.Smoothstep(0.1, 0.6, mesh.Bearing(turn(share)).Dot(toSun))
		if sunward == 0 {
			continue
		}
		glare := Hall.Centre().Add(mesh.Raised(around(turn(share), hallRadius-0.6), 2.6))
		life.Glows.Card(mesh.Paint{Color: sunGold.Fade(0.75 * sunward)}, glare, 1.7, 0)
		for ray := range rays {
			across := 0.35 * hallWindow.width * curve.Sin(0.38*float32(ray))
			height := hallWindow.foot.Y() + 0.3 + 0.8*hallWindow.height*float32(ray)/rays
			from := Hall.Centre().Add(mesh.Raised(aroundAndRight(turn(share), hallRadius-0.1, across), height))
			addRay(&life.Glows, from, way.Mul(min(height/-way.Y(), 9)), eye, 1.55-0.65*float32(ray%2), 0.95*sunward)
		}
	}
}

// addRay adds a band of glowing dust that faces an eye. It fades toward its end, and near the eye, where it would fog the whole picture.
func addRay(glows *mesh.Mesh, from, along, eye vec, width, opacity float32) {
	// Its UV passes by the middle of a glow, whose bright core would make it a streak.
	const pieces, offCore = 6, 0.2
	aside := along.Cross(eye.Sub(from)).Normalize().Mul(width / 2)
	for i := range pieces + 1 {
		share := float32(i) / pieces
		at := from.Add(along.Mul(share))
		paint := mesh.Paint{Color: sunGold.Fade(opacity * min(float32(i), 1-share*share) * curve.Smoothstep(3, 5.5, at.Sub(eye).Len()))}
		// With no radius in its normal, a glow's vertex stays where it is.
		left := glows.Add(at.Sub(aside), vec{}, mgl32.Vec2{-1, offCore}, paint)
		right := glows.Add(at.Add(aside), vec{}, mgl32.Vec2{1, offCore}, paint)
		if i > 0 {
			glows.ContinueBand(left, right)
		}
	}
}
