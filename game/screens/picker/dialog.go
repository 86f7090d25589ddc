package picker

import (
	"strings"

	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/game/locale"
	"stiny/game/offer"
	"stiny/game/screens"
	"stiny/game/session"
	"stiny/game/ui"
)

// botsPage stands for the page of the bots, where a provider's name is expected.
const botsPage provider.Name = ""

// dialog lists the providers on the left, and shows the page of one on the right.
type dialog struct {
	*Picker
	Request
	wholeTeam bool

	// current is who plays the seat now.
	current roster.Spec
	// chosen is the provider whose page is open.
	chosen provider.Name
	// offers has the providers that have been looked at, and asking those that are being asked.
	offers map[provider.Name]offer.Offer
	asking map[provider.Name]bool
	// workload is nil until it has been measured.
	workload *session.Workload

	// awaited is the provider whose key a match is waiting for, if any, and goOn opens that match.
	awaited provider.Name
	goOn    func()

	providerPages, modelPages ui.Pager
	// These are being typed.
	typedSpec, filter, key string
}

// picking is false if the dialog only sets providers up.
func (d *dialog) picking() bool { return d.Picked != nil }

func (d *dialog) Show(u *ui.UI) {
	r := d.Dialogs.Sheet(u, d.title(), 940, 600)
	if d.Seat.ID != "" {
		ui.Choose(u, r.CutTop(30), "team", &d.wholeTeam, d.scope, true, false)
		r.CutTop(ui.Margin)
	}
	if d.picking() {
		d.showSpecField(u, r.CutBottom(32))
		r.CutBottom(ui.Margin)
	}
	if d.noModelIsReady() {
		showWhatToGet(u, r.CutBottom(54))
		r.CutBottom(ui.Margin)
	}
	d.showProviders(u, r.CutLeft(240))
	u.Fill(r.CutLeft(33).Centre(1, r.H), 0, ui.Line)
	if d.chosen == botsPage {
		d.showBots(u, r)
	} else {
		d.showOffer(u, r)
	}
}

func (d *dialog) title() string {
	switch {
	case !d.picking():
		return locale.Text("settings.providers")
	case d.Errand != nil:
		return d.Errand.Title
	case d.Seat.Name == "":
		return locale.Text("arena.add")
	}
	return locale.Fill("picker.title", locale.Args{Who: d.Seat.Name})
}

func (d *dialog) scope(wholeTeam bool) string {
	if wholeTeam {
		return locale.Text("picker.team")
	}
	return locale.Fill("picker.alone", locale.Args{Who: d.Seat.Name})
}

// noModelIsReady is false until every provider has been looked at.
func (d *dialog) noModelIsReady() bool {
	for _, each := range d.providers() {
		if o, known := d.offers[each.Name]; !known || o.State.Usable() {
			return false
		}
	}
	return true
}

func showWhatToGet(u *ui.UI, r ui.Rect) {
	u.Fill(r, 7, ui.Accent.Fade(0.1))
	r = r.Inset(ui.Margin, 7)
	u.Text(r.CutTop(r.H/2), locale.Text("picker.get_local"), ui.Body)
	u.Text(r, locale.Text("picker.get_key"), ui.Body)
}

// tab is a line of the list of providers.
type tab struct {
	id             ui.ID
	title, status  string
	chosen, usable bool
}

func (d *dialog) showProviders(u *ui.UI, r ui.Rect) {
	const rowHeight = 38
	if d.picking() {
		bots := tab{id: "bots", title: locale.Text("picker.bots"), status: locale.Text("picker.free"), usable: true}
		bots.chosen = d.chosen == botsPage
		if bots.show(u, r.CutTop(rowHeight)) {
			d.chosen = botsPage
		}
	}
	providers := d.providers()
	perPage := int(r.H / rowHeight)
	if len(providers) > perPage {
		// The pager takes a row.
		perPage--
	}
	foot := r.CutBottom(30)
	from, to := d.providerPages.Show(u, &foot, len(providers), perPage)
	for _, each := range providers[from:to] {
		if d.tabOf(each).show(u, r.CutTop(rowHeight)) {
			d.turnTo(each)
		}
	}
}

func (d *dialog) tabOf(p provider.Provider) tab {
	t := tab{id: ui.Sub("provider", p.Name), title: p.Title, status: "…", chosen: d.chosen == p.Name}
	if o, known := d.offers[p.Name]; known {
		t.status = locale.Fill(locale.Of("offer", o.State), locale.Args{Count: len(o.Models)})
		t.usable = o.State.Usable()
	}
	return t
}

func (t tab) show(u *ui.UI, r ui.Rect) (clicked bool) {
	r = r.Inset(6, 0)
	clicked = u.Row(t.id, r, t.chosen, true)
	dot := r.CutLeft(18).Centre(9, 9)
	if t.usable {
		u.Fill(dot, 5, screens.Green)
	} else {
		u.Outline(dot, 5, ui.Muted)
	}
	u.Text(r.CutRight(u.Width(t.status, ui.Small)+ui.Gap), t.status, ui.Small.At(ui.Right))
	u.Text(r.Inset(4, 0), t.title, ui.Strong)
	return clicked
}

// turnTo opens a provider's page, and asks it what it has now.
func (d *dialog) turnTo(p provider.Provider) {
	if d.chosen != p.Name {
		d.chosen = p.Name
		d.modelPages = ui.Pager{}
		d.filter = ""
		// What was pasted for one provider must not be sent to another.
		d.key = ""
	}
	d.survey(p, offer.Ask)
}

func (d *dialog) askForKey(of provider.Provider) {
	d.turnTo(of)
	d.Toasts.Tell(locale.Fill("picker.paste_first", locale.Args{Who: of.Title}))
}

func (d *dialog) showBots(u *ui.UI, r ui.Rect) {
	u.Text(r.CutTop(34), locale.Text("picker.bots"), ui.Heading)
	u.Text(r.CutTop(26), locale.Text("picker.about_bots"), ui.Body.In(ui.Muted))
	r.CutTop(ui.Gap)
	game := d.Settings.Match.Rules.Game()
	if d.Errand != nil {
		game = d.Errand.Game
	}
	for _, name := range roster.BotsOf(game) {
		player := "bot:" + string(name)
		row := r.CutTop(48).Inset(6, 0)
		if u.Row(ui.Sub("pick", player), row, d.current.Name() == player, true) {
			d.pick(player)
		}
		u.TwoLines(row.Inset(0, 6), player, locale.Name("bot", name))
	}
}

func (d *dialog) showSpecField(u *ui.UI, r ui.Rect) {
	button := r.CutRight(96)
	r.CutRight(ui.Gap)
	u.Field(r, ui.Field{ID: "spec", Hint: locale.Text("picker.typed"), Limit: 300}, &d.typedSpec)
	if u.Button(button, ui.Button{ID: "use", Label: locale.Text("picker.use"), Disabled: d.typedSpec == ""}) {
		d.pick(d.typedSpec)
	}
}

// pick closes the dialog with a player, or says why that one cannot play.
func (d *dialog) pick(player string) {
	spec, err := roster.Parse(d.withProvider(player))
	if err != nil {
		d.Toasts.Complain(err)
		return
	}
	if spec.Kind == roster.Human {
		d.Toasts.Complain(locale.Error(locale.Text("picker.no_human")))
		return
	}
	if spec.Kind == roster.Outside {
		d.Toasts.Complain(locale.Error(locale.Text("picker.no_outside")))
		return
	}
	if spec.Kind == roster.Model {
		p, err := d.providers().Find(spec.Provider)
		if err != nil {
			d.Toasts.Complain(err)
			return
		}
		if p.LacksKey(p.Endpoint()) {
			d.askForKey(p)
			return
		}
	}
	d.Toasts.Tell("")
	d.Dialogs.Close()
	d.Picked(spec, d.wholeTeam)
}

// withProvider lets a model on the open page be typed as it is listed, without its provider.
func (d *dialog) withProvider(player string) string {
	name, _, _ := strings.Cut(strings.TrimSpace(player), "?")
	for _, m := range d.offers[d.chosen].Models {
		if string(m.Spec.Model) == name {
			return string(d.chosen) + ":" + strings.TrimSpace(player)
		}
	}
	return player
}
