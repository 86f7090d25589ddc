package window

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/report"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/stage"
	"stiny/game/tournament"
	"stiny/game/ui"
)

// arenaPage sets a tournament up, and lists those that have been played.
type arenaPage struct {
	pager
	players []string
	matches int
	mixed   bool
	past    []tournament.Listing
	// revision counts the changes. entered and note are about the latest once entered is set.
	revision int
	entered  *tournament.Tournament
	note     string
	problem  error
}

// contest is the tournament that is being played behind the window.
type contest struct {
	dir      string
	stop     context.CancelFunc
	done, of atomic.Int64
}

func newArenaPage(a *app) *arenaPage {
	p := &arenaPage{players: []string{"bot:planner", "bot:random"}, matches: 20, past: tournament.List(a.Match.Home)}
	p.changed(a)
	return p
}

func (p *arenaPage) changed(a *app) {
	p.revision, p.entered = p.revision+1, nil
	revision, o := p.revision, a.Match
	entry := tournament.Entry{
		Game: o.Rules.Game(), Rules: o.Rules.Title(), Language: o.Language, Players: slices.Clone(p.players), Mixed: p.mixed, Matches: new(p.matches),
		Budget: new(settings.Dollars(o.Budget.Dollars())), District: o.District,
	}
	a.later(func() func() {
		var e session.Estimate
		t, err := tournament.Enter(entry, o.Home, o.Profile)
		if err == nil {
			e, err = t.Estimate(arena.Whole, nil)
		}
		return func() {
			if revision == p.revision {
				if p.problem, p.note = err, ""; err == nil {
					p.entered, p.note = t, locale.Fill("arena.size", locale.Args{Count: t.Plan.Size()})+" "+describeEstimate(e, o.Profile)
				}
			}
		}
	})
}

func (p *arenaPage) show(a *app) {
	u := a.ui
	title := locale.Text("menu.arena") + ": " + locale.Text(locale.Of("game", a.Match.Rules.Game()))
	if t := p.entered; t != nil && t.District != nil {
		title += "  ·  " + mapTitle(t.District)
	}
	r := a.sheet(title, 940, 570)
	p.showForm(a, r.CutLeft(430))
	r.CutLeft(28)
	u.Text(r.CutTop(28), locale.Text("arena.past"), ui.Strong.In(ui.Accent))
	foot := r.CutBottom(30)
	from, to := p.turn(u, &foot, len(p.past), 8)
	if len(p.past) == 0 {
		u.Paragraph(&r, locale.Text("arena.about"), ui.Body.In(ui.Muted))
	}
	for _, t := range p.past[from:to] {
		var names []string
		for _, c := range t.Plan.Players {
			names = append(names, c.Name)
		}
		row := r.CutTop(50).Inset(6, 0)
		if u.Row("past."+ui.ID(filepath.Base(t.Dir)), row, false, true) {
			a.openStandings(t.Dir)
		}
		showTwoLines(u, row.Inset(0, 6), strings.Join(names, ", "), locale.Text(locale.Of("game", t.Plan.Game))+"  ·  "+t.Touched.Format(locale.Text("library.date")))
	}
}

func (p *arenaPage) showForm(a *app, r ui.Rect) {
	const most = 6
	u, start := a.ui, r.CutBottom(40)
	u.Text(r.CutTop(28), locale.Text("arena.players"), ui.Strong.In(ui.Accent))
	list := r.CutTop(most * 34)
	for i, player := range p.players {
		row := list.CutTop(34).Inset(0, 3)
		if u.Button(row.CutRight(30), ui.Button{ID: ui.ID(fmt.Sprint("remove.", i)), Label: "×", Disabled: len(p.players) <= 1}) {
			p.players = slices.Delete(slices.Clone(p.players), i, i+1)
			p.changed(a)
		}
		u.Text(row, player, ui.Body)
	}
	if len(p.players) < most && u.Button(list.CutTop(34).Inset(0, 3), ui.Button{ID: "add", Label: locale.Text("arena.add")}) {
		a.open(newPicker(a, engine.Seat{}, len(a.Match.Cast())/2, func(spec roster.Spec, _ bool) {
			p.players = append(p.players, spec.Short())
			p.changed(a)
		}))
	}
	changed := choose(u, labelled(u, &r, "arena.seeds"), "seeds", &p.matches, func(n int) string { return fmt.Sprint(n) }, 2, 20, 100, 1000)
	if choose(u, labelled(u, &r, "arena.mixed"), "mixed", &p.mixed, onOff, false, true) || changed {
		p.changed(a)
	}
	if r.CutTop(ui.Gap); p.problem != nil {
		u.Paragraph(&r, p.problem.Error(), ui.Small.In(ui.Color(stage.Red)))
	} else {
		u.Paragraph(&r, p.note, ui.Body)
	}
	if c := a.contest; c != nil {
		if u.Button(start.CutRight(100), ui.Button{ID: "halt", Label: locale.Text("hud.pause"), Tip: locale.Text("arena.pause_tip")}) {
			c.stop()
		}
		start.CutRight(ui.Margin)
		u.Text(start.CutTop(24), fmt.Sprintf("%d / %d", c.done.Load(), c.of.Load()), ui.Small)
		u.Meter(start, float32(c.done.Load())/float32(max(c.of.Load(), 1)))
	} else if u.Button(start, ui.Button{ID: "start", Label: locale.Text("setup.start"), Primary: true, Disabled: p.entered == nil}) {
		p.start(a, p.entered)
	}
}

// start plays on while other screens are open. Closing the window pauses it.
func (p *arenaPage) start(a *app, t *tournament.Tournament) {
	ctx, stop := context.WithCancel(a.ctx)
	c := &contest{dir: t.Locate(""), stop: stop}
	a.contest = c
	a.later(func() func() {
		defer stop()
		book, err := arena.Open(c.dir, t.Plan, t.District, arena.Whole)
		if err == nil {
			defer book.Close()
			err = t.Play(ctx, book, tournament.Sitting{Shard: arena.Whole, Progress: func(done, of int, _ engine.Money) {
				c.done.Store(int64(done))
				c.of.Store(int64(of))
			}})
			if a.ctx.Err() == nil {
				_, reportErr := report.Write(ctx, book)
				err = errors.Join(err, reportErr)
			}
		}
		return func() {
			a.contest, p.past = nil, tournament.List(a.Match.Home)
			if a.report(err, locale.Text("arena.finished")); err == nil && slices.Contains(a.overlays, overlay(p)) {
				a.openStandings(c.dir)
			}
		}
	})
}
