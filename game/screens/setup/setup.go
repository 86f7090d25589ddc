// Package setup is the dialog before a match. The user's last choices go in, and the options of a match come out.
// The map, the rules and the players that it chooses stay for the next match.
//
// Each game lays out its own seats and form, as a [Layout], from the pieces that a [Dialog] offers.
package setup

import (
	"errors"
	"strconv"

	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/screens/caps"
	"stiny/game/screens/districts"
	"stiny/game/screens/picker"
	"stiny/game/session"
	"stiny/game/ui"
)

// Services are what the dialog needs.
type Services struct {
	Jobs     *screens.Jobs
	Toasts   *screens.Toasts
	Dialogs  *screens.Dialogs
	Settings *screens.Settings
	Viewport screens.Viewport
	// PickPlayer and ChooseMap open dialogs over this one, and StartMatch leaves it for the match.
	ChooseMap  func()
	PickPlayer func(picker.Request)
	StartMatch func(session.Options)
}

// Layout is a game's part of the dialog.
type Layout interface {
	// ShowSeats fills the upper half with the characters and their players.
	ShowSeats(u *ui.UI, r ui.Rect, d *Dialog)
	// ShowForm cuts the rows of the form that come before the seed from the top of r.
	ShowForm(u *ui.UI, r *ui.Rect, d *Dialog)
}

// Dialog sets a match up.
type Dialog struct {
	services Services
	settings *screens.Settings
	layout   Layout
	// playing is false if the user only watches.
	playing bool
	// seed is empty, or a valid number.
	seed string
	// typedCap is the match's cap, which is offered once paid models are seated.
	typedCap string
	paid     bool
	// district is the one that the estimate is for. A download or another dialog may change the map.
	district *district.District
	preview  districts.Preview

	// revision counts the changes, and estimated is the one that estimate and problem are about.
	revision, estimated int
	estimate            string
	problem             error
}

// Open opens the dialog, for the user to play or to watch.
func Open(services Services, layout Layout, playing bool) {
	d := &Dialog{services: services, settings: services.Settings, layout: layout, playing: playing}
	if seed := d.settings.Match.Seed; seed != nil {
		d.seed = strconv.FormatUint(uint64(*seed), 10)
	}
	d.typedCap = locale.Decimal(d.settings.Match.Budget.Number())
	d.changed()
	services.Dialogs.Open(d)
}

// Options is the match as it is set up now.
func (d *Dialog) Options() session.Options {
	options := d.settings.Match.WithHuman(engine.Spectator)
	options.Seed = nil
	if seed, err := strconv.ParseUint(d.seed, 10, 64); err == nil {
		options.Seed = new(engine.Seed(seed))
	}
	if !d.playing {
		return options
	}
	// The difficulty is for those opponents who are the default bot.
	human := d.character()
	if options.Game().SecretTeams {
		options.Opponents = d.settings.Difficulty
		return options.WithHuman(human.ID)
	}
	for _, seat := range options.Cast() {
		spec := options.SpecOf(seat)
		if seat.Team != human.Team && spec == roster.Default {
			spec.Level = d.settings.Difficulty
			options.Seats[seat.ID] = spec
		}
	}
	if d.leads() {
		return options.WithLeader(human.Team)
	}
	return options.WithHuman(human.ID)
}

// changed estimates the cost again. The match cannot start until that is done.
func (d *Dialog) changed() {
	d.district = d.settings.Match.District
	d.revision++
	revision := d.revision
	options := d.Options()
	d.services.Jobs.Start(func() func() {
		estimate, err := options.Estimate()
		return func() {
			if revision != d.revision {
				return
			}
			d.estimated = revision
			d.problem = err
			d.paid = estimate.Longest > 0
			d.estimate = screens.DescribeEstimate(estimate, options.Profile)
			if estimate.Calls == 0 {
				d.estimate += " " + locale.Text("setup.try_models")
			}
		}
	})
}

var title = locale.Switch("setup.watch", "setup.play")

// Show handles a tick.
func (d *Dialog) Show(u *ui.UI) {
	if d.district != d.settings.Match.District {
		d.changed()
	}
	r := d.services.Dialogs.Sheet(u, title(d.playing), 900, 600)
	d.layout.ShowSeats(u, r.CutTop(246), d)
	u.Fill(r.CutTop(17).Centre(r.W, 1), 0, ui.Line)
	form, summary := r.Columns()
	d.layout.ShowForm(u, &form, d)
	d.showSeedRow(u, &form)
	d.showSummary(u, summary)
}

func (d *Dialog) showSummary(u *ui.UI, r ui.Rect) {
	r.CutTop(8)
	button := r.CutBottom(44)
	var capProblem error
	if d.paid {
		capProblem = d.showCapField(u, button.CutLeft(220).Inset(0, 3))
		button.CutLeft(ui.Margin)
	}
	u.Paragraph(&r, describeRules(d.settings.Match.Rules), ui.Body.In(ui.Muted))
	r.CutTop(ui.Gap)
	switch {
	case capProblem != nil:
		u.Paragraph(&r, locale.Text("setup.bad_cap"), ui.Body.In(screens.Red))
	case d.problem != nil:
		u.Paragraph(&r, describeProblem(d.problem), ui.Small.In(screens.Red))
	default:
		u.Paragraph(&r, d.estimate, ui.Body)
	}
	ready := d.problem == nil && capProblem == nil && d.estimated == d.revision
	if u.Button(button, ui.Button{ID: "start", Label: locale.Text("setup.start"), Primary: true, Disabled: !ready}) {
		// A seed from the command line is for the first match only.
		d.settings.Match.Seed = nil
		d.services.StartMatch(d.Options())
	}
}

func describeRules(rules engine.Rules) string {
	return locale.Name("setup", "about_"+string(rules.Game())+"_"+string(rules.Title()))
}

// showCapField changes the cap of this window's matches, as --budget does, and stores nothing.
func (d *Dialog) showCapField(u *ui.UI, r ui.Rect) error {
	before := d.typedCap
	u.Field(u.FormRow(&r, locale.Text("settings.match_cap")), ui.Field{ID: "cap", Limit: 12}, &d.typedCap)
	budget, err := caps.Parse(d.typedCap)
	if err == nil && d.typedCap != before {
		d.settings.Match.Budget = budget
		d.changed()
	}
	return err
}

// describeProblem does not send the user to a terminal for a key.
func describeProblem(err error) string {
	if missing, lacksKey := errors.AsType[*provider.MissingKey](err); lacksKey {
		return locale.Fill("picker.key_first", locale.Args{Who: missing.Provider.Title})
	}
	return locale.Explain(err)
}
