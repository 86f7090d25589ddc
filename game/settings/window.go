package settings

import (
	"errors"
	"slices"

	"stiny/engine"
	"stiny/scene/render"
)

// Window is how the game looks and sounds.
type Window struct {
	Language engine.Language `toml:"language"`
	Quality  render.Quality  `toml:"quality"`
	// Scale and Volume are percentages.
	Scale         int  `toml:"interface_scale"`
	Volume        int  `toml:"volume"`
	Fullscreen    bool `toml:"full_screen"`
	ReducedMotion bool `toml:"reduced_motion"`
	// Guide gives hints and lessons while playing, each of them once.
	Guide bool `toml:"guide"`
	// Map is the name of the one that the menu opens on. It is empty until the user has chosen one.
	Map string `toml:"map"`
}

var defaultWindow = Window{Language: engine.English, Quality: render.Auto, Scale: 100, Volume: 50, Guide: true}

func (w Window) check() error {
	switch {
	case w.Language != engine.English && w.Language != engine.Czech:
		return errors.New(`language must be "en" or "cs"`)
	case w.Quality != render.Auto && !slices.Contains(render.Qualities, w.Quality):
		return errors.New(`quality must be "low", "medium", "high" or "auto"`)
	case !within(w.Scale, 50, 200) || !within(w.Volume, 0, 100):
		return errors.New("interface_scale must be from 50 to 200, and volume from 0 to 100")
	}
	return nil
}
