package window

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"stiny/engine/castle"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/ui"
)

// libraryPage lists the runs, to replay or to go on with.
type libraryPage struct {
	session.Library
	pager
}

func (l *libraryPage) show(a *app) {
	u := a.ui
	r := a.sheet(locale.Text("menu.replays"), 860, 570)
	foot := r.CutBottom(30)
	from, to := l.turn(u, &foot, len(l.Runs), 8)
	if len(l.Runs) == 0 {
		u.Text(r.CutTop(30), locale.Text("library.empty"), ui.Body)
	}
	for _, run := range l.Runs[from:to] {
		showRun(a, r.CutTop(54), run)
	}
	var notes []string
	for _, team := range games.MustFind(a.Match.Rules.Game()).Teams {
		won, played := l.Record(team)
		notes = append(notes, locale.Fill(locale.Of("library", team), locale.Args{Count: won, Last: played}))
	}
	if l.Unreadable > 0 {
		notes = append(notes, locale.Fill("library.unreadable", locale.Args{Count: l.Unreadable}))
	}
	u.Text(foot, strings.Join(notes, "  "), ui.Body.In(ui.Accent))
}

func showRun(a *app, row ui.Rect, run record.Glance) {
	u, name := a.ui, ui.ID(filepath.Base(run.Dir))
	u.Fill(row.CutBottom(1), 0, ui.Line)
	replay := ui.Button{ID: "replay." + name, Label: locale.Text("library.replay")}
	// A replay shows everything, and that would spoil a match still to be played.
	if human, _ := run.Protocol.Human(run.Takeovers); human != "" && run.Outcome == nil {
		replay.Disabled, replay.Tip = true, locale.Text("library.finish_first")
	}
	if u.Button(row.CutRight(110).Inset(0, 11), replay) {
		a.replay(func() (*session.Replay, error) { return session.OpenReplay(run.Dir) })
	}
	row.CutRight(ui.Gap)
	if room := row.CutRight(110).Inset(0, 11); run.Outcome == nil && u.Button(room, ui.Button{ID: "resume." + name, Label: locale.Text("menu.continue")}) {
		a.resume(run)
	}
	if badge := row.CutLeft(26); run.Outcome != nil {
		teamBadge(u, badge.CutLeft(14), run.Outcome.Winner)
	}
	var sides []string
	for _, team := range games.MustFind(run.Protocol.Game).Teams {
		var players []string
		for _, entrant := range run.Protocol.Players {
			if name := playerName(entrant.Player); entrant.Team == team && !slices.Contains(players, name) {
				players = append(players, name)
			}
		}
		sides = append(sides, locale.Text(locale.Of("team", team))+": "+strings.Join(players, ", "))
	}
	// Players may have been given out by role.
	if replay.Disabled && run.Protocol.Game == castle.ID {
		sides = nil
	}
	showTwoLines(u, row.Inset(0, 8), describeRun(run), strings.Join(sides, "  ·  "))
}

func describeRun(run record.Glance) string {
	state := locale.Fill("library.unfinished", locale.Args{Turn: run.Played + 1})
	if run.Outcome != nil {
		state = locale.Text(locale.Of("ending", run.Outcome.Winner))
		if team, own := session.OwnTeam(run); own {
			state = strings.TrimSuffix(locale.Text(map[bool]locale.ID{true: "ending.won", false: "ending.lost"}[team == run.Outcome.Winner]), ".")
		}
	}
	return strings.Join([]string{state, cmp.Or(run.Protocol.Map, locale.Text("game.castle")), run.Touched.Format(locale.Text("library.date"))}, "  ·  ")
}
