package screen

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/setup"
	"stiny/game/ui"
)

// Setup is the pursuit's part of the dialog before a match.
type Setup struct{}

// ShowSeats gives each team a column.
func (Setup) ShowSeats(u *ui.UI, r ui.Rect, d *setup.Dialog) {
	cast := d.Options().Cast()
	left, right := r.Columns()
	showTeam(u, left, d, cast[:district.TeamSize])
	showTeam(u, right, d, cast[district.TeamSize:])
}

func showTeam(u *ui.UI, r ui.Rect, d *setup.Dialog, seats []engine.Seat) {
	team := seats[0].Team
	heading := r.CutTop(26)
	screens.ShowBadge(u, heading.CutLeft(14), team)
	u.Text(heading.Inset(ui.Gap, 0), locale.Name("team", team), ui.Strong)
	u.Text(r.CutTop(20), locale.Name("menu", team+"_goal"), ui.Small)
	r.CutTop(6)
	options := d.Options()
	for _, seat := range seats {
		player := screens.PlayerName(options.SpecOf(seat).String())
		name := d.ShowSeat(u, r.CutTop(62), seat, player, seats)
		u.Text(name, seat.Name, ui.Heading)
	}
}

// ShowForm offers the map, the rules and the difficulty.
func (Setup) ShowForm(u *ui.UI, r *ui.Rect, d *setup.Dialog) {
	d.ShowMapRow(u, r)
	d.ShowRulesRow(u, r)
	d.ShowDifficultyRow(u, r)
}
