package menu

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/stage"
	"stiny/game/ui"
)

const (
	megabyte = 1_000_000
	// noticeWidth is that of the panels at the right of the menu.
	noticeWidth  = 330
	noticeInside = noticeWidth - 2*ui.Margin
)

// Download fetches the real content. It lasts as long as the window, and so goes on whatever screen is shown.
type Download struct {
	Jobs     *screens.Jobs
	Toasts   *screens.Toasts
	Settings *screens.Settings
	Viewport screens.Viewport
	Hosts    content.Hosts

	installed inventory
	// cancel is nil unless it is running.
	cancel   context.CancelFunc
	progress atomic.Pointer[content.Progress]
	failures []error
}

// inventory is what the menu says of the installed content.
type inventory struct {
	stocks []content.GroupStatus
	// lhotkaProblem says why an installed Lhotka cannot be opened.
	lhotkaProblem error
}

// takeInventory reads files, so it is for the background.
func takeInventory(home content.Home) inventory {
	_, problem := home.DefaultMap()
	return inventory{stocks: home.Status(), lhotkaProblem: problem}
}

// Refresh finds out in the background what is installed.
func (d *Download) Refresh() {
	home := d.Settings.Match.Home
	d.Jobs.Start(func() func() {
		installed := takeInventory(home)
		return func() { d.installed = installed }
	})
}

func (d *Download) start() {
	ctx, cancel := context.WithCancel(d.Jobs.Context())
	d.cancel = cancel
	d.failures = nil
	d.progress.Store(&content.Progress{Group: content.MapGroup, Total: 1})
	home := d.Settings.Match.Home
	d.Jobs.Start(func() func() {
		defer cancel()
		report, err := home.Install(ctx, d.Hosts, func(p content.Progress) { d.progress.Store(&p) })
		if report == nil {
			report = &content.Report{}
		}
		installed := takeInventory(home)
		lhotka, _ := home.Map(content.LhotkaName, nil)
		return func() {
			d.cancel = nil
			d.installed = installed
			d.useInstalled(report, lhotka)
			d.tellOutcome(report, err)
		}
	})
}

func (d *Download) onPracticeMap() bool {
	return d.Settings.Match.District.Name == builtin.PracticeName
}

// useInstalled puts what has arrived on the screen. Lhotka is nil if it has not.
func (d *Download) useInstalled(report *content.Report, lhotka *district.District) {
	if lhotka != nil && d.onPracticeMap() {
		d.Settings.Match.District = lhotka
	}
	if len(report.Installed) > 0 {
		d.Viewport.Do(func(s *stage.Stage) {
			s.ReloadSets()
			s.ReloadCast()
		})
	}
}

func (d *Download) tellOutcome(report *content.Report, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		d.failures = append(d.failures, err)
	}
	d.failures = append(d.failures, report.Failures...)

	var news []string
	if err == nil && len(d.failures) == 0 {
		news = append(news, locale.Text("content.done"))
	}
	news = append(news, report.Notes...)
	if len(news) > 0 {
		d.Toasts.Tell(strings.Join(news, "\n"))
	}
}

// show puts its panels in the right corners of r.
func (d *Download) show(u *ui.UI, r ui.Rect) {
	column := r.CutRight(noticeWidth)
	if d.missingMegabytes() > 0 || d.cancel != nil {
		d.showOffer(u, column)
	}
	if d.installed.lhotkaProblem != nil && d.onPracticeMap() {
		d.showLhotkaProblem(u, column)
	}
}

func (d *Download) missingMegabytes() int {
	total := 0
	for _, stock := range d.installed.stocks {
		total += int((stock.Bytes + megabyte/2) / megabyte)
	}
	return total
}

// licences has a line for each group that is still to be fetched.
func (d *Download) licences() string {
	var lines []string
	for _, stock := range d.installed.stocks {
		if stock.Installed < stock.Items {
			lines = append(lines, locale.Name("content", stock.Group)+": "+stock.Group.Licence())
		}
	}
	return strings.Join(lines, "\n")
}

// showOffer states the size and the licences, with the one button that starts it all.
func (d *Download) showOffer(u *ui.UI, column ui.Rect) {
	licences := d.licences()
	problem := ""
	if len(d.failures) > 0 {
		problem = locale.Fill("content.failed", locale.Args{Count: len(d.failures), Text: d.failures[0].Error()})
	}
	height := 104 + u.Height(licences, noticeInside, ui.Small) + u.Height(problem, noticeInside, ui.Small)
	r := u.Panel("content", column.CutBottom(height))
	u.Text(r.CutTop(24), locale.Text("content.title"), ui.Strong)
	u.Paragraph(&r, licences, ui.Small)
	r.CutTop(6)
	u.Paragraph(&r, problem, ui.Small.In(screens.Red))

	row := r.CutBottom(36)
	if d.cancel != nil {
		d.showProgress(u, row)
		return
	}
	label := locale.Fill("content.download", locale.Args{Count: d.missingMegabytes()})
	if u.Button(row, ui.Button{ID: "download", Label: label}) {
		d.start()
	}
}

func (d *Download) showProgress(u *ui.UI, row ui.Rect) {
	if u.Button(row.CutRight(80), ui.Button{ID: "download.cancel", Label: locale.Text("report.cancel")}) {
		d.cancel()
	}
	row.CutRight(ui.Margin)
	progress := d.progress.Load()
	u.Text(row.CutTop(22), describeProgress(*progress), ui.Small)
	u.Meter(row, float32(progress.Done)/float32(progress.Total))
}

func describeProgress(p content.Progress) string {
	if time.Now().Before(p.RetryAt) {
		return locale.Text("content.busy")
	}
	group := locale.Name("content", p.Group)
	return locale.Fill("content.progress", locale.Args{Text: group, Count: int(p.Done / megabyte), Last: int(p.Total / megabyte)})
}

// showLhotkaProblem stays for as long as the practice district stands in, where a toast could be missed.
func (d *Download) showLhotkaProblem(u *ui.UI, column ui.Rect) {
	const headingHeight = 24
	text := locale.Fill("menu.lhotka_problem", locale.Args{Text: d.installed.lhotkaProblem.Error()})
	r := u.Panel("lhotka_problem", column.CutTop(2*ui.Margin+headingHeight+u.Height(text, noticeInside, ui.Small)))
	u.Text(r.CutTop(headingHeight), locale.Text("menu.lhotka_problem_title"), ui.Strong.In(screens.Red))
	u.Paragraph(&r, text, ui.Small)
}
