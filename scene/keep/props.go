package keep

import (
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// AddCandlestick adds a lit one whose stem is held at a point, by someone who faces a bearing.
func AddCandlestick(frame *render.Frame, held vec, bearing float32) {
	m := &frame.Props
	m.Lathe(brass, held, 8, mesh.Profile{{0, -0.07}, {0.04, -0.07}, {0.012, -0.05}, {0.012, 0.05}, {0.05, 0.065}, {0, 0.06}})
	m.Lathe(wax, held, 6, mesh.Profile{{0.015, 0.06}, {0.014, 0.17}, {0, 0.17}})
	lightCandle(&frame.Life, mesh.Raised(held, 0.17))
	// Its light is a little ahead of it, or the face above would be lit only under the chin.
	light := mesh.Raised(held.Add(around(bearing, 0.3)), 0.3)
	frame.Lights = append(frame.Lights, render.Lamp{At: light, Color: candlelight(1.7), Core: 0.6, Reach: 6, Flicker: candleFlicker})
}

// AddPouch adds a small bag about a point. All are alike, whatever is in them.
func AddPouch(m *mesh.Mesh, at vec) {
	sacking := render.SolidPaint{Color: mesh.RGB(0xb09868), Glow: 3}.Pack()
	m.Lathe(sacking, at, 8, mesh.Profile{{0, -0.06}, {0.045, -0.05}, {0.058, -0.01}, {0.04, 0.03}, {0.014, 0.05}, {0.035, 0.085}})
}
