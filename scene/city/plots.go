package city

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// bars is the open part of a fence.
type bars struct {
	color uint32
	// spacing is in metres, and width in 255ths of it.
	spacing float32
	width   uint8
}

var (
	ironBars = bars{0x24282a, 0.12, 50}
	pickets  = []bars{{0x5a4028, 0.13, 175}, {0x38483a, 0.11, 165}, {0x9c968a, 0.13, 160}, {0x42301f, 0.15, 205}}
	wire     = bars{0x34483a, 0.06, 45}
	hedges   = []uint32{0x3c4c26, 0x445226, 0x34462a, 0x605026, 0x5e3c22}
)

// boundary is a style of fence. Heights are in metres.
type boundary struct {
	hedge        bool
	footing      mesh.Paint
	base, height float32
	bars         bars
}

func boundaryOf(h home) boundary {
	d := diceAt(h.centre)
	footing := []mesh.Paint{made(material.Rubble, mesh.RGB(0x786c58)), made(material.Brick, d.tint(bricks)), concrete, made(material.Stucco, d.tint(plasters).Shade(0.85))}[d.IntN(4)]
	switch d.IntN(5) {
	case 0:
		return boundary{hedge: true, footing: made(material.Foliage, d.tint(hedges)), height: d.between(1.2, 1.7)}
	case 1, 2:
		return boundary{footing: footing, base: 0.5, height: 1.45, bars: ironBars}
	}
	return boundary{footing: footing, base: 0.28, height: 1.3, bars: pickets[d.IntN(len(pickets))]}
}

// panel is the longest span between two posts, in metres.
const panel = 2.8

func (b *builder) fencePlots() {
	mapped := grid[stretch]{}
	for _, f := range b.district.Fixtures {
		style, known := barriers[f.Kind]
		line := cut(mesh.GroundLine(f.At), panel)
		for i := 1; i < len(line) && known; i++ {
			mapped.add(stretch{line[i-1], line[i]}, 5, line[i])
			b.fence(style, stretch{line[i-1], line[i]})
		}
	}
	homes := grid[*home]{}
	for i, h := range b.homes {
		homes.add(&b.homes[i], 28, h.centre)
	}
	for _, r := range b.site.roads {
		for side, sign := range []float32{-1, 1} {
			line := cut(beside(r.line, sign*(r.half+r.verges[side]+0.3)), panel)
			if r.Bridge {
				for i := 1; i < len(line); i++ {
					b.fence(boundary{footing: concrete, base: 0.3, height: 1.1, bars: ironBars}, stretch{line[i-1], line[i]})
				}
			} else if r.driven && r.Class != district.Highway {
				b.fenceFrontage(line, sign, homes, mapped)
			}
		}
	}
}

var barriers = map[district.FixtureKind]boundary{
	district.Fence: {footing: concrete, height: 1.5, bars: wire},
	district.Wall:  {footing: made(material.Rubble, mesh.RGB(0x847a68)), base: 1.7, height: 1.7},
	district.Hedge: {hedge: true, footing: made(material.Foliage, mesh.RGB(hedges[0])), height: 1.4},
}

// fenceFrontage gives each villa along one side of a street its own fence and gate.
func (b *builder) fenceFrontage(line []vec, sign float32, homes grid[*home], mapped grid[stretch]) {
	var last *home
	for i := 1; i < len(line); i++ {
		s := stretch{line[i-1], line[i]}
		inward, owner, least := rightOf(s.way()).Mul(sign), (*home)(nil), float32(27)
		for _, h := range homes.near(s.middle()) {
			if way := h.centre.Sub(s.middle()); way.Len() < least && way.Dot(inward) > 2 {
				owner, least = h, way.Len()
			}
		}
		if owner == nil || slices.ContainsFunc(mapped.near(s.middle()), func(m stretch) bool { return m.distance(s.middle()) < 4 }) {
			last = nil
			continue
		}
		style := boundaryOf(*owner)
		if toDoor := owner.door.Sub(s.middle()); abs(toDoor.Dot(s.way())) <= s.length()/2 && toDoor.Len() < 18 && b.site.free(s.middle().Add(toDoor.Mul(0.6)), 0) {
			b.meshAt(render.Ground, nearby, s.a).Ribbon(path.paint(), []vec{s.middle(), owner.door}, 1.3)
			if style.hedge {
				style = boundary{footing: concrete, bars: ironBars}
			}
			style.base, style.height = 0, 1.55
		}
		if b.fence(style, s) && last != nil && last != owner {
			b.fenceSide(s.a, inward)
		}
		last = owner
	}
}

// fenceSide runs back from the street between two plots, until something stops it.
func (b *builder) fenceSide(from, inward vec) {
	d, style := diceAt(from), barriers[district.Fence]
	if style.height = 1.25; d.chance(0.55) {
		style = boundary{hedge: true, footing: made(material.Foliage, d.tint(hedges)), height: d.between(1.1, 1.8)}
	}
	for at, i := from.Add(inward.Mul(0.5)), 0; i < 5 && b.fence(style, stretch{at, at.Add(inward.Mul(4.5))}); i++ {
		at = at.Add(inward.Mul(4.5))
	}
}

// fence adds one panel, and reports whether there was room for it.
func (b *builder) fence(style boundary, s stretch) bool {
	const thickness = 0.45
	points := cut([]vec{s.a, s.b}, 0.5)
	if !b.isFurnished(s.a) || slices.ContainsFunc(points, func(at vec) bool { return !b.site.free(at, thickness) || b.site.offRoad(at) < 0.1 }) {
		return false
	}
	b.Props = append(b.Props, Prop{FenceProp, s.a, thickness}, Prop{FenceProp, s.middle(), thickness}, Prop{FenceProp, s.b, thickness})
	b.World.Pools.Disc(shelter(0.4), s.middle(), 1.9, 6)
	if style.hedge {
		b.hedge(style, s)
		return true
	}
	near := b.meshAt(render.Solid, render.Near, s.a)
	if style.base > 0 {
		bar(b.meshAt(render.Solid, nearby, s.a), style.footing, s, 0.24, 0, style.base)
	}
	if style.bars == wire {
		near.Rod(iron, s.a, raised(s.a, style.height), 3, 0.035, 0.035)
	} else if style.height > style.base {
		near.Box(style.footing, s.a, s.way(), vec{0.3, style.height + 0.1, 0.3})
	}
	if style.height > style.base {
		railing(b.meshAt(render.Fence, nearby, s.a), style.bars, s, style.base+0.04, style.height)
	}
	return true
}

func railing(m *mesh.Mesh, style bars, s stretch, from, to float32) {
	paint, normal, count := mesh.Paint{Color: mesh.RGB(style.color), Detail: [4]uint8{style.width}}, rightOf(s.way()), float32(int(s.length()/style.spacing))
	m.Join(m.Add(raised(s.a, from), normal, mgl32.Vec2{0, 0}, paint), m.Add(raised(s.b, from), normal, mgl32.Vec2{count, 0}, paint),
		m.Add(raised(s.b, to), normal, mgl32.Vec2{count, 1}, paint), m.Add(raised(s.a, to), normal, mgl32.Vec2{0, 1}, paint))
}

// hedge is a clipped core, with sprigs that break its outline from near.
func (b *builder) hedge(style boundary, s stretch) {
	bar(b.meshAt(render.Solid, nearby, s.a), style.footing, s, 0.7, 0, style.height)
	d := diceAt(s.a)
	for at := range along([]vec{s.a, s.b}, 0.1, 0.42) {
		at = at.Add(rightOf(s.way()).Mul(d.between(-0.22, 0.22)))
		b.meshAt(render.Crown, render.Near, s.a).Card(d.leaves(style.footing.Color.Shade(d.between(1, 1.3))), raised(at, style.height-d.between(0.1, 0.25)), 0.52, 0.44)
	}
}
