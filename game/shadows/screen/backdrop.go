package screen

import (
	"image"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/screens/menu"
	"stiny/game/shadows/streets"
	"stiny/game/shot"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/game/ui"
)

// backdrop is a staged walk down a street of the chosen district.
type backdrop struct {
	menu.BackdropServices
	district *district.District
	// walk has a scene for each frame, once it is ready.
	walk []stage.Scene
}

// NewBackdrop makes the pursuit's scene behind the menu.
func NewBackdrop(services menu.BackdropServices) menu.Backdrop {
	return &backdrop{BackdropServices: services}
}

func (b *backdrop) Scene(u *ui.UI, seconds float64) stage.Scene {
	if chosen := b.Settings.Match.District; chosen != b.district {
		b.prepare(chosen)
	}
	if b.walk == nil {
		return nil
	}
	frame := int(seconds*shot.FrameRate) % len(b.walk)
	instant := b.walk[frame].(streets.CloseUp)
	instant.Weather = b.Settings.Weather
	instant.ReducedMotion = b.Settings.Window.ReducedMotion
	instant.Size = u.Window
	instant.Scale = u.Scale
	return instant
}

func (b *backdrop) prepare(d *district.District) {
	// The first second is not shown. It only sets the people walking.
	const frames, unseen = 11 * shot.FrameRate, shot.FrameRate
	b.district = d
	b.walk = nil
	b.Jobs.StartOnStage(b.Viewport, func(s *stage.Stage) func() {
		walk, err := streets.ScriptStreet(engine.Setup{District: d, Rules: shadows.Classic()}, image.Pt(1280, 720), frames)
		if err != nil {
			return func() { b.Toasts.Complain(err) }
		}
		for _, scene := range walk[:unseen] {
			// The viewport meets the same error, and reports it.
			_, _ = scene.Compose(s)
		}
		return func() {
			if b.district == d {
				b.walk = walk[unseen:]
			}
		}
	})
}

func (b *backdrop) Ambience() sound.Ambience {
	return sound.Ambience{Place: sound.Town, Weather: b.Settings.Weather, Nearness: 0.7}
}
