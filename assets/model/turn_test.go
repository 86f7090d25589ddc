package model

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestQuickArithmeticAgreesWithTheLibrary(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	vector := func() mgl32.Vec3 { return mgl32.Vec3{dice.Float32() - 0.5, dice.Float32() - 0.5, dice.Float32() - 0.5} }
	near := func(a, b float32) bool { return mgl32.Abs(a-b) < 1e-4 }
	for range 500 {
		a := mgl32.QuatRotate(7*dice.Float32(), vector().Normalize())
		b := mgl32.QuatRotate(7*dice.Float32()*dice.Float32()*dice.Float32(), vector().Normalize()).Mul(a)
		v, part := vector(), dice.Float32()
		if got := TurnOf(&a).After(TurnOf(&b)).Quat(); !got.ApproxEqualFunc(a.Mul(b), near) {
			t.Fatalf("%v after %v is %v", a, b, got)
		}
		if x, y, z := TurnOf(&a).Rotate(v.Elem()); !a.Rotate(v).ApproxFuncEqual(mgl32.Vec3{x, y, z}, near) {
			t.Fatalf("%v turns %v to %v, %v, %v", a, v, x, y, z)
		}
		if got := Slerp(a, b, part); !got.ApproxEqualFunc(mgl32.QuatSlerp(a, b, part), near) {
			t.Fatalf("%v of the way from %v to %v is %v", part, a, b, got)
		}
		outer := Transform{Translation: vector(), Rotation: a, Scale: vector()}.Matrix()
		inner := Transform{Translation: vector(), Rotation: b, Scale: vector()}.Matrix()
		want := outer.Mul4(inner)
		if Compose(&inner, &outer, &inner); !inner.ApproxFuncEqual(want, near) {
			t.Fatalf("the product is %v, and not %v", inner, want)
		}
	}
}
