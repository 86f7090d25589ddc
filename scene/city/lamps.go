package city

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	streetGlobeRadius = 0.2
	porchGlobeRadius  = 0.09
)

var (
	litGlobe = render.SolidPaint{Color: mesh.RGB(0xffc880), Glow: 190}.Pack()
	lampHalo = mesh.Paint{Color: mesh.RGB(0xffb868)}
)

// addGlobe adds a glowing globe, and a halo that is seen from some ranges.
func (b *builder) addGlobe(at vec, radius float32, haloRanges render.Range) {
	globe := mesh.Profile{{0, -radius}, {radius, -radius / 3}, {radius, radius / 2}, {0, radius}}
	b.meshAt(render.Solid, render.Near, at).Lathe(litGlobe, at, 6, globe)
	b.meshAt(render.Halo, haloRanges, at).Card(lampHalo, at, 9*radius, 0)
}

// addLamp adds one, if there is room and no other is near.
func (b *builder) addLamp(at vec) {
	const leastGap = 17
	tooClose := func(other vec) bool { return other.Sub(at).Len() < leastGap }
	if slices.ContainsFunc(b.lamps.near(at), tooClose) {
		return
	}
	if !b.claimBesideRoad(at, 0.12) {
		return
	}
	b.lamps.add(at, leastGap, at)
	toRoad, road := b.site.towardRoad(at)
	if road != nil && road.Class == district.Main {
		b.addLampOnArm(at, toRoad)
	} else {
		b.addLantern(at, toRoad)
	}
}

func (b *builder) addLantern(foot, toRoad vec) {
	post := mesh.Profile{{0.11, 0}, {0.09, 0.9}, {0.05, 1.05}, {0.035, 3.95}, {0.13, 4.1}}
	hood := mesh.Profile{{0, 4.46}, {0.32, 4.46}, {0.32, 4.46}, {0.06, 4.68}, {0, 4.85}}
	m := b.meshAt(render.Solid, nearby, foot)
	m.Lathe(iron, foot, 6, post)
	m.Lathe(iron, foot, 6, hood)
	b.addGlobe(atHeight(foot, 4.3), streetGlobeRadius, render.Always)
	b.World.LightMap.Disc(lamplight(1), foot.Add(toRoad), 19, 12)
}

// addLampOnArm adds a tall mast that reaches out over the road.
func (b *builder) addLampOnArm(foot, toRoad vec) {
	underHead := foot.Add(toRoad.Mul(1.8))
	head := atHeight(underHead, 7.5)
	m := b.meshAt(render.Solid, nearby, foot)
	m.Rod(iron, foot, atHeight(foot, 7), 6, 0.1, 0.055)
	m.Rod(iron, atHeight(foot, 6.95), head, 4, 0.05, 0.04)
	m.Box(iron, head, toRoad, vec{0.8, 0.12, 0.32})
	b.addGlobe(atHeight(head, 7.42), streetGlobeRadius, render.Always)
	b.World.LightMap.Disc(lamplight(1), atHeight(head, 0), 24, 12)
}
