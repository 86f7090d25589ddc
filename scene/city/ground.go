package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// layer orders what lies on the ground, from the bottom.
type layer uint8

const (
	earth layer = iota
	lawns
	woods
	yards
	waters
	trails
	pavements
	asphalt
	markings
	layers
)

// finish is the look of a piece of ground.
type finish struct {
	layer  layer
	color  uint32
	mottle uint8
}

func (f finish) paint() mesh.Paint {
	return mesh.Paint{Color: mesh.RGB(f.color), Detail: [4]uint8{uint8(f.layer), f.mottle}}
}

var (
	gardens  = finish{earth, 0x5a6240, 130}
	pavement = finish{pavements, 0x85807a, 25}
	paint    = finish{markings, 0xc8c4b8, 0}

	covers = map[district.Cover]finish{
		district.Field:  {lawns, 0x7d6c48, 70},
		district.Lawn:   {lawns, 0x5a6a3e, 90},
		district.Forest: {woods, 0x54422a, 150},
		district.Park:   {woods, 0x54703c, 90},
		district.Pitch:  {yards, 0x86543e, 30},
		district.Paving: {yards, 0x706c68, 30},
		district.Water:  {waters, 0x3c6080, 40},
	}
)

type roadStyle struct {
	finish
	// width and verge are in metres; the verge is the pavement on each side.
	width, verge float32
	centreLine   bool
}

var roadStyles = map[district.RoadClass]roadStyle{
	district.Highway: {finish{asphalt, 0x45464c, 35}, 11, 0, true},
	district.Main:    {finish{asphalt, 0x45464c, 35}, 8.5, 2, true},
	district.Street:  {finish{asphalt, 0x45464c, 35}, 5.6, 1.7, false},
	district.Service: {finish{asphalt, 0x45464c, 35}, 3.6, 0, false},
	district.Footway: {pavement, 2.2, 0, false},
	district.Trail:   {finish{trails, 0x94805e, 50}, 2.6, 0, false},
}

func ringsOf(outline district.Polygon) [][]mgl32.Vec3 {
	rings := make([][]mgl32.Vec3, len(outline))
	for i, ring := range outline {
		rings[i] = mesh.GroundLine(ring)
	}
	return rings
}

func (b *builder) layGround() {
	const horizon = 30_000
	b.ground[earth].Disc(gardens.paint(), mgl32.Vec3{}, horizon, 8)
	for _, ground := range b.district.Grounds {
		if f, known := covers[ground.Cover]; known {
			b.ground[f.layer].Polygon(f.paint(), ringsOf(ground.Outline)...)
		}
	}
}

func (b *builder) layRoads() {
	for _, road := range b.district.Roads {
		style, line := roadStyles[road.Class], mesh.GroundLine(road.Line)
		b.pave(style.finish, line, style.width)
		if style.verge > 0 {
			b.pave(pavement, line, style.width+2*style.verge)
		}
		if style.centreLine {
			b.dash(line)
		}
	}
}

// pave rounds the ends of a wide road, so that roads meet without a notch.
func (b *builder) pave(f finish, line []mgl32.Vec3, width float32) {
	m := &b.ground[f.layer]
	m.Ribbon(f.paint(), line, width)
	if width > 3 {
		m.Disc(f.paint(), line[0], width/2, 8)
		m.Disc(f.paint(), line[len(line)-1], width/2, 8)
	}
}

func (b *builder) dash(line []mgl32.Vec3) {
	const length, period, width = 3, 9, 0.16
	for i := 1; i < len(line); i++ {
		side := line[i].Sub(line[i-1])
		for along := float32(length); along+2*length < side.Len(); along += period {
			from := line[i-1].Add(side.Normalize().Mul(along))
			b.ground[markings].Ribbon(paint.paint(), []mgl32.Vec3{from, from.Add(side.Normalize().Mul(length))}, width)
		}
	}
}
