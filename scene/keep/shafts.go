package keep

import (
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
