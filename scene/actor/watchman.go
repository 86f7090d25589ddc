package actor

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Watchman returns someone in a long cloak and a wide hat, who faces north and holds a lantern on a staff. The mesh is shared, and
// must not be changed.
var Watchman = sync.OnceValue(func() *mesh.Mesh {
	cloth := render.SolidPaint{Color: mesh.RGB(0x4a4658), Glow: 3}.Pack()
	felt := render.SolidPaint{Color: mesh.RGB(0x2a2630), Glow: 2}.Pack()
	skin := render.SolidPaint{Color: mesh.RGB(0xb88a6c), Glow: 4}.Pack()
	flame := render.SolidPaint{Color: mesh.RGB(0xffd890), Glow: 90}.Pack()

	var m mesh.Mesh
	m.Lathe(cloth, origin, 14, mesh.Profile{{0.31, 0}, {0.26, 0.6}, {0.22, 1.1}})
	m.Lathe(cloth, origin, 14, mesh.Profile{{0.2, 1.02}, {0.32, 1}, {0.32, 1}, {0.25, 1.36}, {0.1, 1.48}, {0.11, 1.55}})
	m.Lathe(skin, origin, 12, mesh.Profile{{0.06, 1.5}, {0.1, 1.58}, {0.1, 1.7}})
	m.Lathe(felt, origin, 14, mesh.Profile{{0, 1.68}, {0.25, 1.67}, {0.25, 1.67}, {0.12, 1.72}, {0.1, 1.84}, {0, 1.86}})

	staff := mgl32.Vec3{0.36, 0, -0.25}
	m.Rod(cloth, mgl32.Vec3{0.2, 1.25, 0}, mesh.Raised(staff, 1.1), 8, 0.07, 0.05)
	m.Rod(wood, staff, mesh.Raised(staff, 1.9), 6, 0.018, 0.018)
	m.Lathe(flame, staff, 6, mesh.Profile{{0, 1.9}, {0.06, 1.9}, {0.09, 2.1}})
	m.Lathe(iron, staff, 6, mesh.Profile{{0, 2.1}, {0.12, 2.1}, {0.12, 2.1}, {0, 2.22}})
	return &m
})
