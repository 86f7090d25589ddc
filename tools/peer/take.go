package main

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/game/bench"
	"stiny/game/shot"
	"stiny/scene/camera"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// take is one view at one quality, as the page reads it.
type take struct {
	render.Plan
	Size image.Point
	// Eyes and Targets have the camera of each frame. The first WarmUp are not counted.
	Eyes, Targets []mgl32.Vec3
	WarmUp        int
	// FieldOfView is in degrees, and Rate in frames a second.
	FieldOfView, Rate float32

	// Pieces is what the camera sees, and Mirrored what each of the plan's mirrors does. Both lie in geometry.bin.
	Pieces   []piece
	Mirrored [][]piece
	// Figures names their files.
	Figures  []string
	Pictures pictureSizes

	Light render.Light
	Lamps []render.Lamp
	ToSun mgl32.Vec3
	// Sky is the colour of the light from straight above.
	Sky mgl32.Vec3
	// Centre and Radius are those of the world.
	Centre mgl32.Vec3
	Radius float32
}

func (c comparison) write(name string, file []byte) {
	check(os.WriteFile(filepath.Join(c.dir, name), file, 0o644))
}

// pictureSizes has the size of each file of plain pixels, by its name.
type pictureSizes map[string]image.Point

// writePictures writes the textures that all takes share.
func (c comparison) writePictures() pictureSizes {
	sizes := pictureSizes{}
	write := func(name string, bounds image.Rectangle, pixels []byte) {
		sizes[name] = bounds.Size()
		c.write(name, pixels)
	}
	for id := range material.Count {
		maps := c.world.Material(id)
		write(fmt.Sprint("color", int(id)), maps.Color.Rect, maps.Color.Pix)
		write(fmt.Sprint("normal", int(id)), maps.Normal.Rect, maps.Normal.Pix)
	}
	foliage, clouds := c.world.Foliage(), builtin.Clouds()
	write("sprays", foliage.Sprays.Rect, foliage.Sprays.Pix)
	write("crowns", foliage.Crowns.Rect, foliage.Crowns.Pix)
	write("clouds", clouds.Rect, clouds.Pix)
	if signs := c.world.Signs; signs != nil {
		write("signs", signs.Rect, signs.Pix)
	}
	return sizes
}

// writeTake returns our own picture of its last frame. The page's levels of detail are chosen here, once, for that frame.
func (c comparison) writeTake(view shot.View, quality render.Quality, pictures pictureSizes) *image.RGBA {
	t := take{
		Size:        c.size,
		WarmUp:      bench.WarmUpFrames,
		FieldOfView: mgl32.RadToDeg(camera.FieldOfView),
		Rate:        shot.FrameRate,
		Pictures:    pictures,
		ToSun:       c.world.ToSun,
		Centre:      c.world.Centre,
		Radius:      c.world.Radius,
	}
	var frame *render.Frame
	var history []posesByBody
	for _, scene := range must(view.TimedScript()(c.setup, c.size, bench.WarmUpFrames+*frames)) {
		frame = &must(scene.Compose(c.stage)).Frame
		t.Eyes = append(t.Eyes, frame.Camera.Eye())
		t.Targets = append(t.Targets, frame.Camera.Target)
		history = append(history, posesIn(frame))
	}
	frame.Quality = quality
	t.Plan = c.stage.Renderer.PlanOf(frame)
	t.Figures = c.writeFigures(frame, history)
	t.Light = frame.Light
	t.Lamps = c.world.Lamps
	t.Sky = frame.Light.Sky.Mul4x1(mesh.Up.Vec4(1)).Vec3()

	var geometry []byte
	seen := newPieces(c.world, frame.Camera, t.Detail, t.GroundMaterials)
	seen.addFrame(frame)
	t.Pieces = seen.appendTo(&geometry)
	for _, mirror := range t.Mirrors {
		t.Mirrored = append(t.Mirrored, newPieces(c.world, frame.Camera, mirror.Detail, false).appendTo(&geometry))
	}
	c.write("geometry.bin", geometry)
	c.write("take.json", must(json.Marshal(t)))

	ours := image.NewRGBA(image.Rectangle{Max: c.size})
	must(c.stage.Renderer.Draw(frame, ours))
	return ours
}
