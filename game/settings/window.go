package settings

import (
	"slices"

	"stiny/engine"
	"stiny/engine/fault"
	"stiny/scene/render"
)

// Window is how the game looks and sounds.
type Window struct {
	Language engine.Language `toml:"language"`
	Quality  render.Quality  `toml:"quality"`
	// Scale and the volumes are percentages. Volume scales the other three.
	Scale        int `toml:"interface_scale"`
	Volume       int `toml:"volume"`
	MusicVolume  int `toml:"music_volume"`
	SoundsVolume int `toml:"sounds_volume"`
	SpeechVolume int `toml:"speech_volume"`
	// Voices says who speaks, and SpeechModel which of Gemini's models does if that is chosen.
	Voices      Voices         `toml:"voices"`
	SpeechModel engine.ModelID `toml:"speech_model"`

	Fullscreen    bool `toml:"full_screen"`
	ReducedMotion bool `toml:"reduced_motion"`
	// Scenes stages the moments of a match, such as a theft.
	Scenes bool `toml:"scenes"`
	// Guide gives hints and lessons while playing, each of them once.
	Guide bool `toml:"guide"`
	// Map is the name of the one that the menu opens on. It is empty until the user has chosen one.
	Map string `toml:"map"`
}

// Voices is a choice of what speaks.
type Voices string

// The choices. Only Gemini costs money.
const (
	// BestFreeVoices are Piper's where it has one, and else the system's.
	BestFreeVoices Voices = "auto"
	SystemVoices   Voices = "system"
	GeminiVoices   Voices = "gemini"
	NoVoices       Voices = "off"
)

// VoiceChoices lists them.
var VoiceChoices = []Voices{BestFreeVoices, SystemVoices, GeminiVoices, NoVoices}

var defaultWindow = Window{
	Language:     engine.English,
	Quality:      render.Auto,
	Scale:        100,
	Volume:       50,
	MusicVolume:  100,
	SoundsVolume: 100,
	SpeechVolume: 100,
	Voices:       BestFreeVoices,
	SpeechModel:  "gemini-3.8-flash-lite-tts",
	Guide:        true,
	Scenes:       true,
}

func (w Window) check() error {
	switch {
	case w.Language != engine.English && w.Language != engine.Czech:
		return fault.New(`language must be "en" or "cs"`)
	case w.Quality != render.Auto && !slices.Contains(render.Qualities, w.Quality):
		return fault.New(`quality must be "low", "medium", "high" or "auto"`)
	case !within(w.Scale, 50, 200) || !within(w.Volume, 0, 100):
		return fault.New("interface_scale must be from 50 to 200, and volume from 0 to 100")
	case !within(w.MusicVolume, 0, 100) || !within(w.SoundsVolume, 0, 100) || !within(w.SpeechVolume, 0, 100):
		return fault.New("music_volume, sounds_volume and speech_volume must be from 0 to 100")
	case !slices.Contains(VoiceChoices, w.Voices):
		return fault.New(`voices must be "auto", "system", "gemini" or "off"`)
	}
	return nil
}
