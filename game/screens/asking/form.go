package asking

import (
	"slices"
	"strconv"

	"stiny/game/ask"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/ui"
)

var offeredSamples = []int{1, ask.DefaultSamples, 10, 20}

// mostPlayers is how many the list has room for.
const mostPlayers = 6

func (d *dialog) Show(u *ui.UI) {
	if d.situation == nil {
		d.showReading(u)
		return
	}
	r := d.Dialogs.Sheet(u, locale.Fill("ask.title", locale.Args{Who: d.seat.Name, Turn: d.report.Turn}), 960, 600)
	d.showForm(u, r.CutLeft(240))
	u.Fill(r.CutLeft(33).Centre(1, r.H), 0, ui.Line)
	d.showReport(u, r)
}

func (d *dialog) showReading(u *ui.UI) {
	r := d.Dialogs.Sheet(u, d.seat.Name, 560, 200)
	if d.failure != nil {
		u.Paragraph(&r, screens.Explain(d.failure), ui.Body)
	} else {
		u.Paragraph(&r, locale.Text("ask.reading"), ui.Body)
	}
}

func (d *dialog) showForm(u *ui.UI, r ui.Rect) {
	busy := d.underWay != nil
	d.showPlayers(u, &r, busy)
	d.showAction(u, r.CutBottom(36))
	r.CutBottom(ui.Gap)
	note := d.note()
	noteRoom := r.CutBottom(u.Height(note, r.W, ui.Body))
	u.Paragraph(&noteRoom, note, ui.Body)
	r.CutBottom(ui.Margin)
	samples := d.samples
	if ui.Choose(u, r.CutBottom(28), "samples", &samples, strconv.Itoa, offeredSamples...) && !busy {
		d.samples = samples
		d.price()
	}
	u.Text(r.CutBottom(22), locale.Text("ask.samples"), ui.Small)
}

func (d *dialog) showPlayers(u *ui.UI, r *ui.Rect, busy bool) {
	row := func() ui.Rect { return r.CutTop(34).Inset(0, 2) }
	for i, player := range slices.Clone(d.players) {
		tip := player.Short() + "\n" + locale.Text("ask.remove")
		listed := ui.Button{ID: ui.Sub("asked", i), Label: "×  " + player.Short(), Tip: tip, Chosen: true, Disabled: busy}
		if u.Button(row(), listed) {
			d.players = slices.Delete(d.players, i, i+1)
			d.price()
		}
	}
	if len(d.players) >= mostPlayers {
		return
	}
	if u.Button(row(), ui.Button{ID: "add_player", Label: locale.Text("ask.add"), Disabled: busy}) {
		d.pickPlayer()
	}
	recorded, canBeAsked := d.situation.RecordedPlayer()
	if !canBeAsked || d.has(recorded.Spec) {
		return
	}
	label := locale.Fill("ask.add_recorded", locale.Args{Who: screens.PlayerName(recorded.String())})
	if u.Button(row(), ui.Button{ID: "add_recorded", Label: label, Tip: recorded.String(), Disabled: busy}) {
		d.add(recorded)
	}
}

// showAction offers to spend only beside the price of the present choice.
func (d *dialog) showAction(u *ui.UI, r ui.Rect) {
	if d.underWay != nil {
		if u.Button(r.CutRight(90), ui.Button{ID: "stop_asking", Label: locale.Text("ask.stop")}) {
			d.underWay.Stop()
		}
		r.CutRight(ui.Gap)
		u.Meter(r, d.underWay.Progress())
		return
	}
	isPriced := d.offer != nil && d.offer.err == nil
	if u.Button(r, ui.Button{ID: "put", Label: locale.Text("ask.put"), Primary: true, Disabled: !isPriced}) {
		d.put()
	}
}

// note says what the choice may cost.
func (d *dialog) note() string {
	switch {
	case len(d.players) == 0:
		return locale.Text("ask.choose")
	case d.offer == nil:
		return "…"
	case d.offer.err != nil:
		return screens.Explain(d.offer.err)
	case d.offer.estimate.Longest == 0:
		return locale.Text("ask.free")
	}
	e := d.offer.estimate
	profile := d.Settings.Match.Profile
	note := locale.Fill("ask.estimate", locale.Args{Text: profile.InBothCurrencies(e.Likely), Other: locale.Money(e.Longest)})
	note += " " + locale.Fill("ask.cap", locale.Args{Text: locale.Money(min(e.Cap, e.Left))})
	if e.Tight {
		note += " " + locale.Text("ask.tight")
	}
	return note
}
