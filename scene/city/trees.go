package city

import (
	"math"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	autumn    = []uint32{0x8c6c30, 0x845a2e, 0x70442c, 0x968038, 0x646630, 0x4c582c, 0x585c2c, 0x7c6430, 0x48522c}
	evergreen = []uint32{0x344c32, 0x3c5636, 0x2e4638}
	bark      = made(material.Bark, mesh.RGB(0x4a4034))
)

// stands says how likely a spot of each land is to have a tree, and how wide
// its crown is in metres.
var stands = [...]struct{ chance, small, large float32 }{
	open:     {0.03, 3, 5},
	garden:   {0.5, 1.8, 3.8},
	parkland: {0.45, 3, 5},
	woodland: {0.8, 4.5, 7},
	taken:    {},
}

// plantTrees sets those of the map first, and then fills the land.
func (b *builder) plantTrees() {
	for _, spot := range b.fixtures(district.Tree) {
		b.tree(spot[0], diceAt(spot[0]).between(2.4, 3.6), false)
	}
	for _, row := range b.fixtures(district.TreeRow) {
		for at := range along(row, 1, 8) {
			b.tree(at, 3.2, false)
		}
	}
	low, high := mesh.Ground(b.use.bounds.Min), mesh.Ground(b.use.bounds.Max)
	// Far away, fewer and larger trees look the same and cost less.
	for _, pass := range []struct {
		spacing, size float32
		furnished     bool
	}{{9, 1, true}, {20, 1.75, false}} {
		for z := high[2]; z < low[2]; z += pass.spacing {
			for x := low[0]; x < high[0]; x += pass.spacing {
				if corner := (vec{x, 0, z}); b.isFurnished(corner) == pass.furnished {
					b.plantWithin(corner, pass.spacing, pass.size)
				}
			}
		}
	}
}

func (b *builder) plantWithin(corner vec, spacing, size float32) {
	d := diceAt(corner)
	at := corner.Add(vec{d.Float32(), 0, d.Float32()}.Mul(spacing))
	use := b.use.at(mesh.PointOf(at))
	if use == open && size > 1 && inCopse(at) {
		use = woodland
	}
	stand := stands[use]
	if radius := size * d.between(stand.small, stand.large); d.chance(stand.chance) && b.site.offRoad(at) > 1.2 && b.site.buildingAt(at, min(radius*0.9, 5)) == nil {
		b.tree(at, radius, d.chance(0.16))
	}
}

// inCopse makes woods where the map ends.
func inCopse(at vec) bool {
	x, z := float64(at[0]), float64(at[2])
	return math.Sin(x/95+2*math.Sin(z/170))+math.Sin(z/80+2*math.Sin(x/140)) > 0.1
}

func (d dice) leaves(color mesh.Color) mesh.Paint {
	return mesh.Paint{Color: color, Detail: [4]uint8{uint8(d.IntN(builtin.Conifer)), uint8(d.IntN(2))}}
}

// tree is one card from afar, and a trunk with boughs from near.
func (b *builder) tree(foot vec, radius float32, conifer bool) {
	if !b.claim(TreeProp, 0.4, foot) {
		return
	}
	d := diceAt(foot)
	leaves, tall, clear := d.leaves(d.tint(autumn)), radius*d.between(0.95, 1.2), float32(1.7)
	if conifer {
		leaves.Color, leaves.Detail[0], radius, tall, clear = d.tint(evergreen), builtin.Conifer, radius*0.8, radius*1.6, 0.3
	}
	centre := raised(foot, tall+clear)
	b.World.Pools.Disc(shelter(0.55), foot, radius*1.4, 7)
	if !b.isFurnished(foot) {
		b.meshAt(render.Crown, render.Always, foot).Card(leaves, raised(foot, tall*0.85), radius, tall)
		return
	}
	fork, girth := raised(foot, clear+tall*0.35), 0.07+radius*0.035
	b.meshAt(render.Solid, render.Middling, foot).Rod(bark, foot, centre, 3, girth*1.2, girth/2)
	wood := b.meshAt(render.Solid, render.Near, foot)
	wood.Rod(bark, foot, raised(foot, centre[1]+tall*0.2), 6, girth, girth/3)
	if conifer {
		b.meshAt(render.Crown, render.Always, foot).Card(leaves, centre, radius, tall)
		return
	}
	afar := render.Far
	if radius < 3.2 {
		afar = render.Finely
	}
	b.meshAt(render.Crown, render.Middling|afar, foot).Card(leaves, centre, radius, tall)
	const boughs, goldenAngle = 7, 2.4
	for i, turn := 0, d.between(0, 6); i < boughs; i, turn = i+1, turn+goldenAngle {
		up := -0.75 + 1.75*float32(i)/(boughs-1)
		out := mesh.Bearing(turn).Mul(radius * 0.52 * float32(math.Sqrt(float64(max(1-up*up, 0)))))
		at, bough := centre.Add(raised(out, up*tall*0.5)), d.leaves(leaves.Color.Shade(d.between(0.92, 1.08)+0.1*up))
		bough.Detail[3] = uint8(radius * 25)
		b.meshAt(render.Crown, render.Near, foot).Card(bough, at, radius*d.between(0.55, 0.68), radius*d.between(0.5, 0.6))
		if i < 3 {
			wood.Rod(bark, fork, at, 3, girth*0.5, girth*0.15)
		}
	}
}
