package main

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/content"
	"stiny/assets/gltf"
	"stiny/assets/model"
	"stiny/engine"
	"stiny/engine/district"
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
	Size               image.Point
	Eyes, Targets      []mgl32.Vec3
	Figures            []engine.SeatID
	FieldOfView, Rate  float32
	Light              render.Light
	ToSun, Sky, Centre mgl32.Vec3
}

func writeModel(path string, m *model.Model) {
	must(0, os.WriteFile(path, must(gltf.Encode(m)), 0o644))
}

// writeCity writes what `stiny map export` does.
func writeCity(dir string, home content.Home, d *district.District) {
	writeModel(filepath.Join(dir, "city.glb"), must(export.Model(city.Build(d, home.Material).World)))
}

// writeTake gives each figure an animation of just the poses that it has in some scenes. It returns the last frame.
func writeTake(dir string, home content.Home, s *stage.Stage, scenes []stage.Scene) *render.Frame {
	t, poses := take{Size: size, FieldOfView: mgl32.RadToDeg(camera.FieldOfView), Rate: shot.FrameRate, ToSun: sky.ToSun}, map[engine.SeatID][][]mgl32.Mat4{}
	var picture *stage.Picture
	for _, scene := range scenes {
		picture = must(scene.Compose(s))
		t.Eyes, t.Targets = append(t.Eyes, picture.Frame.Camera.Eye()), append(t.Targets, picture.Frame.Camera.Target)
		for seat, member := range picture.Cast {
			if i := slices.IndexFunc(picture.Frame.Figures, func(f render.Figure) bool { return f.Body == member.Body }); i >= 0 {
				poses[seat] = append(poses[seat], picture.Frame.Figures[i].Worlds)
			}
		}
	}
	for seat, worlds := range poses {
		m := home.Character(seat).Model
		m.Animations, t.Figures = []model.Animation{animationOf(m, worlds)}, append(t.Figures, seat)
		writeModel(filepath.Join(dir, string(seat)+".glb"), m)
	}
	t.Light, t.Sky, t.Centre = picture.Frame.Light, picture.Frame.Light.Sky.Mul4x1(mgl32.Vec4{0, 1, 0, 1}).Vec3(), mesh.Ground(picture.Town.District.Area.Centre())
	must(0, os.WriteFile(filepath.Join(dir, "take.json"), must(json.Marshal(t)), 0o644))
	return &picture.Frame
}

func animationOf(m *model.Model, frames [][]mgl32.Mat4) (a model.Animation) {
	for i, node := range m.Nodes {
		channels := []model.Channel{{Path: model.Translation}, {Path: model.Rotation}, {Path: model.Scale}}
		for frame, worlds := range frames {
			local := worlds[i]
			if node.Parent != model.None {
				local = worlds[node.Parent].Inv().Mul4(local)
			}
			t := model.Decompose(local)
			for k, value := range []mgl32.Vec4{t.Translation.Vec4(0), model.XYZW(t.Rotation), t.Scale.Vec4(0)} {
				c := &channels[k]
				c.Node, c.Interpolation, c.Times, c.Values = i, model.Linear, append(c.Times, float32(frame)/shot.FrameRate), append(c.Values, value)
			}
		}
		a.Channels = append(a.Channels, channels...)
	}
	return a
}
