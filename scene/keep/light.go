package keep

import (
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
	"stiny/scene/render"
)

// Light is that of a place, given the evening outside.
func (p Place) Light(outside render.Light, night bool) render.Light {
	if p.Indoors() {
		return p.indoorLight(night)
	}
	return outdoorLight(outside)
}

// outdoorLight has no town near it.
func outdoorLight(evening render.Light) render.Light {
	evening.Haze = 260
	evening.TownGlow = vec{}
	return evening
}

// BesideAFire dims the moon and the sky, as they seem to eyes that look into flames.
func BesideAFire(night render.Light) render.Light {
	night.Sun = night.Sun.Mul(0.5)
	night.Sky = night.Sky.Mul(0.4)
	return night
}

// indoorLight is dim and cool, so that every flame makes a warm pool in it. It is a little brighter from above.
func (p Place) indoorLight(night bool) render.Light {
	ambient := vec{0.1, 0.13, 0.2}
	switch {
	case night:
		ambient = vec{0.026, 0.032, 0.055}
	case p == Hall:
		// It has the most windows.
		ambient = vec{0.18, 0.235, 0.33}
	}
	fromAbove := ambient.Mul(0.3).Vec4(0)
	return render.Light{
		Sky:       mgl32.Mat4FromCols(mgl32.Vec4{}, fromAbove, mgl32.Vec4{}, ambient.Vec4(1)),
		Zenith:    ambient,
		Horizon:   ambient.Mul(0.2),
		Afterglow: ambient.Mul(0.2),
		Rim:       vec{0.2, 0.27, 0.48},
		Lamps:     2.6,
		Haze:      900,
	}
}

func firelight(strength float32) vec { return vec{1, 0.54, 0.24}.Mul(strength) }

// candlelight is what falls on faces. It is paler than firelight, so that each guest's colour can be told.
func candlelight(strength float32) vec { return vec{1, 0.68, 0.42}.Mul(strength) }

func moonlight(strength float32) vec { return vec{0.3, 0.48, 1}.Mul(strength) }

func daylight(strength float32) vec { return vec{1, 0.8, 0.54}.Mul(strength) }

const fireFlicker, candleFlicker = 0.22, 0.07

// Lights are a place's fires, its main candles and what comes through its windows, the most important first. By night the bonfire burns,
// and the rooms have no daylight. The lesser candles and the torches are lamps of the world.
// By day the hall has those of a [MorningSun] instead.
func (p Place) Lights(night bool, bonfire Flame) []render.Lamp {
	var lights []render.Lamp
	switch {
	case p == Hall:
		lights = hallLights()
	case p == Turret:
		lights = turretLights()
	case p == Corridor:
		lights = corridorLights()
	case p == Library:
		lights = libraryLights(night)
	case night:
		lights = courtyardLights(bonfire)
	}
	for i := range lights {
		lights[i].At = lights[i].At.Add(p.Centre())
	}
	return lights
}

// beam is the light of a window, which falls about a point and casts shadows.
func beam(from, to, color vec, spread float32) render.Lamp {
	way := to.Sub(from)
	return render.Lamp{At: from, Aim: way.Normalize(), Spread: spread, Color: color, Core: way.Len(), Reach: 3 * way.Len(), Housing: 0.6}
}

// bounce stands for the light that a room's walls give back.
func bounce(color vec, roomRadius float32) render.Lamp {
	return render.Lamp{At: vec{0, 3, 0}, Color: color, Core: roomRadius, Reach: 4 * roomRadius}
}

func fireplaceLight() render.Lamp {
	return render.Lamp{At: Fireplace.Add(vec{0, 0.7, 0.55}), Color: firelight(3), Core: 1.1, Reach: 9, Flicker: fireFlicker}
}

func hallLights() []render.Lamp {
	table := render.Lamp{At: vec{0, 1.55, 0}, Color: candlelight(2.7), Core: 1.6, Reach: 13, Flicker: candleFlicker, Housing: 0.75}
	chandelier := render.Lamp{At: vec{0, 3.3, 0}, Color: firelight(0.9), Core: 3, Reach: 8.5}
	return []render.Lamp{table, bounce(firelight(0.36), hallRadius), fireplaceLight(), chandelier}
}

func turretLights() []render.Lamp {
	table := render.Lamp{At: vec{0, 1.3, 0.16}, Color: candlelight(3.4), Core: 0.66, Reach: 7, Flicker: candleFlicker, Housing: 0.3}
	moon := beam(vec{0, 2.9, -4}, vec{0, 2, 0}, moonlight(3), 0.42)
	return []render.Lamp{table, moon, bounce(moonlight(0.1).Add(firelight(0.2)), turretRadius)}
}

// corridorLights leave room for a candle that is carried.
func corridorLights() []render.Lamp {
	nearMoon := render.Lamp{At: vec{-1, 2.2, -3}, Color: moonlight(0.66), Core: 1.5, Reach: 7, Housing: 0.2}
	farMoon := render.Lamp{At: vec{-1, 2.2, -9}, Color: moonlight(0.66), Core: 1.8, Reach: 8}
	return []render.Lamp{nearMoon, farMoon}
}

func libraryLights(night bool) []render.Lamp {
	if night {
		at := mesh.Raised(deskCandle, 0.55)
		desk := render.Lamp{At: at, Color: candlelight(2.6), Core: 0.9, Reach: 8, Flicker: candleFlicker, Housing: 0.4}
		return []render.Lamp{desk, bounce(firelight(0.06), libraryRadius)}
	}
	sun := beam(vec{-5.7, 3.5, 0}, vec{0, 0.8, -0.8}, daylight(7), 0.62)
	candles := render.Lamp{At: vec{0.6, 2.2, 1.4}, Color: candlelight(1.2), Core: 1.8, Reach: 8}
	return []render.Lamp{sun, candles, bounce(daylight(0.26), libraryRadius)}
}

func courtyardLights(bonfire Flame) []render.Lamp {
	color := flameColors[bonfire].light.Mul(10)
	fire := render.Lamp{At: mesh.Raised(Hearth, 0.9), Color: color, Core: 1.15, Reach: 19, Flicker: fireFlicker, Housing: 0.9}
	braziers := vec{1, 0.42, 0.14}.Mul(4.6)
	beforeGate := render.Lamp{At: vec{0, 2.6, halfDepth + 8}, Color: braziers, Core: 3.4, Reach: 26, Flicker: candleFlicker}
	palaceDoor := render.Lamp{At: vec{0, 3, 1.5 - halfDepth}, Color: firelight(0.7), Core: 3, Reach: 15, Flicker: candleFlicker}
	return []render.Lamp{fire, beforeGate, palaceDoor}
}

// PortraitLights model a face at the table by night, for a camera that looks at it along a bearing. A candle is before it and to one
// side, and the moon behind it on the other.
func PortraitLights(face vec, bearing float32) (candle, moon render.Lamp) {
	before := face.Add(aroundAndRight(bearing, -0.75, -0.6))
	behind := mesh.Raised(face.Add(aroundAndRight(bearing, 0.75, 0.8)), 0.45)
	candle = render.Lamp{At: before, Color: candlelight(2.6), Core: 0.8, Reach: 2.6, Flicker: candleFlicker}
	moon = render.Lamp{At: behind, Color: moonlight(4), Core: 0.9, Reach: 1.8}
	return candle, moon
}

// DaylitWindows is bright glass to lay over that of a room, which is built for the night. It is nil for a place that has none.
func (p Place) DaylitWindows() *mesh.Mesh {
	switch p {
	case Hall:
		return hallsDaylitWindows()
	case Library:
		return librarysDaylitWindows()
	default:
		return nil
	}
}

// hallsWindows are at these shares of a turn.
var hallsWindows = []float32{1.0 / 7, 2.0 / 7, 3.0 / 7, 4.0 / 7, 5.0 / 7, 6.0 / 7}

var hallsDaylitWindows = sync.OnceValue(func() *mesh.Mesh { return daylitWindows(hallWindow, hallRadius, hallsWindows...) })

var librarysDaylitWindows = sync.OnceValue(func() *mesh.Mesh { return daylitWindows(libraryWindow, libraryRadius, 0, 0.25, 0.75) })

// daylitWindows has one at each of some shares of a turn, about the centre of a round room.
func daylitWindows(window arch, radius float32, shares ...float32) *mesh.Mesh {
	var m mesh.Mesh
	for _, share := range shares {
		place(&m, around(turn(share), radius), turn(share), func(m *mesh.Mesh) { addGlass(m, daylitGlass, window, 0.06) })
	}
	drawLastFirst(&m)
	return &m
}
