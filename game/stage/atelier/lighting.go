package atelier

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/game/stage"
	"stiny/scene/render"
	"stiny/scene/studio"
)

// Lighting is a way to light the studio. The zero value is the same as StudioLight.
type Lighting string

// The lightings.
const (
	StudioLight Lighting = "studio"
	Daylight    Lighting = "daylight"
	Lantern     Lighting = "lantern"
	Candle      Lighting = "candle"
	Noir        Lighting = "noir"
)

// Lightings lists them.
var Lightings = []Lighting{StudioLight, Daylight, Lantern, Candle, Noir}

// inStudio puts a frame in the studio, in this light. The lamps stand farther off by a spread, so as to reach a whole line.
func (l Lighting) inStudio(s *stage.Stage, frame *render.Frame, spread float32) error {
	if err := s.InStudio(frame); err != nil {
		return err
	}
	lamp := func(at, color mgl32.Vec3, core, flicker float32) {
		at = mgl32.Vec3{at.X() * spread, at.Y(), at.Z() * spread}
		frame.Lights = append(frame.Lights, render.Lamp{At: at, Color: color, Core: core * spread, Reach: 7 * spread, Flicker: flicker})
	}
	light := &frame.Light
	switch l {
	case StudioLight, "":
		frame.Lights = append(frame.Lights, studio.BackLight)
	case Daylight:
		light.Sun = mgl32.Vec3{1.5, 1.45, 1.35}
		light.Sky = skyOf(mgl32.Vec3{0.42, 0.47, 0.56})
		light.Rim = mgl32.Vec3{0.4, 0.45, 0.5}
	case Lantern:
		light.Sun = mgl32.Vec3{0.07, 0.11, 0.22}
		light.Sky = skyOf(mgl32.Vec3{0.035, 0.05, 0.1})
		light.Rim = mgl32.Vec3{0.4, 0.65, 1.3}
		lamp(mgl32.Vec3{0.7, 2.3, 1.5}, mgl32.Vec3{3.2, 2.3, 1.3}, 1.8, 0)
	case Candle:
		light.Sun = mgl32.Vec3{0.1, 0.05, 0.02}
		light.Sky = skyOf(mgl32.Vec3{0.035, 0.025, 0.025})
		light.Rim = mgl32.Vec3{0.35, 0.2, 0.12}
		lamp(mgl32.Vec3{0.55, 1.4, 0.65}, mgl32.Vec3{2.1, 1.4, 0.75}, 0.9, 0.2)
	case Noir:
		light.Sun = mgl32.Vec3{0.06, 0.06, 0.07}
		light.Sky = skyOf(mgl32.Vec3{0.012, 0.013, 0.016})
		light.Rim = mgl32.Vec3{0.9, 1, 1.2}
		lamp(mgl32.Vec3{1.3, 2.1, 0.9}, mgl32.Vec3{3.4, 3.6, 4}, 1.5, 0)
	}
	return nil
}

// skyOf is light from all around that is a little stronger from above.
func skyOf(color mgl32.Vec3) mgl32.Mat4 {
	const fromAbove = 0.3
	return mgl32.Mat4FromCols(mgl32.Vec4{}, color.Mul(fromAbove).Vec4(0), mgl32.Vec4{}, color.Vec4(1))
}
