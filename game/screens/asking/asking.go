// Package asking is the dialog in which a spectator puts one decision of a match to other players. A run, a turn
// and a seat go in. It shows what that will cost before anything is spent, and then each player's spread of actions.
package asking

import (
	"cmp"
	"context"
	"slices"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/ask"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/picker"
	"stiny/game/session"
	"stiny/game/story"
)

// Services are what the dialog needs.
type Services struct {
	Jobs       *screens.Jobs
	Toasts     *screens.Toasts
	Dialogs    *screens.Dialogs
	Settings   *screens.Settings
	PickPlayer func(picker.Request)
	Narration  story.Narration
}

type dialog struct {
	Services
	seat engine.Seat
	// ctx ends when the dialog is closed.
	ctx    context.Context
	cancel context.CancelFunc

	// situation is nil until the run is read, and promptBytes is the size of what it asks.
	situation   *ask.Situation
	promptBytes int
	players     []ask.Player
	samples     int
	// offer is nil until the latest choice has been priced. Choices counts those, so that a late price is dropped.
	offer   *offer
	choices int
	// underWay is the question that is being put.
	underWay *ask.Question
	// stopChances is set while those of the report are being worked out.
	stopChances context.CancelFunc
	// report has no players until one has been put. Failure is what stopped that, or the reading of the run.
	report  ask.Report
	failure error
}

// offer is a question and what it may cost, or why it cannot be put.
type offer struct {
	question *ask.Question
	estimate session.Estimate
	err      error
}

// Open shows the last decision that a seat has made in a run, up to a turn. It shows secrets, so it is for a spectator only.
func Open(services Services, dir string, upTo int, seat engine.Seat) {
	d := &dialog{Services: services, seat: seat, samples: ask.DefaultSamples}
	d.ctx, d.cancel = context.WithCancel(d.Jobs.Context())
	d.Dialogs.Open(d)
	d.Jobs.Start(func() func() {
		situation, err := ask.OpenLatest(dir, upTo, seat.ID)
		if err == nil && situation == nil {
			err = locale.Error(locale.Fill("ask.nothing_yet", locale.Args{Who: seat.Name}))
		}
		if err != nil {
			return func() { d.failure = err }
		}
		situation.Narration = d.Narration
		promptBytes, err := situation.PromptBytes()
		report := situation.Report()
		return func() {
			d.situation, d.promptBytes, d.report, d.failure = situation, promptBytes, report, err
		}
	})
}

// Closed lets the calls under way end and be kept, and begins no more.
func (d *dialog) Closed() {
	d.cancel()
	if d.underWay != nil {
		d.underWay.Stop()
	}
}

func (d *dialog) pickPlayer() {
	errand := &picker.Errand{
		Game:         d.report.Game,
		Title:        locale.Text("ask.pick"),
		PriceHeading: locale.Fill("ask.price", locale.Args{Count: d.samples}),
		Calls:        d.samples,
		PromptBytes:  d.promptBytes,
	}
	d.PickPlayer(picker.Request{Errand: errand, Picked: func(spec roster.Spec, _ bool) { d.add(ask.Player{Spec: spec}) }})
}

func (d *dialog) has(spec roster.Spec) bool {
	return slices.ContainsFunc(d.players, func(player ask.Player) bool { return player.Spec == spec })
}

func (d *dialog) add(player ask.Player) {
	if !d.has(player.Spec) {
		d.players = append(d.players, player)
	}
	d.price()
}

// price prepares the question of the present choice. The replies that the dialog has already are not bought again.
func (d *dialog) price() {
	d.offer = nil
	d.choices++
	if len(d.players) == 0 {
		return
	}
	choice := d.choices
	match := d.Settings.Match
	options := ask.Options{
		Home: match.Home, Profile: match.Profile, Budget: match.Budget,
		Players: slices.Clone(d.players), Samples: d.samples, Resume: d.report.Replies,
	}
	situation := d.situation
	d.Jobs.Start(func() func() {
		var priced offer
		if priced.question, priced.err = situation.Prepare(options); priced.err == nil {
			priced.estimate, priced.err = priced.question.Estimate()
		}
		return func() {
			if choice == d.choices {
				d.offer = &priced
			}
		}
	})
}

// put asks the question whose price is on the screen.
func (d *dialog) put() {
	question := d.offer.question
	d.underWay = question
	d.dropChances()
	d.Jobs.Start(func() func() {
		report, err := question.Put(d.Jobs.Context())
		return func() { d.answered(report, err) }
	})
}

func (d *dialog) answered(report ask.Report, err error) {
	if d.ctx.Err() != nil {
		// The user may have taken a seat since, so nothing of the answers is told.
		if report.Replies != "" {
			d.Toasts.Tell(locale.Fill("ask.kept", locale.Args{Text: report.Replies}))
		}
		return
	}
	// A question to bots alone has no file, and the earlier one still holds.
	report.Replies = cmp.Or(report.Replies, d.report.Replies)
	d.underWay = nil
	d.report, d.failure = report, err
	d.price()
	if report.HasAnswers() {
		d.workOutChances()
	}
}

func (d *dialog) workOutChances() {
	ctx, stop := context.WithCancel(d.ctx)
	d.stopChances = stop
	situation, report := d.situation, d.report
	d.Jobs.Start(func() func() {
		withChances := situation.WithChances(ctx, report)
		return func() {
			if ctx.Err() == nil {
				d.report = withChances
				d.dropChances()
			}
		}
	})
}

// dropChances ends the work on them, if there is any.
func (d *dialog) dropChances() {
	if d.stopChances != nil {
		d.stopChances()
		d.stopChances = nil
	}
}
