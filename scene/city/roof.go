package city

import (
	"slices"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	// eaves is the overhang of a roof, in metres.
	eaves = 0.45
	// deepestSlope is how far in a roof rises before it is left flat.
	deepestSlope = 5.5
)

// roof covers a building, with its trimmings unless it is for the distance.
func (b *builder) roof(d design, box box, ranges render.Range) {
	m, full := b.meshAt(render.Solid, ranges, box.centre), ranges == nearby && b.isFurnished(box.centre)
	rings := make([][]vec, len(d.rings))
	for k, ring := range d.rings {
		for _, p := range ring {
			rings[k] = append(rings[k], raised(p, d.top))
		}
	}
	if d.base > 0 && ranges == nearby {
		underside(m, d.wall, d.rings, d.base)
	}
	pitch := d.rise / min(max(box.halfWidth, 0.1), deepestSlope)
	switch {
	case d.shape == district.Pyramid || d.shape == district.Dome || d.shape == district.Onion:
		spire(m, d, rings[0], box.centre)
	case d.shape == district.Gabled && len(rings) == 1 && box.fills(d.rings[0]) > 0.88 && box.halfWidth < 9:
		gableRoof(m, d, box, full)
	case d.shape == district.Flat || len(rings) > 1 || !hipRoof(m, rings[0], d.roof, pitch, ranges == nearby):
		m.Polygon(d.roof, rings...)
		if full {
			b.dressFlatRoof(m, d, box)
		}
		return
	}
	if dice := diceAt(box.centre); full && !d.Part && d.Use != district.Church {
		at := box.at(box.halfLength*dice.between(-0.35, 0.35), box.halfWidth*dice.between(-0.25, 0.25), d.top)
		if height := d.rise*0.92 + 0.5; d.Outline.Contains(mesh.PointOf(at)) {
			m.Box(made(material.Brick, dice.tint(bricks)), at, box.way, vec{0.8, height, 0.5})
			m.Box(concrete, raised(at, d.top+height), box.way, vec{0.92, 0.1, 0.62})
		}
	}
}

func (b *builder) dressFlatRoof(m *mesh.Mesh, d design, box box) {
	for _, ring := range d.rings {
		for i, from := range ring {
			if wall := (stretch{from, ring[(i+1)%len(ring)]}); wall.length() > 1.5 && !d.Part {
				bar(m, made(material.Concrete, d.wall.Color.Shade(0.8)), wall, 0.3, d.top, d.top+min(d.top/20, 0.6))
			}
		}
	}
	for along := -box.halfLength + 7; d.storeys >= 4 && !d.Part && along < box.halfLength-3; along += 18 {
		if at := box.at(along, 0, 0); d.Outline.Contains(mesh.PointOf(at)) {
			m.Box(made(material.Concrete, d.wall.Color), raised(at, d.top), box.way, vec{3.6, 2.3, 3})
		}
	}
	for _, corner := range d.rings[0] {
		if d.Use == district.Canopy && b.site.offCarriageway(corner, nil) > 0 {
			m.Box(iron, corner, box.way, vec{0.14, d.base, 0.14})
		}
	}
}

func underside(m *mesh.Mesh, paint mesh.Paint, rings [][]vec, height float32) {
	points, indices := mesh.Triangulate(rings)
	for t := range slices.Chunk(indices, 3) {
		m.Face(paint, raised(points[t[2]], height), raised(points[t[1]], height), raised(points[t[0]], height))
	}
}

var timber = made(material.Planks, mesh.RGB(0x4a3628))

// fascia is the thickness of a roof's edge.
const fascia = 0.16

func gableRoof(m *mesh.Mesh, d design, box box, full bool) {
	long, wide, low, ridge := box.halfLength+0.35, box.halfWidth+eaves, d.top-eaves*d.rise/box.halfWidth+fascia, d.top+d.rise+fascia
	for _, s := range []float32{-1, 1} {
		slope := []vec{box.at(-s*long, s*wide, low), box.at(s*long, s*wide, low), box.at(s*long, 0, ridge), box.at(-s*long, 0, ridge)}
		m.Face(d.roof, slope...)
		end := s * box.halfLength
		m.Face(d.wall, box.at(end, s*box.halfWidth, d.top), box.at(end, -s*box.halfWidth, d.top), box.at(end, 0, d.top+d.rise))
		if !full {
			continue
		}
		var under []vec
		for i, p := range slices.Backward(slope) {
			next := slope[(i+1)%len(slope)]
			under = append(under, raised(p, p[1]-fascia))
			m.Face(timber, raised(p, p[1]-fascia), raised(next, next[1]-fascia), next, p)
		}
		m.Face(timber, under...)
		if d.rise > 2.6 {
			attic := box.at(end, 0, d.top+0.5)
			m.Box(mesh.Paint{Color: mesh.RGB(0xc0bcb0)}, attic, box.way, vec{0.06, 1.1, 0.95})
			m.Box(glass, raised(attic, d.top+0.59), box.way, vec{0.09, 0.92, 0.77})
		}
	}
}

// spires gives the rings of each pointed roof: a share of the width, and of the height.
var spires = map[district.RoofShape][][2]float32{
	district.Pyramid: {{1, 0}, {0, 1}},
	district.Dome:    {{1, 0}, {0.92, 0.38}, {0.7, 0.7}, {0.38, 0.92}, {0, 1}},
	district.Onion:   {{1, 0}, {1.25, 0.16}, {1.22, 0.34}, {0.85, 0.54}, {0.3, 0.74}, {0, 1}},
}

func spire(m *mesh.Mesh, d design, ring []vec, centre vec) {
	at := func(p vec, level [2]float32) vec {
		return raised(centre.Add(p.Sub(centre).Mul(level[0])), d.top+d.rise*level[1])
	}
	levels := spires[d.shape]
	for k := 1; k < len(levels); k++ {
		for i, p := range ring {
			q := ring[(i+1)%len(ring)]
			m.Face(d.roof, at(p, levels[k-1]), at(q, levels[k-1]), at(q, levels[k]), at(p, levels[k]))
		}
	}
}
