package screen

import (
	"cmp"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/notebook"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

const (
	// besideName is the room of a guest's face and mark, and leastNameWidth that of their fate under their name.
	besideName     = 104
	leastNameWidth = 72
	leastRowHeight = 34
	chipHeight     = 16
	chipPadding    = 4
	chipGap        = 3
	markWidth      = 58
)

// notebookDialog is the grid of guests by days.
type notebookDialog struct {
	screen *matchScreen
	view   *castle.View
	book   *notebook.Notebook
	// picked is the guest whose every mention is lit, if any.
	picked engine.SeatID
	// rows are laid out once for each size of the window.
	rows       *form
	laidOutFor ui.Rect
	// headWidth is that of the column of names.
	headWidth float32
}

// chip is an entry, worded and placed within its cell.
type chip struct {
	notebook.Entry
	words string
	style ui.Style
	box   ui.Rect
}

func (s *matchScreen) openNotebook(view *castle.View) {
	s.match.Dialogs.Open(&notebookDialog{screen: s, view: view, book: notebook.Of(view)})
}

func (d *notebookDialog) Show(u *ui.UI) {
	s := d.screen
	r := u.Dialog(min(u.Screen.W-ui.Margin, 1320), min(u.Screen.H-ui.Margin, 780)).Inset(-8, -10)
	head := r.CutTop(30)
	if u.Button(head.CutRight(84), ui.Button{ID: "back", Label: locale.Text("app.back"), Shortcuts: []controls.Action{controls.Notebook}}) {
		s.match.Dialogs.Close()
	}
	title := locale.Text("notebook.title")
	u.Text(head.CutLeft(u.Width(title, ui.Heading)+2*ui.Margin), title, ui.Heading)
	showLegend(u, head)
	help := locale.Text("notebook.help")
	if s.rules.HasTraces() {
		odds := locale.Args{Count: s.rules.WrongCloakPercent, Turn: s.rules.WrongStepsPercent, Last: s.rules.WrongSleeperPercent}
		showFootnote(u, &r, locale.Fill("notebook.odds", odds)+" "+help, ui.Small)
		showFootnote(u, &r, locale.Text("notebook.cloak_rule")+" "+locale.Text("notebook.clash_rule"), ui.Small.In(ui.Ink))
	} else {
		showFootnote(u, &r, help, ui.Small)
	}
	d.headWidth = besideName + max(u.Width(s.longestName(u), ui.Strong), leastNameWidth)
	d.showDays(u, r.CutTop(26))
	if r != d.laidOutFor {
		d.rows = d.grid(u, r.W)
		d.laidOutFor = r
	}
	d.rows.show("notebook.page", r)
}

// showFootnote cuts its room from the bottom of r.
func showFootnote(u *ui.UI, r *ui.Rect, words string, style ui.Style) {
	foot := r.CutBottom(u.Height(words, r.W, style))
	u.Paragraph(&foot, words, style)
	r.CutBottom(formGap)
}

func showLegend(u *ui.UI, r ui.Rect) {
	hearsay := castle.Grounds{Witness: castle.Bruno.ID}
	ownLie := notebook.Entry{Kind: notebook.Named, Grounds: hearsay, Disclosure: notebook.Forged}
	samples := []chip{
		{words: locale.Text("notebook.confirmed"), Entry: notebook.Entry{Kind: notebook.Votes}},
		{words: locale.Text("notebook.noticed"), Entry: notebook.Entry{Kind: notebook.Testifies}},
		{words: locale.Text("notebook.claimed"), Entry: notebook.Entry{Kind: notebook.Testifies, Grounds: hearsay}},
		{words: locale.Text("chip_witness.forged"), Entry: ownLie},
		{words: locale.Text("notebook.against"), Entry: notebook.Entry{Kind: notebook.Lied}},
		{words: locale.Text("notebook.vindicated"), Entry: notebook.Entry{Kind: notebook.Votes, Vindicated: true}},
	}
	for _, sample := range samples {
		sample.style = chipStyle(sample.Entry)
		width := u.Width(sample.words, sample.style) + 2*chipPadding
		showChip(u, r.CutLeft(width).Centre(width, chipHeight), sample, false)
		r.CutLeft(ui.Gap)
	}
}

// columnWidth shares a row among the days so far.
func (d *notebookDialog) columnWidth(rowWidth float32) float32 {
	return (rowWidth - d.headWidth) / float32(d.view.Day)
}

// showDays heads each column with its day, and with the night's victim.
func (d *notebookDialog) showDays(u *ui.UI, r ui.Rect) {
	width := d.columnWidth(r.W)
	r.CutLeft(d.headWidth)
	for day := 1; day <= d.view.Day; day++ {
		cell := r.CutLeft(width).Inset(chipGap, 0)
		u.Text(cell.CutLeft(u.Width(dayName(day), ui.Section)+ui.Gap), dayName(day), ui.Section)
		switch victim := d.view.Record.VictimOn(day); {
		case victim != "":
			d.showVictim(u, cell, victim)
		case day > 1:
			u.Text(cell, locale.Text("notebook.no_victim"), ui.Small)
		}
	}
}

// showVictim adds their wing, if there is room.
func (d *notebookDialog) showVictim(u *ui.UI, r ui.Rect, victim engine.SeatID) {
	words := "† " + d.screen.nameOf(victim)
	withWing := words + ", " + locale.Name("side", d.view.Record.Beds[victim])
	if d.screen.rules.HasTraces() && u.Width(withWing, ui.Body) <= r.W {
		words = withWing
	}
	u.Text(r, words, ui.Body)
}

func (d *notebookDialog) grid(u *ui.UI, width float32) *form {
	f := &form{u: u, width: width}
	var everyone []engine.SeatID
	for _, guest := range d.view.People {
		everyone = append(everyone, guest.ID)
	}
	for _, group := range notebook.ByWing(d.view.Record, everyone) {
		if group.Wing != "" {
			d.addWing(f, group.Wing)
		}
		for _, seat := range group.Guests {
			entriesOn := func(day int) []notebook.Entry { return d.book.OfGuest(seat, day) }
			d.addRow(f, ui.ID(seat), leastRowHeight-formGap, entriesOn, func(r ui.Rect) { d.showName(u, r, *d.view.Figure(seat)) })
		}
	}
	return f
}

func (d *notebookDialog) addWing(f *form, wing castle.Wing) {
	entriesOn := func(day int) []notebook.Entry { return d.book.OfWing(wing, day) }
	d.addRow(f, ui.ID(wing), chipHeight, entriesOn, func(r ui.Rect) {
		f.u.Fill(r.Inset(0, -2), 3, ui.Ink.Fade(0.07))
		f.u.Text(r.Inset(chipPadding, 0), wingName(wing), ui.Section.Sized(12))
	})
}

// addRow is as tall as its fullest cell. ShowHead is given the whole row.
func (d *notebookDialog) addRow(f *form, id ui.ID, least float32, entriesOn func(day int) []notebook.Entry, showHead func(ui.Rect)) {
	u := f.u
	width := d.columnWidth(f.width)
	var height float32
	var chips []chip
	for day := 1; day <= d.view.Day; day++ {
		cell := ui.Rect{X: d.headWidth + width*float32(day-1), W: width}
		for _, c := range d.layOut(u, entriesOn(day), cell.Inset(chipGap, 0)) {
			chips = append(chips, c)
			height = max(height, c.box.Y+c.box.H)
		}
	}
	f.add(max(height, least), func(r ui.Rect) {
		showHead(r)
		top := r.Y + (r.H-height)/2
		u.Fill(ui.Rect{X: r.X, Y: r.Y + r.H + 2, W: r.W, H: 1}, 0, ui.Line)
		for day := range d.view.Day {
			u.Fill(ui.Rect{X: r.X + d.headWidth + width*float32(day) - 1, Y: r.Y - 2, W: 1, H: r.H + formGap}, 0, ui.Line)
		}
		for i, c := range chips {
			box := ui.Rect{X: r.X + c.box.X, Y: top + c.box.Y, W: c.box.W, H: c.box.H}
			showChip(u, box, c, d.picked != "" && c.Mentions(d.picked))
			if c.Grounds.Kind != "" && u.Zone(ui.Sub("chip."+id, i), box, false).Hovered {
				u.Tip(box, d.screen.explainEntry(c.Entry))
			}
		}
	})
}

// layOut runs the chips of a cell on like words. One that is wider than the cell wraps within itself.
func (d *notebookDialog) layOut(u *ui.UI, entries []notebook.Entry, cell ui.Rect) []chip {
	var chips []chip
	var x, y, lineHeight float32
	for _, entry := range entries {
		c := chip{Entry: entry, words: d.screen.describeEntry(entry), style: chipStyle(entry)}
		width := min(u.Width(c.words, c.style)+2*chipPadding+1, cell.W)
		if x > 0 && x+width > cell.W {
			x = 0
			y += lineHeight + 1
			lineHeight = 0
		}
		c.box = ui.Rect{X: cell.X + x, Y: y, W: width, H: u.Height(c.words, width-2*chipPadding, c.style)}
		x += width + chipGap
		lineHeight = max(lineHeight, c.box.H)
		chips = append(chips, c)
	}
	return chips
}

// chipStyle has hearsay in italics, what the viewer noticed in violet and what they made up in gold,
// and what tells against a guest in the traitors' colour.
func chipStyle(entry notebook.Entry) ui.Style {
	style := ui.Small.In(ui.Ink)
	switch source := entry.Source(); {
	case source == engine.Told:
		style.Font = ui.Italic
		style.Color = ui.Quote.Color
	case entry.Kind == notebook.Named || entry.Kind == notebook.Testifies || entry.Kind == notebook.Watched:
		style.Color = screens.Violet
	case entry.Kind == notebook.Accuses || entry.Kind == notebook.Defends:
		style.Color = ui.Muted
	}
	if entry.TellsAgainst() && (entry.Kind != notebook.Named || entry.Source() == engine.Told) {
		style.Color = lieColor
	}
	switch {
	case entry.Disclosure == notebook.Forged:
		style.Color = ui.Accent
	case entry.Vindicated:
		style.Color = screens.TeamColor(castle.Faithful)
	case entry.Discredited:
		style.Color = ui.Dim
	}
	return style
}

// showChip fills what is confirmed or noticed, and leaves hearsay hollow. Testimony that cannot be true is struck out.
func showChip(u *ui.UI, box ui.Rect, c chip, lit bool) {
	if c.Source() == engine.Told {
		u.Outline(box, 4, c.style.Color.Fade(0.35))
	} else {
		u.Fill(box, 4, c.style.Color.Fade(0.13))
	}
	if lit {
		u.Outline(box, 4, ui.Accent)
	}
	inside := box.Inset(chipPadding, 0)
	if c.Refuted {
		u.Fill(ui.Rect{X: inside.X, Y: inside.Y + chipHeight/2, W: inside.W, H: 1}, 0, c.style.Color)
	}
	u.Paragraph(&inside, c.words, c.style)
}

// showName has the guest's face, name and fate, and the button of the player's mark.
func (d *notebookDialog) showName(u *ui.UI, row ui.Rect, guest castle.Figure) {
	s := d.screen
	r := row.CutLeft(d.headWidth - ui.Gap)
	r = r.CutTop(leastRowHeight - formGap)
	if canMark(d.view, guest) {
		mark := s.marks[guest.ID]
		room := r.CutRight(markWidth).Centre(markWidth, 20)
		if u.Zone(ui.Sub("mark", guest.ID), room, true).Clicked {
			s.marks.Change(guest.ID)
		}
		showMark(u, room, mark)
		r.CutRight(2)
	}
	if u.Row(ui.Sub("pick", guest.ID), r, guest.ID == d.picked, true) {
		d.picked = toggled(d.picked, guest.ID)
	}
	name := s.showFace(u, r.CutLeft(28).Centre(28, 28), guest)
	r.CutLeft(6)
	note := describeFate(guest)
	if guest.ID == d.view.Viewer {
		note = cmp.Or(note, locale.Text("hud.you"))
	}
	if note != "" {
		u.Text(r.CutBottom(13), note, ui.Small)
	}
	u.Text(r, guest.Name, name)
}

// canMark is true of a guest who is still in, and whose role the viewer does not know.
func canMark(view *castle.View, guest castle.Figure) bool {
	isUnknown := guest.Team == "" || view.Team == castle.Traitors && guest.Team == castle.Faithful
	return guest.Fate == nil && isUnknown
}

// showMark is hollow and in italics, since it is only an opinion.
func showMark(u *ui.UI, r ui.Rect, mark notebook.Mark) {
	colors := map[notebook.Mark]ui.Color{
		notebook.Unmarked: ui.Dim,
		notebook.Trust:    screens.TeamColor(castle.Faithful),
		notebook.Doubt:    ui.Accent,
		notebook.Traitor:  screens.TeamColor(castle.Traitors),
	}
	u.Outline(r, 9, colors[mark])
	u.Text(r, locale.Name("mark", cmp.Or(mark, "none")), ui.Quote.Sized(11.5).In(colors[mark]).At(ui.Middle))
}
