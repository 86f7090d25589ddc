package film

import (
	"image"
	"slices"
)

// softenEdges stands in for multisampling. Where a pixel stands out from its neighbours, it is blended with the two that lie across the
// edge.
func softenEdges(img *image.RGBA) {
	const pixel, green, leastContrast = 4, 1, 14
	before := slices.Clone(img.Pix)
	row := img.Stride
	contrast := func(at, step int) int {
		bend := 2*int(before[at+green]) - int(before[at-step+green]) - int(before[at+step+green])
		return max(bend, -bend)
	}
	for y := 1; y < img.Rect.Dy()-1; y++ {
		for at := y*row + pixel; at < (y+1)*row-pixel; at += pixel {
			sideways, upright := contrast(at, pixel), contrast(at, row)
			if max(sideways, upright) < leastContrast {
				continue
			}
			step := pixel
			if upright > sideways {
				step = row
			}
			for i := at; i < at+3; i++ {
				img.Pix[i] = uint8((2*int(before[i]) + int(before[i-step]) + int(before[i+step]) + 2) / 4)
			}
		}
	}
}
