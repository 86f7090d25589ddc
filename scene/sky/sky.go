// Package sky is the light of an autumn evening. A panorama and an hour go in; a
// renderer's light comes out.
package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/hdr"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

type vec = mgl32.Vec3

const sunBearing = 242 * math.Pi / 180

// ToSun is the direction of the sun: low in the west-south-west. It fades as the
// evening deepens, but does not move, so shadows are cast once.
var ToSun = mesh.Bearing(sunBearing).Add(mesh.Up.Mul(0.36)).Normalize()

// Dome is how a sky's light is spread: times a normal, with a fourth element of
// 1, it gives each colour as a share of what falls on level ground.
type Dome mgl32.Mat4

// DomeOf gathers the light of a panorama, turned so that its brightest side is
// under the sun. With none, it gathers the sky that the renderer paints.
func DomeOf(panorama *hdr.Picture) Dome {
	if panorama == nil {
		panorama = painted()
	}
	// The sun itself is left to the shadow map, and the lower half to the ground.
	const brightest, bounce = 4, 0.22
	var mean vec
	var slope mgl32.Mat3
	for y := range panorama.Height / 2 {
		for x := range panorama.Width {
			ray, light := rayOf(panorama, x, y), panorama.Pixels[y*panorama.Width+x]
			light = light.Mul(min(1, brightest/max(light.Len(), 1e-6)) * vec{ray[0], 0, ray[2]}.Len())
			mean, slope = mean.Add(light), slope.Add(light.OuterProd3(ray).Mul(2))
		}
	}
	bright := slope.Row(0)
	slope = slope.Mul3(mgl32.Rotate3DY(sunBearing - float32(math.Atan2(float64(bright[0]), float64(-bright[2])))))
	dome := mgl32.Ident4()
	for c := range 3 {
		row := slope.Row(c).Vec4(mean[c]).Mul(1 / max(mean[c]+slope.At(c, 1), 1e-9))
		dome.SetRow(c, row.Add(mgl32.Vec4{0, -bounce / 2, 0, bounce / 2}.Mul(1.4-0.4*float32(c))))
	}
	return Dome(dome)
}

func rayOf(p *hdr.Picture, x, y int) vec {
	level, up := math.Sincos(math.Pi * (float64(y) + 0.5) / float64(p.Height))
	return mesh.Bearing(2 * math.Pi * float32(x) / float32(p.Width)).Mul(float32(level)).Add(mesh.Up.Mul(float32(up)))
}

func painted() *hdr.Picture {
	p := &hdr.Picture{Width: 32, Height: 16}
	for i := range p.Width * p.Height {
		ray := rayOf(p, i%p.Width, i/p.Width)
		sunward, low := float32(math.Pow(float64(max(ray.Dot(ToSun)*0.6+0.4, 0)), 4)), max(1-ray[1]*1.2, 0)
		p.Pixels = append(p.Pixels, mix(hours[0].zenith, mix(hours[0].horizon, hours[0].afterglow, sunward), low*low))
	}
	return p
}

type hour struct {
	sun, ambient, zenith, horizon, afterglow vec
	lamps, windows                           float32
}

// hours are evenly spaced from the first turn to the last.
var hours = []hour{
	{vec{3.3, 1.85, 0.8}, vec{0.3, 0.37, 0.55}, vec{0.07, 0.14, 0.33}, vec{0.27, 0.27, 0.37}, vec{1.5, 0.72, 0.28}, 0.9, 0.2},
	{vec{1.5, 0.62, 0.22}, vec{0.24, 0.3, 0.48}, vec{0.035, 0.07, 0.2}, vec{0.14, 0.15, 0.24}, vec{0.9, 0.36, 0.13}, 2, 0.32},
	{vec{0.12, 0.16, 0.28}, vec{0.19, 0.25, 0.43}, vec{0.012, 0.026, 0.085}, vec{0.05, 0.06, 0.13}, vec{0.2, 0.12, 0.11}, 2.9, 0.42},
}

// Evening returns the light at a dusk from 0, in low sun, to 1, at night.
func (d Dome) Evening(dusk float32) render.Light {
	at := mgl32.Clamp(dusk, 0, 1) * float32(len(hours)-1)
	i := min(int(at), len(hours)-2)
	a, b, part := hours[i], hours[i+1], at-float32(i)
	return render.Light{
		Sun: mix(a.sun, b.sun, part), Sky: mgl32.Diag4(mix(a.ambient, b.ambient, part).Vec4(1)).Mul4(mgl32.Mat4(d)),
		Zenith: mix(a.zenith, b.zenith, part), Horizon: mix(a.horizon, b.horizon, part), Afterglow: mix(a.afterglow, b.afterglow, part),
		Rim: vec{0.3, 0.36, 0.55}, Lamps: a.lamps + (b.lamps-a.lamps)*part, Windows: a.windows + (b.windows-a.windows)*part, Haze: 560,
	}
}

func mix(a, b vec, part float32) vec { return a.Add(b.Sub(a).Mul(part)) }
