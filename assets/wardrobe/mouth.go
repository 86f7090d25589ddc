package wardrobe

import (
	"slices"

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
	return mouth
}
