package picker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/offer"
	"stiny/game/session"
	"stiny/game/ui"
)

// measureWorkload finds in the background how much a seat asks of a model, which its cost follows from.
func (d *dialog) measureWorkload() {
	options := d.Settings.Match
	d.Jobs.Start(func() func() {
		workload, err := options.Workload(d.Seat.ID)
		return func() {
			d.Toasts.Complain(err)
			if err == nil {
				d.workload = &workload
			}
		}
	})
}

func (d *dialog) seatsToFill() int {
	if d.wholeTeam {
		return d.TeamSize
	}
	return 1
}

// likelyCost is what the seats being filled are likely to cost in one match, or else the errand.
func (d *dialog) likelyCost(m offer.Model) engine.Money {
	if d.Errand != nil {
		return session.CallCost(d.Errand.PromptBytes, m.Spec.ModelOptions(), m.Tariff) * engine.Money(d.Errand.Calls)
	}
	return d.workload.Likely(m.Spec, m.Tariff) * engine.Money(d.seatsToFill())
}

// mayReachCap is true if a long match could be paused by its cap.
func (d *dialog) mayReachCap(m offer.Model) bool {
	longest := d.workload.Longest(m.Spec, m.Tariff) * engine.Money(d.seatsToFill())
	return longest+d.workload.Headroom(m.Spec, m.Tariff) > d.Settings.Match.Budget
}

// capWarning is empty for a model that fits under the cap even in a long match.
func (d *dialog) capWarning(m offer.Model) string {
	switch {
	case d.likelyCost(m) > d.Settings.Match.Budget:
		return locale.Text("picker.over_cap")
	case d.Errand == nil && d.mayReachCap(m):
		return locale.Text("picker.near_cap")
	}
	return ""
}

// listed returns the models that pass the filter, the cheapest first.
func (d *dialog) listed(models []offer.Model) []offer.Model {
	wanted := strings.ToLower(strings.TrimSpace(d.filter))
	var listed []offer.Model
	for _, m := range models {
		if strings.Contains(strings.ToLower(string(m.Spec.Model)), wanted) {
			listed = append(listed, m)
		}
	}
	slices.SortFunc(listed, func(a, b offer.Model) int {
		if byCost := cmp.Compare(d.likelyCost(a), d.likelyCost(b)); byCost != 0 {
			return byCost
		}
		return cmp.Compare(a.Spec.Model, b.Spec.Model)
	})
	return listed
}

func (d *dialog) priceHeading() string {
	if d.Errand != nil {
		return d.Errand.PriceHeading
	}
	return locale.Fill("picker.for_seats", locale.Args{Count: d.seatsToFill()})
}

func (d *dialog) showModels(u *ui.UI, r ui.Rect, o offer.Offer) {
	const rowHeight = 30
	if len(o.Models) == 0 || d.workload == nil {
		return
	}
	head := r.CutTop(34)
	u.Text(head.CutRight(210).Inset(6, 0), d.priceHeading(), ui.Small.At(ui.Right))
	perPage := max(int(r.H/rowHeight), 1)
	if len(o.Models) > perPage {
		u.Field(head.CutLeft(220).Inset(0, 2), ui.Field{ID: "filter", Hint: locale.Text("picker.filter"), Limit: 60}, &d.filter)
	}
	models := d.listed(o.Models)
	head = head.Inset(0, 2)
	from, to := d.modelPages.Show(u, &head, len(models), perPage)

	// A click on a model whose provider has no key says so.
	clickable := d.picking() && (o.State.Usable() || o.State == offer.NeedsKey)
	for _, m := range models[from:to] {
		row := r.CutTop(rowHeight).Inset(6, 0)
		u.Fill(ui.Rect{X: row.X, Y: row.Y, W: row.W, H: 1}, 0, ui.Line)
		if u.Row(ui.Sub("pick", m.Spec.Name()), row, d.current.Name() == m.Spec.Name(), clickable) {
			d.pick(m.Spec.Short())
		}
		d.showModel(u, row, m, o.State.Usable())
	}
}

func (d *dialog) showModel(u *ui.UI, r ui.Rect, m offer.Model, usable bool) {
	style := ui.Body
	if !usable {
		style = style.In(ui.Muted)
	}
	price := locale.Text("picker.free")
	if cost := d.likelyCost(m); cost > 0 {
		price = locale.Dollars(fmt.Sprintf("%.2f", max(cost.Dollars(), 0.01)))
	}
	u.Text(r.CutRight(64), price, style.At(ui.Right))
	if warning := d.capWarning(m); warning != "" {
		u.Text(r.CutRight(150), warning, ui.Small.In(ui.Accent).At(ui.Right))
	}
	u.Text(r, string(m.Spec.Model), style)
}
