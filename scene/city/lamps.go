package city

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const (
	streetGlobeRadius = 0.2
	smallGlobeRadius  = 0.09
	// lampGap is the least distance between street lamps.
	lampGap = 17
)

var (
	litGlobe = render.SolidPaint{Color: mesh.RGB(0xffc880), Glow: 190}.Pack()
	lampHalo = mesh.Paint{Color: mesh.RGB(0xffb868)}
)

// lampKind is how bright a lamp is beside a street lantern, and how far it shines.
type lampKind struct {
	strength, reach float32
}

var (
	lantern      = lampKind{strength: 1, reach: 19}
	mastLamp     = lampKind{strength: 1.3, reach: 24}
	landmarkLamp = lampKind{strength: 0.6, reach: 9}
	smallLamp    = lampKind{strength: 0.5, reach: 5.5}
)

func (k lampKind) at(point vec) render.Lamp {
	return render.Lamp{At: point, Color: render.LanternColor.Mul(k.strength), Reach: k.reach}
}

// AddLamp adds light alone.
func (b *builder) AddLamp(lamp render.Lamp) { b.World.Lamps = append(b.World.Lamps, lamp) }

// addGlobe adds a glowing globe, and a halo that is seen from some ranges.
func (b *builder) addGlobe(at vec, radius float32, haloRanges render.Range) {
	globe := mesh.Profile{{0, -radius}, {radius, -radius / 3}, {radius, radius / 2}, {0, radius}}
	b.MeshAt(render.Solid, render.Near, at).Lathe(litGlobe, at, 6, globe)
	b.MeshAt(render.Halo, haloRanges, at).Card(lampHalo, at, 9*radius, 0)
}

// addStreetLamp adds one, if there is room and no other is near.
func (b *builder) addStreetLamp(at vec) {
	tooClose := func(other vec) bool { return other.Sub(at).Len() < lampGap }
	if slices.ContainsFunc(b.lamps.near(at), tooClose) || b.site.distanceToBridge(at) < 0.5 {
		return
	}
	if !b.claimBesideRoad(at, 0.12) {
		return
	}
	b.lamps.add(at, lampGap, at)
	foot := b.Land.OnEarth(at)
	toRoad, road := b.site.towardRoad(at)
	if road != nil && road.Class == district.Main && b.site.distanceToBridge(at) > 3 {
		b.addLampOnArm(foot, toRoad)
	} else {
		b.AddLantern(foot)
	}
}

// AddLantern stands a lit street lantern on a point in space.
func (b *builder) AddLantern(foot vec) {
	post := mesh.Profile{{0.11, -0.1}, {0.09, 0.9}, {0.05, 1.05}, {0.035, 3.95}, {0.13, 4.1}}
	hood := mesh.Profile{{0, 4.46}, {0.32, 4.46}, {0.32, 4.46}, {0.06, 4.68}, {0, 4.85}}
	m := b.MeshAt(render.Solid, nearby, foot)
	m.Lathe(iron, foot, 6, post)
	m.Lathe(iron, foot, 6, hood)
	globe := raised(foot, 4.3)
	b.addGlobe(globe, streetGlobeRadius, render.Always)
	b.AddLamp(lantern.at(globe))
}

// addLampOnArm adds a tall mast that reaches out over the road.
func (b *builder) addLampOnArm(foot, toRoad vec) {
	head := raised(foot.Add(toRoad.Mul(1.8)), 7.5)
	m := b.MeshAt(render.Solid, nearby, foot)
	m.Rod(iron, raised(foot, -footing), raised(foot, 7), 6, 0.1, 0.055)
	m.Rod(iron, raised(foot, 6.95), head, 4, 0.05, 0.04)
	m.Box(iron, head, toRoad, vec{0.8, 0.12, 0.32})
	globe := raised(head, -0.08)
	b.addGlobe(globe, streetGlobeRadius, render.Always)
	b.AddLamp(mastLamp.at(globe))
}
