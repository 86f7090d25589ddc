package city

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Paints that many things share.
var (
	concrete = render.Matte(material.Concrete, mesh.RGB(0x7c7870))
	timber   = render.Matte(material.Planks, mesh.RGB(0x4a3628))
	iron     = render.SolidPaint{Color: mesh.RGB(0x26282a), Gloss: 110}.Pack()
)

// palette is colours to choose from, each 0xRRGGBB.
type palette []uint32

var (
	plasterColors  = palette{0xc4b08c, 0xc8bea8, 0xc8a464, 0xb48a70, 0x9ca48c, 0xc2b898, 0xa8998a, 0xccb07c, 0xb9a0a0, 0x98a2a8}
	panelColors    = palette{0xa8a49c, 0xb8ac90, 0x949ea4, 0xbc9c7c, 0x9ca88c, 0xb8b4ac}
	masonryColors  = palette{0x988a72, 0x8c806c, 0xa09078}
	brickColors    = palette{0x844a38, 0x74443a}
	roofTileColors = palette{0x84422c, 0x763a28, 0x8e4c2e, 0x623426, 0x84422c, 0x463e3e, 0x543a30}
	roofFeltColors = palette{0x4a4a4e, 0x565452, 0x424448}
	terraceColors  = palette{0x8a5a42, 0x7e6250, 0x94664a, 0x6e6660}
	balconyColors  = palette{0xa85a3c, 0xb89848, 0x5c7c84, 0x6c8058, 0x908c88}
	carColors      = palette{0x8c9096, 0x1c1e24, 0xb8b8b4, 0x6c1c1c, 0x1e3450, 0x2c4434, 0x4c5058, 0x8c7c5c}
	hedgeColors    = palette{0x50662e, 0x5a6c30, 0x486036, 0x7c6c2e, 0x80522c}
)

// shelter darkens the ground, in the light map.
func shelter(strength float32) mesh.Paint { return render.LightMapPaint{Shelter: strength}.Pack() }

// underRoof is so much shelter that the ground is dry.
var underRoof = render.LightMapPaint{Shelter: 0.86, Even: true}.Pack()

// wetRoad is where lamps leave streaks, in the light map.
var wetRoad = render.LightMapPaint{WetRoad: 1, Even: true}.Pack()
