package actor

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/scene/mesh"
)

// HoldSeal adds a seal to the right hand.
func HoldSeal(pieces *mesh.Mesh, s *humanoid.Skeleton, place Placement) {
	pieces.Append(Seal(), heldSeal(s, place))
}

// heldSeal lays the seal's handle across the palm, under the curled fingers, with its stamp beyond the little one.
func heldSeal(s *humanoid.Skeleton, place Placement) mgl32.Mat4 {
	hand := s.Turned[humanoid.Right.Of(humanoid.Hand)].Mat4()
	palm := mgl32.Translate3D(s.Palm(humanoid.Right).Elem()).Mul4(hand).Mul4(mgl32.Translate3D(-0.012, -0.016, 0))
	acrossPalm := mgl32.HomogRotate3DX(math.Pi / 2)
	// The larger a figure is drawn, the more its seal is enlarged beyond that.
	size := SealSize * min(1+(place.Scale-1)/3.5, 3)
	scale := mgl32.Scale3D(size, size, size)
	byHandle := mgl32.Translate3D(0, -SealGrip/SealSize, 0)
	return place.Matrix().Mul4(palm).Mul4(acrossPalm).Mul4(scale).Mul4(byHandle)
}

// Dress adds what a cue has a person wear.
func Dress(props *mesh.Mesh, cue Cue, s *humanoid.Skeleton, place Placement) {
	if cue.Headgear == nil {
		return
	}
	head := mgl32.Translate3D(s.At[humanoid.Head].Elem()).Mul4(s.Turned[humanoid.Head].Mat4())
	toMiddleOfHead := mgl32.Translate3D(0, 0.08, 0.015)
	props.Append(cue.Headgear, place.Matrix().Mul4(head).Mul4(toMiddleOfHead))
}
