// Package cars builds the models of cars. Each stands on its origin and faces north, and its lacquer takes the colour of the copy.
package cars

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

type vec = mgl32.Vec3

var (
	lacquer      = render.SolidPaint{Color: render.Tinted, Gloss: 235, Metal: 60}.Pack()
	glass        = render.SolidPaint{Color: mesh.RGB(0x0c1014), Gloss: 248}.Pack()
	blackTrim    = render.SolidPaint{Color: mesh.RGB(0x1a1b1d), Gloss: 90}.Pack()
	shadow       = mesh.Paint{Color: mesh.RGB(0x060607)}
	rubber       = render.SolidPaint{Color: mesh.RGB(0x18181a), Gloss: 60}.Pack()
	alloy        = render.SolidPaint{Color: mesh.RGB(0xa0a4a8), Gloss: 170, Metal: 110}.Pack()
	headlight    = render.SolidPaint{Color: mesh.RGB(0xb8c0c8), Glow: 1, Gloss: 240, Metal: 120}.Pack()
	tailLight    = render.SolidPaint{Color: mesh.RGB(0xa81410), Glow: 5, Gloss: 235}.Pack()
	numberPlate  = render.SolidPaint{Color: mesh.RGB(0xd0d0c8), Glow: 2}.Pack()
	blurredMarks = render.SolidPaint{Color: mesh.RGB(0x6c6c68), Glow: 2}.Pack()
	plateBand    = render.SolidPaint{Color: mesh.RGB(0x1c3c9c), Glow: 2}.Pack()
)

// body is the measures of a kind of car, in metres. Places along it are counted back from its middle.
type body struct {
	halfLength, halfWidth float32
	// These are heights. The belt is where the windows begin.
	sill, bonnet, belt, roof float32
	// The cabin rises from the foot of the windscreen to the roof, and falls to the foot of the rear window.
	screenFoot, roofFront, roofRear, rearFoot float32
	// pillars lie between the side windows, which end at glassEnd.
	pillars             []float32
	glassEnd            float32
	frontAxle, rearAxle float32
	wheelRadius         float32
}

// The kinds of cars.
const (
	hatchback = iota
	saloon
	estate
	offRoader
	smallVan
	boxyOldSaloon
)

var bodies = []body{
	hatchback: {
		halfLength: 1.98, halfWidth: 0.85, sill: 0.19, bonnet: 0.8, belt: 0.92, roof: 1.47, screenFoot: -1.05, roofFront: -0.25,
		roofRear: 1.45, rearFoot: 1.86, pillars: []float32{0.3}, glassEnd: 1.2, frontAxle: -1.2, rearAxle: 1.28, wheelRadius: 0.3,
	},
	saloon: {
		halfLength: 2.2, halfWidth: 0.88, sill: 0.19, bonnet: 0.8, belt: 0.92, roof: 1.44, screenFoot: -0.98, roofFront: -0.2,
		roofRear: 1.02, rearFoot: 1.72, pillars: []float32{0.34}, glassEnd: 1.32, frontAxle: -1.34, rearAxle: 1.26, wheelRadius: 0.315,
	},
	estate: {
		halfLength: 2.22, halfWidth: 0.88, sill: 0.19, bonnet: 0.8, belt: 0.92, roof: 1.47, screenFoot: -1, roofFront: -0.22,
		roofRear: 1.68, rearFoot: 2.1, pillars: []float32{0.3, 1.14}, glassEnd: 1.8, frontAxle: -1.36, rearAxle: 1.26, wheelRadius: 0.315,
	},
	offRoader: {
		halfLength: 2.12, halfWidth: 0.9, sill: 0.27, bonnet: 0.97, belt: 1.06, roof: 1.62, screenFoot: -0.95, roofFront: -0.3,
		roofRear: 1.7, rearFoot: 2.02, pillars: []float32{0.32, 1.16}, glassEnd: 1.62, frontAxle: -1.3, rearAxle: 1.3, wheelRadius: 0.35,
	},
	smallVan: {
		halfLength: 2.15, halfWidth: 0.88, sill: 0.22, bonnet: 0.9, belt: 1.03, roof: 1.78, screenFoot: -1.25, roofFront: -0.4,
		roofRear: 1.94, rearFoot: 2.06, glassEnd: 0.2, frontAxle: -1.36, rearAxle: 1.34, wheelRadius: 0.315,
	},
	boxyOldSaloon: {
		halfLength: 2.05, halfWidth: 0.8, sill: 0.23, bonnet: 0.84, belt: 0.87, roof: 1.39, screenFoot: -0.82, roofFront: -0.38,
		roofRear: 0.9, rearFoot: 1.28, pillars: []float32{0.24}, glassEnd: 0.98, frontAxle: -1.26, rearAxle: 1.14, wheelRadius: 0.285,
	},
}

// detail is how finely a form is built.
type detail int

const (
	outline detail = iota
	plain
	full
)

// Models returns one of each body. They are shared, and must not be changed.
var Models = sync.OnceValue(func() []*render.Model {
	var models []*render.Model
	for _, b := range bodies {
		models = append(models, &render.Model{Forms: []render.Form{
			{Reach: 16, Solid: b.build(full)},
			{Reach: 42, Solid: b.build(plain)},
			{Reach: 160, Solid: b.build(outline)},
		}})
	}
	return models
})

// Saloon returns a mesh of one in a colour, for a car that moves.
func Saloon(color mesh.Color) *mesh.Mesh {
	return render.Copy{Place: mgl32.Ident4(), Tint: color}.Solid(&Models()[saloon].Forms[0])
}

func (b body) build(d detail) mesh.Mesh {
	var m mesh.Mesh
	b.addSkin(&m, d)
	if d >= plain {
		b.addWheels(&m, d)
		b.addEnds(&m, d)
		b.addMirrors(&m)
	}
	if d == full {
		b.addHandles(&m)
	}
	return m
}
