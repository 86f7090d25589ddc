package keep

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/material"
	"stiny/scene/mesh"
)

type profile = mgl32.Vec2

func made(of material.ID, color uint32, gloss uint8) mesh.Paint {
	return mesh.Paint{Color: mesh.RGB(color), Detail: [4]uint8{0, gloss, uint8(of)}}
}

func glowing(color uint32, glow uint8) mesh.Paint {
	return mesh.Paint{Color: mesh.RGB(color), Detail: [4]uint8{glow}}
}

func floor(of material.ID, color uint32, layer, wet uint8) mesh.Paint {
	return mesh.Paint{Color: mesh.RGB(color), Detail: [4]uint8{layer, wet, uint8(of), 60}}
}

var (
	rubble  = made(material.Rubble, 0x8c8478, 0)
	ashlar  = made(material.Ashlar, 0x8e8474, 0)
	dressed = made(material.Concrete, 0x9a9080, 0)
	roofing = made(material.Tiles, 0x70402e, 40)
	oak     = made(material.Planks, 0x60452f, 90)
	walnut  = made(material.Planks, 0x44301f, 110)
	iron    = made(material.Smooth, 0x26262a, 110)
	brass   = mesh.Paint{Color: mesh.RGB(0xb08840), Detail: [4]uint8{1, 130, 0, 120}}
	crimson = made(material.Smooth, 0x641a20, 0)
	sable   = made(material.Smooth, 0x101014, 0)
	paper   = made(material.Smooth, 0xc8bca0, 0)
	wax     = glowing(0xd8c8a0, 8)
	flame   = glowing(0xffb858, 160)
)

// box stands on a foot, with its size along X, Y and Z.
func box(m *mesh.Mesh, paint mesh.Paint, foot, size vec) { m.Box(paint, foot, vec{1, 0, 0}, size) }

// panel is an upright rectangle that faces +Z.
func panel(m *mesh.Mesh, paint mesh.Paint, foot vec, width, height float32) {
	left, right := foot.Sub(vec{width / 2}), foot.Add(vec{width / 2})
	m.Face(paint, left, right, raised(right, height), raised(left, height))
}

// archOf is the outline of a pointed arch that faces +Z, anticlockwise from its lower left.
func archOf(foot vec, width, height float32) []vec {
	const steps = 5
	outline, spring := []vec{foot.Sub(vec{width / 2}), foot.Add(vec{width / 2})}, height-0.866*width
	for i := range 2*steps + 1 {
		sin, cos := math.Sincos(math.Pi / 3 * float64(min(i, 2*steps-i)) / steps)
		x := width * (float32(cos) - 0.5)
		if i > steps {
			x = -x
		}
		outline = append(outline, foot.Add(vec{x, spring + width*float32(sin), 0}))
	}
	return outline
}

// opening is a door or a window in a frame of dressed stone.
func opening(m *mesh.Mesh, paint mesh.Paint, foot vec, width, height float32) {
	outline := archOf(foot.Add(vec{0, 0, 0.04}), width, height)
	m.Face(paint, outline...)
	for i, p := range outline {
		m.Rod(made(material.Smooth, 0x7c7466, 0), p, outline[(i+1)%len(outline)], 4, 0.06+width/20, 0.06+width/20)
	}
}

// window is leaded.
func window(m *mesh.Mesh, glass mesh.Paint, foot vec, width, height float32) {
	opening(m, glass, foot, width, height)
	box(m, made(material.Smooth, 0x6a6256, 0), foot.Add(vec{0, 0, 0.06}), vec{0.08, height - 0.08, 0.06})
	for y := float32(0.4); y < height-0.6*width; y += 0.4 {
		box(m, iron, foot.Add(vec{0, y, 0.05}), vec{width, 0.025, 0.02})
	}
}

func door(m *mesh.Mesh, foot vec, width, height float32) {
	opening(m, walnut, foot, width, height)
	for _, y := range []float32{0.18, 0.52} {
		box(m, iron, foot.Add(vec{0, y * height, 0.06}), vec{width, 0.07, 0.03})
	}
	box(m, sable, foot.Add(vec{0, 0, 0.05}), vec{0.025, height - 0.05, 0.01})
}

// drum is a faceted cone or cylinder, whose flat faces take a material without smearing it.
func drum(m *mesh.Mesh, paint mesh.Paint, foot vec, sides int, outline ...profile) {
	for i := 1; i < len(outline); i++ {
		low, high := mesh.Circle(raised(foot, outline[i-1][1]), outline[i-1][0], sides), mesh.Circle(raised(foot, outline[i][1]), outline[i][0], sides)
		for k := range sides {
			m.Face(paint, low[k], low[k+1], high[k+1], high[k])
		}
	}
}

// place adds something that was made about the origin, turned to a bearing.
func place(m *mesh.Mesh, at vec, bearing float32, build func(*mesh.Mesh)) {
	var part mesh.Mesh
	build(&part)
	m.Append(&part, mesh.Placed(at, bearing, 1))
}

// banner hangs from a point and faces +Z. It bears the raven.
func banner(m *mesh.Mesh, top vec, width, height float32) {
	const folds = 6
	at := func(x, y, z float32) vec { return top.Add(vec{x * width, y, z}) }
	for i := range folds {
		a, b := float32(i)/folds-0.5, float32(i+1)/folds-0.5
		za, zb := 0.08+0.025*float32(i%2), 0.105-0.025*float32(i%2)
		m.Face(crimson, at(a, -height+mgl32.Abs(a)*width*0.7, za), at(b, -height+mgl32.Abs(b)*width*0.7, zb), at(b, 0, zb), at(a, 0, za))
	}
	m.Rod(brass, at(-0.6, 0, 0.1), at(0.6, 0, 0.1), 5, 0.025, 0.025)
	device := func(paint mesh.Paint, z float32, corners ...profile) {
		points := make([]vec, len(corners))
		for i, c := range corners {
			points[i] = at(c[0], -0.4*height+c[1]*width, z)
		}
		m.Face(paint, points...)
	}
	var disc []profile
	for _, p := range mesh.Circle(vec{}, 0.42, 20)[:20] {
		disc = append(disc, profile{p[0], -p[2]})
	}
	device(made(material.Smooth, 0xa88848, 0), 0.115, disc...)
	device(sable, 0.125, profile{-0.36, -0.24}, profile{-0.02, -0.14}, profile{0.13, -0.02}, profile{0.16, 0.12}, profile{0.04, 0.15}, profile{-0.1, 0.05})
	device(sable, 0.125, profile{0.04, 0.13}, profile{0.16, 0.1}, profile{0.35, 0.17}, profile{0.17, 0.25}, profile{0.08, 0.24})
	for _, x := range []float32{-0.03, 0.05} {
		device(sable, 0.125, profile{x, -0.3}, profile{x + 0.025, -0.3}, profile{x + 0.015, -0.08}, profile{x - 0.01, -0.08})
	}
}

// rotunda is the inside of a round room, with a ribbed vault. Each bay is furnished about the foot of its wall, facing +Z.
func (s *site) rotunda(wall mesh.Paint, radius, height float32, bays int, furnish func(m *mesh.Mesh, bay int)) {
	width := 2 * radius * float32(math.Tan(math.Pi/float64(bays)))
	for bay := range bays {
		bearing := turn(float32(bay) / float32(bays))
		place(&s.solid, around(bearing, radius), bearing, func(m *mesh.Mesh) {
			panel(m, wall, vec{}, width, height)
			panel(m, dressed, vec{0, 0, 0.06}, width, 0.45)
			left, right, crown := vec{-width / 2, height, 0}, vec{width / 2, height, 0}, vec{0, height + radius/3, radius}
			m.Face(wall, left, right, crown)
			m.Rod(made(material.Smooth, 0x746c60, 0), right, crown, 4, 0.2, 0.12)
			drum(m, dressed, vec{width / 2, 0, 0.05}, 8, profile{0.42, 0}, profile{0.42, 0.5}, profile{0.28, 0.65}, profile{0.28, height - 0.5}, profile{0.45, height - 0.2}, profile{0.45, height})
			furnish(m, bay)
		})
	}
}
