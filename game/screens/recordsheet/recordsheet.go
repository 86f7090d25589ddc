// Package recordsheet is the dialog that shows the player's record: the stars and the days, and a column for each game.
package recordsheet

import (
	"errors"
	"strconv"
	"time"

	"stiny/engine"
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

const (
	tileHeight    = 66
	titleHeight   = 34
	summaryHeight = 22
	latestHeight  = 24
	groupHeight   = 28
	rowHeight     = 20
	emptyHeight   = 110
	// latestShown is how many of the latest matches have a dot.
	latestShown = 14
)

// Dialog shows the record.
type Dialog struct {
	Dialogs *screens.Dialogs
	Record  career.Record
	// Problem is why the file could not be read or written, if so.
	Problem error
	Games   []engine.Descriptor
	// Cases are the fixed ones of all the games.
	Cases []cases.Case
	// Play opens the set-up of a game.
	Play func(engine.GameID)
}

// column is what is shown of one game.
type column struct {
	game    engine.GameID
	matches career.Record
	groups  []group
}

func (c column) height() float32 {
	if c.matches.Played() == 0 {
		return titleHeight + emptyHeight
	}
	height := float32(titleHeight + summaryHeight + latestHeight)
	for _, g := range c.groups {
		height += groupHeight + rowHeight*float32(len(g.rows))
	}
	return height
}

// Show handles a tick.
func (d *Dialog) Show(u *ui.UI) {
	const width, frameHeight, mostHeight = 900, 112 + tileHeight, 620
	var columns []column
	var tallest float32
	for _, game := range d.Games {
		matches := d.Record.In(game.ID)
		c := column{game: game.ID, matches: matches, groups: groupsOf(game, matches)}
		columns = append(columns, c)
		tallest = max(tallest, c.height())
	}
	problem := DescribeProblem(d.Problem)
	height := frameHeight + tallest + u.Height(problem, width-ui.DialogPadding, ui.Body)

	r := d.Dialogs.Sheet(u, locale.Text("record.title"), width, min(height, mostHeight))
	u.Paragraph(&r, problem, ui.Body.In(screens.Red))
	r.CutTop(4)
	d.showTiles(u, r.CutTop(tileHeight))
	r.CutTop(ui.Margin)
	u.Page("record", r, tallest, func(page ui.Rect) {
		columnWidth := (page.W+ui.Gutter)/float32(len(columns)) - ui.Gutter
		for _, c := range columns {
			d.showColumn(u, page.CutLeft(columnWidth), c)
			page.CutLeft(ui.Gutter)
		}
	})
}

// DescribeProblem says in the player's language what it means for them, and then gives the details. It is empty for nil.
func DescribeProblem(problem error) string {
	switch {
	case problem == nil:
		return ""
	case errors.Is(problem, career.ErrNewer):
		return locale.Fill("record.newer", locale.Args{Text: locale.Explain(problem)})
	case errors.Is(problem, career.ErrDamaged):
		return locale.Fill("record.damaged", locale.Args{Text: locale.Explain(problem)})
	}
	return locale.Fill("record.not_kept", locale.Args{Text: locale.Explain(problem)})
}

type tile struct {
	figure, caption string
	starred         bool
}

func (d *Dialog) tiles() []tile {
	stars, possible := d.Record.StarsOf(d.Cases)
	solved := 0
	for _, c := range d.Cases {
		if d.Record.Stars(c.ID) > 0 {
			solved++
		}
	}
	days := d.Record.Days(time.Now())
	return []tile{
		{figure: outOf(stars, possible), caption: locale.Text("record.stars"), starred: true},
		{figure: outOf(solved, len(d.Cases)), caption: locale.Text("record.cases_solved")},
		{figure: strconv.Itoa(d.Record.DailiesSolved()), caption: locale.Text("record.dailies_solved")},
		{figure: strconv.Itoa(days.Current), caption: locale.Fill("record.days", locale.Args{Count: days.Best})},
	}
}

func outOf(part, whole int) string {
	return locale.Fill("casebook.total", locale.Args{Count: part, Last: whole})
}

func (d *Dialog) showTiles(u *ui.UI, r ui.Rect) {
	const starSide = 26
	tiles := d.tiles()
	width := (r.W+ui.Gap)/float32(len(tiles)) - ui.Gap
	for _, t := range tiles {
		box := r.CutLeft(width)
		r.CutLeft(ui.Gap)
		u.Fill(box, 7, ui.Ink.Fade(0.06))
		box = box.Inset(14, ui.Gap)
		top := box.CutTop(32)
		if t.starred {
			u.Star(top.CutLeft(starSide), ui.Accent)
			top.CutLeft(ui.Gap)
		}
		u.Text(top, t.figure, ui.Strong.Sized(24))
		u.Text(box, t.caption, ui.Small)
	}
}

func (d *Dialog) showColumn(u *ui.UI, r ui.Rect, c column) {
	title := r.CutTop(titleHeight)
	u.Text(title, locale.Name("game", c.game), ui.Heading)
	u.Fill(title.CutBottom(1), 0, ui.Line)
	if c.matches.Played() == 0 {
		d.showInvitation(u, r.CutTop(emptyHeight), c.game)
		return
	}
	u.Text(title, locale.Fill("record.won", locale.Args{Count: c.matches.Won(), Last: c.matches.Played()}), ui.Strong.At(ui.Right))

	r.CutTop(4)
	streak := c.matches.Wins()
	inARow := locale.Fill("record.streak", locale.Args{Count: streak.Current, Last: streak.Best})
	u.Text(r.CutTop(summaryHeight), inARow, ui.Body.In(ui.Accent))
	showLatest(u, r.CutTop(latestHeight-4), c.matches)
	for _, g := range c.groups {
		r.CutTop(ui.Gap)
		u.Text(r.CutTop(groupHeight-ui.Gap), g.title, ui.Small)
		for _, shown := range g.rows {
			showRow(u, r.CutTop(rowHeight), shown)
		}
	}
}

func (d *Dialog) showInvitation(u *ui.UI, r ui.Rect, game engine.GameID) {
	r.CutTop(ui.Margin)
	foot := r.CutBottom(36)
	u.Paragraph(&r, locale.Text("record.empty"), ui.Body.In(ui.Muted))
	if u.Button(foot.CutLeft(200), ui.Button{ID: ui.Sub("play", game), Label: locale.Text("record.play_first")}) {
		d.Play(game)
	}
}

// showLatest draws a full dot for a win and a ring for a loss, the latest last.
func showLatest(u *ui.UI, r ui.Rect, matches career.Record) {
	const side, step = 10, 15
	u.Text(r.CutLeft(nameWidth), locale.Text("record.latest"), ui.Body)
	for _, match := range matches.Matches[max(matches.Played()-latestShown, 0):] {
		dot := r.CutLeft(side).Centre(side, side)
		r.CutLeft(step - side)
		if match.Won {
			u.Fill(dot, side, ui.Accent)
		} else {
			u.Outline(dot, side, ui.Muted)
		}
	}
}

const nameWidth = 130

func showRow(u *ui.UI, r ui.Rect, shown row) {
	const barHeight = 6
	u.Text(r.CutLeft(nameWidth), shown.name, ui.Body)
	u.Text(r.CutRight(72), outOf(shown.won, shown.played), ui.Body.At(ui.Right))
	bar := r.Centre(r.W, barHeight)
	u.Fill(bar, barHeight, ui.Line)
	if shown.won > 0 {
		u.Fill(bar.CutLeft(bar.W*float32(shown.won)/float32(shown.played)), barHeight, shown.color)
	}
}
