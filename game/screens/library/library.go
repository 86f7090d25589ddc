// Package library is the dialog that lists a home's runs. The runs go in, and one comes out to be replayed or resumed.
package library

import (
	"path/filepath"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/career"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/casebook"
	"stiny/game/screens/secrecy"
	"stiny/game/session"
	"stiny/game/ui"
)

const runsPerPage = 8

// Navigator is where the library leads.
type Navigator interface {
	// OpenReplay reads a replay in the background, and then shows it.
	OpenReplay(read func() (*session.Replay, error))
	Resume(record.Glance)
}

// Dialog lists the runs.
type Dialog struct {
	Dialogs   *screens.Dialogs
	Navigator Navigator
	Library   session.Library
	Books     career.Books
	// Record gives the wins and losses at the foot, for the teams of Game.
	Record career.Record
	Game   engine.Descriptor

	pager ui.Pager
}

// Show handles a tick.
func (d *Dialog) Show(u *ui.UI) {
	r := d.Dialogs.Sheet(u, locale.Text("menu.replays"), 860, 570)
	runs := d.Library.Runs
	foot := r.CutBottom(30)
	from, to := d.pager.Show(u, &foot, len(runs), runsPerPage)
	if len(runs) == 0 {
		u.Text(r.CutTop(30), locale.Text("library.empty"), ui.Body)
	}
	for _, run := range runs[from:to] {
		d.showRun(u, r.CutTop(54), run)
	}
	u.Text(foot, d.footnote(), ui.Body.In(ui.Accent))
}

func (d *Dialog) footnote() string {
	var notes []string
	for _, team := range d.Game.Teams {
		side := d.Record.In(d.Game.ID).For(team)
		notes = append(notes, locale.Fill(locale.Of("library", team), locale.Args{Count: side.Won(), Last: side.Played()}))
	}
	if d.Library.Unreadable > 0 {
		notes = append(notes, locale.Fill("library.unreadable", locale.Args{Count: d.Library.Unreadable}))
	}
	return strings.Join(notes, "  ")
}

func (d *Dialog) showRun(u *ui.UI, row ui.Rect, run record.Glance) {
	name := filepath.Base(run.Dir)
	u.Fill(row.CutBottom(1), 0, ui.Line)

	replay := ui.Button{ID: ui.Sub("replay", name), Label: locale.Text("library.replay")}
	if !secrecy.MayReplay(run) {
		replay.Disabled = true
		replay.Tip = locale.Text("library.finish_first")
	}
	if u.Button(row.CutRight(110).Inset(0, 11), replay) {
		d.Navigator.OpenReplay(func() (*session.Replay, error) { return session.OpenReplay(run.Dir) })
	}
	row.CutRight(ui.Gap)

	resume := row.CutRight(110).Inset(0, 11)
	badge := row.CutLeft(26)
	if run.Outcome != nil {
		screens.ShowBadge(u, badge.CutLeft(14), run.Outcome.Winner)
	} else if u.Button(resume, ui.Button{ID: ui.Sub("resume", name), Label: locale.Text("menu.continue")}) {
		d.Navigator.Resume(run)
	}
	u.TwoLines(row.Inset(0, 8), casebook.DescribeRun(run, d.Books(run.Protocol.Game)), describePlayers(run))
}

func describePlayers(run record.Glance) string {
	if !secrecy.MayListPlayers(run) {
		return ""
	}
	var sides []string
	for _, team := range games.MustFind(run.Protocol.Game).Teams {
		var players []string
		for _, entrant := range run.Protocol.Entrants() {
			name := screens.PlayerName(entrant.Player)
			if entrant.Team == team && !slices.Contains(players, name) {
				players = append(players, name)
			}
		}
		sides = append(sides, locale.Name("team", team)+": "+strings.Join(players, ", "))
	}
	return strings.Join(sides, screens.Separator)
}
