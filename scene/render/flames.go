package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// Flame is an upright card that turns to the eye, on which flame.frag.glsl paints fire. It lights nothing; a [Lamp] does that.
type Flame struct {
	Foot          mgl32.Vec3
	Width, Height float32
	// Color is that of its cooler edges. It pales where it is hot.
	Color mesh.Color
	// Calm is true of a candle's, which is one smooth drop. Any other breaks into tongues.
	Calm bool
	// Sparks is how many are in the air above it, up to 256.
	Sparks int
}

// flameCard is what one card shows. Its twins are in the two shaders.
type flameCard uint8

const (
	tonguesCard flameCard = iota
	dropCard
	sparkCard
)

// drawFlames draws the set's and the frame's. They are no part of the backdrop, so they move even while that is kept.
func (r *Renderer) drawFlames(frame *Frame) {
	r.drawFlamesNear(frame.Camera.Eye(), frame.Clock, frame.Set.flames, frame.Life.Flames)
}

func (r *Renderer) drawFlamesNear(eye mgl32.Vec3, clock float64, lists ...[]Flame) {
	const farthest = 200
	cards := &r.flameCards
	cards.Vertices = cards.Vertices[:0]
	cards.Indices = cards.Indices[:0]
	seconds := particleSeconds(clock)
	for _, flames := range lists {
		for i, flame := range flames {
			if flame.Foot.Sub(eye).Len() < farthest {
				flame.addCards(cards, uint8(i), seconds)
			}
		}
	}
	r.drawMesh(cards, flamePass, glowState)
}

// addCards takes a seed that keeps it out of step with the next flame.
func (f Flame) addCards(m *mesh.Mesh, seed uint8, seconds float32) {
	add := func(card flameCard, number uint8) {
		paint := mesh.Paint{Color: f.Color, Detail: mesh.Detail{uint8(card), seed, 0, number}}
		first := uint32(len(m.Vertices))
		for _, corner := range cardCorners {
			m.Add(f.Foot, mgl32.Vec3{f.Width, f.Height, seconds}, corner, paint)
		}
		m.Join(first, first+1, first+2, first+3)
	}
	if f.Calm {
		add(dropCard, 0)
	} else {
		add(tonguesCard, 0)
	}
	for spark := range f.Sparks {
		add(sparkCard, uint8(spark))
	}
}
