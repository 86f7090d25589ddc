package window

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"stiny/ai/keys"
	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/offer"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/game/ui"
)

// look finds out in the background what a provider offers.
func (p *picker) look(a *app, at provider.Provider, survey func(context.Context, *roster.Models, provider.Provider) offer.Offer) {
	if p.asking[at.Name] {
		return
	}
	p.asking[at.Name] = true
	desk := a.Match.Profile.Models
	a.later(func() func() {
		found := survey(a.ctx, desk, at)
		return func() {
			p.asking[at.Name] = false
			p.offers[at.Name] = found
		}
	})
}

// showOffer is the page of one provider: what it still needs, its models, and those that it can download.
func (p *picker) showOffer(a *app, r ui.Rect) {
	u := a.ui
	o, known := p.offers[p.chosen]
	if !known {
		return
	}
	head := r.CutTop(34)
	again := ui.Button{ID: "look_again", Label: locale.Text("picker.look_again"), Disabled: p.asking[o.Name]}
	if o.State != offer.NeedsKey && u.Button(head.CutRight(130).Inset(0, 2), again) {
		p.look(a, o.Provider, offer.Ask)
	}
	u.Text(head, o.Title, ui.Heading)
	r.CutTop(4)
	if o.State == offer.Failed {
		u.Paragraph(&r, o.Problem.Error(), ui.Body.In(ui.Color(stage.Red)))
	} else {
		u.Paragraph(&r, adviceOn(o), ui.Body.In(ui.Muted))
	}
	r.CutTop(ui.Gap)
	if o.Key != "" && (!o.State.Usable() || p.picked == nil) {
		p.showKeyField(a, r.CutTop(32), o)
		r.CutTop(ui.Gap)
	}
	if o.PriceList != "" || o.Unpriced > 0 {
		p.showPriceNote(a, r.CutBottom(30), o)
	}
	if len(o.Downloads) > 0 {
		p.showDownloads(a, &r, o)
	}
	p.showModels(a, r, o)
}

func adviceOn(o offer.Offer) string {
	args := locale.Args{Who: o.Title, Text: o.Page, Other: string(o.Key)}
	switch {
	case o.State == offer.NeedsKey && o.Page != "":
		return locale.Fill("picker.needs_key", args)
	case o.State == offer.NeedsKey:
		return locale.Fill("picker.needs_own_key", args)
	case o.State == offer.NotRunning && o.Free && o.Page != "":
		return locale.Fill("picker.not_running", args)
	case o.State == offer.NotRunning:
		return o.Problem.Error()
	case o.State == offer.NoModels && o.Unpriced > 0:
		return locale.Text("picker.none_priced")
	case o.State == offer.NoModels:
		return locale.Fill("picker.no_models", args)
	case o.KeySource == keys.Environment:
		return locale.Fill("picker.key_in_environment", args)
	case o.KeySource == keys.Keyring:
		return locale.Text("picker.key_in_keyring")
	case o.KeySource == keys.Memory:
		return locale.Text("picker.key_in_memory")
	case o.Free:
		return locale.Text("picker.runs_free")
	}
	return locale.Text("picker.no_key_needed")
}

func (p *picker) showKeyField(a *app, r ui.Rect, o offer.Offer) {
	u, id := a.ui, ui.ID(o.Name)
	use := r.CutRight(130)
	r.CutRight(ui.Gap)
	entered := u.Entered("key." + id)
	u.Field(r, ui.Field{ID: "key." + id, Hint: locale.Text("settings.paste"), Limit: 400, Secret: true}, &p.key)
	key := strings.TrimSpace(p.key)
	button := ui.Button{ID: "keep." + id, Label: locale.Text("picker.use_key"), Tip: locale.Text("picker.use_key_tip"), Primary: true, Disabled: key == ""}
	if !u.Button(use, button) && !entered || key == "" {
		return
	}
	a.tell(locale.Text("settings.testing"))
	a.later(func() func() {
		inKeyring, err := offer.UseKey(a.ctx, o.Provider, key)
		return func() {
			a.report(err, keyVerdict(o, inKeyring))
			if err == nil {
				p.key = ""
				p.look(a, o.Provider, offer.Ask)
			}
		}
	})
}

func keyVerdict(o offer.Offer, inKeyring bool) string {
	switch {
	case o.KeySource == keys.Environment:
		return locale.Fill("settings.key_outranked", locale.Args{Text: string(o.Key)})
	case inKeyring:
		return locale.Text("settings.key_kept")
	}
	return locale.Text("settings.key_held")
}

func (p *picker) showPriceNote(a *app, r ui.Rect, o offer.Offer) {
	fetch := ui.Button{ID: "refresh_prices", Label: locale.Text("picker.refresh"), Tip: locale.Text("picker.refresh_tip")}
	if o.PriceList != "" && a.ui.Button(r.CutRight(170), fetch) {
		p.refreshPrices(a, o.Provider)
	}
	var notes []string
	if i := slices.IndexFunc(o.Models, func(m offer.Model) bool { return !m.AsOf.IsZero() }); i >= 0 {
		notes = append(notes, locale.Fill("picker.prices_of", locale.Args{Text: o.Models[i].Source, Other: o.Models[i].AsOf.Format(time.DateOnly)}))
	}
	if o.Unpriced > 0 {
		notes = append(notes, locale.Fill("picker.unpriced", locale.Args{Count: o.Unpriced}))
	}
	a.ui.Text(r, strings.Join(notes, " "), ui.Small)
}

func (p *picker) refreshPrices(a *app, shown provider.Provider) {
	a.tell(locale.Text("picker.refreshing"))
	home := a.Match.Home
	a.later(func() func() {
		err := session.RefreshPrices(a.ctx, home)
		return func() {
			if err == nil {
				err = a.reopenProfile()
			}
			a.report(err, locale.Text("picker.refreshed"))
			p.look(a, shown, offer.Ask)
		}
	})
}

func (p *picker) seats() int {
	if p.wholeTeam {
		return p.teamSize
	}
	return 1
}

// matchCost is what the seats being filled are likely to cost in one match.
func (p *picker) matchCost(m offer.Model) engine.Money {
	return p.workload.Likely(m.Spec, m.Tariff) * engine.Money(p.seats())
}

// showModels lists the cheapest first.
func (p *picker) showModels(a *app, r ui.Rect, o offer.Offer) {
	const rowHeight = 30
	if len(o.Models) == 0 || p.workload == nil {
		return
	}
	u, head := a.ui, r.CutTop(34)
	u.Text(head.CutRight(210).Inset(6, 0), locale.Fill("picker.for_seats", locale.Args{Count: p.seats()}), ui.Small.At(ui.Right))
	perPage := max(int(r.H/rowHeight), 1)
	if len(o.Models) > perPage {
		u.Field(head.CutLeft(220).Inset(0, 2), ui.Field{ID: "filter", Hint: locale.Text("picker.filter"), Limit: 60}, &p.filter)
	}
	models := slices.DeleteFunc(slices.Clone(o.Models), func(m offer.Model) bool {
		return !strings.Contains(strings.ToLower(string(m.Spec.Model)), strings.ToLower(strings.TrimSpace(p.filter)))
	})
	slices.SortFunc(models, func(x, y offer.Model) int {
		return cmp.Or(cmp.Compare(p.matchCost(x), p.matchCost(y)), cmp.Compare(x.Spec.Model, y.Spec.Model))
	})
	head = head.Inset(0, 2)
	from, to := p.modelPages.turn(u, &head, len(models), perPage)
	// A click on a model whose provider has no key says so.
	canPick := p.picked != nil && (o.State.Usable() || o.State == offer.NeedsKey)
	for _, m := range models[from:to] {
		row := r.CutTop(rowHeight).Inset(6, 0)
		u.Fill(ui.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, 0, ui.Line)
		if u.Row("pick."+ui.ID(m.Spec.Name()), row, p.current.Name() == m.Spec.Name(), canPick) {
			p.pick(a, m.Spec.Short())
		}
		p.showModel(a, row, m, o.State.Usable())
	}
}

func (p *picker) showModel(a *app, r ui.Rect, m offer.Model, usable bool) {
	u, style := a.ui, ui.Body
	if !usable {
		style = style.In(ui.Muted)
	}
	cost := p.matchCost(m)
	price := locale.Text("picker.free")
	if cost > 0 {
		price = fmt.Sprintf("$%.2f", max(cost.Dollars(), 0.01))
	}
	u.Text(r.CutRight(64), price, style.At(ui.Right))
	if p.workload.Longest(m.Spec, m.Tariff)*engine.Money(p.seats())+p.workload.Headroom(m.Spec, m.Tariff) > a.Match.Budget {
		u.Text(r.CutRight(150), locale.Text("picker.over_cap"), ui.Small.In(ui.Accent).At(ui.Right))
	}
	u.Text(r, string(m.Spec.Model), style)
}
