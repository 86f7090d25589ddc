package tufts

import (
	"image"
	"image/color"
	"math/rand/v2"
	"sync"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

// Material is that of the cards, in a model that has [Picture] as its image of a number.
func Material(picture int) model.Material {
	material := model.Matte("loose hair", 0.75)
	material.Grain = model.Strands
	material.Alpha = model.Blend
	material.TwoSided = true
	material.ColorMap = &model.Texture{Image: picture, WrapU: model.Repeat, WrapV: model.Clamp}
	return material
}

// Picture is a row of pale hairs, with their roots at the top. It repeats sideways.
var Picture = sync.OnceValue(func() model.Image {
	const width, height, hairs, halfThickness = 128, 32, 22, 1.5
	dice := rand.New(rand.NewPCG(4, 4))
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	for hair := range hairs {
		root := (float32(hair) + 0.7*dice.Float32()) * width / hairs
		lean, length, tone := 11*(dice.Float32()-0.5), 0.6+0.4*dice.Float32(), 0.55+0.45*dice.Float32()
		for y := range height {
			along := (float32(y) + 0.5) / height
			middle := root + lean*along*along
			strength := curve.Smoothstep(0, 0.16, along) * curve.Sqrt(curve.Smoothstep(length, 0.5*length, along))
			for x := int(middle) - 3; x <= int(middle)+3; x++ {
				opacity := 255 * strength * curve.Smoothstep(halfThickness+0.5, halfThickness-1, max(float32(x)-middle, middle-float32(x)))
				grey := uint8(opacity * tone * curve.Lerp(0.8, 1, along))
				if column := (x + width) % width; uint8(opacity) > pixels.RGBAAt(column, y).A {
					pixels.SetRGBA(column, y, color.RGBA{R: grey, G: grey, B: grey, A: uint8(opacity)})
				}
			}
		}
	}
	// Encoding to memory cannot fail.
	encoded, _ := model.EncodeImage(pixels, true)
	return encoded
})
