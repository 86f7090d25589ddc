package window

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"stiny/ai/provider"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/session"
	"stiny/game/ui"
)

// play opens a match that has just been set up, or says why there is none.
func (a *app) play(s *session.Session, err error) {
	if missing, lacksKey := errors.AsType[*provider.MissingKey](err); lacksKey {
		page := newProvidersPage(a)
		a.open(page)
		page.askForKey(a, missing.Provider)
		return
	}
	if err != nil {
		a.report(err, "")
		return
	}

	a.showLive(s, false)
}

func (a *app) showLive(s *session.Session, dealt bool) {
	live := s.Start()
	a.showMatch(&matchScreen{MatchInfo: live.MatchInfo, live: live, dealt: dealt}, live.First)
	if live.Rules.Game() == a.Match.Rules.Game() {
		a.character = cmp.Or(live.First.Viewer, a.character)
	}
	a.endings = slices.DeleteFunc(a.endings, func(e session.Ending) bool { return e.Summary.Run == live.Dir })
}

// start begins a match, and remembers how for "Play again".
func (a *app) start(options session.Options) {
	s, err := session.New(options)
	if a.complain(err); err == nil {
		a.showLive(s, true)
		a.again = options
		a.again.Seed = nil
	}
}

// resume goes on with a run under its own cap, once the user has seen and accepted that.
func (a *app) resume(run record.Glance) {
	a.confirmSpending(run.Protocol, run.Budget, func() { a.play(session.Resume(a.Match.Profile, run.Dir, &run.Budget)) })
}

func (a *app) replay(read func() (*session.Replay, error)) {
	a.tell(locale.Text("library.opening"))
	from := a.screen
	a.later(func() func() {
		replay, err := read()
		return func() {
			if a.report(err, ""); err == nil && a.screen == from {
				a.showReplay(replay)
			}
		}
	})
}

func (a *app) showReplay(replay *session.Replay) {
	a.showMatch(&matchScreen{MatchInfo: replay.MatchInfo, replay: replay}, replay.History...)
}

// familiar spares building a run's district if it is the one on show.
func (a *app) familiar(d *district.District) *district.District {
	shown := a.viewport.shown
	if shown == nil || shown.Town == nil || shown.Town.District == d {
		return d
	}
	theirs, _ := d.Encode()
	if ours, _ := shown.Town.District.Encode(); bytes.Equal(ours, theirs) {
		return shown.Town.District
	}
	return d
}

func (a *app) spendingNote(protocol record.Protocol, budget engine.Money) string {
	if !session.HasModels(protocol) {
		return ""
	}
	return locale.Fill("menu.paid", locale.Args{Text: a.Match.Profile.Both(budget)})
}

// confirmSpending does a deed at once if no model is seated, and else once the user agrees.
func (a *app) confirmSpending(protocol record.Protocol, budget engine.Money, deed func()) {
	if note := a.spendingNote(protocol, budget); note != "" {
		a.open(confirmation{note, deed})
	} else {
		deed()
	}
}

type confirmation struct {
	question string
	deed     func()
}

func (c confirmation) show(a *app) {
	r := a.sheet(locale.Text("menu.continue"), 460, 190)
	a.ui.Paragraph(&r, c.question, ui.Body)
	if a.ui.Button(r.CutBottom(38), ui.Button{ID: "confirm", Label: locale.Text("menu.continue"), Primary: true}) {
		a.close()
		c.deed()
	}
}
