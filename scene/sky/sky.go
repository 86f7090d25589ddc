// Package sky is the light of an autumn evening. A panorama and an hour go in; a renderer's light comes out.
package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

type vec = mgl32.Vec3

const sunBearing = 242 * math.Pi / 180

// ToSun is the direction of the sun: low in the west-south-west. It fades as the evening deepens, but does not move, so shadows are
// cast once.
var ToSun = mesh.Bearing(sunBearing).Add(mesh.Up.Mul(0.36)).Normalize()

// hour is the part of a [render.Light] that changes through the evening.
type hour struct {
	sun, ambient               vec
	zenith, horizon, afterglow vec
	lamps, windows             float32
}

var (
	lowSun = hour{
		sun:       vec{3.3, 1.85, 0.8},
		ambient:   vec{0.3, 0.37, 0.55},
		zenith:    vec{0.07, 0.14, 0.33},
		horizon:   vec{0.27, 0.27, 0.37},
		afterglow: vec{1.5, 0.72, 0.28},
		lamps:     0.9,
		windows:   0.2,
	}
	sunset = hour{
		sun:       vec{1.5, 0.62, 0.22},
		ambient:   vec{0.24, 0.3, 0.48},
		zenith:    vec{0.035, 0.07, 0.2},
		horizon:   vec{0.14, 0.15, 0.24},
		afterglow: vec{0.9, 0.36, 0.13},
		lamps:     2,
		windows:   0.32,
	}
	night = hour{
		sun:       vec{0.12, 0.16, 0.28},
		ambient:   vec{0.19, 0.25, 0.43},
		zenith:    vec{0.012, 0.026, 0.085},
		horizon:   vec{0.05, 0.06, 0.13},
		afterglow: vec{0.2, 0.12, 0.11},
		lamps:     2.9,
		windows:   0.42,
	}
)

// hours are evenly spaced from the first turn to the last.
var hours = []hour{lowSun, sunset, night}

// Evening returns the light at a dusk from 0, in low sun, to 1, at night.
func (d Dome) Evening(dusk float32) render.Light {
	time := mgl32.Clamp(dusk, 0, 1) * float32(len(hours)-1)
	i := min(int(time), len(hours)-2)
	earlier, later := hours[i], hours[i+1]
	share := time - float32(i)
	ambient := mix(earlier.ambient, later.ambient, share)
	return render.Light{
		Sun:       mix(earlier.sun, later.sun, share),
		Sky:       mgl32.Diag4(ambient.Vec4(1)).Mul4(mgl32.Mat4(d)),
		Zenith:    mix(earlier.zenith, later.zenith, share),
		Horizon:   mix(earlier.horizon, later.horizon, share),
		Afterglow: mix(earlier.afterglow, later.afterglow, share),
		Rim:       vec{0.3, 0.36, 0.55},
		Lamps:     earlier.lamps + (later.lamps-earlier.lamps)*share,
		Windows:   earlier.windows + (later.windows-earlier.windows)*share,
		Haze:      560,
	}
}

func mix(from, to vec, share float32) vec { return from.Add(to.Sub(from).Mul(share)) }
