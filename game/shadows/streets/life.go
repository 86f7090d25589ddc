package streets

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/actor"
	"stiny/scene/life"
	"stiny/scene/mesh"
)

// addLife comes last, since the weather changes the light. The view need only say who is about.
func (p picture) addLife(view life.View) error {
	view.Seconds = p.Clock
	view.Still = p.ReducedMotion
	view.Weather = p.Weather
	return p.stage.AddLife(&p.Frame, view)
}

// lifeAround tells of those who are shown, and of nobody else. Where each will soon be is guessed from the way that they face.
func (p picture) lifeAround(shown []Spot) life.View {
	var view life.View
	if p.Camera.Distance >= life.UpTo {
		return view
	}
	view.Players = make([]mgl32.Vec3, 0, len(shown))
	view.Soon = make([]mgl32.Vec3, 0, len(shown))
	for _, spot := range shown {
		view.Players = append(view.Players, spot.At)
		if p.IsWalking(spot) {
			view.Soon = append(view.Soon, spot.At.Add(mesh.Bearing(spot.Bearing).Mul(actor.TopSpeed)))
		}
	}
	return view
}
