package figure

import (
	"image"
	"image/color"
	"math/rand/v2"
	"sync"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

// creasesImage is a normal map of worn cloth: soft folds that run mostly up and down. It tiles.
var creasesImage = sync.OnceValue(func() model.Image {
	const side, waves = 128, 12
	dice := rand.New(rand.NewPCG(2, 2))
	var slopes [side][side]vec
	for range waves {
		across, down := float32(dice.IntN(23)-11), float32(1+dice.IntN(5))
		phase, patchPhase := dice.Float32(), dice.Float32()
		patchesAcross, patchesDown := float32(1+dice.IntN(2)), float32(dice.IntN(5)-2)
		direction := vec{across, down, 0}.Normalize()
		for y := range side {
			for x := range side {
				u, v := float32(x)/side, float32(y)/side
				// Each wave shows only in patches, and wanders a little.
				patch := curve.Sin(patchesAcross*u + patchesDown*v + patchPhase)
				wave := across*u + down*v + phase + 0.3*patch
				// A fold has a narrow ridge and a broad hollow.
				slope := 0.22 * max(patch, 0) * patch * curve.Sin(wave) / (1.35 - 0.75*curve.Cos(wave))
				slopes[y][x] = slopes[y][x].Add(direction.Mul(slope))
			}
		}
	}
	pixels := image.NewRGBA(image.Rect(0, 0, side, side))
	channel := func(value float32) uint8 { return uint8(127.5 + 127*value) }
	for y := range side {
		for x := range side {
			normal := slopes[y][x].Add(vec{0, 0, 1}).Normalize()
			pixels.SetRGBA(x, y, color.RGBA{R: channel(normal.X()), G: channel(normal.Y()), B: channel(normal.Z()), A: 255})
		}
	}
	// Encoding to memory cannot fail.
	encoded, _ := model.EncodeImage(pixels, true)
	return encoded
})

// strandsImage is light and dark streaks, which run down it. It tiles.
var strandsImage = sync.OnceValue(func() model.Image {
	const strands, length = 64, 16
	dice := rand.New(rand.NewPCG(1, 1))
	pixels := image.NewRGBA(image.Rect(0, 0, strands, length))
	for x := range strands {
		tone, phase := dice.Float32(), dice.Float32()
		for y := range length {
			pixels.Set(x, y, color.Gray{Y: uint8(226 - 45*tone + 28*curve.Sin(phase+float32(y)/length))})
		}
	}
	// Encoding to memory cannot fail.
	encoded, _ := model.EncodeImage(pixels, true)
	return encoded
})
