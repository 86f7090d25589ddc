package main

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/city"
	"stiny/scene/export"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/sky"
)

// take is the camera's path and the light, as the page reads them.
type take struct {
	Size image.Point
	// Eyes and Targets have the camera of each frame.
	Eyes, Targets []mgl32.Vec3
	// FieldOfView is in degrees, and Rate in frames a second.
	FieldOfView, Rate float32
	// Figures each have a model file of their own name.
	Figures []engine.SeatID

	Light render.Light
	ToSun mgl32.Vec3
	// Sky is the colour of the light from straight above.
	Sky mgl32.Vec3
	// Centre is that of the district.
	Centre mgl32.Vec3
}

// pose has the world matrix of each node of a model.
type pose = []mgl32.Mat4

func (c comparison) writeModel(name string, m *model.Model) {
	file := must(gltf.Encode(m))
	check(os.WriteFile(filepath.Join(c.dir, name+".glb"), file, 0o644))
}

// writeCity writes what `stiny map export` does.
func (c comparison) writeCity() {
	built := city.Build(c.setup.District, c.home.Material)
	c.writeModel("city", must(export.Model(built.World)))
}

// writeTake gives each figure an animation of just the poses that it has in some scenes. It returns the last frame.
func (c comparison) writeTake(scenes []stage.Scene) *render.Frame {
	t := take{
		Size:        size,
		FieldOfView: mgl32.RadToDeg(camera.FieldOfView),
		Rate:        shot.FrameRate,
		ToSun:       sky.ToSun,
		Centre:      mesh.Ground(c.setup.District.Area.Centre()),
	}
	poses := map[engine.SeatID][]pose{}
	var frame *render.Frame
	for _, scene := range scenes {
		picture := must(scene.Compose(c.stage))
		frame = &picture.Frame
		t.Eyes = append(t.Eyes, frame.Camera.Eye())
		t.Targets = append(t.Targets, frame.Camera.Target)
		for seat, member := range picture.Cast {
			isTheirs := func(figure render.Figure) bool { return figure.Body == member.Body }
			if i := slices.IndexFunc(frame.Figures, isTheirs); i >= 0 {
				poses[seat] = append(poses[seat], frame.Figures[i].Worlds)
			}
		}
	}
	for seat := range poses {
		m := c.home.Character(seat).Model
		m.Animations = []model.Animation{animationOf(m, poses[seat])}
		c.writeModel(string(seat), m)
		t.Figures = append(t.Figures, seat)
	}
	t.Light = frame.Light
	t.Sky = frame.Light.Sky.Mul4x1(mesh.Up.Vec4(1)).Vec3()
	file := must(json.Marshal(t))
	check(os.WriteFile(filepath.Join(c.dir, "take.json"), file, 0o644))
	return frame
}

// animationOf has a key for each pose, a frame apart.
func animationOf(m *model.Model, poses []pose) model.Animation {
	times := make([]float32, len(poses))
	for frame := range times {
		times[frame] = float32(frame) / shot.FrameRate
	}
	var animation model.Animation
	for i, node := range m.Nodes {
		translation := model.Channel{Node: i, Path: model.Translation, Interpolation: model.Linear, Times: times}
		rotation := model.Channel{Node: i, Path: model.Rotation, Interpolation: model.Linear, Times: times}
		scale := model.Channel{Node: i, Path: model.Scale, Interpolation: model.Linear, Times: times}
		for _, worlds := range poses {
			local := worlds[i]
			if node.Parent != model.None {
				local = worlds[node.Parent].Inv().Mul4(local)
			}
			parts := model.Decompose(local)
			translation.Values = append(translation.Values, parts.Translation.Vec4(0))
			rotation.Values = append(rotation.Values, model.XYZW(parts.Rotation))
			scale.Values = append(scale.Values, parts.Scale.Vec4(0))
		}
		animation.Channels = append(animation.Channels, translation, rotation, scale)
	}
	return animation
}
