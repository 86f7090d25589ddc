package setup

import (
	"slices"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/picker"
	"stiny/game/ui"
)

// ShowSeat shows a character, whom a click makes the human's, and a button that changes their player or that of all
// their mates. The button is labelled with player. It returns the room that is left for the character's name.
func (d *Dialog) ShowSeat(u *ui.UI, row ui.Rect, seat engine.Seat, player string, mates []engine.Seat) ui.Rect {
	isHuman := d.playing && d.settings.IsCharacter(seat)
	row = row.Inset(6, 0)
	button := row.CutRight(210).Centre(210, 32)
	row.CutRight(ui.Margin)
	if u.Row(ui.Sub("as", seat.ID), row, isHuman, d.playing) {
		d.settings.Character = seat.ID
		d.changed()
	}
	side := min(row.H-8, 48)
	u.Portrait(row.CutLeft(side).Centre(side, side), screens.Portrait(d.services.Viewport, seat.ID))
	row.CutLeft(ui.Margin)

	if isHuman {
		u.Text(button, locale.Text("setup.you"), ui.Body.In(ui.Accent).At(ui.Middle))
	} else if u.Button(button, ui.Button{ID: ui.Sub("player", seat.ID), Label: player, Tip: locale.Text("setup.change_player")}) {
		d.pickPlayer(seat, mates)
	}
	return row
}

func (d *Dialog) pickPlayer(seat engine.Seat, mates []engine.Seat) {
	toFill := len(mates)
	if d.playing && slices.ContainsFunc(mates, d.settings.IsCharacter) {
		toFill--
	}
	picked := func(spec roster.Spec, wholeTeam bool) {
		// This is a copy, since a job may still be reading the last.
		seats := d.settings.Match.WithHuman(engine.Spectator).Seats
		for _, mate := range mates {
			if wholeTeam || mate == seat {
				seats[mate.ID] = spec
			}
		}
		d.settings.Match.Seats = seats
		d.changed()
	}
	d.services.PickPlayer(picker.Request{Seat: seat, TeamSize: toFill, Picked: picked})
}
