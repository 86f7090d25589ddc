package cars

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// addWheels adds them, and the dark floor that closes their arches.
func (b body) addWheels(m *mesh.Mesh, d detail) {
	const tread = 0.2
	inside := vec{b.halfWidth - tread - 0.03, 2*b.wheelRadius + archGap, b.halfLength - 0.25}
	m.Cuboid(shadow, vec{-inside.X(), b.sill - 0.04, -inside.Z()}, inside)
	wheel := buildWheel(b.wheelRadius, tread, d)
	for _, side := range mesh.BothSides {
		hubOutward := mgl32.HomogRotate3DZ(-side * math.Pi / 2)
		for _, axle := range b.axles() {
			hub := vec{side * (b.halfWidth - 0.025), b.wheelRadius, axle}
			m.Append(wheel, mesh.Placed(hub, 0, 1).Mul4(hubOutward).Mul4(mgl32.HomogRotate3DY(axle*side)))
		}
	}
}

// buildWheel lays one on its side, with its outer face at the origin.
func buildWheel(radius, tread float32, d detail) *mesh.Mesh {
	const sides, spokes = 18, 5
	rim := 0.66 * radius
	m := &mesh.Mesh{}
	if d < full {
		const fewerSides = 10
		m.Lathe(rubber, vec{}, fewerSides, mesh.Profile{{radius, -tread}, {radius, 0}, {rim, 0}})
		// This is the mean colour of the spokes and the dark between them.
		m.Disc(alloy.WithColor(alloy.Color.Shade(0.58)), vec{}, rim, fewerSides)
		return m
	}
	m.Lathe(rubber, vec{}, sides, mesh.Profile{{radius, -tread}, {radius, -0.03}, {radius - 0.035, 0.005}, {rim, 0}})
	m.Lathe(alloy, vec{}, sides, mesh.Profile{{rim, 0}, {rim - 0.022, -0.012}})
	m.Disc(shadow, vec{0, -0.035, 0}, rim, sides)
	m.Lathe(alloy, vec{}, 8, mesh.Profile{{0.06, -0.02}, {0.045, 0.004}, {0, 0.008}})
	for _, end := range mesh.Circle(vec{}, rim, spokes)[1:] {
		m.Box(alloy, mesh.Raised(end.Mul(0.55), -0.03), end.Normalize(), vec{0.85 * rim, 0.025, 0.05})
	}
	return m
}

// addEnds adds the lights, the grille, the bumpers and the number plates.
func (b body) addEnds(m *mesh.Mesh, d detail) {
	for _, end := range mesh.BothSides {
		z := end * b.halfLength
		section := b.section(z, d)
		half, lampBottom, lampTop := section[lampStrip].X(), section[lampStrip].Y(), section[shoulderStrip].Y()
		// panel lies on the end, and stands out from it by a number of layers.
		panel := func(paint mesh.Paint, x, bottom, width, height, layer float32) {
			face := z + end*0.006*layer
			left, right := x-end*width/2, x+end*width/2
			top := bottom + height
			m.Face(paint, vec{left, bottom, face}, vec{right, bottom, face}, vec{right, top, face}, vec{left, top, face})
		}
		lamp, plateBottom := tailLight, lampBottom-0.16
		if end < 0 {
			lamp, plateBottom = headlight, b.sill+0.1
			panel(shadow, 0, lampBottom, 2*half-0.44, lampTop-lampBottom, 1)
		}
		for _, side := range mesh.BothSides {
			panel(lamp, side*(half-0.1), lampBottom, 0.2, lampTop-lampBottom, 1)
		}
		panel(blackTrim, 0, b.sill, 2*half-0.03, 0.14, 1)
		panel(numberPlate, 0, plateBottom, 0.52, 0.11, 2)
		panel(plateBand, -end*0.24, plateBottom, 0.04, 0.11, 3)
		panel(alloy, 0, (lampBottom+lampTop)/2-0.025, 0.07, 0.05, 2)
		if d < full {
			// The marks would twinkle from afar. Two bars of their mean colour let them come into focus as the eye gets near.
			panel(blurredMarks, -end*0.125, plateBottom+0.022, 0.138, 0.066, 3)
			panel(blurredMarks, end*0.127, plateBottom+0.022, 0.193, 0.066, 3)
			continue
		}
		// Three marks, a gap and four more stand for a Czech number.
		for _, x := range []float32{-0.18, -0.125, -0.07, 0.045, 0.1, 0.155, 0.21} {
			panel(blackTrim, end*x, plateBottom+0.022, 0.028, 0.066, 3)
		}
	}
}

func (b body) mirrorPlace() float32 { return b.screenFoot + 0.32 }

func (b body) addMirrors(m *mesh.Mesh) {
	for _, side := range mesh.BothSides {
		var mirror mesh.Mesh
		z := b.mirrorPlace()
		mirror.Slab(lacquer, vec{side * (b.halfWidth + 0.03), b.beltAt(z) + 0.02, z}, vec{0.17, 0.1, 0.07})
		mirror.Soften(-0.5)
		m.Merge(&mirror)
	}
}

// addHandles adds the stalks of the mirrors too.
func (b body) addHandles(m *mesh.Mesh) {
	for _, side := range mesh.BothSides {
		z := b.mirrorPlace()
		m.Slab(blackTrim, vec{side * (b.halfWidth - 0.06), b.beltAt(z), z}, vec{0.12, 0.035, 0.05})
		for _, seam := range b.seams()[1:] {
			m.Slab(blackTrim, vec{side * b.halfWidth, b.beltAt(seam) - 0.125, seam - 0.17}, vec{0.03, 0.028, 0.17})
		}
	}
}
