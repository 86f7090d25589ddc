package keep

import (
	"stiny/assets/material"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Stone and tile.
var (
	rubble       = render.Matte(material.Rubble, mesh.RGB(0x8c8478))
	ashlar       = render.Matte(material.Ashlar, mesh.RGB(0x8e8474))
	dressedStone = render.Matte(material.Concrete, mesh.RGB(0x9a9080))
	frameStone   = mesh.Paint{Color: mesh.RGB(0x7c7466)}
	mullionStone = mesh.Paint{Color: mesh.RGB(0x6a6256)}
	ribStone     = mesh.Paint{Color: mesh.RGB(0x746c60)}
	roofTiles    = render.SolidPaint{Color: mesh.RGB(0x70402e), Material: material.Tiles, Gloss: 40}.Pack()
)

// Wood, metal and cloth.
var (
	// darkWood has no boards, and is for what is carved or turned.
	darkWood = render.SolidPaint{Color: mesh.RGB(0x38251a), Gloss: 135}.Pack()
	oak      = render.SolidPaint{Color: mesh.RGB(0x56402e), Material: material.Planks, Gloss: 90}.Pack()
	walnut   = render.SolidPaint{Color: mesh.RGB(0x44301f), Material: material.Planks, Gloss: 110}.Pack()
	iron     = render.SolidPaint{Color: mesh.RGB(0x26262a), Gloss: 110}.Pack()
	brass    = render.SolidPaint{Color: mesh.RGB(0xa07c40), Gloss: 165, Metal: 170}.Pack()
	pewter   = render.SolidPaint{Color: mesh.RGB(0x4a4a4e), Gloss: 200, Metal: 200}.Pack()
	crimson  = mesh.Paint{Color: mesh.RGB(0x54161c)}
	black    = mesh.Paint{Color: mesh.RGB(0x101014)}
	bark     = mesh.Paint{Color: mesh.RGB(0x3c3026)}
	sawnWood = mesh.Paint{Color: mesh.RGB(0x907450)}
	paper    = mesh.Paint{Color: mesh.RGB(0xc8bca0)}
)

// The glass of windows.
var (
	darkGlass      = render.SolidPaint{Color: mesh.RGB(0x1c2430), Gloss: 200}.Pack()
	candlelitGlass = render.SolidPaint{Color: mesh.RGB(0xffa048), Glow: 44}.Pack()
	moonlitGlass   = render.SolidPaint{Color: mesh.RGB(0x405c9c), Glow: 13}.Pack()
	daylitGlass    = render.SolidPaint{Color: mesh.RGB(0xffd08c), Glow: 105}.Pack()
)

const floorMottle = 60

// floor is the paint of dry ground. A higher layer covers a lower one.
func floor(of material.ID, color uint32, layer uint8) mesh.Paint {
	return render.GroundPaint{Color: mesh.RGB(color), Material: of, Layer: layer, Mottle: floorMottle}.Pack()
}

// damp is the paint of paving out of doors, which rain makes wet.
func damp(of material.ID, color uint32, layer uint8) mesh.Paint {
	return render.GroundPaint{Color: mesh.RGB(color), Material: of, Layer: layer, Wet: 90, Mottle: floorMottle}.Pack()
}

// The layers of the ground: grass or a room's floor, then paving, a lawn or a rug, then what is set into that, and its border.
const (
	baseLayer uint8 = iota
	coverLayer
	inlayLayer
	borderLayer
)
