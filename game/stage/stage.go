// Package stage keeps what pictures are made with: the renderer, the sets and the
// people. A scene goes in; a picture and its labels come out.
package stage

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/scene/city"
	"stiny/scene/keep"
	"stiny/scene/render"
	"stiny/scene/sky"
	"stiny/scene/studio"
)

// Scene is everything that a picture shows. It must be comparable.
type Scene interface {
	Compose(*Stage) (*Picture, error)
}

// Picture is a frame, and what a screen needs to know of it.
type Picture struct {
	Frame  render.Frame
	Labels []Label
	// Scale is the pixels in a unit of the interface.
	Scale float32
	// Town is nil outside the city.
	Town     *Town
	InCastle bool
	Cast     Cast
	// Focus is what a close look should be aimed at.
	Focus mgl32.Vec3
	// Problem says why something of the scene is not shown.
	Problem error
}

// Town is a district that has been built. Read only.
type Town struct {
	District *district.District
	Skyline  *city.Skyline
	// Roadsides is where each place's landmark stands.
	Roadsides map[district.PlaceID]mgl32.Vec3
	Set       *render.Set
}

// Stage loads things as scenes ask for them. Use it from one goroutine at a time.
type Stage struct {
	Renderer *render.Renderer

	home         content.Home
	dome         *sky.Dome
	town         *Town
	studio, keep *render.Set
	cast         Cast
	guest        *Guest
	acting       map[engine.SeatID]*acting
}

// New starts OpenGL.
func New(home content.Home) (*Stage, error) {
	renderer, err := render.New()
	return &Stage{Renderer: renderer, home: home, acting: map[engine.SeatID]*acting{}}, err
}

// Close frees everything.
func (s *Stage) Close() { s.Renderer.Close() }

// ReloadSets forgets the city and the castle, so that they are built with what is installed now.
func (s *Stage) ReloadSets() {
	if s.town != nil {
		s.town.Set.Free()
	}
	s.keep.Free()
	s.town, s.keep, s.dome = nil, nil, nil
	s.Renderer.Shed()
}

// Evening is the light at a dusk from 0 to 1.
func (s *Stage) Evening(dusk float32) render.Light {
	if s.dome == nil {
		s.dome = new(sky.DomeOf(s.home.Sky()))
	}
	return s.dome.Evening(dusk)
}

// Town builds a district, in place of the last.
func (s *Stage) Town(d *district.District) (*Town, error) {
	if s.town != nil && s.town.District == d {
		return s.town, nil
	}
	// Building needs the room that the castle's people take.
	if s.keep != nil {
		s.ReloadCast()
	}
	s.ReloadSets()
	built := city.Build(d, s.home.Material)
	set, err := s.Renderer.Load(built.World)
	if err != nil {
		return nil, err
	}
	s.town = &Town{d, built.Skyline, built.Roadsides, set}

	return s.town, nil
}

// Keep builds the castle, in place of the city.
func (s *Stage) Keep() (set *render.Set, err error) {
	if s.keep == nil {
		s.ReloadSets()
		s.keep, err = s.Renderer.Load(keep.World(s.home.Material))

	}
	return s.keep, err
}

// InStudio sets a frame in the studio.
func (s *Stage) InStudio(frame *render.Frame) (err error) {
	if s.studio == nil {
		s.studio, err = s.Renderer.Load(studio.World())
	}
	frame.Set, frame.Light, frame.Studio = s.studio, studio.Light, true
	return err
}

// Photograph draws a scene as a picture that will stand.
func (s *Stage) Photograph(scene Scene, quality render.Quality) (*image.RGBA, *Picture, error) {
	picture, err := scene.Compose(s)
	if err != nil {
		return nil, nil, err
	}
	picture.Frame.Quality, picture.Frame.Still = quality, true
	img := image.NewRGBA(image.Rectangle{Max: picture.Frame.Size})
	_, err = s.Renderer.Draw(&picture.Frame, img)
	return img, picture, err
}
