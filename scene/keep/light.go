package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/render"
)

type flames = [render.MostFlames]render.Flame

// Light sets a place's own lights in the evening outside. By night the fire burns, and the rooms have only their candles.
func (p Place) Light(outside render.Light, night bool) render.Light {
	var light render.Light
	if p.Indoors() {
		light = indoorLight(night)
	} else {
		light = outdoorLight(outside, night)
	}
	if p.Indoors() || night {
		light.Flames = p.flames(night)
	}
	return light
}

func outdoorLight(evening render.Light, night bool) render.Light {
	evening.Haze = 260
	if night {
		evening.Sky = mgl32.Scale3D(0.3, 0.36, 0.42).Mul4(evening.Sky)
	}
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

func (p Place) flames(night bool) flames {
	at := p.Centre().Add
	switch {
	case p == Hall:
		table := render.Flame{At: at(vec{0, 1.6, 0}), Reach: 2.4, Color: firelight(2)}
		fireplace := render.Flame{At: at(Fireplace.Add(vec{0, 0.8, 0.9})), Reach: 1.6, Color: firelight(2)}
		fill := render.Flame{At: at(vec{0, 3.4, 5}), Reach: 7, Color: firelight(0.3)}
		return flames{table, fireplace, fill}
	case p == Turret:
		table := render.Flame{At: at(vec{0, 1.3, 0.1}), Reach: 1, Color: firelight(1.8)}
		moon := render.Flame{At: at(vec{0, 2.4, -2.6}), Reach: 2.4, Color: vec{0.1, 0.16, 0.34}}
		fill := render.Flame{At: at(vec{0, 2, 1.5}), Reach: 4, Color: firelight(0.14)}
		return flames{table, moon, fill}
	case p == Library && night:
		desk := render.Flame{At: at(raised(deskCandle, 0.55)), Reach: 1.3, Color: firelight(1.7)}
		fill := render.Flame{At: at(vec{0, 3, 0}), Reach: 6, Color: firelight(0.14)}
		return flames{desk, fill}
	case p == Library:
		window := render.Flame{At: at(vec{-4, 2.8, 0}), Reach: 5, Color: vec{1.5, 1.3, 1}}
		fill := render.Flame{At: at(vec{0, 3, 0}), Reach: 5, Color: firelight(0.35)}
		return flames{window, fill}
	default:
		bonfire := render.Flame{At: at(raised(Hearth, 0.9)), Reach: 1.5, Color: firelight(4.2)}
		gate := render.Flame{At: at(Gate.Add(vec{0, 2.6, -1})), Reach: 2, Color: firelight(1.5)}
		palaceDoor := render.Flame{At: at(vec{0, 3, 1 - halfDepth}), Reach: 2, Color: firelight(1.2)}
		return flames{bonfire, gate, palaceDoor}
	}
}
