package tufts_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/assets/tufts"
)

// grownOn returns the tufts of a level triangle whose V runs along Z, in a mesh that is in centimetres. A morph lifts all of it.
func grownOn(sideInMetres float32) model.Primitive {
	scalp := model.Primitive{Indices: []uint32{0, 1, 2}, Morphs: []model.Morph{{Name: "lift"}}}
	for i, uv := range []mgl32.Vec2{{0, 0}, {1, 0}, {0, 1}} {
		at := mgl32.Vec3{uv.X(), 0, uv.Y()}.Mul(100 * sideInMetres)
		scalp.Vertices = append(scalp.Vertices, model.Vertex{Position: at, Normal: mgl32.Vec3{0, -1, 0}, UV: uv, Joints: [4]uint16{7}})
		scalp.Morphs[0].Moves = append(scalp.Morphs[0].Moves, model.Move{Vertex: uint32(i), Position: mgl32.Vec3{0, 1, 0}})
	}
	toMetres := func(*model.Vertex) mgl32.Mat4 { return mgl32.Scale3D(0.01, 0.01, 0.01) }
	head := tufts.NewHead(&scalp, toMetres, mgl32.Vec3{0, -0.1, 0})
	head.Grow(scalp.Indices, 0.01, func(root tufts.Root) tufts.Tuft { return tufts.Tuft{Flow: root.Along, Length: 0.02, Width: 0.01} })
	return head.Cards()
}

const verticesOfCard = 6

func TestTuftsLieOutsideTheHeadAlongItsGrainAndMoveWithIt(t *testing.T) {
	cards := grownOn(0.1)
	if count := len(cards.Vertices) / verticesOfCard; count < 49 || count > 50 {
		t.Fatalf("50 cm² have %d tufts", count)
	}
	if len(cards.Morphs) != 1 || len(cards.Morphs[0].Moves) != len(cards.Vertices) {
		t.Error("some do not follow the morph")
	}
	for i := 0; i < len(cards.Vertices); i += verticesOfCard {
		root, tip := cards.Vertices[i], cards.Vertices[i+verticesOfCard-2]
		centimetres := tip.Position.Sub(root.Position).Z()
		if centimetres < 1.3 || centimetres > 2.7 || root.Normal.Y() < 0.9 || root.Joints[0] != 7 {
			t.Fatalf("a tuft runs from %+v to %+v", root, tip)
		}
	}
}

func TestAHugeScalpHasNoMoreThanAHeadCan(t *testing.T) {
	if count := len(grownOn(1e6).Vertices) / verticesOfCard; count != 1200 {
		t.Errorf("it has %d tufts", count)
	}
}
