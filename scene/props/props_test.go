package props

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/assets/prop"
	"stiny/scene/render"
)

func TestEveryPropHasABuiltInModelOfItsSize(t *testing.T) {
	for _, kind := range prop.Kinds {
		var world render.World
		Place(&world, kind.Name, mgl32.Translate3D(5, 2, 0))
		placed := world.Copies[0]
		solid := placed.Solid(&placed.Model.Forms[0])
		low, high := solid.Bounds()
		if high.Sub(low).Sub(kind.Size).Len() > 0.01 || mgl32.Abs(low.Y()-2) > 0.001 || placed.Model.Prop != kind.Name {
			t.Errorf("the %s reaches from %v to %v", kind.Name, low, high)
		}
		for _, v := range solid.Vertices {
			if !model.Finite(v.Normal[:]...) {
				t.Fatalf("the %s has the normal %v", kind.Name, v.Normal)
			}
		}
	}
}
