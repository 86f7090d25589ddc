// Package casebook is the dialog that lists a game's cases, and the briefing of one. A book and the player's record go
// in, and a case comes out to be played. It also draws stars and goals for the other screens.
package casebook

import (
	"image"
	"time"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/career"
	"stiny/game/cases"
	"stiny/game/chart"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

const (
	todayHeight = 66
	cardHeight  = 80
	cardGap     = 5
	// planPixels is the side of a board's plan, which the briefing shows largest.
	planPixels = 512
)

// Services are what the dialogs need.
type Services struct {
	Jobs     *screens.Jobs
	Dialogs  *screens.Dialogs
	Viewport screens.Viewport
	// StartCase leaves the dialogs for the match.
	StartCase func(cases.Case)
}

// Dialog lists the cases.
type Dialog struct {
	Services
	book   *cases.Book
	teams  [2]engine.Team
	record career.Record
	all    []cases.Case
	// next is the case that is suggested, if any.
	next cases.ID

	// day is the time that today's case was asked for, and today is nil until that has been dealt.
	day   time.Time
	today *cases.Case
	// briefsToday opens the briefing of today's case as soon as it has been dealt.
	briefsToday bool
	// plans has that of each board by name. It is nil while it is being drawn.
	plans map[string]*image.RGBA
}

// Open opens the list, with a column for each team.
func Open(services Services, book *cases.Book, teams [2]engine.Team, record career.Record) *Dialog {
	d := &Dialog{Services: services, book: book, teams: teams, record: record, all: book.All(), plans: map[string]*image.RGBA{}}
	next, _ := record.NextCase(d.all, "")
	d.next = next.ID
	d.deal(time.Now())
	d.Dialogs.Open(d)
	return d
}

// BriefToday goes on to the briefing of today's case.
func (d *Dialog) BriefToday() { d.briefsToday = true }

// Brief goes on to the briefing of a case.
func (d *Dialog) Brief(c cases.Case) {
	d.briefsToday = false
	d.Dialogs.Open(briefing{list: d, chosen: c})
}

func (d *Dialog) deal(day time.Time) {
	d.day = day
	d.today = nil
	d.Jobs.Start(func() func() {
		dealt := d.book.OfDay(day)
		return func() {
			if d.day.Equal(day) {
				d.today = &dealt
			}
		}
	})
}

// Show handles a tick.
func (d *Dialog) Show(u *ui.UI) {
	// The list may have been left open over midnight.
	if now := time.Now(); cases.DailyID(now) != cases.DailyID(d.day) {
		d.deal(now)
	}
	if d.briefsToday && d.today != nil {
		d.Brief(*d.today)
	}
	r := d.Dialogs.Sheet(u, locale.Text("casebook.title"), 1000, 620)
	d.showTotal(u, r)
	d.showToday(u, r.CutTop(todayHeight))
	r.CutTop(ui.Gap)
	left, right := r.Columns()
	d.showSide(u, left, d.teams[0])
	d.showSide(u, right, d.teams[1])
}

// showTotal writes in the sheet's heading, which lies just above its inside.
func (d *Dialog) showTotal(u *ui.UI, inside ui.Rect) {
	const headingHeight, backWidth = 34, 104
	heading := ui.Rect{X: inside.X, Y: inside.Y - ui.Margin - headingHeight, W: inside.W - backWidth, H: headingHeight}
	ShowTotal(u, heading, d.record, d.all, ui.Strong)
}

// ShowTotal writes how many of some cases' stars are won, at the right of r.
func ShowTotal(u *ui.UI, r ui.Rect, record career.Record, all []cases.Case, style ui.Style) {
	won, possible := record.StarsOf(all)
	text := locale.Fill("casebook.total", locale.Args{Count: won, Last: possible})
	u.Text(r.CutRight(u.Width(text, style)+1), text, style)
	r.CutRight(5)
	side := style.Size + 2
	u.Star(r.CutRight(side).Centre(side, side), ui.Accent)
}

func (d *Dialog) showToday(u *ui.UI, r ui.Rect) {
	id := cases.DailyID(d.day)
	if u.Button(r, ui.Button{ID: "case.daily", Disabled: d.today == nil}) {
		d.Brief(*d.today)
	}
	r = r.Inset(ui.Gap, ui.Gap)
	plan := cutPlan(u, &r)
	result := r.CutRight(250)
	showStarsAtRight(u, result.CutTop(26), d.record.Stars(id))
	u.Text(result.CutBottom(18), DescribeDays(d.record, d.day), ui.Small.In(ui.Accent).At(ui.Right))

	u.Text(r.CutTop(20), locale.Text("casebook.today")+screens.Separator+d.day.Format(locale.Text("casebook.date")), cardTitle)
	if d.today == nil {
		u.Text(r.CutTop(16), locale.Text("casebook.dealing"), ui.Small)
		return
	}
	d.showPlan(u, plan, *d.today)
	u.Text(r.CutTop(16), d.today.Hook.String(), ui.Small.In(ui.Ink))
	u.Text(r, locale.Name("team", d.today.Team)+screens.Separator+describeSetting(*d.today), ui.Small)
}

func (d *Dialog) showSide(u *ui.UI, r ui.Rect, team engine.Team) {
	heading := r.CutTop(26)
	screens.ShowBadge(u, heading.CutLeft(14), team)
	heading.CutLeft(ui.Gap)
	u.Text(heading, locale.Name("team", team), ui.Strong.In(screens.TeamColor(team)))
	for _, c := range d.all {
		if c.Team == team {
			d.showCard(u, r.CutTop(cardHeight), c)
			r.CutTop(cardGap)
		}
	}
}

var cardTitle = ui.Heading.Sized(18)

func (d *Dialog) showCard(u *ui.UI, r ui.Rect, c cases.Case) {
	if u.Button(r, ui.Button{ID: ui.Sub("case", c.ID), Chosen: c.ID == d.next}) {
		d.Brief(c)
	}
	r = r.Inset(ui.Gap, 7)
	d.showPlan(u, cutPlan(u, &r), c)
	top := r.CutTop(21)
	showStarsAtRight(u, top.CutRight(64), d.record.Stars(c.ID))
	if c.ID == d.next {
		u.Text(top.CutRight(76), locale.Text("casebook.play_next"), ui.Small.In(ui.Accent).At(ui.Right))
	}
	u.Text(top, c.Title.String(), cardTitle)
	u.Text(r.CutTop(15), c.Hook.String(), ui.Small.In(ui.Ink))
	u.Text(r.CutTop(15), c.Lesson.String(), ui.Small.In(ui.Accent))
	u.Text(r, describeSetting(c), ui.Small)
}

func describeSetting(c cases.Case) string {
	return locale.Name("map_title", c.Board.Name) + screens.Separator + describePart(c)
}

func showStarsAtRight(u *ui.UI, r ui.Rect, won int) {
	const side = 17
	room := r.CutRight(StarsWidth(side))
	ShowStars(u, room.Centre(room.W, side), won)
}

// cutPlan cuts a square from the left of r, and frames it.
func cutPlan(u *ui.UI, r *ui.Rect) ui.Rect {
	square := r.CutLeft(r.H)
	r.CutLeft(10)
	u.Outline(square.Inset(-1, -1), 2, ui.Line)
	return square
}

// showPlan draws a case's board, once that has been built in the background.
func (d *Dialog) showPlan(u *ui.UI, square ui.Rect, c cases.Case) {
	plan, begun := d.plans[c.Board.Name]
	if plan != nil {
		u.Picture(square, plan)
	} else {
		u.Sweep(square.Inset(6, 0))
	}
	if begun {
		return
	}
	d.plans[c.Board.Name] = nil
	d.Jobs.Start(func() func() {
		drawn := brightPlan(c.Board.Open())
		return func() { d.plans[c.Board.Name] = drawn }
	})
}

// brightPlan is lighter than the usual chart, whose streets would vanish at the size of a card.
func brightPlan(d *district.District) *image.RGBA {
	const gain = 1.7
	plan := chart.New(d, planPixels).Image
	for i, channel := range plan.Pix {
		plan.Pix[i] = uint8(min(gain*float32(channel), 255))
	}
	return plan
}
