package screen

import (
	"stiny/game/screens/match"
	"stiny/game/shadows/streets"
	"stiny/game/ui"
)

// showFinale puts the six behind the end screen.
func (s *matchScreen) showFinale(u *ui.UI) {
	instant := s.instant(u)
	s.match.Viewport.Ask(streets.Finale{Instant: instant, Part: u.Pixels(match.LayOutEnd(u).People), Set: &s.finaleSet})
	ambience := s.ambience()
	ambience.Nearness = 1
	s.match.Speaker.SetAmbience(ambience)
}
