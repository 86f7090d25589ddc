package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/hdr"
	"stiny/assets/model"
	"stiny/scene/mesh"
)

// Dome is how a sky's light is spread: times a normal, with a fourth element of 1, it gives each colour as a share of what falls on
// level ground.
type Dome mgl32.Mat4

// DomeOf gathers the light of a panorama, turned so that its brightest side is under the sun. With none, it gathers the sky that the
// renderer paints.
func DomeOf(panorama *hdr.Picture) Dome {
	if panorama == nil {
		panorama = paintedPanorama()
	}
	total, gradient := gatherLight(panorama)
	brightestBearing := mesh.BearingOf(gradient.Row(0))
	gradient = gradient.Mul3(mgl32.Rotate3DY(sunBearing - brightestBearing))

	// The ground throws some light back on what faces down, and more red than blue.
	const bounce = 0.22
	fromGround := mgl32.Vec4{0, -bounce / 2, 0, bounce / 2}
	dome := mgl32.Ident4()
	for channel := range 3 {
		onLevelGround := max(total[channel]+gradient.At(channel, 1), 1e-9)
		fromSky := gradient.Row(channel).Vec4(total[channel]).Mul(1 / onLevelGround)
		warmth := 1.4 - 0.4*float32(channel)
		dome.SetRow(channel, fromSky.Add(fromGround.Mul(warmth)))
	}
	return Dome(dome)
}

// gatherLight sums the upper half of a panorama. Each row of the gradient points to where one colour is brightest.
func gatherLight(panorama *hdr.Picture) (total vec, gradient mgl32.Mat3) {
	// The sun itself is left to the shadow map.
	const brightest = 4
	for y := range panorama.Height / 2 {
		for x := range panorama.Width {
			ray := rayOf(panorama, x, y)
			light := panorama.Pixels[y*panorama.Width+x]
			dimming := min(1, brightest/max(light.Len(), 1e-6))
			// A pixel covers less of the sky toward the zenith.
			solidAngle := vec{ray.X(), 0, ray.Z()}.Len()
			light = light.Mul(dimming * solidAngle)
			total = total.Add(light)
			gradient = gradient.Add(light.OuterProd3(ray).Mul(2))
		}
	}
	return total, gradient
}

// rayOf is the direction that a pixel of a panorama shows.
func rayOf(panorama *hdr.Picture, x, y int) vec {
	level, up := math.Sincos(math.Pi * (float64(y) + 0.5) / float64(panorama.Height))
	compass := mesh.Bearing(2 * math.Pi * float32(x) / float32(panorama.Width))
	return compass.Mul(float32(level)).Add(mesh.Up.Mul(float32(up)))
}

// paintedPanorama is close to skyColor in the renderer's air.glsl, in low sun.
func paintedPanorama() *hdr.Picture {
	panorama := &hdr.Picture{Width: 32, Height: 16}
	for y := range panorama.Height {
		for x := range panorama.Width {
			ray := rayOf(panorama, x, y)
			sunward := max(ray.Dot(ToSun)*0.6+0.4, 0)
			haze := model.Lerp(lowSun.horizon, lowSun.afterglow, float32(math.Pow(float64(sunward), 4)))
			lowness := max(1-ray.Y()*1.2, 0)
			panorama.Pixels = append(panorama.Pixels, model.Lerp(lowSun.zenith, haze, lowness*lowness))
		}
	}
	return panorama
}
