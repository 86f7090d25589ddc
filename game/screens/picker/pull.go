package picker

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"stiny/ai/llm/ollama"
	"stiny/ai/provider"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/offer"
	"stiny/game/screens"
	"stiny/game/ui"
)

// pull is the download of a local model. It goes on whatever screen is shown.
type pull struct {
	model    engine.ModelID
	cancel   context.CancelFunc
	progress atomic.Pointer[ollama.Progress]
}

func (p *Picker) startPull(from provider.Provider, model engine.ModelID) {
	ctx, cancel := context.WithCancel(p.Jobs.Context())
	started := &pull{model: model, cancel: cancel}
	started.progress.Store(&ollama.Progress{})
	p.pull = started
	p.Jobs.Start(func() func() {
		defer cancel()
		err := from.Pull(ctx, model, func(progress ollama.Progress) { started.progress.Store(&progress) })
		return func() { p.finishPull(from, err) }
	})
}

func (p *Picker) finishPull(from provider.Provider, err error) {
	if !errors.Is(err, context.Canceled) {
		p.Toasts.Report(err, locale.Fill("picker.pulled", locale.Args{Text: string(p.pull.model)}))
	}
	p.pull = nil
	for _, open := range p.Dialogs.All() {
		if d, isPicker := open.(*dialog); isPicker {
			d.survey(from, offer.Ask)
		}
	}
}

// showDownloads cuts the models that a provider can fetch from r: from its top if there are no others, and else from its bottom.
func (d *dialog) showDownloads(u *ui.UI, r *ui.Rect, o offer.Offer) {
	const rowHeight, headHeight = 36, 26
	height := float32(len(o.Downloads)*rowHeight + headHeight)
	var room ui.Rect
	if len(o.Models) == 0 {
		room = r.CutTop(height)
	} else {
		room = r.CutBottom(height)
	}
	u.Text(room.CutTop(headHeight), locale.Text("picker.downloads"), ui.Section)
	for _, suggestion := range o.Downloads {
		d.showSuggestion(u, room.CutTop(rowHeight).Inset(0, 3), o.Provider, suggestion)
	}
}

func (d *dialog) showSuggestion(u *ui.UI, row ui.Rect, from provider.Provider, suggestion provider.Suggestion) {
	button := row.CutRight(170)
	row.CutRight(ui.Margin)
	u.Text(row.CutLeft(170), string(suggestion.Model), ui.Body)
	if d.pull != nil && d.pull.model == suggestion.Model {
		d.pull.show(u, row, button)
		return
	}
	u.Text(row, locale.Name("suggestion", suggestion.Size), ui.Small)
	label := locale.Fill("picker.pull", locale.Args{Text: locale.Decimal(fmt.Sprintf("%.1f", suggestion.Gigabytes))})
	if u.Button(button, ui.Button{ID: ui.Sub("pull", suggestion.Model), Label: label, Disabled: d.pull != nil}) {
		d.startPull(from, suggestion.Model)
	}
}

func (p *pull) show(u *ui.UI, r, button ui.Rect) {
	progress := p.progress.Load()
	megabytes := locale.Args{Count: int(progress.Done / screens.Megabyte), Last: int(progress.Total / screens.Megabyte)}
	text := locale.Fill("picker.pulling", megabytes)
	u.Text(r.CutRight(124), text, ui.Small.At(ui.Right))
	u.Meter(r, float32(progress.Done)/float32(max(progress.Total, 1)))
	if u.Button(button, ui.Button{ID: "pull.cancel", Label: locale.Text("report.cancel")}) {
		p.cancel()
	}
}
