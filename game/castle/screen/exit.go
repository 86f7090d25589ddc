package screen

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/ui"
)

// exit is what a human who is out of the game has been offered, and has chosen.
type exit struct {
	offered bool
	// jumping skips every round until the match is over.
	jumping bool
}

// HasLeft is true of a guest whom the screen has shown leaving.
func (s *matchScreen) HasLeft(seat engine.SeatID) bool { return s.told.Figure(seat).Fate != nil }

func isOut(view *castle.View) bool {
	return !view.Spectating() && view.Outcome == nil && view.Figure(view.Viewer).Fate != nil
}

// offerExit opens the dialog once, when the round in which the human left has been shown.
func (s *matchScreen) offerExit(settled *castle.View) {
	if isOut(settled) && !s.exit.offered {
		s.exit.offered = true
		s.match.Dialogs.Open(exitDialog{screen: s, how: settled.Figure(settled.Viewer).Fate.How})
	}
}

func (s *matchScreen) exitOptions() []match.Option {
	m := s.match
	watch := ui.Button{ID: "exit.watch", Label: locale.Text("exit.watch"), Tip: locale.Text("exit.watch_note"), Disabled: !m.CanHandBack()}
	jump := ui.Button{ID: "exit.jump", Label: locale.Text("exit.jump"), Chosen: s.exit.jumping}
	return []match.Option{{Button: watch, Click: m.HandBack}, {Button: jump, Click: func() { s.exit.jumping = true }}}
}

// exitDialog offers the ways on to a human who has been murdered or banished.
type exitDialog struct {
	screen *matchScreen
	how    castle.Leaving
}

func (d exitDialog) Show(u *ui.UI) {
	const width, padding = 480, 44
	dialogs := d.screen.match.Dialogs
	f := &form{u: u, width: width - ui.DialogPadding}
	f.text(locale.Name("exit", d.how), ui.Title.Sized(28))
	f.text(locale.Text("exit.team"), ui.Body)
	stay := match.Option{Button: ui.Button{ID: "exit.stay", Label: locale.Text("exit.stay")}, Click: func() {}}
	for _, offer := range append(d.screen.exitOptions(), stay) {
		f.add(36, func(r ui.Rect) {
			if u.Button(r, ui.Button{ID: offer.ID, Label: offer.Label, Disabled: offer.Disabled}) {
				dialogs.Close()
				offer.Click()
			}
		})
		f.note(offer.Tip)
	}
	f.show("exit.page", u.Dialog(width, f.height+padding))
}
