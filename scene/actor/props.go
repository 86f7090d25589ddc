package actor

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	stone = render.SolidPaint{Color: mesh.RGB(0x9c9484), Glow: 3}.Pack()
	iron  = render.SolidPaint{Color: mesh.RGB(0x34383c), Glow: 3, Gloss: 110}.Pack()
	wood  = render.SolidPaint{Color: mesh.RGB(0x40281a), Gloss: 120}.Pack()
)

var (
	origin = mgl32.Vec3{}
	north  = mgl32.Vec3{0, 0, -1}
)

// Stool returns a seat that fits under a sitting pose, in the body's own space.
func Stool(s *humanoid.Skeleton) *mesh.Mesh {
	leftHip := s.At[humanoid.Left.Of(humanoid.Thigh)]
	rightHip := s.At[humanoid.Right.Of(humanoid.Thigh)]
	hips := leftHip.Add(rightHip).Mul(0.5)
	top := hips.Y() - 0.1
	footAndSeat := mesh.Profile{
		{0.2, 0}, {0.18, 0.03}, {0.04, 0.07},
		{0.035, top - 0.08}, {0.21, top - 0.05}, {0.22, top - 0.02}, {0.19, top}, {0, top},
	}
	var m mesh.Mesh
	m.Lathe(wood, mgl32.Vec3{hips.X(), 0, hips.Z()}, 20, footAndSeat)
	return &m
}

// PostBoxTop is the height of the tray that a seal is delivered on.
const PostBoxTop = 1.08

// PostBox returns the letter box of an exit, which faces north. Its top is a tray with a lit rim.
// The mesh is shared, and must not be changed.
var PostBox = sync.OnceValue(func() *mesh.Mesh {
	enamel := render.SolidPaint{Color: mesh.RGB(0xa8501c), Glow: 2, Gloss: 170}.Pack()
	navy := render.SolidPaint{Color: mesh.RGB(0x1c2c54), Glow: 3, Gloss: 170}.Pack()
	paper := render.SolidPaint{Color: mesh.RGB(0xc0b8a0), Glow: 2}.Pack()
	rim := render.SolidPaint{Color: mesh.RGB(0x7fe0a0), Glow: 24}.Pack()
	const bottom, lid, depth, width = 0.52, PostBoxTop - 0.05, 0.3, 0.4
	var m mesh.Mesh
	m.Lathe(iron, origin, 10, mesh.Profile{{0.17, -0.2}, {0.16, 0.05}, {0.06, 0.12}, {0.045, bottom - 0.06}, {0.12, bottom}})
	m.Box(enamel, mgl32.Vec3{0, bottom, 0}, north, mgl32.Vec3{depth, lid - bottom, width})
	m.Box(navy, mgl32.Vec3{0, lid - 0.01, 0}, north, mgl32.Vec3{depth + 0.05, 0.04, width + 0.05})
	m.Lathe(rim, origin, 16, mesh.Profile{{0.11, lid}, {0.105, PostBoxTop}, {0.085, PostBoxTop}})
	m.Lathe(iron, origin, 16, mesh.Profile{{0.085, PostBoxTop}, {0, PostBoxTop}})
	// The flaps and the notices go right through, so that each side has one.
	for _, size := range []mgl32.Vec3{{depth + 0.02, 0, 0.26}, {0.18, 0, width + 0.02}} {
		m.Box(navy, mgl32.Vec3{0, lid - 0.13, 0}, north, mesh.AtHeight(size, 0.055))
		m.Box(paper, mgl32.Vec3{0, bottom + 0.1, 0}, north, mesh.AtHeight(size, 0.15).Sub(mgl32.Vec3{0.01, 0, 0.01}))
	}
	return &m
})

// Stone returns one that fits a hand, about its middle. The mesh is shared, and must not be changed.
var Stone = sync.OnceValue(func() *mesh.Mesh {
	var m mesh.Mesh
	m.Lathe(stone, origin, 6, mesh.Profile{{0, -0.05}, {0.06, -0.03}, {0.065, 0.02}, {0, 0.05}})
	return &m
})

// Handcuffs returns a pair that hangs from the origin by one ring, and faces north. The mesh is shared, and must not be changed.
var Handcuffs = sync.OnceValue(func() *mesh.Mesh {
	const radius, chain = 0.04, 0.045
	steel := render.SolidPaint{Color: mesh.RGB(0x3c424e), Glow: 4, Gloss: 200, Metal: 60}.Pack()
	upper, lower := mgl32.Vec3{0, -radius, 0}, mgl32.Vec3{0, -3*radius - chain, 0}
	var m mesh.Mesh
	for _, centre := range []mgl32.Vec3{upper, lower} {
		m.Pipe(steel, 5, 0.0075, arc(centre, radius, radius, 7)...)
		m.Pipe(steel, 5, 0.0075, arc(centre, radius, -radius, 7)...)
	}
	m.Slab(steel, mesh.Raised(upper, -radius-0.012), mgl32.Vec3{0.036, 0.018, 0.014})
	m.Slab(steel, mesh.Raised(lower, radius-0.006), mgl32.Vec3{0.036, 0.018, 0.014})
	m.Rod(steel, mesh.Raised(upper, -radius), mesh.Raised(lower, radius), 4, 0.004, 0.004)
	return &m
})
