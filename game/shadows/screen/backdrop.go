package screen

import (
	"cmp"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/screens/match"
	"stiny/game/screens/menu"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/scene/weather"
)

// unseenSeconds of a backdrop are played before it is shown, so that the people have taken up their poses.
const unseenSeconds = 1

// backdrop is Hugo with a seal, in a street of the chosen district.
type backdrop struct {
	menu.BackdropServices
	district *district.District
	// poster is nil until it is ready.
	poster *streets.Poster
}

// NewBackdrop makes the pursuit's scene behind the menu.
func NewBackdrop(services menu.BackdropServices) menu.Backdrop {
	return &backdrop{BackdropServices: services}
}

func (b *backdrop) Scene(u *ui.UI, seconds float64) stage.Scene {
	if chosen := b.Settings.Match.District; chosen != b.district {
		b.prepare(chosen)
	}
	if b.poster == nil {
		return nil
	}
	poster := *b.poster
	poster.Clock = unseenSeconds + seconds
	poster.Weather = b.weather()
	poster.ReducedMotion = b.Settings.Window.ReducedMotion
	poster.Size = u.Window
	poster.Scale = u.Scale
	return poster
}

func (b *backdrop) prepare(d *district.District) {
	b.district = d
	b.poster = nil
	b.Jobs.StartOnStage(b.Viewport, func(s *stage.Stage) func() {
		poster, err := streets.NewPoster(engine.Setup{District: d, Rules: shadows.Classic()})
		if err != nil {
			return func() { b.Toasts.Complain(err) }
		}
		poster.Size = match.PhotoSize
		for frame := range unseenSeconds * shot.FrameRate {
			poster.Clock = float64(frame) / shot.FrameRate
			// The viewport meets the same error, and reports it.
			_, _ = poster.Compose(s)
		}
		return func() {
			if b.district == d {
				b.poster = &poster
			}
		}
	})
}

// weather is rain, unless the user has asked for another.
func (b *backdrop) weather() weather.Weather { return cmp.Or(b.Settings.Weather, weather.Rain) }

func (b *backdrop) Ambience() sound.Ambience {
	return sound.Ambience{Place: sound.Town, Weather: b.weather(), Nearness: 0.7}
}
