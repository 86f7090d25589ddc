package keep

import (
	"math"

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

// SunOn is the morning sun as it falls on a chair at the round table, and on the faces of those who look at it from one side.
// That is 1 for the chair's right, and -1 for its left.
func SunOn(chair Spot, side float32) render.Lamp {
	const aside, baysApart = 1.1, 2
	step := turn(baysApart / float32(hallBays))
	window := step * float32(math.Round(float64((opposite(chair.Bearing)+aside*side)/step)))
	if isTheFireplace := math.Cos(float64(window)) > 0.99; isTheFireplace {
		window += step * side
	}
	from := Hall.Centre().Add(mesh.Raised(around(window, hallRadius-0.6), sunHeight))
	neighbour := chair.At.Add(aroundAndRight(chair.Bearing, 0.7, 1.1*side))
	return beam(from, mesh.Raised(neighbour, 1.1), vec{1, 0.72, 0.4}.Mul(4.2), 0.3)
}

// AddWindowGlare has the morning spill round the hall's windows. It adds nothing in another place.
func (p Place) AddWindowGlare(life *render.Life) {
	if p != Hall {
		return
	}
	glare := mesh.Paint{Color: mesh.RGB(0xffd090).Fade(0.4)}
	for _, share := range hallsWindows {
		life.Glows.Card(glare, p.Centre().Add(mesh.Raised(around(turn(share), hallRadius-1), 2.5)), 1.9, 0)
	}
}
