package game

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/ui"
)

// download is the real content on its way. It goes on whatever screen is shown.
type download struct {
	stocks []content.Stock
	// cancel is nil unless it is running.
	cancel   context.CancelFunc
	progress atomic.Pointer[content.Progress]
	failures []error
}

func (d *download) megabytes() (total int) {
	for _, stock := range d.stocks {
		total += int((stock.Bytes + 5e5) / 1e6)
	}
	return total
}

func (d *download) start(a *app) {
	ctx, cancel := context.WithCancel(a.ctx)
	d.cancel, d.failures = cancel, nil
	d.progress.Store(&content.Progress{Group: content.MapGroup, Total: 1})
	home, hosts := a.Match.Home, a.Hosts
	a.later(func() func() {
		defer cancel()
		report, err := home.Install(ctx, hosts, func(p content.Progress) { d.progress.Store(&p) })
		stocks := home.Stocks()
		lhotka, _ := home.Map(content.LhotkaName, nil)
		return func() {
			d.cancel, d.stocks = nil, stocks
			if report != nil {
				d.failures = report.Failures
			}
			if err != nil && !errors.Is(err, context.Canceled) {
				d.failures = append([]error{err}, d.failures...)
			}
			if lhotka != nil && a.Match.District.Name == builtin.PracticeName {
				a.Match.District = lhotka
			}
			if report != nil && len(report.Installed) > 0 {
				a.viewport.do(func(s *stage.Stage) {
					s.ReloadSets()
					s.ReloadCast()
				})
			}
			if err == nil && len(d.failures) == 0 {
				a.tell(locale.Text("content.done"))
			}
		}
	})
}

// offer states the size and the licences, with the one button that starts it all.
func (d *download) offer(a *app, corner ui.Rect) {
	const width, inside = 330, 330 - 2*ui.Margin
	if d.megabytes() == 0 && d.cancel == nil {
		return
	}
	u := a.ui
	var terms []string
	for _, stock := range d.stocks {
		if stock.Installed < stock.Items {
			terms = append(terms, locale.Text(locale.Of("content", stock.Group))+": "+stock.Group.Licence())
		}
	}
	text, problem := strings.Join(terms, "\n"), ""
	if len(d.failures) > 0 {
		problem = locale.Fill("content.failed", locale.Args{Count: len(d.failures), Text: d.failures[0].Error()})
	}
	column := corner.CutRight(width)
	r := u.Panel("content", column.CutBottom(104+u.Height(text, inside, ui.Small)+u.Height(problem, inside, ui.Small)))
	u.Text(r.CutTop(24), locale.Text("content.title"), ui.Strong)
	u.Paragraph(&r, text, ui.Small)
	r.CutTop(6)
	u.Paragraph(&r, problem, ui.Small.In(ui.Color(stage.Red)))
	row := r.CutBottom(36)
	if d.cancel == nil {
		if u.Button(row, ui.Button{ID: "download", Label: locale.Fill("content.download", locale.Args{Count: d.megabytes()})}) {
			d.start(a)
		}
		return
	}
	if u.Button(row.CutRight(80), ui.Button{ID: "download.cancel", Label: locale.Text("report.cancel")}) {
		d.cancel()
	}
	row.CutRight(ui.Margin)
	p := d.progress.Load()
	u.Text(row.CutTop(22), locale.Fill("content.progress", locale.Args{Text: locale.Text(locale.Of("content", p.Group)), Count: int(p.Done / 1e6), Last: int(p.Total / 1e6)}), ui.Small)
	u.Meter(row, float32(p.Done)/float32(p.Total))
}
