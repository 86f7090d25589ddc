package staging

import (
	"math"
	"slices"

	"stiny/assets/model"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

const sectors = 24

// backdropGlow says how well each direction from a spot is lit by lamps and windows, from 0 to 1 for the best.
type backdropGlow [sectors]float32

func sectorOf(bearing float32) int {
	return (int(math.Round(float64(bearing)/(2*math.Pi)*sectors))%sectors + sectors) % sectors
}

// glowAround counts a light in every direction whose picture would have it, and a near one for more.
func glowAround(centre vec, lamps []render.Lamp) backdropGlow {
	const nearest, farthest, fullWithin, halfView, plenty = 4, 70, 20, 1, 6
	var glow backdropGlow
	for _, lamp := range lamps {
		distance := mesh.LevelDistance(lamp.At, centre)
		if distance < nearest || distance > farthest {
			continue
		}
		middle := sectorOf(mesh.BearingOf(lamp.At.Sub(centre)))
		for offset := -halfView; offset <= halfView; offset++ {
			glow[(middle+offset+sectors)%sectors] += min(fullWithin/distance, 1)
		}
	}
	best := min(slices.Max(glow[:]), plenty)
	for i := range glow {
		// Where there is no light at all, every direction is the best.
		glow[i] = min((glow[i]+0.01)/(best+0.01), 1)
	}
	return glow
}

// lightOn points to where the lamplight on a spot mostly comes from, and is as long as that light is strong and low.
func lightOn(centre vec, lamps []render.Lamp) vec {
	face := mesh.Raised(centre, eyeHeight)
	var sum vec
	for _, lamp := range lamps {
		if toLamp := lamp.At.Sub(face); toLamp.Len() < lamp.Reach {
			sum = sum.Add(model.Unit(toLamp).Mul(lamp.StrengthAt(face)))
		}
	}
	return mesh.AtHeight(sum, 0)
}
