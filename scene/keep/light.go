package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Light is that of a place, given the evening outside.
func (p Place) Light(outside render.Light, night bool) render.Light {
	if p.Indoors() {
		return indoorLight(night)
	}
	return outdoorLight(outside)
}

// outdoorLight has no town near it.
func outdoorLight(evening render.Light) render.Light {
	evening.Haze = 260
	evening.TownGlow = vec{}
	return evening
}

// indoorLight is dim and even, and a little brighter from above.
func indoorLight(night bool) render.Light {
	ambient := vec{0.34, 0.31, 0.28}
	if night {
		ambient = vec{0.05, 0.056, 0.085}
	}
	fromAbove := ambient.Mul(0.3).Vec4(0)
	return render.Light{
		Sky:       mgl32.Mat4FromCols(mgl32.Vec4{}, fromAbove, mgl32.Vec4{}, ambient.Vec4(1)),
		Zenith:    ambient,
		Horizon:   ambient.Mul(0.2),
		Afterglow: ambient.Mul(0.2),
		Rim:       vec{0.3, 0.4, 0.7},
		Lamps:     2.6,
		Haze:      900,
	}
}

func firelight(strength float32) vec { return vec{1, 0.6, 0.3}.Mul(strength) }

// Lights are a place's fires, its main candles and what comes through its windows. By night the bonfire burns, and the rooms have no
// daylight. The lesser candles and the torches are lamps of the world.
func (p Place) Lights(night bool, bonfire Flame) []render.Lamp {
	const fireFlicker, candleFlicker, steady = 0.22, 0.07, 0
	// The core is where a light is half as bright.
	light := func(at, color vec, core, flicker float32) render.Lamp {
		return render.Lamp{At: p.Centre().Add(at), Color: color, Core: core, Reach: 20 + 4*core, Flicker: flicker}
	}
	switch {
	case p == Hall:
		table := light(vec{0, 1.6, 0}, firelight(2), 2.4, candleFlicker)
		fireplace := light(Fireplace.Add(vec{0, 0.8, 0.9}), firelight(2), 1.6, fireFlicker)
		fill := light(vec{0, 3.4, 5}, firelight(0.3), 7, steady)
		return []render.Lamp{table, fireplace, fill}
	case p == Turret:
		table := light(vec{0, 1.3, 0.1}, firelight(1.8), 1, candleFlicker)
		moon := light(vec{0, 2.4, -2.6}, vec{0.1, 0.16, 0.34}, 2.4, steady)
		fill := light(vec{0, 2, 1.5}, firelight(0.14), 4, steady)
		return []render.Lamp{table, moon, fill}
	case p == Corridor:
		candle := light(vec{0.2, 1.4, 0.9}, firelight(0.9), 0.9, candleFlicker)
		nearMoon := light(vec{-1, 2.2, -3}, vec{0.2, 0.32, 0.66}, 1.8, steady)
		farMoon := light(vec{-0.4, 2.2, -8}, vec{0.2, 0.32, 0.66}, 2, steady)
		return []render.Lamp{candle, nearMoon, farMoon}
	case p == Library && night:
		desk := light(mesh.Raised(deskCandle, 0.55), firelight(1.7), 1.3, candleFlicker)
		fill := light(vec{0, 3, 0}, firelight(0.14), 6, steady)
		return []render.Lamp{desk, fill}
	case p == Library:
		window := light(vec{-4, 2.8, 0}, vec{1.5, 1.3, 1}, 5, steady)
		fill := light(vec{0, 3, 0}, firelight(0.35), 5, steady)
		return []render.Lamp{window, fill}
	case night:
		fire := light(mesh.Raised(Hearth, 0.9), flames[bonfire].light.Mul(4.2), 1.5, fireFlicker)
		gate := light(Gate.Add(vec{0, 2.6, -1}), firelight(1.5), 2, candleFlicker)
		palaceDoor := light(vec{0, 3, 1 - halfDepth}, firelight(1.2), 2, candleFlicker)
		return []render.Lamp{fire, gate, palaceDoor}
	default:
		return nil
	}
}
