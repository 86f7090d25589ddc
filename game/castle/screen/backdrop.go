package screen

import (
	"stiny/engine/castle"
	"stiny/game/castle/halls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/menu"
	"stiny/game/sound"
	"stiny/game/stage"
	"stiny/game/ui"
)

// backdrop is the guests at the round table.
type backdrop struct {
	settings *screens.Settings
	viewport screens.Viewport
	// table is nil until it is first shown.
	table *halls.Beat
}

// NewBackdrop makes the castle's scene behind the menu.
func NewBackdrop(services menu.BackdropServices) menu.Backdrop {
	return &backdrop{settings: services.Settings, viewport: services.Viewport}
}

func (b *backdrop) Scene(u *ui.UI, seconds float64) stage.Scene {
	// The camera looks this many metres to the left, so that the menu does not hide the table.
	const aside = 1.3
	// The set-up takes its portraits from this scene, so it has the guests of the next match.
	next, _ := b.settings.Match.Rules.(castle.Rules)
	if b.table == nil || b.table.View.Rules.Guests != next.Guests {
		b.table = halls.RoundTable(0)
		b.table.View.Rules.Guests = next.Guests
	}
	if !b.viewport.Shown().InKeep {
		// The other game's scene stays on the screen until the castle has been built.
		u.Fill(u.Screen, 0, ui.Night)
		showLoading(u)
	}
	camera := b.table.Camera()
	camera.Target = camera.Target.Sub(camera.Right().Mul(aside))
	return halls.Moment{Beat: b.table, Clock: seconds, Camera: camera, Size: u.Window, Scale: u.Scale}
}

func (*backdrop) Ambience() sound.Ambience { return sound.Ambience{Place: sound.Hall, Nearness: 1} }

func showLoading(u *ui.UI) { u.Text(u.Screen, locale.Text("castle.loading"), ui.Heading.At(ui.Middle)) }
