package keep

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/render"
)

var candlelight = vec{1, 0.6, 0.3}

// Light sets a place's own lights in the evening outside. By night the fire burns, and the rooms have only their candles.
func (p Place) Light(outside render.Light, night bool) render.Light {
	l, centre := outside, p.Centre()
	burn := func(at vec, reach, strength float32) render.Flame {
		return render.Flame{At: centre.Add(at), Reach: reach, Color: candlelight.Mul(strength)}
	}
	if l.Haze = 260; !p.Indoors() {
		if night {
			l.Sky = mgl32.Scale3D(0.3, 0.36, 0.42).Mul4(l.Sky)
			l.Flames = [...]render.Flame{burn(raised(Hearth, 0.9), 1.5, 4.2), burn(raised(Gate, 2.6).Sub(vec{0, 0, 1}), 2, 1.5), burn(vec{0, 3, 1 - halfDepth}, 2, 1.2)}
		}
		return l
	}
	ambient := vec{0.05, 0.056, 0.085}
	if !night {
		ambient = vec{0.34, 0.31, 0.28}
	}
	l = render.Light{Zenith: ambient, Horizon: ambient.Mul(0.2), Afterglow: ambient.Mul(0.2), Rim: vec{0.3, 0.4, 0.7}, Lamps: 2.6, Haze: 900}
	l.Sky = mgl32.Mat4FromCols(mgl32.Vec4{}, ambient.Mul(0.3).Vec4(0), mgl32.Vec4{}, ambient.Vec4(1))
	switch {
	case p == Hall:
		l.Flames = [...]render.Flame{burn(vec{0, 1.6, 0}, 2.4, 2), burn(Fireplace.Add(vec{0, 0.8, 0.9}), 1.6, 2), burn(vec{0, 3.4, 5}, 7, 0.3)}
	case p == Turret:
		l.Flames = [...]render.Flame{burn(vec{0, 1.3, 0.1}, 1, 1.8), {At: centre.Add(vec{0, 2.4, -2.6}), Reach: 2.4, Color: vec{0.1, 0.16, 0.34}}, burn(vec{0, 2, 1.5}, 4, 0.14)}
	case night:
		l.Flames = [...]render.Flame{burn(raised(deskCandle, 0.55), 1.3, 1.7), burn(vec{0, 3, 0}, 6, 0.14), {}}
	default:
		l.Flames = [...]render.Flame{{At: centre.Add(vec{-4, 2.8, 0}), Reach: 5, Color: vec{1.5, 1.3, 1}}, burn(vec{0, 3, 0}, 5, 0.35), {}}
	}
	return l
}
