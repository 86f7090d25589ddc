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

// lampKind is how bright a lamp is beside a street lantern, how far it shines, and where it is half as bright.
type lampKind struct {
	strength, reach, core float32
	// housing is 0 for a lamp that casts no shadows.
	housing float32
}

var (
	lantern      = lampKind{strength: 2.2, reach: 17, core: 3.6, housing: 0.9}
	mastLamp     = lampKind{strength: 2.3, reach: 22, core: 5.6, housing: 0.9}
	landmarkLamp = lampKind{strength: 0.8, reach: 9, core: 3.5}
	smallLamp    = lampKind{strength: 0.5, reach: 6, core: 1.6}
)

func (k lampKind) at(point vec) render.Lamp {
	// Its hood sends most of the light down.
	const spread = 2.15
	color := render.LanternColor.Mul(k.strength)
	return render.Lamp{At: point, Color: color, Reach: k.reach, Core: k.core, Housing: k.housing, Aim: mesh.Up.Mul(-1), Spread: spread}
}

// AddLamp adds light alone.
func (b *builder) AddLamp(lamp render.Lamp) { b.World.Lamps = append(b.World.Lamps, lamp) }

// addGlobe adds a glowing globe, and a halo that is seen from some ranges.
func (b *builder) addGlobe(at vec, radius float32, haloRanges render.Range) {
	globe := mesh.Profile{{0, -radius}, {radius, -radius / 3}, {radius, radius / 2}, {0, radius}}
	b.MeshAt(render.Solid, render.Near, at).Lathe(litGlobe, at, 6, globe)
	b.MeshAt(render.Halo, haloRanges, at).Card(lampHalo, at, 9*radius, 0)
}

func (b *builder) hasLampNear(at vec) bool {
	return slices.ContainsFunc(b.lamps.near(at), func(other vec) bool { return other.Sub(at).Len() < lampGap })
}

// addStreetLamp adds one, if there is room and no other is near.
func (b *builder) addStreetLamp(at vec) {
	if b.hasLampNear(at) || b.site.distanceToBridge(at) < 0.5 {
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

// AddLantern stands a lit street lantern on a point in space, unless it would reach into a building.
func (b *builder) AddLantern(foot vec) {
	const globeHeight, height = 4.3, 4.85
	if b.Skyline.Contains(mesh.Raised(foot, height)) {
		return
	}
	post := mesh.Profile{{0.11, -0.1}, {0.09, 0.9}, {0.05, 1.05}, {0.035, 3.95}, {0.13, 4.1}}
	b.MeshAt(render.Solid, nearby, foot).Lathe(iron, foot, 6, post)
	b.addLanternHead(mesh.Raised(foot, globeHeight))
}

func (b *builder) addLanternHead(globe vec) {
	hood := mesh.Profile{{0, 0.16}, {0.32, 0.16}, {0.32, 0.16}, {0.06, 0.38}, {0, 0.55}}
	b.MeshAt(render.Solid, nearby, globe).Lathe(iron, globe, 6, hood)
	b.addGlobe(globe, streetGlobeRadius, render.Always)
	b.AddLamp(lantern.at(globe))
}

// lightLane hangs lanterns on the walls of a lane or of steps, where there was no room for posts.
func (b *builder) lightLane(r *road) {
	for at, ahead := range along(r.line, spacing{first: 5, step: 11}) {
		if !b.isFurnished(at) || b.hasLampNear(at) {
			continue
		}
		for _, toWall := range []vec{rightOf(ahead), rightOf(ahead).Mul(-1)} {
			isHung := b.addWallLantern(at, toWall, r.Reach()+1)
			if isHung {
				break
			}
		}
	}
}

// addWallLantern looks for a wall in a direction from a point of a lane, and reports whether it found one within a reach.
func (b *builder) addWallLantern(lane, toWall vec, reach float32) bool {
	const height, bracket, step = 3.3, 0.8, 0.1
	start := mesh.Raised(b.Land.OnEarth(lane), height)
	if b.site.buildingAt(lane, bracket) != nil {
		return false
	}
	for distance := float32(bracket); distance < reach; distance += step {
		anchor := start.Add(toWall.Mul(distance))
		if !b.Skyline.Contains(anchor) {
			continue
		}
		globe := mesh.Raised(anchor.Sub(toWall.Mul(bracket)), 0.25)
		// A wall that ends just above would be a roof.
		if !b.Skyline.Contains(mesh.Raised(anchor, 3)) || b.site.isInTheWay(mesh.Raised(globe, -0.7), bracket, 1) {
			return false
		}
		m := b.MeshAt(render.Solid, render.Near, globe)
		// It hangs by its hood, since the glare would hide a joint under the globe.
		root := mesh.Raised(anchor, 0.67)
		m.Rod(iron, root, root.Sub(toWall.Mul(bracket+0.1)), 4, 0.03, 0.03)
		m.Rod(iron, mesh.Raised(root, -0.45), root.Sub(toWall.Mul(bracket/2)), 4, 0.02, 0.02)
		b.addLanternHead(globe)
		b.lamps.add(lane, lampGap, lane)
		return true
	}
	return false
}

// addLampOnArm adds a tall mast that reaches out over the road.
func (b *builder) addLampOnArm(foot, toRoad vec) {
	head := mesh.Raised(foot.Add(toRoad.Mul(1.8)), 7.5)
	m := b.MeshAt(render.Solid, nearby, foot)
	m.Rod(iron, mesh.Raised(foot, -footing), mesh.Raised(foot, 7), 6, 0.1, 0.055)
	m.Rod(iron, mesh.Raised(foot, 6.95), head, 4, 0.05, 0.04)
	m.Box(iron, head, toRoad, vec{0.8, 0.12, 0.32})
	globe := mesh.Raised(head, -0.08)
	b.addGlobe(globe, streetGlobeRadius, render.Always)
	b.AddLamp(mastLamp.at(globe))
}
