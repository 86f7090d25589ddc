package city

import (
	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	// limewashColors are those of a baroque street: ochre, cream, rose, pale green and blue.
	limewashColors = palette{
		0xc8a050, 0xd0b878, 0xccc0a4, 0xd0c8b4, 0xc48c74, 0xb87458, 0xc8a098, 0x94ac8c, 0xa8b488, 0x8ca4b4, 0xc09860, 0xa89c8c,
	}
	rivieraColors = palette{0xd8c4a0, 0xdcb488, 0xd89c74, 0xe0d4bc, 0xdcc080, 0xd0906c, 0xe0c8b4, 0xdcd8cc}
	terraceWhites = palette{0xdcd8cc, 0xd8ccb4, 0xd4bc9c, 0xc8ccd0}
	pantileColors = palette{0xa05c38, 0xa86840, 0x945034}
)

var (
	greenCopper = render.SolidPaint{Color: mesh.RGB(0x4a7c68), Gloss: 120, Metal: 60}
	slate       = render.SolidPaint{Material: material.Tiles, Color: mesh.RGB(0x464a54), Gloss: 90}
	zinc        = render.SolidPaint{Color: mesh.RGB(0x5c6064), Gloss: 130, Metal: 80}
	gilding     = render.SolidPaint{Color: mesh.RGB(0xd8a840), Gloss: 190, Metal: 160, Glow: 14}
)

func (d *design) chooseWallPaint() {
	unpaintedVilla := d.facade == render.VillaFacade && d.WallPaint == 0 && !d.isSouthern
	switch {
	case d.Brick, unpaintedVilla && d.dice.chance(0.06):
		d.wall = render.SolidPaint{Material: material.Brick, Color: d.dice.tint(brickColors)}
	case d.drawnFacade() == render.TerraceFacade:
		d.wall = render.SolidPaint{Material: material.Plaster, Color: d.dice.tint(terraceWhites)}
	case d.drawnFacade() == render.RivieraFacade:
		d.wall = render.SolidPaint{Material: material.Plaster, Color: d.dice.tint(rivieraColors)}
	case d.facade == render.SlabFacade, d.facade == render.GarageFacade:
		d.wall = render.SolidPaint{Material: material.Concrete, Color: d.dice.tint(panelColors)}
	case d.facade == render.TownFacade:
		d.wall = render.SolidPaint{Material: material.Limewash, Color: d.dice.tint(limewashColors)}
	default:
		coat := pick(d.dice, material.Plaster, material.Stucco)
		d.wall = render.SolidPaint{Material: coat, Color: d.dice.tint(plasterColors)}
	}
	if d.WallPaint != 0 {
		d.wall.Color = weathered(d.WallPaint)
	}
}

func (d *design) chooseRoofPaint() {
	switch {
	case d.roofShape == district.Flat && d.isSouthern:
		d.roof = render.SolidPaint{Material: material.Concrete, Color: d.dice.tint(terraceColors)}
	case d.roofShape == district.Flat:
		d.roof = render.SolidPaint{Material: material.Asphalt, Color: d.dice.tint(roofFeltColors)}
	case d.roofShape == district.Dome, d.roofShape == district.Onion:
		d.roof = greenCopper
	case d.isSouthern:
		d.roof = render.SolidPaint{Material: material.Tiles, Color: d.dice.tint(pantileColors), Gloss: 40}
	default:
		d.roof = render.SolidPaint{Material: material.Tiles, Color: d.dice.tint(roofTileColors), Gloss: 60}
	}
	if d.RoofPaint != 0 {
		d.roof.Color = weathered(d.RoofPaint)
	}
}

var paintOfFabric = map[district.Fabric]render.SolidPaint{
	district.Stone:  {Material: material.Ashlar, Color: mesh.RGB(0xa09078)},
	district.Wood:   {Material: material.Planks, Color: mesh.RGB(0x6c4c30)},
	district.Slate:  slate,
	district.Copper: greenCopper,
	district.Metal:  zinc,
}

// applyFabrics uses the materials that the map names. A colour that it gives outranks theirs.
func (d *design) applyFabrics() {
	apply := func(paint *render.SolidPaint, fabric district.Fabric, tagged district.Paint) {
		if named, known := paintOfFabric[fabric]; known {
			*paint = named
			if tagged != 0 {
				paint.Color = weathered(tagged)
			}
		}
	}
	apply(&d.wall, d.Looks.Walling, d.WallPaint)
	apply(&d.roof, d.Looks.Roofing, d.RoofPaint)
}

// weathered mutes a tagged colour, since "red" on a map is not pure red.
func weathered(tagged district.Paint) mesh.Color {
	color := mesh.RGB(uint32(tagged))
	grey := (float32(color[0]) + float32(color[1]) + float32(color[2])) / 3
	for channel := range 3 {
		color[channel] = uint8(26 + 0.54*float32(color[channel]) + 0.14*grey)
	}
	return color
}

// floodlit makes a solid part of a monument glow, as its walls do. It takes the direction that the part faces.
func (d *design) floodlit(paint render.SolidPaint, facing vec) mesh.Paint {
	if d.isFloodlit {
		paint.Glow = uint8(4.5 + facing.Dot(vec{3, 0, 1.7}))
	}
	return paint.Pack()
}
