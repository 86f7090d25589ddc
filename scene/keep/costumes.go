package keep

import (
	"stiny/scene/mesh"
	"stiny/scene/render"
)

var (
	steel       = render.SolidPaint{Color: mesh.RGB(0x74787e), Glow: 1, Gloss: 150, Metal: 90}.Pack()
	greenVelvet = render.SolidPaint{Color: mesh.RGB(0x1e3428), Gloss: 30}.Pack()
)

// Helm returns a great helm about the middle of a head that faces +Z.
func Helm() *mesh.Mesh {
	const sides = 16
	jaw := mesh.Profile{{0.15, -0.17}, {0.142, -0.1}, {0.142, 0.015}}
	eyeSlit := mesh.Profile{{0.138, 0.015}, {0.138, 0.04}}
	skull := mesh.Profile{{0.146, 0.04}, {0.135, 0.12}, {0.08, 0.19}, {0, 0.22}}
	noseGuard := vec{0.025, 0.26, 0.016}
	var m mesh.Mesh
	m.Lathe(steel, vec{}, sides, jaw)
	m.Lathe(black, vec{}, sides, eyeSlit)
	m.Lathe(steel, vec{}, sides, skull)
	addBox(&m, brass, vec{0, -0.16, 0.142}, noseGuard)
	return &m
}

const cloakFolds = 30

// cloakProfile runs from the hem to the collar, with the neck at a height of 0.
var cloakProfile = mesh.Profile{{0.41, -1.36}, {0.38, -0.7}, {0.34, -0.26}, {0.3, -0.11}, {0.22, -0.025}, {0.13, 0.01}, {0.17, 0.06}}

// Cloak returns a traitor's, lined and open at the front, to hang from the neck of someone who faces +Z.
func Cloak() *mesh.Mesh {
	var m mesh.Mesh
	for fold := range cloakFolds {
		for row := 1; row < len(cloakProfile); row++ {
			lowerLeft := cloakPoint(fold+1, row-1)
			lowerRight := cloakPoint(fold, row-1)
			upperRight := cloakPoint(fold, row)
			upperLeft := cloakPoint(fold+1, row)
			m.Face(greenVelvet, lowerLeft, lowerRight, upperRight, upperLeft)
			m.Face(crimson, upperLeft, upperRight, lowerRight, lowerLeft)
		}
	}
	m.Soften(0.3)
	return &m
}

// cloakPoint goes round from one edge of the front to the other. The opening and the pleats both grow toward the hem.
func cloakPoint(fold, row int) vec {
	const flattening = 0.72
	radius, height := cloakProfile[row].Elem()
	halfOpening := 0.07 * (1 - 0.5*height)
	share := float32(fold) / cloakFolds
	bearing := turn(0.5 + halfOpening + (1-2*halfOpening)*share)
	pleat := 0.07 * float32(fold%2) * min(-height*2, 1)
	outward := around(bearing, radius*(1+pleat))
	return vec{outward.X(), height, flattening * outward.Z()}
}
