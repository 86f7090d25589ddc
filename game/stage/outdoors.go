package stage

import (
	"cmp"

	"stiny/scene/life"
	"stiny/scene/render"
	"stiny/scene/weather"
)

// AddWeather puts an outdoor frame under a scene's weather, unless the stage has another. The frame's light and camera must be set.
// Its clock moves the rain, so reduced motion stills that too. It returns the weather that is shown.
func (s *Stage) AddWeather(frame *render.Frame, ofScene weather.Weather) weather.Weather {
	shown := cmp.Or(s.Weather, ofScene)
	shown.Apply(frame)
	return shown
}

// AddLife adds the weather and the life of the town to a frame of it.
func (s *Stage) AddLife(frame *render.Frame, view life.View) error {
	// They are loaded with the first picture, even one from above, so that the first scene in a street does not wait for them.
	if err := s.loadPassersBy(); err != nil {
		return err
	}
	view.Weather = s.AddWeather(frame, view.Weather)
	s.town.life.Add(frame, view, s.passersBy)
	return nil
}

func (s *Stage) loadPassersBy() error {
	if s.passersBy != (life.People{}) {
		return nil
	}
	people, err := life.LoadPeople(s.Renderer)
	if err == nil {
		s.passersBy = people
	}
	return err
}
