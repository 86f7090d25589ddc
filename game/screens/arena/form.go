package arena

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/picker"
	"stiny/game/session"
	"stiny/game/settings"
	"stiny/game/tournament"
	"stiny/game/ui"
)

const (
	mostPlayers        = 6
	tournamentsPerPage = 8
)

// form sets a tournament up, and lists those that have been played.
type form struct {
	*Arena
	players []string
	matches int
	mixed   bool

	// revision counts the changes. tournament is nil until the latest has been checked and estimated.
	revision   int
	tournament *tournament.Tournament
	estimate   string
	problem    error

	past  []tournament.Listing
	pager ui.Pager
}

// changed checks and estimates the tournament again.
func (f *form) changed() {
	f.revision++
	f.tournament = nil
	revision := f.revision
	options := f.Settings.Match
	entry := tournament.Entry{
		Game:     options.Rules.Game(),
		Rules:    options.Rules.Title(),
		Language: options.Language,
		Players:  slices.Clone(f.players),
		Mixed:    f.mixed,
		Matches:  new(f.matches),
		Budget:   new(settings.InDollars(options.Budget)),
		District: options.District,
	}
	f.Jobs.Start(func() func() {
		var estimate session.Estimate
		t, err := tournament.New(entry, options.Home, options.Profile)
		if err == nil {
			// A stopped tournament is gone on with as it was begun, which may change what it costs.
			t.Locate("")
			estimate, err = t.Estimate(arena.Whole, nil)
		}
		return func() {
			if revision != f.revision {
				return
			}
			f.problem = err
			f.estimate = ""
			if err == nil {
				f.tournament = t
				f.estimate = describe(t, estimate, options.Profile)
			}
		}
	})
}

// describe says how large a tournament is, and what it may cost.
func describe(t *tournament.Tournament, estimate session.Estimate, profile *session.Profile) string {
	sentences := []string{locale.Fill("arena.size", locale.Args{Count: t.Plan.Size()}), screens.DescribeEstimate(estimate, profile)}
	if estimate.Longest > 0 {
		sentences = append(sentences, locale.Text("arena.one_cap"))
	}
	if t.Outdated() {
		sentences = append(sentences, locale.Text("arena.outdated"))
	}
	return strings.Join(sentences, " ")
}

func (f *form) Show(u *ui.UI) {
	title := locale.Text("menu.arena") + ": " + locale.Name("game", f.Settings.Match.Rules.Game())
	if f.tournament != nil && f.tournament.District != nil {
		title += screens.Separator + screens.MapTitle(f.tournament.District)
	}
	r := f.Dialogs.Sheet(u, title, 940, 570)
	left := r.CutLeft(430)
	r.CutLeft(ui.Gutter)

	start := left.CutBottom(40)
	f.showPlayers(u, &left)
	f.showOptions(u, left)
	if f.running != nil {
		f.running.show(u, start)
	} else if u.Button(start, ui.Button{ID: "start", Label: locale.Text("setup.start"), Primary: true, Disabled: f.tournament == nil}) {
		f.start(f)
	}
	f.showPast(u, r)
}

func (f *form) showPlayers(u *ui.UI, r *ui.Rect) {
	const rowHeight = 34
	u.Text(r.CutTop(28), locale.Text("arena.players"), ui.Section)
	list := r.CutTop(mostPlayers * rowHeight)
	for i, player := range f.players {
		row := list.CutTop(rowHeight).Inset(0, 3)
		if u.Button(row.CutRight(30), ui.Button{ID: ui.Sub("remove", i), Label: "×", Disabled: len(f.players) <= 1}) {
			// This loop goes on over the old list.
			f.players = slices.Delete(slices.Clone(f.players), i, i+1)
			f.changed()
		}
		u.Text(row, player, ui.Body)
	}
	if len(f.players) >= mostPlayers {
		return
	}
	if u.Button(list.CutTop(rowHeight).Inset(0, 3), ui.Button{ID: "add", Label: locale.Text("arena.add")}) {
		f.PickPlayer(picker.Request{Picked: func(spec roster.Spec, _ bool) {
			f.players = append(f.players, spec.Short())
			f.changed()
		}})
	}
}

func (f *form) showOptions(u *ui.UI, r ui.Rect) {
	if ui.Choose(u, u.FormRow(&r, locale.Text("arena.seeds")), "seeds", &f.matches, strconv.Itoa, 2, 20, 100, 1000) {
		f.changed()
	}
	if ui.Choose(u, u.FormRow(&r, locale.Text("arena.mixed")), "mixed", &f.mixed, screens.OnOff, false, true) {
		f.changed()
	}
	r.CutTop(ui.Gap)
	if f.problem != nil {
		u.Paragraph(&r, locale.Explain(f.problem), ui.Small.In(screens.Red))
	} else {
		u.Paragraph(&r, f.estimate, ui.Body)
	}
}

func (r *running) show(u *ui.UI, row ui.Rect) {
	if u.Button(row.CutRight(100), ui.Button{ID: "halt", Label: locale.Text("hud.pause"), Tip: locale.Text("arena.pause_tip")}) {
		r.pause()
	}
	row.CutRight(ui.Margin)
	played := r.played.Load()
	total := r.total.Load()
	u.Text(row.CutTop(24), fmt.Sprintf("%d / %d", played, total), ui.Small)
	u.Meter(row, float32(played)/float32(max(total, 1)))
}

func (f *form) showPast(u *ui.UI, r ui.Rect) {
	u.Text(r.CutTop(28), locale.Text("arena.past"), ui.Section)
	foot := r.CutBottom(30)
	from, to := f.pager.Show(u, &foot, len(f.past), tournamentsPerPage)
	if len(f.past) == 0 {
		u.Paragraph(&r, locale.Text("arena.about"), ui.Body.In(ui.Muted))
	}
	for _, t := range f.past[from:to] {
		row := r.CutTop(50).Inset(6, 0)
		if u.Row(ui.Sub("past", filepath.Base(t.Dir)), row, false, true) {
			f.openStandings(t.Dir)
		}
		var names []string
		for _, player := range t.Plan.Players {
			names = append(names, player.Name)
		}
		when := t.Touched.Format(locale.Text("library.date"))
		u.TwoLines(row.Inset(0, 6), strings.Join(names, ", "), locale.Name("game", t.Plan.Game)+screens.Separator+when)
	}
}
