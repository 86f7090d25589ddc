// Package stage keeps what pictures are made with: the renderer, the sets and the
// people. A scene goes in; a picture and its labels come out.
package stage

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/moment"
	"stiny/scene/life"
	"stiny/scene/render"
	"stiny/scene/sky"
	"stiny/scene/weather"
)

// Scene is everything that a picture shows. It must be comparable.
type Scene interface {
	Compose(*Stage) (*Picture, error)
}

// Picture is a frame, and what a screen needs to know of it.
type Picture struct {
	Frame  render.Frame
	Labels []Label
	// clear is the parts of the picture that no label may cover. One covers the avoided only if it must be shown and has no other room.
	clear, avoided []image.Rectangle
	// Scale is the pixels in a unit of the interface.
	Scale float32
	// Town is nil outside the city.
	Town *Town
	// InKeep is true if the set is the one that [Stage.Keep] builds.
	InKeep bool
	Cast   Cast
	// Moment is the one that is staged in it, if any.
	Moment moment.Moment
	// Focus is what a close look should be aimed at.
	Focus mgl32.Vec3
	// Problem says why something of the scene is not shown.
	Problem error
}

// Stage loads things as scenes ask for them. Use it from one goroutine at a time.
type Stage struct {
	Renderer *render.Renderer
	// Weather, if it is set, outranks that of every scene.
	Weather weather.Weather

	home  content.Home
	clips content.ClipShelf

	// Each of these is nil until a scene asks for it. The town and the keep are never loaded together.
	dome      *sky.Dome
	town      *Town
	keep      *render.Set
	studio    *render.Set
	passersBy life.People

	// spare is empty, and has room for the next frame.
	spare render.Frame

	cast         Cast
	guest        *Guest
	performances map[engine.SeatID]*performance
}

// New starts OpenGL.
func New(home content.Home) (*Stage, error) {
	renderer, err := render.New()
	if err != nil {
		return nil, err
	}
	return &Stage{Renderer: renderer, home: home, clips: home.ClipShelf(), performances: map[engine.SeatID]*performance{}}, nil
}

// Close frees everything.
func (s *Stage) Close() { s.Renderer.Close() }

// Photograph draws a scene as a still picture, which may take longer than a frame of a moving one.
func (s *Stage) Photograph(scene Scene, quality render.Quality) (*image.RGBA, *Picture, error) {
	picture, err := scene.Compose(s)
	if err != nil {
		return nil, nil, err
	}
	picture.Frame.Quality = quality
	picture.Frame.Still = true
	picture.Frame.Alone = true
	img := image.NewRGBA(image.Rectangle{Max: picture.Frame.Size})
	_, err = s.Renderer.Draw(&picture.Frame, img)
	return img, picture, err
}
