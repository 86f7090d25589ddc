package districts

import (
	"slices"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

const (
	cardColumns, cardRows = 2, 3
	cardsPerPage          = cardColumns * cardRows
	cardHeight            = 132
	// removeSide is that of the button in the corner of a card.
	removeSide = 22
)

// card is one map of the chooser.
type card struct {
	// name is that of its file, or of a built-in board.
	name string
	// notDownloaded marks a map of the real content that is not installed.
	notDownloaded bool
	removable     bool
	// opening is true from the time that it was first shown. Then either district or problem comes.
	opening  bool
	district *district.District
	problem  error
	preview  Preview
}

type chooser struct {
	Services
	cards []*card
	pages ui.Pager
	// missing is what a map that is not downloaded needs.
	missing []content.GroupStatus
}

// OpenChooser opens the list of maps, on the page of the chosen one.
func (s Services) OpenChooser() {
	c := &chooser{Services: s}
	s.Dialogs.Open(c)
	c.list()
}

func (c *chooser) list() {
	home := c.Settings.Match.Home
	hosts := c.mapHosts()
	current := c.Settings.Match.District
	c.Jobs.Start(func() func() {
		cards := cardsOf(home, current)
		missing := missingMapContent(home, hosts)
		return func() {
			c.missing = missing
			c.cards = cards
			c.pages.TurnTo(slices.IndexFunc(cards, func(listed *card) bool { return listed.district == current }), cardsPerPage)
		}
	})
}

// cardsOf puts the maps that can be played first. The current one is not opened again, and may be a file that is not installed.
// It reads files, so it is for the background.
func cardsOf(home content.Home, current *district.District) []*card {
	installed := home.Maps()
	names := slices.Clone(installed)
	if !slices.Contains(names, current.Name) {
		names = slices.Insert(names, 0, current.Name)
	}
	var cards []*card
	for _, name := range names {
		listed := &card{name: name, removable: slices.Contains(installed, name) && !isBuiltIn(home, name)}
		if name == current.Name {
			listed.opening = true
			listed.district = current
		}
		cards = append(cards, listed)
	}
	for _, site := range screens.RealSites() {
		if !slices.Contains(names, site.Name) {
			cards = append(cards, &card{name: site.Name, notDownloaded: true})
		}
	}
	return cards
}

func isBuiltIn(home content.Home, name string) bool {
	return slices.ContainsFunc(builtin.Boards, func(board builtin.Board) bool { return home.BoardName(board) == name })
}

func (c *chooser) Show(u *ui.UI) {
	r := c.Dialogs.Sheet(u, locale.Text("maps.title"), 900, 570)
	foot := r.CutBottom(40)
	from, to := c.pages.Show(u, &foot, len(c.cards), cardsPerPage)
	width := (r.W+ui.Margin)/cardColumns - ui.Margin
	var row ui.Rect
	for i, shown := range c.cards[from:to] {
		if i%cardColumns == 0 {
			row = r.CutTop(cardHeight)
			r.CutTop(ui.Margin)
		}
		c.showCard(u, row.CutLeft(width), shown)
		row.CutLeft(ui.Margin)
	}

	if u.Button(foot.CutLeft(250), ui.Button{ID: "own_place", Label: locale.Text("menu.own_place"), Primary: true}) {
		c.OpenPlaceForm()
	}
	notes := foot.Inset(ui.Margin, 4)
	u.Text(notes.CutTop(notes.H/2), locale.Text("maps.drop"), ui.Small)
	u.Text(notes, locale.Text("maps.credit"), ui.Small.In(ui.Dim))
}

func (c *chooser) showCard(u *ui.UI, r ui.Rect, shown *card) {
	if !shown.opening && !shown.notDownloaded {
		c.open(shown)
	}
	d := shown.district
	frame := ui.Button{ID: ui.Sub("map", shown.name), Chosen: d == c.Settings.Match.District, Disabled: d == nil && !shown.notDownloaded}
	switch clicked := u.Button(r, frame); {
	case clicked && shown.notDownloaded:
		c.offerRealMaps(shown.name, c.missing)
	case clicked:
		c.Toasts.Complain(c.Settings.ChooseMap(shown.name, d))
		c.Dialogs.CloseFrom(c)
	}
	r = r.Inset(10, 10)
	c.showRemove(u, r, shown)
	switch {
	case d != nil:
		shown.preview.show(u, r, c.Jobs, d)
		c.showAddHeights(u, r, shown)
	case shown.notDownloaded:
		c.showDownloadSize(u, cutPlan(u, &r), shown)
		showHeading(u, &r, locale.Name("map_title", shown.name), locale.Text("maps.not_downloaded"))
		u.Paragraph(&r, locale.Name("map_about", shown.name), ui.Small)
	case shown.problem != nil:
		showHeading(u, &r, shown.name, locale.Text("maps.damaged"))
		showScrolling(u, ui.Sub("problem", shown.name), r, screens.Explain(shown.problem), ui.Small)
	default:
		cutPlan(u, &r)
		u.Text(r, locale.Text("maps.opening"), ui.Small)
	}
}

func (c *chooser) open(shown *card) {
	shown.opening = true
	home := c.Settings.Match.Home
	c.Jobs.Start(func() func() {
		d, err := home.MapContext(c.Jobs.Context(), shown.name, nil)
		return func() {
			shown.district = d
			shown.problem = err
		}
	})
}

// showAddHeights offers them for a real map that is flat, in the corner of its card.
func (c *chooser) showAddHeights(u *ui.UI, r ui.Rect, shown *card) {
	if shown.district.Heights != nil || shown.district.Invented || c.Hosts.TerrainURL() == "" {
		return
	}
	button := ui.Button{ID: ui.Sub("heights", shown.name), Label: locale.Text("maps.add_heights")}
	foot := r.CutBottom(26)
	if u.Button(foot.CutRight(u.ButtonWidth(button.Label)), button) {
		c.offerServersHeights(shown.name, shown.district)
	}
}

// showDownloadSize fills the frame of a plan that is yet to come.
func (c *chooser) showDownloadSize(u *ui.UI, square ui.Rect, shown *card) {
	u.Fill(square, 2, ui.Accent.Fade(0.1))
	r := square.Centre(square.W, 64)
	u.Text(r.CutTop(42), "↓", ui.Body.Sized(36).In(ui.Accent).At(ui.Middle))
	u.Text(r, locale.Fill("maps.megabytes", locale.Args{Count: screens.Megabytes(c.missing...)}), ui.Strong.At(ui.Middle))
	// One download brings all the maps that are missing.
	if slices.ContainsFunc(c.cards, func(other *card) bool { return other != shown && other.notDownloaded }) {
		u.Text(square.CutBottom(26), locale.Text("maps.for_both"), ui.Small.At(ui.Middle))
	}
}

// showRemove puts its button in the corner of a card.
func (c *chooser) showRemove(u *ui.UI, r ui.Rect, shown *card) {
	top := r.CutTop(removeSide)
	button := ui.Button{ID: ui.Sub("remove", shown.name), Label: "×", Tip: locale.Text("maps.remove")}
	if !shown.removable || !u.Button(top.CutRight(removeSide), button) {
		return
	}
	title := shown.name
	if shown.district != nil {
		title = screens.MapTitle(shown.district)
	}
	c.Dialogs.Confirm(locale.Fill("maps.remove_question", locale.Args{Place: title}), func() { c.remove(shown) })
}

// remove puts the next match on the default map, if it was to be on this one.
func (c *chooser) remove(shown *card) {
	home := c.Settings.Match.Home
	c.Jobs.Start(func() func() {
		removed, err := home.RemoveMap(shown.name)
		if err != nil {
			return func() { c.Toasts.Complain(err) }
		}
		// The menu tells of a Lhotka that cannot be opened, and the practice district stands in for it.
		fallback, _ := home.DefaultMap()
		return func() {
			c.Toasts.Tell(locale.Fill("maps.removed", locale.Args{Text: removed.KeptAs}))
			if shown.district == c.Settings.Match.District {
				c.Toasts.Complain(c.Settings.ChooseMap(fallback.Name, fallback))
			}
			c.Removed()
			c.list()
		}
	})
}
