package city

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var carPaints = []uint32{0x8c9096, 0x1c1e24, 0xb8b8b4, 0x6c1c1c, 0x1e3450, 0x2c4434, 0x4c5058, 0x8c7c5c}

var (
	lacquer = [4]uint8{0, 215, 0, 40}
	cars    = sync.OnceValue(func() []*mesh.Mesh { return []*mesh.Mesh{car(false), car(true)} })
)

// parkCars leaves them along the right of quiet streets, where people live.
func (b *builder) parkCars(r *road) {
	if r.Class != district.Street || r.half < 2.4 {
		return
	}
	for at, way := range along(beside(r.line, max(r.half-0.95, 2)), 9, 6) {
		d, nose := diceAt(at), way.Mul(1.25)
		if !d.chance(0.26) || !b.isFurnished(at) || b.use.at(mesh.PointOf(at)) != garden || b.site.offCarriageway(at, r) < 5 || !b.claim(CarProp, 0.95, at.Sub(nose), at, at.Add(nose)) {
			continue
		}
		paint, shape := mesh.Paint{Color: d.tint(carPaints), Detail: lacquer}, d.IntN(len(cars()))
		near := b.meshAt(render.Solid, render.Near, at)
		first := len(near.Vertices)
		near.Append(cars()[shape], mesh.Placed(at, mesh.BearingOf(way), 1))
		for i := first; i < len(near.Vertices); i++ {
			if near.Vertices[i].Detail == lacquer {
				near.Vertices[i].Color = paint.Color
			}
		}
		far := b.meshAt(render.Solid, render.Middling, at)
		far.Box(paint, raised(at, 0.15), way, vec{4.1, 0.75, 1.7})
		b.meshAt(render.Ground, render.Near, at).Level(underCar.paint(), box{at, way, 1.95, 0.8}.ring()...)
		far.Box(glass, raised(at.Sub(way.Mul(0.3)), 0.9), way, vec{2.2, 0.5, 1.45})
		for _, spot := range []vec{at.Sub(nose), at, at.Add(nose)} {
			b.World.Pools.Disc(shelter(1), spot, 2.1, 7)
		}
	}
}

// car faces north. Its body runs through sections, from the nose back.
func car(estate bool) *mesh.Mesh {
	paint := mesh.Paint{Detail: lacquer}
	type section struct{ z, half, sill, belt, roof float32 }
	sections := []section{
		{-2.08, 0.58, 0.3, 0.58, 0.6}, {-1.9, 0.8, 0.2, 0.72, 0.76}, {-0.95, 0.86, 0.2, 0.9, 0.95}, {-0.25, 0.86, 0.2, 0.92, 1.4},
		{0.42, 0.86, 0.2, 0.93, 1.44}, {0.5, 0.86, 0.2, 0.93, 1.44}, {1.05, 0.86, 0.2, 0.95, 1.39}, {1.6, 0.84, 0.2, 0.97, 1}, {2, 0.8, 0.24, 0.93, 0.96}, {2.08, 0.68, 0.34, 0.8, 0.82},
	}
	if estate {
		sections[6].z, sections[7].z = 1.55, 1.96
	}
	outline := func(s section) []vec {
		top := s.half - 0.08 - 0.36*(s.roof-s.belt)
		right := []vec{{s.half - 0.05, s.sill, s.z}, {s.half, 0.55, s.z}, {s.half - 0.04, s.belt, s.z}, {top, s.roof - 0.03, s.z}, {top - 0.08, s.roof, s.z}}
		for i := len(right) - 1; i >= 0; i-- {
			right = append(right, vec{-right[i][0], right[i][1], s.z})
		}
		return right
	}
	m := &mesh.Mesh{}
	for k := 1; k < len(sections); k++ {
		a, b := outline(sections[k-1]), outline(sections[k])
		for i := 1; i < len(a); i++ {
			skin := paint
			if side, screen := i == 3 || i == 7, i == 5; side && k >= 3 && k <= 7 && k != 5 || screen && (k == 3 || k == 7) {
				skin = glass
			}
			m.Face(skin, a[i-1], a[i], b[i], b[i-1])
		}
	}
	m.Soften(0.55)
	nose, tail := outline(sections[0]), outline(sections[len(sections)-1])
	m.Face(paint, tail...)
	for i := range nose {
		nose[i][0] = -nose[i][0]
	}
	m.Face(paint, nose...)
	north, tyre := mesh.Bearing(0), mesh.Paint{Color: mesh.RGB(0x161618)}
	m.Box(tyre, vec{0, 0.36, -2.07}, north, vec{0.06, 0.16, 0.8})
	m.Box(mesh.Paint{Color: mesh.RGB(0xc8c8c0)}, vec{0, 0.5, 2.07}, north, vec{0.05, 0.11, 0.5})
	for _, side := range []float32{-1, 1} {
		m.Box(mesh.Paint{Color: mesh.RGB(0xc8ccd0), Detail: [4]uint8{0, 220}}, vec{side * 0.56, 0.56, -1.94}, north, vec{0.2, 0.11, 0.3})
		m.Box(mesh.Paint{Color: mesh.RGB(0x8c1410), Detail: [4]uint8{4, 220}}, vec{side * 0.58, 0.74, 1.98}, north, vec{0.17, 0.13, 0.34})
		for _, z := range []float32{-1.28, 1.25} {
			var wheel mesh.Mesh
			wheel.Lathe(tyre, vec{}, 12, [2]float32{0.32, -0.2}, [2]float32{0.32, 0}, [2]float32{0.19, 0.012})
			wheel.Disc(mesh.Paint{Color: mesh.RGB(0x8c9094), Detail: [4]uint8{0, 140, 0, 120}}, vec{0, 0.012}, 0.2, 12)
			m.Append(&wheel, mesh.Placed(vec{side * 0.87, 0.32, z}, 0, 1).Mul4(mgl32.HomogRotate3DZ(-side*math.Pi/2)))
		}
	}
	return m
}
