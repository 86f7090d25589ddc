package city

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	plasters  = []uint32{0xd8c8a8, 0xe0d6c4, 0xd6b680, 0xc9a48a, 0xbfc0b0, 0xd9cfb4, 0xc8b8a8, 0xe2c89c}
	panels    = []uint32{0xc4c0b8, 0xd0c4ac, 0xb4bcc0, 0xd2b89c, 0xbcc4b0}
	roofTiles = []uint32{0x96503a, 0x8a4632, 0xa05c3c, 0x74402f, 0x96503a, 0x5a504e, 0x66483c}
	roofFelts = []uint32{0x5e5e62, 0x6a6866, 0x54565a}
)

// Footprints in square metres, and heights in metres.
const (
	largestShed  = 42
	largestVilla = 420
	tallestVilla = 16
	storey       = 3.1
)

func (b *builder) raise(building district.Building) {
	rings, d := ringsOf(building.Outline), diceAt(building.Outline[0][0])
	area, height := mesh.Area(rings[0]), float32(building.Height)/float32(district.Metre)
	shed := area < largestShed
	switch {
	case shed:
		height = min(max(height, 2.6), 3)
	case height == 0:
		height = storey * 2
	}
	villa := !shed && area < largestVilla && height < tallestVilla && len(rings) == 1
	wall := mesh.Paint{Color: d.tint(panels), Detail: [4]uint8{150}}
	if villa {
		wall = mesh.Paint{Color: d.tint(plasters), Detail: [4]uint8{105}}
		// A tagged height includes some of the roof.
		height = max(height*0.85, 3.6)
	}
	if shed {
		wall.Detail[0] = 0
	}
	for _, ring := range rings {
		for i, from := range ring {
			wall.Detail[1] = uint8(d.Uint32())
			b.wall(wall, from, ring[(i+1)%len(ring)], height)
		}
		for i := range ring {
			ring[i][1] = height
		}
	}
	roofs := b.meshAt(render.Roof, rings[0][0])
	if !villa || !hipRoof(roofs, rings[0], d.tint(roofTiles), d.between(0.6, 0.9)) {
		roofs.Polygon(mesh.Paint{Color: d.tint(roofFelts)}, rings...)
	}
}

// wall has a whole number of window bays and storeys.
func (b *builder) wall(paint mesh.Paint, from, to mgl32.Vec3, height float32) {
	const bay = 3.2
	side := to.Sub(from)
	if side.Len() == 0 {
		return
	}
	bays, storeys := float32(math.Round(float64(side.Len()/bay))), float32(max(math.Round(float64(height/storey)), 1))
	if side.Len() < 2.4 {
		paint.Detail[0] = 0
	}
	m, normal, rise := b.meshAt(render.Wall, from), side.Cross(mesh.Up).Normalize(), mesh.Up.Mul(height)
	m.Join(
		m.Add(from, normal, mgl32.Vec2{0, 0}, paint),
		m.Add(to, normal, mgl32.Vec2{bays, 0}, paint),
		m.Add(to.Add(rise), normal, mgl32.Vec2{bays, storeys}, paint),
		m.Add(from.Add(rise), normal, mgl32.Vec2{0, storeys}, paint))
}
