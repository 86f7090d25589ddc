package window

import (
	"maps"
	"slices"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/games"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/ui"
)

// chooseGame makes the menu start matches of a game. Players of single seats are forgotten.
func (a *app) chooseGame(game engine.GameID) {
	if game != a.Match.Rules.Game() {
		a.Match.Rules, a.Match.Seats = games.MustFind(game).RuleSets()[0], map[engine.SeatID]roster.Spec{}
	}
	if cast := a.Match.Cast(); !slices.ContainsFunc(cast, func(seat engine.Seat) bool { return seat.ID == a.character }) {
		a.character = cast[0].ID
	}
}

// showGuests lists the ten in two columns.
func (s *setup) showGuests(a *app, r ui.Rect, options session.Options) {
	u, width := a.ui, r.W/2-14
	for half := range slices.Chunk(castle.Cast(), len(castle.Guests)/2) {
		column := r.CutLeft(width)
		r.CutLeft(28)
		for _, seat := range half {
			row := column.CutTop(column.H / float32(len(half)-slices.Index(half, seat)))
			guest, label := castle.GuestOf(seat.ID), locale.Text("setup.by_role")
			if spec, own := options.Seats[seat.ID]; own {
				label = playerName(spec.String())
			}
			about := s.showSeat(a, row, seat, label, castle.Cast())
			showTwoLines(u, about.Inset(0, 4), seat.Name, locale.Text(locale.Of("trade", guest.Trade))+" · "+locale.Text(locale.Of("temperament", guest.Temperament)))
		}
	}
}

// showRoleForm chooses the human's role, and who plays the others of each.
func (s *setup) showRoleForm(a *app, r *ui.Rect) {
	u := a.ui
	if s.playing && choose(u, labelled(u, r, "setup.role"), "role", &a.Match.Role, func(team engine.Team) string {
		return locale.Text(map[bool]locale.ID{true: "setup.random", false: locale.Of("team", team)}[team == ""])
	}, "", castle.Faithful, castle.Traitors) {
		s.changed(a)
	}
	for _, team := range games.MustFind(castle.ID).Teams {
		seat := engine.Seat{Name: locale.Text(locale.Of("team", team)), Team: team}
		if u.Button(labelled(u, r, locale.Of("team", team)), ui.Button{ID: "player." + ui.ID(team), Label: playerName(a.Match.SpecOf(seat).String()), Tip: locale.Text("setup.change_player")}) {
			a.open(newPicker(a, seat, teamSize(a.Match, team), func(spec roster.Spec, _ bool) {
				a.Match.Teams = maps.Clone(a.Match.Teams)
				a.Match.Teams[team] = spec
				s.changed(a)
			}))
		}
	}
}

// teamSize counts a team's seats, which are as many in every deal.
func teamSize(o session.Options, team engine.Team) int {
	game, err := games.Deal(o.Setup(0))
	if err != nil {
		return 0
	}
	return len(slices.DeleteFunc(slices.Clone(game.Seats()), func(seat engine.Seat) bool { return seat.Team != team }))
}
