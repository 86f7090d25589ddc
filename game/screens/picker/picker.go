// Package picker is the dialog that chooses who plays a seat: a bot, or a model of any provider. It also sets
// providers up, with a key or a download. A [Request] goes in, and a player comes out.
package picker

import (
	"stiny/ai/provider"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/game/offer"
	"stiny/game/screens"
)

// Services are what the picker needs.
type Services struct {
	Jobs     *screens.Jobs
	Toasts   *screens.Toasts
	Dialogs  *screens.Dialogs
	Settings *screens.Settings
}

// Picker opens the dialog. It lasts as long as the window, so that a model's download outlives the dialog.
type Picker struct {
	Services
	// pull is nil unless a model is being downloaded.
	pull *pull
}

// Request says whose player is chosen.
type Request struct {
	// Seat has no id if a whole team is meant, and is zero for a player of a tournament.
	Seat engine.Seat
	// TeamSize is how many seats are filled if the whole team is. Zero is half of the cast.
	TeamSize int
	// Errand is set if the player is wanted for a few calls, and not for a match.
	Errand *Errand
	// Picked is called after the dialog has closed.
	Picked func(spec roster.Spec, wholeTeam bool)
}

// Errand is some calls of one size, in a game that need not be the one that is set up.
type Errand struct {
	Game                engine.GameID
	Title, PriceHeading string
	Calls, PromptBytes  int
}

// Open opens the dialog on the provider who plays the seat now.
func (p *Picker) Open(request Request) { p.open(request) }

// OpenProviders opens the dialog with no seat to fill, only to set providers up.
func (p *Picker) OpenProviders() {
	d := p.open(Request{})
	d.chosen = p.providers()[0].Name
}

// AskForKey opens the page of a provider that has none. Once a key works, it closes the dialog and goes on.
func (p *Picker) AskForKey(of provider.Provider, goOn func()) {
	d := p.open(Request{})
	d.awaited = of.Name
	d.goOn = goOn
	d.askForKey(of)
}

func (p *Picker) open(request Request) *dialog {
	options := p.Settings.Match
	if request.TeamSize == 0 {
		request.TeamSize = len(options.Cast()) / 2
	}
	seat := request.Seat
	d := &dialog{
		Picker:    p,
		Request:   request,
		wholeTeam: seat.Team != "" || seat.ID == "",
		offers:    map[provider.Name]offer.Offer{},
		asking:    map[provider.Name]bool{},
	}
	d.providerPages.ID = "providers"
	if seat.ID != "" || seat.Team != "" {
		d.current = options.SpecOf(seat)
		d.chosen = d.current.Provider
	}
	d.measureWorkload()
	for _, each := range p.providers() {
		d.survey(each, offer.AskLocal)
	}
	p.Dialogs.Open(d)
	return d
}

func (p *Picker) providers() provider.Table { return p.Settings.Match.Profile.Models.Providers }
