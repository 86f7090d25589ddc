package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// banner hangs from the middle of its top, and faces +Z. It bears a raven on a golden disc.
type banner struct {
	top           vec
	width, height float32
}

var goldThread = mesh.Paint{Color: mesh.RGB(0xa88848)}

// The raven is in shares of the banner's width, about the middle of the disc.
var (
	ravenBody  = []mgl32.Vec2{{-0.36, -0.24}, {-0.02, -0.14}, {0.13, -0.02}, {0.16, 0.12}, {0.04, 0.15}, {-0.1, 0.05}}
	ravenHead  = []mgl32.Vec2{{0.04, 0.13}, {0.16, 0.1}, {0.35, 0.17}, {0.17, 0.25}, {0.08, 0.24}}
	ravenParts = [][]mgl32.Vec2{ravenBody, ravenHead, ravenLeg(-0.03), ravenLeg(0.05)}
)

func ravenLeg(x float32) []mgl32.Vec2 {
	return []mgl32.Vec2{{x, -0.3}, {x + 0.025, -0.3}, {x + 0.015, -0.08}, {x - 0.01, -0.08}}
}

// at takes a share of the width from the middle, and metres up from the top and out from the wall.
func (b banner) at(across, up, out float32) vec { return b.top.Add(vec{across * b.width, up, out}) }

func addBanner(m *mesh.Mesh, b banner) {
	const discSides, discOut, ravenOut = 20, 0.115, 0.125
	b.addCloth(m)
	m.Rod(brass, b.at(-0.6, 0, 0.1), b.at(0.6, 0, 0.1), 5, 0.025, 0.025)

	var disc []mgl32.Vec2
	for _, p := range mesh.Circle(vec{}, 0.42, discSides)[:discSides] {
		disc = append(disc, mgl32.Vec2{p.X(), -p.Z()})
	}
	b.addEmblem(m, goldThread, disc, discOut)
	for _, part := range ravenParts {
		b.addEmblem(m, black, part, ravenOut)
	}
}

// addCloth hangs folds that zigzag out from the wall, and come to a point at the bottom.
func (b banner) addCloth(m *mesh.Mesh) {
	const folds, foldDepth = 6, 0.025
	hem := func(across float32) float32 { return -b.height + mgl32.Abs(across)*b.width*0.7 }
	for fold := range folds {
		left := float32(fold)/folds - 0.5
		right := float32(fold+1)/folds - 0.5
		zigzag := foldDepth * float32(fold%2)
		leftOut := 0.08 + zigzag
		rightOut := 0.105 - zigzag
		m.Face(crimson, b.at(left, hem(left), leftOut), b.at(right, hem(right), rightOut), b.at(right, 0, rightOut), b.at(left, 0, leftOut))
	}
}

func (b banner) addEmblem(m *mesh.Mesh, paint mesh.Paint, outline []mgl32.Vec2, out float32) {
	corners := make([]vec, len(outline))
	for i, p := range outline {
		corners[i] = b.at(p.X(), -0.4*b.height+p.Y()*b.width, out)
	}
	m.Face(paint, corners...)
}
