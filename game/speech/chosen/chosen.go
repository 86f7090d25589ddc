// Package chosen makes the voices and the volumes that a user has chosen. Settings go in, and a set of voices comes out,
// in which a paid one stands only if it was asked for by name.
package chosen

import (
	"sync"

	"stiny/ai/llm"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/sound"
	"stiny/game/speech/voices"
)

// Choice is all that the voices depend on. It is comparable.
type Choice struct {
	Voices settings.Voices
	// The rest matters only to Gemini. Cap is the most that speech may cost in this process.
	Model   engine.ModelID
	Profile *session.Profile
	Cap     engine.Money
}

// Voices is a home's set of voices.
type Voices struct {
	*voices.Set
	home   content.Home
	choice Choice

	mu sync.Mutex
	// budget is that of the last line, and knows what all so far have cost.
	budget *llm.Budget
}

// Open has no voices until some are chosen. It must be closed.
func Open(home content.Home) *Voices {
	cache := voices.Cache{Dir: home.Path("cache", "speech"), MostBytes: voices.CacheBytes}
	return &Voices{Set: voices.NewSet(cache), home: home}
}

// Piper is a home's.
func Piper(home content.Home) *voices.Piper { return &voices.Piper{Dir: home.Path("voices")} }

// Choose never waits, and reports whether the choice has changed.
func (v *Voices) Choose(choice Choice) bool {
	if choice.Voices != settings.GeminiVoices {
		choice = Choice{Voices: choice.Voices}
	}
	if choice == v.choice {
		return false
	}
	v.choice = choice
	switch choice.Voices {
	case settings.BestFreeVoices:
		v.Use(Piper(v.home), voices.System())
	case settings.SystemVoices:
		v.Use(voices.System())
	case settings.GeminiVoices:
		v.Use(v.gemini(choice), Piper(v.home), voices.System())
	default:
		v.Use()
	}
	return true
}

// gemini is the paid source of a choice.
func (v *Voices) gemini(choice Choice) voices.Source {
	newModel := func() (*llm.Model, error) {
		v.mu.Lock()
		defer v.mu.Unlock()
		// A change of settings must not begin the count afresh.
		var spent engine.Money
		if v.budget != nil {
			spent = v.budget.Spent()
		}
		v.budget = choice.Profile.Pool(choice.Cap, spent)
		return choice.Profile.Models.SpeechModel(choice.Model, v.budget)
	}
	return voices.Gemini{ID: choice.Model, NewModel: newModel}
}

// Volumes are those of the preferences.
func Volumes(w settings.Window) sound.Volumes {
	share := func(percent int) float32 { return float32(percent) / 100 }
	return sound.Volumes{All: share(w.Volume), Music: share(w.MusicVolume), Sounds: share(w.SoundsVolume), Speech: share(w.SpeechVolume)}
}

// Free is a choice of voices with the best free ones in place of a paid one.
func Free(choice settings.Voices) settings.Voices {
	if choice == settings.GeminiVoices {
		return settings.BestFreeVoices
	}
	return choice
}
