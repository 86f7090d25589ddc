package screen

import (
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/aftermath"
	"stiny/game/locale"
	"stiny/game/ui"
)

// recap is what really happened, worded in a language.
type recap struct {
	days     []aftermath.Day
	language engine.Language
	// at is the index of the day that is shown.
	at int
}

// finalView has the roles even if a spectator has hidden them.
func (s *matchScreen) finalView() *castle.View { return s.match.Playback.Settled().Own.(*castle.View) }

// Why says what decided the match.
func (s *matchScreen) Why() string { return aftermath.Why(s.finalView()) }

// RecapName labels the tab of the recap.
func (*matchScreen) RecapName() locale.ID { return "truth.tab" }

// ShowRecap tells the truth of one day at a time. Rules that keep no secrets of the night have the turning points instead.
func (s *matchScreen) ShowRecap(u *ui.UI, r ui.Rect) {
	if s.recap.language != locale.Current() {
		s.recap = recap{days: aftermath.Days(s.finalView()), language: locale.Current()}
	}
	if len(s.recap.days) == 0 {
		s.match.ShowTurningPoints(u, r)
		return
	}
	var tabs []ui.Button
	for i, day := range s.recap.days {
		tabs = append(tabs, ui.Button{ID: ui.Sub("truth", day.Number), Label: dayName(day.Number), Chosen: i == s.recap.at})
	}
	if i := u.Buttons(r.CutTop(formButtonHeight), tabs...); i >= 0 {
		s.recap.at = i
	}
	r.CutTop(ui.Gap)
	f := &form{u: u, width: r.W}
	for _, note := range s.recap.days[s.recap.at].Notes {
		switch note.Kind {
		case aftermath.Event:
			f.fact(note.Text, engine.Confirmed)
		case aftermath.Trace:
			f.fact(note.Text, engine.Seen)
		case aftermath.Deceit:
			f.barred(note.Text, ui.Body.In(lieColor), lieColor)
		}
	}
	f.show(ui.Sub("truth.page", s.recap.at), r)
}
