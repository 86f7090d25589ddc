// Package sky is the light of an autumn evening. A panorama and an hour go in; a renderer's light comes out.
package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

type vec = mgl32.Vec3

const sunBearing = 242 * math.Pi / 180

// ToSun is the direction of the sun, low in the west-south-west, and after dark that of the moon. It never moves, so shadows are cast once.
var ToSun = mesh.Bearing(sunBearing).Add(mesh.Up.Mul(0.36)).Normalize()

// LitWindows is the share of windows that are lit. It is the same all night, since the light that they spill is worked out once.
const LitWindows = 0.4

// hour is the part of a [render.Light] that changes through the evening.
type hour struct {
	sun, ambient                         vec
	zenith, horizon, afterglow, townGlow vec
	lamps, night                         float32
}

var (
	lowSun = hour{
		sun:       vec{3.3, 1.85, 0.8},
		ambient:   vec{0.3, 0.37, 0.55},
		zenith:    vec{0.07, 0.14, 0.33},
		horizon:   vec{0.27, 0.27, 0.37},
		afterglow: vec{1.5, 0.72, 0.28},
		lamps:     0.9,
	}
	blueDusk = hour{
		sun:       vec{0.2, 0.23, 0.34},
		ambient:   vec{0.15, 0.21, 0.4},
		zenith:    vec{0.012, 0.038, 0.14},
		horizon:   vec{0.05, 0.1, 0.23},
		afterglow: vec{0.3, 0.2, 0.2},
		townGlow:  vec{0.045, 0.02, 0.004},
		lamps:     2.6,
		night:     0.6,
	}
	nightfall = hour{
		sun:       vec{0.15, 0.22, 0.38},
		ambient:   vec{0.095, 0.135, 0.25},
		zenith:    vec{0.004, 0.012, 0.046},
		horizon:   vec{0.016, 0.036, 0.095},
		afterglow: vec{0.03, 0.055, 0.12},
		townGlow:  vec{0.062, 0.03, 0.008},
		lamps:     2.9,
		night:     1,
	}
	midnight = hour{
		sun:       vec{0.15, 0.22, 0.38},
		ambient:   vec{0.085, 0.12, 0.22},
		zenith:    vec{0.003, 0.008, 0.032},
		horizon:   vec{0.012, 0.026, 0.07},
		afterglow: vec{0.018, 0.036, 0.085},
		townGlow:  vec{0.052, 0.026, 0.008},
		lamps:     2.9,
		night:     1,
	}
)

// Evening returns the light at a dusk from 0, the last blue of the day, to 1, deep in the night. Night has fallen by a quarter of the way.
func (d Dome) Evening(dusk float32) render.Light {
	const nightFallen = 0.25
	dusk = mgl32.Clamp(dusk, 0, 1)
	if dusk < nightFallen {
		return d.lightAt(blueDusk.toward(nightfall, dusk/nightFallen))
	}
	return d.lightAt(nightfall.toward(midnight, (dusk-nightFallen)/(1-nightFallen)))
}

// The light that rakes a town that is seen from above, at the start of the evening and at its end.
var (
	earlyKey = vec{1.25, 0.8, 0.44}
	lateKey  = vec{0.62, 0.42, 0.27}
)

// FromAbove turns an evening's light a share of the way to that of a view from the air. The moon alone would leave roofs, lawns and
// hills in one dark blue, so a warm light takes its place, and the sky's is paler.
func FromAbove(light render.Light, dusk, villaShare, share float32) render.Light {
	const keyFaded = 0.8
	key := model.Lerp(earlyKey, lateKey, mgl32.Clamp(dusk/keyFaded, 0, 1))
	// Gardens return little of it. A town that is all roofs takes less, or it would outshine the people in it.
	const amongRoofs, amongGardens = 0.44, 1.4
	const fewVillas, manyVillas = 0.1, 0.27
	gardens := mgl32.Clamp((villaShare-fewVillas)/(manyVillas-fewVillas), 0, 1)
	key = key.Mul(amongRoofs + (amongGardens-amongRoofs)*gardens)
	light.Sun = model.Lerp(light.Sun, key, share)
	// The lamps dim, or their pools would crowd the routes. Among roofs they stand closer together.
	light.Lamps *= 1 - (0.4-0.2*gardens)*share
	paling := model.Lerp(vec{1, 1, 1}, vec{1.15, 1.05, 0.9}, share)
	light.Sky = mgl32.Diag4(paling.Vec4(1)).Mul4(light.Sky)
	light.Night *= 1 - 0.5*share
	return light
}

// LowSun returns the light of day.
func (d Dome) LowSun() render.Light { return d.lightAt(lowSun) }

func (d Dome) lightAt(h hour) render.Light {
	return render.Light{
		Sun:       h.sun,
		Sky:       mgl32.Diag4(h.ambient.Vec4(1)).Mul4(mgl32.Mat4(d)),
		Zenith:    h.zenith,
		Horizon:   h.horizon,
		Afterglow: h.afterglow,
		TownGlow:  h.townGlow,
		Night:     h.night,
		Rim:       vec{0.5, 0.62, 0.95},
		Lamps:     h.lamps,
		Windows:   LitWindows,
		Haze:      560,
	}
}

// toward returns the hour that is a share of the way to a later one.
func (h hour) toward(later hour, share float32) hour {
	return hour{
		sun:       model.Lerp(h.sun, later.sun, share),
		ambient:   model.Lerp(h.ambient, later.ambient, share),
		zenith:    model.Lerp(h.zenith, later.zenith, share),
		horizon:   model.Lerp(h.horizon, later.horizon, share),
		afterglow: model.Lerp(h.afterglow, later.afterglow, share),
		townGlow:  model.Lerp(h.townGlow, later.townGlow, share),
		lamps:     curve.Lerp(h.lamps, later.lamps, share),
		night:     curve.Lerp(h.night, later.night, share),
	}
}
