package builtin

import (
	"image"
	"image/color"
	"math"
	"sync"

	"stiny/assets/material"
)

// MaterialSide is the size of a generated material's textures.
const MaterialSide = 512

// Material generates a material.
func Material(id material.ID) material.Maps {
	colors := image.NewRGBA(image.Rect(0, 0, MaterialSide, MaterialSide))
	heights := make([]float64, MaterialSide*MaterialSide)
	for y := range MaterialSide {
		for x := range MaterialSide {
			spot := patterns[id](float64(x)/MaterialSide, float64(y)/MaterialSide)
			heights[y*MaterialSide+x] = spot.height
			colors.SetRGBA(x, y, color.RGBA{
				R: toByte((1 + spot.shade + spot.warmth) / 2),
				G: toByte((1 + spot.shade) / 2),
				B: toByte((1 + spot.shade - spot.warmth) / 2),
				A: toByte(spot.roughness),
			})
		}
	}
	return material.Maps{Color: colors, Normal: normalMap(heights)}
}

func normalMap(heights []float64) *image.RGBA {
	heightAt := func(x, y int) float64 { return heights[(y%MaterialSide)*MaterialSide+x%MaterialSide] }
	normals := image.NewRGBA(image.Rect(0, 0, MaterialSide, MaterialSide))
	for y := range MaterialSide {
		for x := range MaterialSide {
			right := heightAt(x, y) - heightAt(x+1, y)
			up := heightAt(x, y+1) - heightAt(x, y)
			twiceLength := math.Sqrt(right*right+up*up+1) * 2
			normals.SetRGBA(x, y, color.RGBA{
				R: toByte(0.5 + right/twiceLength),
				G: toByte(0.5 + up/twiceLength),
				B: toByte(0.5 + 1/twiceLength),
				A: 255,
			})
		}
	}
	return normals
}

// toByte rounds a number from 0 to 1.
func toByte(value float64) uint8 { return uint8(255*min(max(value, 0), 1) + 0.5) }

// Clouds returns a texture of noise that repeats, with an unrelated pattern in
// each of red, green and blue. Read only.
var Clouds = sync.OnceValue(func() *image.RGBA {
	const side, contrast = 256, 0.7
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			u, v := float64(x)/side, float64(y)/side
			img.SetRGBA(x, y, color.RGBA{
				R: toByte(0.5 + contrast*fractalNoise(u, v, 4, 6)),
				G: toByte(0.5 + contrast*fractalNoise(v, u, 7, 5)),
				B: toByte(0.5 + contrast*fractalNoise(u, v, 13, 4)),
				A: 255,
			})
		}
	}
	return img
})
