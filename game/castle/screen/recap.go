package screen

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/aftermath"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
	"stiny/game/ui"
)

// recap is what really happened, worded in a language.
type recap struct {
	days     []aftermath.Day
	language engine.Language
	// at is the index of the tab that is shown.
	at int
	// reckonings is nil until the run has been read.
	reckonings []aftermath.Reckoning
}

// finalView has the roles even if a spectator has hidden them.
func (s *matchScreen) finalView() *castle.View { return s.match.Playback.Settled().Own.(*castle.View) }

// Why says what decided the match.
func (s *matchScreen) Why() string { return aftermath.Why(s.finalView()) }

// RecapName labels the tab of the recap.
func (*matchScreen) RecapName() locale.ID { return "truth.tab" }

// NameTurn gives its day.
func (s *matchScreen) NameTurn(turn int) string {
	day := 1
	for today, memory := range notebook.Dated(s.finalView().Memories) {
		if memory.Turn < turn {
			day = today
		}
	}
	return dayName(day)
}

// recapTab is a button, and the page that it turns to.
type recapTab struct {
	ui.Button
	show func(u *ui.UI, r ui.Rect)
}

// recapTabs begins with a player's own page, and then tells the truth of one day at a time.
// Rules that keep no secrets of the night have the turning points instead.
func (s *matchScreen) recapTabs() []recapTab {
	var tabs []recapTab
	if !s.finalView().Spectating() {
		tabs = append(tabs, recapTab{ui.Button{ID: "yours", Label: locale.Text("yours.tab")}, s.showOwnPage})
	}
	for _, day := range s.recap.days {
		button := ui.Button{ID: ui.Sub("truth", day.Number), Label: dayName(day.Number)}
		tabs = append(tabs, recapTab{button, func(u *ui.UI, r ui.Rect) { showDay(u, r, day) }})
	}
	if len(s.recap.days) == 0 {
		tabs = append(tabs, recapTab{ui.Button{ID: "truth.points", Label: locale.Text("ending.turning_points")}, s.match.ShowTurningPoints})
	}
	return tabs
}

// ShowRecap shows one of the tabs.
func (s *matchScreen) ShowRecap(u *ui.UI, r ui.Rect) {
	if s.recap.language != locale.Current() {
		s.recap = recap{days: aftermath.Days(s.finalView()), language: locale.Current()}
	}
	tabs := s.recapTabs()
	var buttons []ui.Button
	for i, tab := range tabs {
		tab.Chosen = i == s.recap.at
		buttons = append(buttons, tab.Button)
	}
	if len(tabs) > 1 {
		if i := u.Buttons(r.CutTop(formButtonHeight), buttons...); i >= 0 {
			s.recap.at = i
		}
		r.CutTop(ui.Gap)
	}
	tabs[s.recap.at].show(u, r)
}

func showDay(u *ui.UI, r ui.Rect, day aftermath.Day) {
	f := &form{u: u, width: r.W}
	for _, note := range day.Notes {
		switch note.Kind {
		case aftermath.Event:
			f.fact(note.Text, engine.Confirmed)
		case aftermath.Trace:
			f.fact(note.Text, engine.Seen)
		case aftermath.Deceit, aftermath.Rumour:
			f.barred(note.Text, ui.Body.In(lieColor), lieColor)
		}
	}
	f.show(ui.Sub("truth.page", day.Number), r)
}
