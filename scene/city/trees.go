package city

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	autumn    = []uint32{0x96702c, 0x8e5a28, 0x7c4628, 0x9c8034, 0x6e6e30, 0x56622e, 0x62642c, 0x84682c}
	evergreen = []uint32{0x3c5638, 0x44603c, 0x365040}
	bark      = mesh.Paint{Color: mesh.RGB(0x4a3c30)}
)

// stands says how likely a spot of each land is to have a tree, and how wide
// its crown is in metres.
var stands = [...]struct{ chance, small, large float32 }{
	open:     {0.02, 3, 5},
	garden:   {0.30, 2, 4},
	parkland: {0.45, 3, 5},
	woodland: {0.80, 4.5, 7.5},
	taken:    {},
}

func (b *builder) plantTrees() {
	const spacing = 9 * district.Metre
	near := b.district.Area.Grow(120 * district.Metre)
	for y := b.land.bounds.Min.Y; y < b.land.bounds.Max.Y; y += spacing {
		for x := b.land.bounds.Min.X; x < b.land.bounds.Max.X; x += spacing {
			d := diceAt(district.Point{X: x, Y: y})
			p := district.Point{X: x + district.Length(d.Int64N(int64(spacing))), Y: y + district.Length(d.Int64N(int64(spacing)))}
			stand := stands[b.land.at(p)]
			// Far away, fewer and larger trees look the same and cost less.
			if !near.Contains(p) {
				stand.chance, stand.small, stand.large = stand.chance*0.6, stand.small*1.25, stand.large*1.25
			}
			if d.Float32() < stand.chance {
				b.tree(mesh.Ground(p), d.between(stand.small, stand.large), near.Contains(p), d)
			}
		}
	}
}

func (b *builder) tree(foot mgl32.Vec3, radius float32, withTrunk bool, d dice) {
	leaves := mesh.Paint{Color: d.tint(autumn), Detail: [4]uint8{uint8(d.IntN(builtin.Conifer))}}
	radii := mgl32.Vec3{radius, radius * d.between(0.95, 1.25)}
	if d.IntN(6) == 0 {
		leaves = mesh.Paint{Color: d.tint(evergreen), Detail: [4]uint8{builtin.Conifer}}
		radii = mgl32.Vec3{radius * 0.8, radius * 1.5}
	}
	height := radii[1] + 0.6 + radius*0.2
	m, centre := b.meshAt(render.Crown, foot), foot.Add(mesh.Up.Mul(height))
	corner := func(u, v float32) uint32 { return m.Add(centre, radii, mgl32.Vec2{u, v}, leaves) }
	m.Join(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1))
	if withTrunk {
		b.meshAt(render.Plain, foot).Lathe(bark, foot, 3, mgl32.Vec2{radius * 0.085, 0}, mgl32.Vec2{radius * 0.04, height - radii[1]*0.55})
	}
}
