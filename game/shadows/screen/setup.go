package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/setup"
	"stiny/game/shadows/narration"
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
	rules := options.Rules.(shadows.Rules)
	for _, seat := range seats {
		player := screens.PlayerName(options.SpecOf(seat).String())
		name, about := d.ShowDescribedSeat(u, r.CutTop(62), seat, player, seats)
		u.Text(name.CutLeft(u.Width(seat.Name, ui.Heading)+ui.Gap), seat.Name, ui.Heading)
		if talent := rules.TalentOf(slices.Index(options.Cast(), seat)); talent != "" {
			u.Text(name, narration.TalentName(talent), ui.Body.In(screens.TeamColor(team)))
			u.Text(about, narration.TalentHelp(rules, talent), ui.Small)
		}
	}
}

// ShowForm offers whom the user plays, the map, the rules and the difficulty.
func (Setup) ShowForm(u *ui.UI, r *ui.Rect, d *setup.Dialog) {
	d.ShowLeadingRow(u, r)
	d.ShowMapRow(u, r)
	d.ShowRulesRow(u, r)
	d.ShowDifficultyRow(u, r)
}
