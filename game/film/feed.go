package film

import (
	"image"

	"stiny/game/stage"
	"stiny/scene/camera"
	"stiny/scene/render"
)

// framesUnderWay is how many a feed has room for.
const framesUnderWay = 3

// frameFeed hands a film's frames to the renderer in their order, and does not wait for one until it is asked to.
type frameFeed struct {
	camera Camera
	// lastView is that of the frame which was begun last.
	lastView camera.Camera
	outputs  [framesUnderWay]render.Output
	pictures [framesUnderWay]*stage.Picture
}

// drawnFrame has the renderer's own pixels, which may be read until framesUnderWay more have been begun.
type drawnFrame struct {
	number  int
	picture *stage.Picture
	pixels  *image.RGBA
}

func (f *frameFeed) begin(number int, scene stage.Scene) error {
	s := f.camera.Stage
	picture, err := scene.Compose(s)
	if err != nil {
		return err
	}
	if picture.Problem != nil {
		return picture.Problem
	}
	frame := &picture.Frame
	frame.Quality = f.camera.quality()
	// In a hurry it is drawn as the window does in motion, which is with no multisampling.
	frame.Still = !f.camera.IsHurried()
	// A film often holds its camera, and the set is most of a software renderer's work.
	frame.KeepBackdrop = s.Renderer.Software() && frame.Camera == f.lastView
	f.lastView = frame.Camera

	slot := number % framesUnderWay
	f.pictures[slot] = picture
	err = s.Renderer.Begin(frame, &f.outputs[slot])
	s.Recycle(picture)
	return err
}

func (f *frameFeed) finish(number int) (drawnFrame, error) {
	slot := number % framesUnderWay
	pixels, _, err := f.camera.Stage.Renderer.Finish(&f.outputs[slot])
	return drawnFrame{number: number, picture: f.pictures[slot], pixels: pixels}, err
}

func (f *frameFeed) release() {
	for i := range f.outputs {
		f.camera.Stage.Renderer.Release(&f.outputs[i])
	}
}
