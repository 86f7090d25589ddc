package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	goldenCrust = mesh.RGB(0x74380e)
	paleCrust   = mesh.RGB(0xa07c40)
	ryeCrust    = mesh.RGB(0x40220e)
	crumb       = mesh.RGB(0x947c54)
	flour       = mesh.RGB(0x988868)
	glazed      = render.SolidPaint{Gloss: 130}.Pack()
)

// blend is a share of the way from one colour to another.
func blend(from, to mesh.Color, share float32) mesh.Color {
	for channel := range from {
		from[channel] = uint8(curve.Lerp(float32(from[channel]), float32(to[channel]), mgl32.Clamp(share, 0, 1)))
	}
	return from
}

// lump is something round that has grown or been baked. It lies on its foot.
type lump struct {
	foot, radii vec
	bearing     float32
	// sides is twice the number of its rings.
	sides int
	// colorAt is given a point of a ball of radius 1.
	colorAt func(vec) mesh.Color
}

// addLump darkens its underside, which little light reaches.
func addLump(m *mesh.Mesh, paint mesh.Paint, l lump) {
	var profile mesh.Profile
	for ring := range l.sides/2 + 1 {
		share := float32(ring) / float32(l.sides)
		profile = append(profile, mgl32.Vec2{curve.Sin(share), -curve.Cos(share)})
	}
	var round mesh.Mesh
	round.Lathe(paint, vec{}, l.sides, profile)
	for i := range round.Vertices {
		v := &round.Vertices[i]
		onBall := v.Position
		v.Color = l.colorAt(onBall).Shade(0.45 + 0.55*curve.Smoothstep(-0.9, 0.1, onBall.Y()))
		for axis, radius := range l.radii {
			v.Position[axis] *= radius
			v.Normal[axis] = onBall[axis] / radius
		}
	}
	m.Append(&round, mesh.Placed(mesh.Raised(l.foot, l.radii.Y()), l.bearing, 1))
}

// browned is dough that has baked darkest on top.
func browned(at vec) mesh.Color { return blend(paleCrust, goldenCrust, 0.45+0.9*at.Y()) }

// addCroissant curls five turns of pastry.
func addCroissant(m *mesh.Mesh, foot vec) {
	for i := float32(-2); i <= 2; i++ {
		thickness := 0.03 - 0.0042*i*i
		at := foot.Add(around(0.56*i, 0.046)).Add(vec{0, 0, 0.025})
		addLump(m, glazed, lump{foot: at, radii: vec{0.024, 0.85 * thickness, thickness}, bearing: 0.56 * i, sides: 6, colorAt: browned})
	}
}

// addKolach adds a round cake with a filling, and a spot of curd in that.
func addKolach(m *mesh.Mesh, foot vec, filling mesh.Color) {
	const sides = 10
	m.Lathe(glazed.WithColor(paleCrust.Shade(0.7)), foot, sides, mesh.Profile{{0.04, 0}, {0.053, 0.01}})
	m.Lathe(glazed.WithColor(blend(paleCrust, goldenCrust, 0.7)), foot, sides, mesh.Profile{{0.053, 0.01}, {0.045, 0.022}, {0.034, 0.018}})
	m.Lathe(glazed.WithColor(filling), foot, sides, mesh.Profile{{0.036, 0.018}, {0, 0.026}})
	m.Disc(mesh.Paint{Color: flour}, mesh.Raised(foot, 0.026), 0.011, 5)
}

var plumJam, poppySeed = mesh.RGB(0x3c0a10), mesh.RGB(0x18161c)

// addCakeStand heaps kolaches on a dish with a foot.
func addCakeStand(m *mesh.Mesh) {
	const top = 0.075
	m.Lathe(china, vec{}, 12, mesh.Profile{{0.065, 0}, {0.018, 0.02}, {0.022, top - 0.015}, {0.1, top}})
	addPlate(m, vec{0, top, 0}, 0.155)
	for i := range 5 {
		addKolach(m, mesh.Raised(around(turn(float32(i)/5), 0.088), top+0.012), []mesh.Color{plumJam, poppySeed}[i%2])
	}
	addKolach(m, vec{-0.035, top + 0.034, 0.01}, poppySeed)
	addKolach(m, vec{0.03, top + 0.05, -0.01}, plumJam)
}

// addRyeLoaf is floured and scored, and lies on a board with some slices.
func addRyeLoaf(m *mesh.Mesh) {
	const board = 0.02
	addBox(m, oak, vec{}, vec{0.42, board, 0.22})
	scored := func(at vec) mesh.Color {
		floured := blend(ryeCrust, flour, 0.45*curve.Smoothstep(0.55, 1, at.Y()))
		inCut := curve.Smoothstep(0.2, 0.9, curve.Cos(1.9*at.X()+0.7*at.Z())) * curve.Smoothstep(0.15, 0.5, at.Y())
		return blend(floured, paleCrust, inCut)
	}
	addLump(m, mesh.Paint{}, lump{foot: vec{-0.06, 0, 0}, radii: vec{0.135, 0.058, 0.085}, sides: 26, colorAt: scored})
	for i := float32(0); i < 3; i++ {
		var slice mesh.Mesh
		slice.Lathe(mesh.Paint{Color: ryeCrust}, vec{}, 10, mesh.Profile{{0.07, 0}, {0.07, 0.012}, {0.063, 0.013}})
		slice.Disc(mesh.Paint{Color: crumb}, vec{0, 0.013, 0}, 0.064, 10)
		leaning := mgl32.HomogRotate3DZ(-0.6).Mul4(mgl32.Scale3D(0.6, 1, 1))
		m.Append(&slice, mgl32.Translate3D(0.1+0.032*i, board+0.022, 0).Mul4(leaning))
	}
}

// addPlait adds a braided sweet loaf on a dish.
func addPlait(m *mesh.Mesh) {
	addPlate(m, vec{}, 0.17)
	for i := range 10 {
		along := (float32(i) - 4.5) / 4.5
		size := 1 - 0.35*along*along
		side := mesh.BothSides[i%2]
		at := vec{0.125 * along, 0.005, 0.024 * side * size}
		addLump(m, glazed, lump{foot: at, radii: vec{0.052, 0.042, 0.03}.Mul(size), bearing: 0.7 * side, sides: 8, colorAt: browned})
	}
}

// addApple is red on the side that had the sun, which is along a bearing.
func addApple(m *mesh.Mesh, foot vec, bearing float32) {
	blushing := func(at vec) mesh.Color {
		streak := 0.18 * curve.Sin(2.3*at.X())
		return blend(mesh.RGB(0x78641c), mesh.RGB(0x54100c), 0.75-0.7*at.Z()+streak)
	}
	addLump(m, glazed, lump{foot: foot, radii: vec{0.038, 0.034, 0.038}, bearing: bearing, sides: 12, colorAt: blushing})
	m.Rod(bark, mesh.Raised(foot, 0.06), mesh.Raised(foot.Add(around(bearing, 0.008)), 0.085), 3, 0.003, 0.002)
}

// addGrapes lays a bunch from its stalk to its tip.
func addGrapes(m *mesh.Mesh, stalk, tip vec) {
	const grapes = 22
	bloomed := func(at vec) mesh.Color { return blend(mesh.RGB(0x200c24), mesh.RGB(0x44304c), at.Y()) }
	for i := range grapes {
		share := float32(i) / grapes
		aside := around(mesh.GoldenAngle*float32(i), 0.036*(1-0.8*share))
		at := mesh.Raised(model.Lerp(stalk, tip, share).Add(aside), 0.008*float32(i%3))
		addLump(m, glazed, lump{foot: at, radii: vec{0.013, 0.014, 0.013}, sides: 6, colorAt: bloomed})
	}
}

func addFruitBowl(m *mesh.Mesh) {
	bowl := mesh.Profile{{0.06, 0}, {0.03, 0.02}, {0.1, 0.04}, {0.14, 0.08}, {0.14, 0.08}, {0.09, 0.05}, {0, 0.045}}
	m.Lathe(bronze, vec{}, 18, bowl)
	for i := range 5 {
		addApple(m, mesh.Raised(around(turn(float32(i+1)/6), 0.076), 0.052), mesh.GoldenAngle*float32(i))
	}
	addApple(m, vec{0, 0.098, 0.02}, 1)
	addGrapes(m, vec{0, 0.115, -0.06}, vec{0.02, 0.02, -0.17})
}

// addCheeseBoard has a wheel with a wedge cut out of it, and some grapes.
func addCheeseBoard(m *mesh.Mesh) {
	const sides, board, radius, height = 18, 0.018, 0.095, 0.07
	rind, paste := mesh.Paint{Color: mesh.RGB(0x744818)}, mesh.Paint{Color: mesh.RGB(0xac9450)}
	addDrum(m, oak, vec{}, sides, mesh.Profile{{0.17, 0}, {0.17, board}})
	m.Disc(oak, vec{0, board, 0}, 0.17, sides)
	middle := vec{0.03, board, 0}
	var wheel mesh.Mesh
	profile := mesh.Profile{{0.085, 0}, {radius, 0.015}, {radius, height - 0.015}, {0.085, height}, {0.085, height}, {0, height}}
	wheel.Lathe(rind, middle, sides, profile)
	var wedge mesh.Convex
	for _, side := range mesh.BothSides {
		edge := middle.Add(around(turn(0.5+0.1*side), radius))
		from, to := middle, edge
		if side < 0 {
			from, to = to, from
		}
		m.Face(paste, from, to, mesh.Raised(to, height), mesh.Raised(from, height))
		wedge = append(wedge, mesh.PlaneOf(from, to, mesh.Raised(to, height)))
	}
	m.Merge(wheel.Outside([]mesh.Convex{wedge}))
	addGrapes(m, vec{-0.11, board, -0.03}, vec{-0.08, board, 0.1})
}
