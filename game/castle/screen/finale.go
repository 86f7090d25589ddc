package screen

import (
	"stiny/game/castle/halls"
	"stiny/game/screens/match"
	"stiny/game/ui"
)

// showFinale puts those who were left behind the end screen.
func (s *matchScreen) showFinale(u *ui.UI) {
	m := s.match
	if s.finale == nil {
		s.finale = halls.Finale(s.finalView())
	}
	m.Speaker.SetAmbience(s.ambience(s.finale, 0))
	m.Viewport.Ask(s.momentOf(u, s.finale, s.finale.FinaleCamera(u.Pixels(match.LayOutEnd(u).People), u.Window)))
}
