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
	row = row.Inset(6, 0)
	button := row.CutRight(210).Centre(210, 32)
	row.CutRight(ui.Margin)
	d.showCharacter(u, &row, seat)
	d.showPlayer(u, button, seat, player, mates)
	return row
}

// ShowDescribedSeat is like ShowSeat, and also returns the room for a line about the character.
func (d *Dialog) ShowDescribedSeat(u *ui.UI, row ui.Rect, seat engine.Seat, player string, mates []engine.Seat) (name, about ui.Rect) {
	const narrowest, widest = 170, 210
	buttonWidth := min(max(u.ButtonWidth(player), narrowest), widest)
	row = row.Inset(6, 0)
	d.showCharacter(u, &row, seat)
	row = row.Inset(0, 6)
	name = row.CutTop(30)
	d.showPlayer(u, name.CutRight(buttonWidth).Inset(0, 1), seat, player, mates)
	return name, row
}

// showCharacter makes r clickable, and cuts the portrait from its left.
func (d *Dialog) showCharacter(u *ui.UI, r *ui.Rect, seat engine.Seat) {
	if u.Row(ui.Sub("as", seat.ID), *r, d.isHuman(seat), d.playing) {
		d.settings.Character = seat.ID
		d.changed()
	}
	side := min(r.H-8, 48)
	u.Portrait(r.CutLeft(side).Centre(side, side), screens.Portrait(d.services.Viewport, seat.ID))
	r.CutLeft(ui.Margin)
}

func (d *Dialog) showPlayer(u *ui.UI, r ui.Rect, seat engine.Seat, player string, mates []engine.Seat) {
	if d.isHuman(seat) {
		u.Text(r, locale.Text("setup.you"), ui.Body.In(ui.Accent).At(ui.Middle))
	} else if u.Button(r, ui.Button{ID: ui.Sub("player", seat.ID), Label: player, Tip: locale.Text("setup.change_player")}) {
		d.pickPlayer(seat, mates)
	}
}

func (d *Dialog) isHuman(seat engine.Seat) bool {
	return d.playing && (d.settings.IsCharacter(seat) || d.leads() && seat.Team == d.character().Team)
}

// leads is true if the user plays a whole team, which nobody can where teams are secret.
func (d *Dialog) leads() bool {
	return d.settings.Match.LeadsTeam && !d.settings.Match.Game().SecretTeams
}

// character is the one that the user has chosen.
func (d *Dialog) character() engine.Seat {
	cast := d.settings.Match.Cast()
	return cast[slices.IndexFunc(cast, d.settings.IsCharacter)]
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
