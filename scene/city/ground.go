package city

import (
	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// horizon is the radius of the earth, in metres.
const horizon = 30_000

// groundLayer orders what lies on the ground, from the bottom.
type groundLayer uint8

const (
	earth groundLayer = iota
	aprons
	fields
	lawns
	woods
	parks
	pitches
	yards
	squares
	waters
	trails
	paths
	pavements
	footways
	lanes
	streets
	cobbles
	mains
	markings
	underCars
	groundLayers
)

// finish is the look of a piece of ground.
type finish struct {
	layer       groundLayer
	material    material.ID
	color       uint32
	wet, mottle uint8
}

func (f finish) paint() mesh.Paint {
	return mesh.Paint{Color: mesh.RGB(f.color), Detail: [4]uint8{uint8(f.layer), f.wet, uint8(f.material), f.mottle}}
}

var (
	gardens  = finish{earth, material.Grass, 0x464f2e, 0, 150}
	water    = finish{waters, material.Smooth, 0x22384a, 255, 20}
	dirt     = finish{trails, material.Concrete, 0x6c5c46, 120, 70}
	paving   = finish{pavements, material.Pavers, 0x625e5a, 165, 40}
	apron    = finish{aprons, paving.material, paving.color, paving.wet, paving.mottle}
	path     = finish{paths, material.Flagstones, 0x66625a, 130, 40}
	tar      = finish{streets, material.Asphalt, 0x414247, 225, 50}
	setts    = finish{cobbles, material.Setts, 0x4a4848, 205, 40}
	underCar = finish{underCars, material.Asphalt, 0x1c1c20, 0, 0}
	white    = finish{markings, material.Asphalt, 0xb4b0a4, 150, 110}

	covers = map[district.Cover]finish{
		district.Field:  {fields, material.Grass, 0x5e5238, 0, 90},
		district.Lawn:   {lawns, material.Grass, 0x44532e, 0, 110},
		district.Forest: {woods, material.Grass, 0x443620, 0, 150},
		district.Park:   {parks, material.Grass, 0x42552e, 0, 130},
		district.Pitch:  {pitches, material.Concrete, 0x6a4634, 110, 30},
		district.Paving: {yards, material.Asphalt, 0x484848, 200, 50},
		district.Square: {squares, material.Setts, 0x5e5a56, 180, 40},
		district.Water:  water,
	}
)

func ringsOf(outline district.Polygon) [][]vec {
	rings := make([][]vec, len(outline))
	for i, ring := range outline {
		rings[i] = mesh.GroundLine(ring)
	}
	return rings
}

func (b *builder) layLand() {
	// The earth is cut finer under the district, where its texture is seen.
	b.land[earth].Disc(gardens.paint(), b.World.Centre, 2*b.World.Radius, 8)
	b.land[earth].Loop(gardens.paint(), b.World.Centre, (horizon+2*b.World.Radius-20)/2, horizon-2*b.World.Radius+20, 8)
	for _, ground := range b.district.Grounds {
		if f, known := covers[ground.Cover]; known {
			b.land[f.layer].Polygon(f.paint(), ringsOf(ground.Outline)...)
		}
	}
}
