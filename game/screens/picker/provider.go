package picker

import (
	"context"
	"strings"

	"stiny/ai/keys"
	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/game/locale"
	"stiny/game/offer"
	"stiny/game/screens"
	"stiny/game/session"
	"stiny/game/ui"
)

// survey finds out in the background what a provider offers, by [offer.AskLocal] or [offer.Ask].
func (d *dialog) survey(p provider.Provider, look func(context.Context, *roster.Models, provider.Provider) offer.Offer) {
	if d.asking[p.Name] {
		return
	}
	d.asking[p.Name] = true
	models := d.Settings.Match.Profile.Models
	d.Jobs.Start(func() func() {
		found := look(d.Jobs.Context(), models, p)
		return func() {
			d.asking[p.Name] = false
			d.offers[p.Name] = found
		}
	})
}

// showOffer is the page of one provider: what it still needs, its models, and those that it can download.
func (d *dialog) showOffer(u *ui.UI, r ui.Rect) {
	o, known := d.offers[d.chosen]
	if !known {
		return
	}
	head := r.CutTop(34)
	if o.State != offer.NeedsKey {
		again := ui.Button{ID: "look_again", Label: locale.Text("picker.look_again"), Disabled: d.asking[o.Name]}
		if u.Button(head.CutRight(130).Inset(0, 2), again) {
			d.survey(o.Provider, offer.Ask)
		}
	}
	u.Text(head, o.Title, ui.Heading)
	r.CutTop(4)
	if o.State == offer.Failed {
		u.Paragraph(&r, locale.Explain(o.Problem), ui.Body.In(screens.Red))
	} else {
		u.Paragraph(&r, adviceOn(o), ui.Body.In(ui.Muted))
	}
	r.CutTop(ui.Gap)
	if o.Key != "" && (!o.State.Usable() || !d.picking()) {
		d.showKeyField(u, r.CutTop(32), o)
		r.CutTop(ui.Gap)
	}
	if o.PriceList != "" || o.Unpriced > 0 {
		d.showPriceNote(u, r.CutBottom(30), o)
	}
	if len(o.Downloads) > 0 {
		d.showDownloads(u, &r, o)
	}
	d.showModels(u, r, o)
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
		return locale.Explain(o.Problem)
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

func (d *dialog) showKeyField(u *ui.UI, r ui.Rect, o offer.Offer) {
	button := r.CutRight(130)
	r.CutRight(ui.Gap)
	field := ui.Field{ID: ui.Sub("key", o.Name), Hint: locale.Text("settings.paste"), Limit: 400, Secret: true}
	entered := u.Entered(field.ID)
	u.Field(r, field, &d.key)
	key := strings.TrimSpace(d.key)
	clicked := u.Button(button, ui.Button{
		ID:       ui.Sub("keep", o.Name),
		Label:    locale.Text("picker.use_key"),
		Tip:      locale.Text("picker.use_key_tip"),
		Primary:  true,
		Disabled: key == "",
	})
	if key != "" && (clicked || entered) {
		d.useKey(o, key)
	}
}

func (d *dialog) useKey(o offer.Offer, key string) {
	d.Toasts.Tell(locale.Text("settings.testing"))
	d.Jobs.Start(func() func() {
		inKeyring, err := offer.UseKey(d.Jobs.Context(), o.Provider, key)
		return func() {
			d.Toasts.Report(err, whereKeyIsKept(o, inKeyring))
			if err != nil {
				return
			}
			d.key = ""
			if o.Name == d.awaited && d.Dialogs.IsOpen(d) {
				d.Dialogs.CloseFrom(d)
				d.goOn()
				return
			}
			d.survey(o.Provider, offer.Ask)
		}
	})
}

func whereKeyIsKept(o offer.Offer, inKeyring bool) string {
	switch {
	case o.KeySource == keys.Environment:
		return locale.Fill("settings.key_outranked", locale.Args{Text: string(o.Key)})
	case inKeyring:
		return locale.Text("settings.key_kept")
	}
	return locale.Text("settings.key_held")
}

func (d *dialog) showPriceNote(u *ui.UI, r ui.Rect, o offer.Offer) {
	if o.PriceList != "" {
		refresh := ui.Button{ID: "refresh_prices", Label: locale.Text("picker.refresh"), Tip: locale.Text("picker.refresh_tip")}
		if u.Button(r.CutRight(170), refresh) {
			d.refreshPrices(o.Provider)
		}
	}
	var notes []string
	for _, m := range o.Models {
		if !m.AsOf.IsZero() {
			day := m.AsOf.Format(locale.Text("number.date"))
			notes = append(notes, locale.Fill("picker.prices_of", locale.Args{Text: m.Source, Other: day}))
			break
		}
	}
	if o.Unpriced > 0 {
		notes = append(notes, locale.Fill("picker.unpriced", locale.Args{Count: o.Unpriced}))
	}
	u.Text(r, strings.Join(notes, " "), ui.Small)
}

func (d *dialog) refreshPrices(shown provider.Provider) {
	d.Toasts.Tell(locale.Text("picker.refreshing"))
	home := d.Settings.Match.Home
	d.Jobs.Start(func() func() {
		err := session.RefreshPrices(d.Jobs.Context(), home)
		return func() {
			if err == nil {
				err = d.Settings.ReloadProfile()
			}
			d.Toasts.Report(err, locale.Text("picker.refreshed"))
			d.survey(shown, offer.Ask)
		}
	})
}
