package works

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	// A bridge of stone is floodlit, which shows from afar as a glow.
	sandstone     = render.SolidPaint{Material: material.Ashlar, Color: mesh.RGB(0x76624a), Glow: 4}.Pack()
	darkSandstone = render.Matte(material.Ashlar, mesh.RGB(0x585046))
	quayStone     = render.Matte(material.Ashlar, mesh.RGB(0x605b53))
	// tideMark is the wet foot of a quay.
	tideMark = render.SolidPaint{Material: material.Ashlar, Color: mesh.RGB(0x363a2e), Gloss: 120}.Pack()
	coping   = render.Matte(material.Concrete, mesh.RGB(0x7c766c))
	rubble   = render.Matte(material.Rubble, mesh.RGB(0x716a5e))
	mud      = render.Matte(material.Concrete, mesh.RGB(0x352e22))
	concrete = render.Matte(material.Concrete, mesh.RGB(0x86837c))
	soffit   = render.Matte(material.Concrete, mesh.RGB(0x5c5a56))
	// From above no riser is seen, so only their shades tell the treads apart.
	stepTops  = []mesh.Paint{treadStone(0x827c72), treadStone(0x625d55), treadStone(0x78736a), treadStone(0x5c5850)}
	stepRiser = render.Matte(material.Concrete, mesh.RGB(0x57524a))
	iron      = render.SolidPaint{Color: mesh.RGB(0x24282a), Gloss: 120, Metal: 120}.Pack()
	railing   = render.FencePaint{Color: mesh.RGB(0x24282a), BarWidth: 50}.Pack()
	litGlass  = render.SolidPaint{Color: mesh.RGB(0xffc880), Glow: 190}.Pack()

	pondWater  = render.WaterPaint{Color: mesh.RGB(0x22383a), Waves: 10}
	riverWater = render.WaterPaint{Color: mesh.RGB(0x22384a), Waves: 70}
	seaWater   = render.WaterPaint{Color: mesh.RGB(0x16384e), Waves: 255}
)

func treadStone(color uint32) mesh.Paint {
	return render.SolidPaint{Material: material.Concrete, Color: mesh.RGB(color), Gloss: 70}.Pack()
}
