package windowtest

import (
	"testing"

	"stiny/game/castle/halls"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/game/stage/atelier"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// viewport has each scene on the screen at once, and draws nothing. With no stage it needs no OpenGL.
type viewport struct {
	t testing.TB
	// stage is nil unless the test needs the scene's real labels. Without it, no job is run.
	stage *stage.Stage
	asked stage.Scene
	shown *stage.Picture
	// stalled keeps the last picture on the screen.
	stalled bool
}

func (v *viewport) Ask(scene stage.Scene) {
	if scene == v.asked {
		return
	}
	v.asked = scene
	if scene == nil || v.stalled {
		return
	}
	if v.stage == nil {
		v.shown = sketch(scene)
		return
	}
	picture, err := scene.Compose(v.stage)
	if err != nil {
		v.t.Fatal(err)
	}
	v.shown = picture
}

func (v *viewport) Clear() { v.asked = nil }

func (v *viewport) Shown() *stage.Picture { return v.shown }

func (*viewport) Quick() bool { return false }

func (v *viewport) Do(job func(*stage.Stage)) {
	if v.stage != nil {
		job(v.stage)
	}
}

// sketch stands in for a scene's picture. It says where the scene is set, and in a district it labels what can be clicked.
func sketch(scene stage.Scene) *stage.Picture {
	switch scene := scene.(type) {
	case streets.Instant:
		return sketchDistrict(scene)
	case streets.Cut:
		return &stage.Picture{Town: &stage.Town{District: scene.District}, Moment: scene.Scene.Moment}
	case streets.Poster:
		return &stage.Picture{Town: &stage.Town{District: scene.District}}
	case streets.Finale:
		return &stage.Picture{Town: &stage.Town{District: scene.District}}
	case halls.Moment:
		return &stage.Picture{InKeep: true}
	case atelier.Scene:
		return &stage.Picture{Frame: render.Frame{Studio: true}}
	}
	return &stage.Picture{}
}

func sketchDistrict(instant streets.Instant) *stage.Picture {
	d := instant.District
	picture := &stage.Picture{
		Frame: render.Frame{Size: instant.Size, Camera: instant.Camera},
		Scale: instant.Scale,
		Town:  &stage.Town{District: d},
	}
	for _, place := range d.Places {
		picture.Label(stage.Label{Kind: stage.PlaceLabel, Place: place.ID, Text: place.Name}, mesh.Ground(d.Nodes[place.Node]))
	}
	for _, figure := range instant.View.Figures {
		if spot, known := instant.Locate(figure.ID); known {
			picture.Label(stage.Label{Kind: stage.FigureLabel, Seat: figure.ID, Text: figure.Name}, spot.At)
		}
	}
	return picture
}
