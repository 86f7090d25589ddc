package window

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
	"stiny/game/ui"
)

// pull is a local model on its way. It goes on whatever screen is shown.
type pull struct {
	model    engine.ModelID
	cancel   context.CancelFunc
	progress atomic.Pointer[ollama.Progress]
}

func (a *app) startPull(from provider.Provider, model engine.ModelID) {
	ctx, cancel := context.WithCancel(a.ctx)
	p := &pull{model: model, cancel: cancel}
	p.progress.Store(&ollama.Progress{})
	a.pull = p
	a.later(func() func() {
		defer cancel()
		err := from.Pull(ctx, model, func(progress ollama.Progress) { p.progress.Store(&progress) })
		return func() {
			a.pull = nil
			if !errors.Is(err, context.Canceled) {
				a.report(err, locale.Fill("picker.pulled", locale.Args{Text: string(model)}))
			}
			for _, o := range a.overlays {
				if open, isPicker := o.(*picker); isPicker {
					open.look(a, from, offer.Ask)
				}
			}
		}
	})
}

// showDownloads cuts the models that a provider can fetch from the bottom of r.
func (p *picker) showDownloads(a *app, r *ui.Rect, o offer.Offer) {
	const rowHeight, headHeight = 36, 26
	u, height := a.ui, float32(len(o.Downloads)*rowHeight+headHeight)
	var room ui.Rect
	if len(o.Models) == 0 {
		room = r.CutTop(height)
	} else {
		room = r.CutBottom(height)
	}
	u.Text(room.CutTop(headHeight), locale.Text("picker.downloads"), ui.Strong.In(ui.Accent))
	for _, suggestion := range o.Downloads {
		row := room.CutTop(rowHeight).Inset(0, 3)
		button := row.CutRight(170)
		row.CutRight(ui.Margin)
		u.Text(row.CutLeft(170), string(suggestion.Model), ui.Body)
		if a.pull != nil && a.pull.model == suggestion.Model {
			a.pull.show(u, row, button)
			continue
		}
		u.Text(row, locale.Text(locale.Of("suggestion", suggestion.Size)), ui.Small)
		label := locale.Fill("picker.pull", locale.Args{Text: fmt.Sprintf("%.1f", suggestion.Gigabytes)})
		if u.Button(button, ui.Button{ID: "pull." + ui.ID(suggestion.Model), Label: label, Disabled: a.pull != nil}) {
			a.startPull(o.Provider, suggestion.Model)
		}
	}
}

func (p *pull) show(u *ui.UI, r, button ui.Rect) {
	const megabyte = 1_000_000
	progress := p.progress.Load()
	text := locale.Fill("picker.pulling", locale.Args{Count: int(progress.Done / megabyte), Last: int(progress.Total / megabyte)})
	u.Text(r.CutRight(124), text, ui.Small.At(ui.Right))
	u.Meter(r, float32(progress.Done)/float32(max(progress.Total, 1)))
	if u.Button(button, ui.Button{ID: "pull.cancel", Label: locale.Text("report.cancel")}) {
		p.cancel()
	}
}
