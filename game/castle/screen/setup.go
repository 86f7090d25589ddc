package screen

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/setup"
	"stiny/game/ui"
)

// Setup is the castle's part of the dialog before a match.
type Setup struct{}

// ShowSeats lists the guests in two columns.
func (Setup) ShowSeats(u *ui.UI, r ui.Rect, d *setup.Dialog) {
	cast := d.Options().Cast()
	half := len(cast) / 2
	left, right := r.Columns()
	showSeatColumn(u, left, d, cast[:half])
	showSeatColumn(u, right, d, cast[half:])
}

func showSeatColumn(u *ui.UI, column ui.Rect, d *setup.Dialog, seats []engine.Seat) {
	options := d.Options()
	players := options.Seats
	rules := options.Rules.(castle.Rules)
	for i, seat := range seats {
		row := column.CutTop(column.H / float32(len(seats)-i))
		player := locale.Text("setup.by_role")
		if spec, hasOwn := players[seat.ID]; hasOwn {
			player = screens.PlayerName(spec.String())
		}
		// The teams are not dealt yet, so a guest's mates are everyone.
		name := d.ShowSeat(u, row, seat, player, options.Cast())
		guest := rules.Guests.Guest(seat.ID)
		u.TwoLines(name.Inset(0, 4), seat.Name, narration.Trade(guest)+" · "+locale.Name("temperament", guest.Temperament))
	}
}

// ShowForm offers the rules, the human's role, the level of the bots of the other, and who plays the others of each.
func (Setup) ShowForm(u *ui.UI, r *ui.Rect, d *setup.Dialog) {
	d.ShowRulesRow(u, r)
	d.ShowRoleRow(u, r)
	d.ShowDifficultyRow(u, r)
	d.ShowTeamRows(u, r)
}
