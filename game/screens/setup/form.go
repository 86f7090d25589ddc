package setup

import (
	"maps"
	"slices"
	"strconv"

	"stiny/ai/bot"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/districts"
	"stiny/game/screens/picker"
	"stiny/game/ui"
)

// ShowLeadingRow offers to play one character or their whole team, if the user plays.
func (d *Dialog) ShowLeadingRow(u *ui.UI, r *ui.Rect) {
	if !d.playing {
		return
	}
	name := locale.Switch("setup.one_character", "setup.whole_team")
	if ui.Choose(u, u.FormRow(r, locale.Text("setup.leading")), "leads", &d.settings.Match.LeadsTeam, name, false, true) {
		d.changed()
	}
}

// ShowMapRow shows the chosen map, as a button that opens the list of them.
func (d *Dialog) ShowMapRow(u *ui.UI, r *ui.Rect) {
	row := r.CutTop(68).Inset(0, 4)
	u.Text(row.CutLeft(ui.LabelWidth), locale.Text("setup.map"), ui.Body.In(ui.Muted))
	if u.Button(row, ui.Button{ID: "map"}) {
		d.services.ChooseMap()
	}
	chosen := d.settings.Match.District
	inside := row.Inset(6, 6)
	d.preview.ShowPlan(u, &inside, d.services.Jobs, chosen)
	u.Text(inside.CutTop(17), screens.MapTitle(chosen), ui.Strong)
	u.Text(inside.CutTop(15), districts.Kind(chosen), ui.Small)
	u.Text(inside, locale.Text("setup.other_map"), ui.Small.In(ui.Accent))
}

// ShowRulesRow offers the game's sets of rules.
func (d *Dialog) ShowRulesRow(u *ui.UI, r *ui.Rect) {
	match := &d.settings.Match
	sets := match.Game().RuleSets()
	var names []engine.RulesName
	for _, rules := range sets {
		names = append(names, rules.Title())
	}
	chosen := match.Rules.Title()
	if ui.Choose(u, u.FormRow(r, locale.Text("setup.rules")), "rules", &chosen, locale.Names[engine.RulesName]("rules"), names...) {
		match.Rules = engine.WithPeopleOf(sets[slices.Index(names, chosen)], match.Rules)
		d.changed()
	}
}

// ShowDifficultyRow offers the levels of the opposing bots, if the user plays.
func (d *Dialog) ShowDifficultyRow(u *ui.UI, r *ui.Rect) {
	if !d.playing {
		return
	}
	room := u.FormRow(r, locale.Text("setup.difficulty"))
	ui.Choose(u, room, "level", &d.settings.Difficulty, locale.Names[bot.Level]("level"), bot.Levels...)
}

// ShowRoleRow offers the secret teams, if the user plays.
func (d *Dialog) ShowRoleRow(u *ui.UI, r *ui.Rect) {
	if !d.playing {
		return
	}
	const random engine.Team = ""
	name := func(team engine.Team) string {
		if team == random {
			return locale.Text("setup.random")
		}
		return locale.Name("team", team)
	}
	match := &d.settings.Match
	teams := match.Game().Teams
	if ui.Choose(u, u.FormRow(r, locale.Text("setup.role")), "role", &match.Role, name, random, teams[0], teams[1]) {
		d.changed()
	}
}

// ShowTeamRows offers to change who plays each of the secret teams.
func (d *Dialog) ShowTeamRows(u *ui.UI, r *ui.Rect) {
	match := &d.settings.Match
	for _, team := range match.Game().Teams {
		seat := engine.Seat{Name: locale.Name("team", team), Team: team}
		player := screens.PlayerName(match.SpecOf(seat).String())
		button := ui.Button{ID: ui.Sub("player", team), Label: player, Tip: locale.Text("setup.change_player")}
		if !u.Button(u.FormRow(r, seat.Name), button) {
			continue
		}
		picked := func(spec roster.Spec, _ bool) {
			// This is a copy, since a job may still be reading the last.
			teams := map[engine.Team]roster.Spec{}
			maps.Copy(teams, match.Teams)
			teams[team] = spec
			match.Teams = teams
			d.changed()
		}
		d.services.PickPlayer(picker.Request{Seat: seat, TeamSize: d.sizeOf(team), Picked: picked})
	}
}

// sizeOf counts a team's seats, which are as many in every deal.
func (d *Dialog) sizeOf(team engine.Team) int {
	game, err := games.Deal(d.settings.Match.Setup(0))
	if err != nil {
		return 0
	}
	size := 0
	for _, seat := range game.Seats() {
		if seat.Team == team {
			size++
		}
	}
	return size
}

// showSeedRow ignores a key that would not leave a number.
func (d *Dialog) showSeedRow(u *ui.UI, r *ui.Rect) {
	typed := d.seed
	u.Field(u.FormRow(r, locale.Text("setup.seed")), ui.Field{ID: "seed", Hint: locale.Text("setup.random"), Limit: 20}, &typed)
	if _, err := strconv.ParseUint(typed, 10, 64); err == nil || typed == "" {
		d.seed = typed
	}
}
