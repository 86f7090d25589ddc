package window

import (
	"errors"
	"slices"

	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/offer"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/ui"
)

// picker chooses who plays a seat: a bot, or a model of any provider. With no seat to fill, it only sets providers up.
type picker struct {
	seat engine.Seat
	// teamSize is how many seats are filled if the whole team is.
	teamSize  int
	wholeTeam bool
	// picked is nil if there is no seat to fill.
	picked func(spec roster.Spec, wholeTeam bool)

	// current is who plays the seat now.
	current roster.Spec
	// chosen is the provider whose page is open, or empty for the bots.
	chosen provider.Name
	// offers has the providers that have been looked at, and asking those that are being asked.
	offers   map[provider.Name]offer.Offer
	asking   map[provider.Name]bool
	workload *session.Workload

	providerPages, modelPages pager
	typed, filter, key        string
}

func newPicker(a *app, seat engine.Seat, teamSize int, picked func(roster.Spec, bool)) *picker {
	p := &picker{
		seat: seat, teamSize: teamSize, wholeTeam: seat.Team != "" || seat.ID == "", picked: picked,
		offers: map[provider.Name]offer.Offer{}, asking: map[provider.Name]bool{},
	}
	options := a.Match
	if seat.ID != "" || seat.Team != "" {
		p.current = options.SpecOf(seat)
		p.chosen = p.current.Provider
	}
	a.later(func() func() {
		workload, err := options.Workload(seat.ID)
		return func() {
			a.complain(err)
			if err == nil {
				p.workload = &workload
			}
		}
	})
	for _, each := range options.Profile.Models.Providers {
		p.look(a, each, offer.Glance)
	}
	return p
}

// newProvidersPage is the picker with no seat to fill. Its prices are for half of the cast.
func newProvidersPage(a *app) *picker {
	p := newPicker(a, engine.Seat{}, len(a.Match.Cast())/2, nil)
	p.chosen = a.Match.Profile.Models.Providers[0].Name
	return p
}

func (p *picker) title() string {
	switch {
	case p.picked == nil:
		return locale.Text("settings.providers")
	case p.seat.Name == "":
		return locale.Text("arena.add")
	}
	return locale.Fill("picker.title", locale.Args{Who: p.seat.Name})
}

func (p *picker) show(a *app) {
	u := a.ui
	r := a.sheet(p.title(), 940, 600)
	if p.seat.ID != "" {
		choose(u, r.CutTop(30), "team", &p.wholeTeam, p.scope, true, false)
		r.CutTop(ui.Margin)
	}
	if p.picked != nil {
		p.showTyped(a, r.CutBottom(32))
		r.CutBottom(ui.Margin)
	}
	if p.nothingIsReady(a) {
		showWhatToGet(u, r.CutBottom(54))
		r.CutBottom(ui.Margin)
	}
	p.showProviders(a, r.CutLeft(240))
	u.Fill(r.CutLeft(33).Centre(1, r.H), 0, ui.Line)
	if p.chosen == "" {
		p.showBots(a, r)
	} else {
		p.showOffer(a, r)
	}
}

func (p *picker) scope(wholeTeam bool) string {
	if wholeTeam {
		return locale.Text("picker.team")
	}
	return locale.Fill("picker.alone", locale.Args{Who: p.seat.Name})
}

func (p *picker) nothingIsReady(a *app) bool {
	return !slices.ContainsFunc(a.Match.Profile.Models.Providers, func(each provider.Provider) bool {
		o, known := p.offers[each.Name]
		return !known || o.State.Usable()
	})
}

func showWhatToGet(u *ui.UI, r ui.Rect) {
	u.Fill(r, 7, ui.Accent.Fade(0.1))
	r = r.Inset(ui.Margin, 7)
	u.Text(r.CutTop(r.H/2), locale.Text("picker.get_local"), ui.Body)
	u.Text(r, locale.Text("picker.get_key"), ui.Body)
}

func (p *picker) showProviders(a *app, r ui.Rect) {
	const rowHeight = 38
	u, providers := a.ui, a.Match.Profile.Models.Providers
	if p.picked != nil && p.showTab(u, r.CutTop(rowHeight), "", locale.Text("picker.bots"), locale.Text("picker.free"), true) {
		p.chosen = ""
	}
	perPage := int(r.H / rowHeight)
	if len(providers) > perPage {
		perPage--
	}
	foot := r.CutBottom(30)
	from, to := p.providerPages.turnAs("providers", u, &foot, len(providers), perPage)
	for _, each := range providers[from:to] {
		o, known := p.offers[each.Name]
		status := "…"
		if known {
			status = locale.Fill(locale.Of("offer", o.State), locale.Args{Count: len(o.Models)})
		}
		if p.showTab(u, r.CutTop(rowHeight), each.Name, each.Title, status, o.State.Usable()) {
			p.turnTo(a, each)
		}
	}
}

func (p *picker) showTab(u *ui.UI, r ui.Rect, name provider.Name, title, status string, usable bool) bool {
	id := "provider." + ui.ID(name)
	if name == "" {
		id = "bots"
	}
	r = r.Inset(6, 0)
	clicked := u.Row(id, r, p.chosen == name, true)
	dot := r.CutLeft(18).Centre(9, 9)
	if usable {
		u.Fill(dot, 5, ui.Color(stage.Green))
	} else {
		u.Outline(dot, 5, ui.Muted)
	}
	u.Text(r.CutRight(u.Width(status, ui.Small)+ui.Gap), status, ui.Small.At(ui.Right))
	u.Text(r.Inset(4, 0), title, ui.Strong)
	return clicked
}

// turnTo opens a provider's page, and asks it what it has now.
func (p *picker) turnTo(a *app, chosen provider.Provider) {
	if p.chosen != chosen.Name {
		p.chosen = chosen.Name
		p.modelPages = pager{}
		p.filter = ""
		// What was pasted for one provider must not be sent to another.
		p.key = ""
	}
	p.look(a, chosen, offer.Ask)
}

// askForKey opens the page of a provider that has none.
func (p *picker) askForKey(a *app, of provider.Provider) {
	p.turnTo(a, of)
	a.tell(locale.Fill("picker.paste_first", locale.Args{Who: of.Title}))
}

func (p *picker) showBots(a *app, r ui.Rect) {
	u := a.ui
	u.Text(r.CutTop(34), locale.Text("picker.bots"), ui.Heading)
	u.Text(r.CutTop(26), locale.Text("picker.about_bots"), ui.Body.In(ui.Muted))
	r.CutTop(ui.Gap)
	for _, name := range roster.BotsOf(a.Match.Rules.Game()) {
		player := "bot:" + string(name)
		row := r.CutTop(48).Inset(6, 0)
		if u.Row("pick."+ui.ID(player), row, p.current.Name() == player, true) {
			p.pick(a, player)
		}
		showTwoLines(u, row.Inset(0, 6), player, locale.Text(locale.Of("bot", name)))
	}
}

func (p *picker) showTyped(a *app, r ui.Rect) {
	use := r.CutRight(96)
	r.CutRight(ui.Gap)
	a.ui.Field(r, ui.Field{ID: "spec", Hint: locale.Text("picker.typed"), Limit: 300}, &p.typed)
	if a.ui.Button(use, ui.Button{ID: "use", Label: locale.Text("picker.use"), Disabled: p.typed == ""}) {
		p.pick(a, p.typed)
	}
}

func (p *picker) pick(a *app, player string) {
	spec, err := roster.Parse(player)
	if err == nil && spec.Kind == roster.Human {
		err = errors.New(locale.Text("picker.no_human"))
	}
	if err == nil && spec.Kind == roster.Model {
		var chosen provider.Provider
		chosen, err = a.Match.Profile.Models.Providers.Find(spec.Provider)
		if err == nil && chosen.LacksKey(chosen.Endpoint()) {
			p.askForKey(a, chosen)
			return
		}
	}
	a.report(err, "")
	if err == nil {
		a.close()
		p.picked(spec, p.wholeTeam)
	}
}
