package streets

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/game/shadows/staging"
	"stiny/game/stage"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// stagedFill is the light from the camera on someone whom [faceLights] light. More would flatten them.
const stagedFill = 0.035

// fillUnderKey is the share of their usual fill that people in the street keep when [faceLights] are added.
const fillUnderKey = 0.4

// faceLights lights the people of a picture as a photographer would: a warm key from the side that they face, low enough to get under a
// brim, and a cool edge from behind the other shoulder. The key gives way to the street's own lamps, so that no face is burnt out.
func faceLights(town *stage.Town, cameraYaw float32, pool staging.Pool) []render.Lamp {
	const keyAngle, keyRise, edgeAngle, edgeRise = 1.15, 0.3, -2.15, 0.35
	distance := 1.8 + 1.6*pool.Radius
	spotlight := func(angle, rise float32, color mgl32.Vec3) render.Lamp {
		toLamp := mesh.Raised(mesh.Bearing(cameraYaw+math.Pi-pool.Side*angle), rise).Normalize()
		at := pool.Centre.Add(toLamp.Mul(distance))
		return render.Lamp{At: at, Color: color, Reach: 2.1 * distance, Core: distance, Aim: toLamp.Mul(-1), Spread: 0.8}
	}
	share := max(1-2.5*streetLightAt(town.Lamps, pool.Centre), 0.25)
	return []render.Lamp{
		spotlight(keyAngle, keyRise, mgl32.Vec3{1, 0.66, 0.38}.Mul(2.1*share)),
		spotlight(edgeAngle, edgeRise, mgl32.Vec3{0.3, 0.52, 1}.Mul(4)),
	}
}

// streetLightAt is about 0.3 under a lantern.
func streetLightAt(lamps []render.Lamp, at mgl32.Vec3) float32 {
	var sum float32
	for _, lamp := range lamps {
		if lamp.At.Sub(at).LenSqr() < lamp.Reach*lamp.Reach {
			sum += lamp.StrengthAt(at)
		}
	}
	return sum
}

// candleAt lights a niche, and the face and the hands of whoever leans into it.
func candleAt(at mgl32.Vec3) render.Lamp {
	return render.Lamp{At: at, Color: mgl32.Vec3{1, 0.45, 0.13}.Mul(0.7), Reach: 1.4, Core: 0.45, Flicker: 0.12}
}
