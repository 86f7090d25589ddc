package window

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/ui"
)

// inventory is what the menu says of the installed content.
type inventory struct {
	stocks []content.Stock
	// lhotkaProblem says why an installed Lhotka cannot be opened.
	lhotkaProblem error
}

// takeInventory reads files, so it is for the background.
func takeInventory(home content.Home) inventory {
	_, problem := home.DefaultMap()
	return inventory{stocks: home.Stocks(), lhotkaProblem: problem}
}

// download is the real content on its way. It goes on whatever screen is shown.
type download struct {
	inventory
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
		installed := takeInventory(home)
		lhotka, _ := home.Map(content.LhotkaName, nil)
		return func() {
			d.cancel, d.inventory = nil, installed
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
			var news []string
			if err == nil && len(d.failures) == 0 {
				news = append(news, locale.Text("content.done"))
			}
			if report != nil {
				news = append(news, report.Notes...)
			}
			if len(news) > 0 {
				a.tell(strings.Join(news, "\n"))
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
	u.Text(row.CutTop(22), describeProgress(*p), ui.Small)
	u.Meter(row, float32(p.Done)/float32(p.Total))
}

func describeProgress(p content.Progress) string {
	if time.Now().Before(p.RetryAt) {
		return locale.Text("content.busy")
	}
	group := locale.Text(locale.Of("content", p.Group))
	return locale.Fill("content.progress", locale.Args{Text: group, Count: int(p.Done / 1e6), Last: int(p.Total / 1e6)})
}
