// Package arena is the dialogs of tournaments. Players go in; a tournament is played behind the window, and its
// standings and replays come out.
package arena

import (
	"context"
	"errors"
	"sync/atomic"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/report"
	"stiny/game/screens"
	"stiny/game/screens/picker"
	"stiny/game/session"
	"stiny/game/story"
	"stiny/game/tournament"
)

// Navigator is where the arena leads.
type Navigator interface {
	// Screen is the one on show, which a slow job compares to see whether the user has left.
	Screen() screens.Screen
	// OpenReplay reads a replay in the background, and then shows it.
	OpenReplay(read func() (*session.Replay, error))
}

// Services are what the arena needs.
type Services struct {
	Jobs       *screens.Jobs
	Toasts     *screens.Toasts
	Dialogs    *screens.Dialogs
	Settings   *screens.Settings
	Navigator  Navigator
	PickPlayer func(picker.Request)
}

// Arena opens the dialog. It lasts as long as the window, so that a tournament plays on while other screens are open.
type Arena struct {
	Services
	// running is nil unless a tournament is being played.
	running *running
}

// running is a tournament that is being played. Closing the window pauses it.
type running struct {
	dir   string
	pause context.CancelFunc
	// These count matches.
	played, total atomic.Int64
}

// Open opens the dialog that sets a tournament up.
func (a *Arena) Open() {
	f := &form{
		Arena:   a,
		players: []string{"bot:planner", "bot:random"},
		matches: 20,
		past:    tournament.List(a.Settings.Match.Home),
	}
	f.changed()
	a.Dialogs.Open(f)
}

// start plays the tournament of a form, and opens its standings if that form is still open at the end.
func (a *Arena) start(f *form) {
	ctx, pause := context.WithCancel(a.Jobs.Context())
	t := f.tournament
	r := &running{dir: t.Locate(""), pause: pause}
	a.running = r
	currency := a.currency()
	a.Jobs.Start(func() func() {
		defer pause()
		err := a.play(ctx, t, r, currency)
		return func() {
			a.running = nil
			f.past = tournament.List(a.Settings.Match.Home)
			a.Toasts.Report(err, locale.Text("arena.finished"))
			if err == nil && a.Dialogs.IsOpen(f) {
				a.openStandings(r.dir)
			}
		}
	})
}

func (a *Arena) currency() story.Currency {
	profile := a.Settings.Match.Profile
	return story.Currency{Name: profile.Currency, PerDollar: profile.Rate}
}

// play runs in the background.
func (a *Arena) play(ctx context.Context, t *tournament.Tournament, r *running, currency story.Currency) error {
	book, err := arena.Open(r.dir, t.Plan, t.District, arena.Whole)
	if err != nil {
		return err
	}
	defer book.Close()
	progress := func(played, total int, _ engine.Money) {
		r.played.Store(int64(played))
		r.total.Store(int64(total))
	}
	err = t.Play(ctx, book, tournament.PlayOptions{Shard: arena.Whole, Progress: progress})
	if windowIsClosing := a.Jobs.Context().Err() != nil; windowIsClosing {
		return err
	}
	_, reportErr := report.Write(ctx, book, currency)
	return errors.Join(err, reportErr)
}
