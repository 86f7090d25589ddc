package wardrobe

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

// partMouth takes the teeth, the gums and the tongue out of what is left of a piece, and returns them. Under a name of their own they
// are lit as the inside of a mouth, though they share the texture of the face.
func (h *features) partMouth(p piece, left *model.Primitive) model.Primitive {
	mouth := *left
	mouth.Indices = nil
	if p.isWig() || !slices.ContainsFunc(p.spots, h.isCheek) {
		return mouth
	}
	h.markMouth(p)
	var others []uint32
	for corners := range slices.Chunk(left.Indices, 3) {
		if slices.ContainsFunc(corners, func(i uint32) bool { return !p.spots[i].isInMouth }) {
			others = append(others, corners...)
		} else {
			mouth.Indices = append(mouth.Indices, corners...)
		}
	}
	left.Indices = others
	shadeMouth(p, &mouth)
	return mouth
}

// shadeMouth darkens it toward the throat and the corners, where the lips keep the light out.
func shadeMouth(p piece, mouth *model.Primitive) {
	const deepest, widest, darkest = 0.03, 0.028, 0.15
	front := float32(math.Inf(-1))
	for _, i := range mouth.Indices {
		front = max(front, p.spots[i].at.Z())
	}
	lit := mouth.Vertices
	mouth.Vertices = slices.Clone(lit)
	for _, i := range mouth.Indices {
		at := p.spots[i].at
		open := curve.Smoothstep(deepest, 0, front-at.Z()) * curve.Smoothstep(widest, 0.004, mgl32.Abs(at.X()))
		mouth.Vertices[i].Color = lit[i].Color.Vec3().Mul(curve.Lerp(darkest, 1, open)).Vec4(lit[i].Color.W())
	}
}
