package photos

import (
	"context"
	"image"

	"stiny/assets/content"
	"stiny/engine/fault"
	"stiny/game/shot"
	"stiny/game/stage"
	"stiny/scene/render"
	"stiny/scene/weather"
)

// Camera is how photographs are taken.
type Camera struct {
	Home content.Home
	Size image.Point
	// Quality may be auto, which is high, or medium on software OpenGL.
	Quality render.Quality
	// Weather, if it is set, replaces the match's.
	Weather weather.Weather
	// Progress, which may be nil, is told how many are done: before the first, and after each.
	Progress func(done, of int)
}

// Photo is a picture, and what is in it.
type Photo struct {
	Image   *image.RGBA
	Caption string
}

// Take returns a photograph for each subject. It starts OpenGL and loads the world once.
func (c Camera) Take(ctx context.Context, match Match, stager Stager, subjects []Subject) ([]Photo, error) {
	for _, subject := range subjects {
		if subject.Turn < 0 || subject.Turn > match.Played() {
			return nil, fault.New("the run has no turn %d; it has the turns from 0, the deal, to %d", subject.Turn, match.Played())
		}
	}
	s, err := stage.New(c.Home)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	s.Weather = c.Weather

	var taken []Photo
	c.tell(0, len(subjects))
	for _, subject := range subjects {
		staging := stager(match, subject, c.Size)
		img, err := shot.Take(s, staging.Scenes, c.qualityOn(s.Renderer), staging.Labelled)
		if err != nil {
			return nil, err
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		taken = append(taken, Photo{Image: img, Caption: staging.Caption})
		c.tell(len(taken), len(subjects))
	}
	return taken, nil
}

func (c Camera) qualityOn(renderer *render.Renderer) render.Quality {
	switch {
	case c.Quality != render.Auto:
		return c.Quality
	case renderer.Software():
		return render.Medium
	}
	return render.High
}

func (c Camera) tell(done, of int) {
	if c.Progress != nil {
		c.Progress(done, of)
	}
}
