package menu

import (
	"cmp"
	"context"
	"errors"
	"slices"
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
	// noticeWidth is that of the panels at the right of the menu.
	noticeWidth  = 340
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
	// detailed is true while the offer lists every part and licence.
	detailed bool
}

// inventory is what the menu says of the installed content.
type inventory struct {
	// missing has the groups that are not all installed, and missingMaps the names of the real maps that are not.
	missing     []content.GroupStatus
	missingMaps []string
	// begun is true if anything is installed.
	begun bool
	// lhotkaProblem says why an installed Lhotka cannot be opened.
	lhotkaProblem error
}

// takeInventory reads files, so it is for the background.
func takeInventory(home content.Home) inventory {
	var found inventory
	_, found.lhotkaProblem = home.DefaultMap()
	for _, stock := range home.Status() {
		found.begun = found.begun || stock.Installed > 0
		if stock.Installed < stock.Items {
			found.missing = append(found.missing, stock)
		}
	}
	for _, site := range screens.RealSites() {
		if !slices.Contains(home.Maps(), site.Name) {
			found.missingMaps = append(found.missingMaps, site.Name)
		}
	}
	return found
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
		return func() {
			d.cancel = nil
			d.installed = installed
			d.useInstalled(report)
			d.tellOutcome(report, err)
		}
	})
}

func (d *Download) onPracticeMap() bool {
	return d.Settings.Match.District.Name == builtin.PracticeName
}

// useInstalled puts what has arrived on the screen.
func (d *Download) useInstalled(report *content.Report) {
	if len(report.Installed) == 0 {
		return
	}
	match := &d.Settings.Match
	home, before := match.Home, match.District
	name := d.mapToOpen(report)
	d.Jobs.Start(func() func() {
		var fresh *district.District
		if name != "" {
			// If it cannot be opened, the chosen map stays.
			fresh, _ = home.MapContext(d.Jobs.Context(), name, nil)
		}
		return func() {
			if fresh != nil && match.District == before {
				match.District = fresh
			}
			d.Viewport.Do(func(s *stage.Stage) {
				s.ReloadSets()
				s.ReloadCast()
			})
		}
	})
}

// mapToOpen names the map that should take the place of the chosen one after a download, if any should.
func (d *Download) mapToOpen(report *content.Report) string {
	chosen := d.Settings.Match.District
	_, isGamesOwn := screens.OwnMapName(chosen)
	// The practice district gives way to Lhotka, unless the user has picked it.
	onStandIn := d.onPracticeMap() && d.Settings.Window.Map != builtin.PracticeName
	switch {
	case onStandIn && report.Installed[content.MapGroup] > 0:
		return content.LhotkaName
	case isGamesOwn && chosen.Heights == nil && report.Installed[content.HeightsGroup] > 0:
		return chosen.Name
	}
	return ""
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
	for _, note := range report.Notes {
		news = append(news, locale.Explain(note))
	}
	if len(news) > 0 {
		d.Toasts.Tell(strings.Join(news, "\n"))
	}
}

// show puts its panels in the right corners of r.
func (d *Download) show(u *ui.UI, r ui.Rect) {
	if len(d.installed.missing) > 0 || d.cancel != nil {
		d.showOffer(u, r)
	}
	if d.installed.lhotkaProblem != nil && d.onPracticeMap() {
		d.showLhotkaProblem(u, r.CutRight(noticeWidth))
	}
}

// licences names each source of what is missing once.
func (d *Download) licences() string {
	var sources []string
	for _, stock := range d.installed.missing {
		if licence := stock.Group.Licence(); !slices.Contains(sources, licence) {
			sources = append(sources, licence)
		}
	}
	return strings.Join(sources, " · ")
}

// parts has a line for each group that is missing, with its size and what it adds.
func (d *Download) parts() []string {
	var lines []string
	for _, stock := range d.installed.missing {
		args := locale.Args{Text: d.nameOf(stock.Group), Count: screens.Megabytes(stock), Other: locale.Name("content_adds", stock.Group)}
		lines = append(lines, locale.Fill("content.group", args))
	}
	return lines
}

// nameOf names the maps themselves, where it can.
func (d *Download) nameOf(group content.Group) string {
	if group != content.MapGroup || len(d.installed.missingMaps) == 0 {
		return locale.Name("content", group)
	}
	var titles []string
	for _, name := range d.installed.missingMaps {
		titles = append(titles, locale.Name("map_title", name))
	}
	return strings.Join(titles, " + ")
}

var offerTitle = locale.Switch("content.title", "content.title_more")

// summary says what the largest of the missing groups add.
func (d *Download) summary() string {
	const most = 3
	largest := slices.SortedStableFunc(slices.Values(d.installed.missing), func(a, b content.GroupStatus) int {
		return cmp.Compare(screens.Megabytes(b), screens.Megabytes(a))
	})
	var adds []string
	for _, stock := range largest[:min(most, len(largest))] {
		adds = append(adds, locale.Name("content_adds", stock.Group))
	}
	id := locale.ID("content.adds")
	if len(largest) > most {
		id = "content.adds_more"
	}
	return locale.Fill(id, locale.Args{Text: strings.Join(adds, ", ")})
}

// showOffer says what a download adds and how large it is, with the one button that starts it all. It keeps to a corner, clear of
// the people of the scene, so the parts and their licences are a click away.
func (d *Download) showOffer(u *ui.UI, room ui.Rect) {
	const titleHeight, rowHeight = 24, 32
	words, licences, problem := d.summary(), "", ""
	if d.detailed {
		words = strings.Join(d.parts(), "\n")
	}
	// Poly Haven asks for a visible credit while its catalogue is used.
	if d.detailed || d.cancel != nil {
		licences = d.licences()
	}
	if len(d.failures) > 0 {
		first := screens.WithoutCommands(locale.Explain(d.failures[0]))
		problem = locale.Fill("content.failed", locale.Args{Count: len(d.failures), Text: first})
	}
	height := float32(2*ui.Margin + titleHeight + ui.Gap + rowHeight)
	for _, paragraph := range []string{words, licences, problem} {
		height += u.Height(paragraph, noticeInside, ui.Small)
	}
	foot := room.CutBottom(height)
	r := u.Panel("content", foot.CutRight(noticeWidth))
	u.Text(r.CutTop(titleHeight), offerTitle(d.installed.begun), ui.Strong)
	u.Paragraph(&r, words, ui.Small.In(ui.Ink))
	u.Paragraph(&r, licences, ui.Small)
	u.Paragraph(&r, problem, ui.Small.In(screens.Red))

	row := r.CutBottom(rowHeight)
	if d.cancel != nil {
		d.showProgress(u, row)
		return
	}
	details := ui.Button{ID: "download.details", Label: locale.Text("content.details"), Chosen: d.detailed}
	if u.Button(row.CutRight(u.ButtonWidth(details.Label)), details) {
		d.detailed = !d.detailed
	}
	row.CutRight(ui.Gap)
	label := locale.Fill("content.download", locale.Args{Count: screens.Megabytes(d.installed.missing...)})
	if u.Button(row, ui.Button{ID: "download", Label: label, Tip: d.licences()}) {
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
	args := locale.Args{Text: group, Count: int(p.Done / screens.Megabyte), Last: int(p.Total / screens.Megabyte)}
	return locale.Fill("content.progress", args)
}

// showLhotkaProblem stays for as long as the practice district stands in, where a toast could be missed.
func (d *Download) showLhotkaProblem(u *ui.UI, column ui.Rect) {
	const headingHeight = 24
	text := locale.Fill("menu.lhotka_problem", locale.Args{Text: locale.Explain(d.installed.lhotkaProblem)})
	r := u.Panel("lhotka_problem", column.CutTop(2*ui.Margin+headingHeight+u.Height(text, noticeInside, ui.Small)))
	u.Text(r.CutTop(headingHeight), locale.Text("menu.lhotka_problem_title"), ui.Strong.In(screens.Red))
	u.Paragraph(&r, text, ui.Small)
}
