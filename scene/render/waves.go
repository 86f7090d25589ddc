package render

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// newWaves makes the picture of waves that water.frag.glsl reads. Each fits a whole number of times, so it tiles.
func newWaves() gl.Texture {
	const side, count, mostCrests = 256, 48, 26
	var sines [side]float32
	for i := range sines {
		sines[i] = float32(math.Sin(2 * math.Pi * float64(i) / side))
	}
	dice := rand.New(rand.NewPCG(1, 1))
	sums := make([]mgl32.Vec3, side*side)
	for wave := range count {
		// Short waves are as steep as long ones, and so lower. Most run within an eighth of a turn of the wind.
		crests := 3 * math.Pow(mostCrests/3.0, float64(wave)/count)
		sin, cos := math.Sincos(dice.NormFloat64() * 0.6)
		alongX := int(math.Round(crests * cos))
		alongY := int(math.Round(crests * sin))
		height := float32(6 / crests)
		start := dice.IntN(side)
		for i := range sums {
			phase := start + alongX*(i%side) + alongY*(i/side)
			steepness := sines[uint(phase+side/4)%side]
			sums[i][0] += float32(cos) * steepness
			sums[i][1] += float32(sin) * steepness
			sums[i][2] += height * sines[uint(phase)%side]
		}
	}
	// Three standard deviations of the sum fill the range.
	scale := 1 / (3 * float32(math.Sqrt(count/2)))
	pixels := make([]byte, 4*len(sums))
	for i, sum := range sums {
		for channel, value := range sum {
			pixels[4*i+channel] = uint8(128 + 127*mgl32.Clamp(value*scale, -1, 1))
		}
	}
	waves := gl.NewTexture(image.Pt(side, side), pixels, gl.Repeated)
	waves.Filter(wavesAnisotropy)
	return waves
}

const wavesAnisotropy = 4

// filterWaves reads only the nearest mipmap in a frame that is drawn directly, where blending two would double the cost.
func (r *Renderer) filterWaves() {
	if r.direct != r.hasQuickWaves {
		r.hasQuickWaves = r.direct
		r.waves.Filter(wavesAnisotropy * oneIf[int](!r.direct))
	}
}
