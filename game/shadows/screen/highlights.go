package screen

import (
	"stiny/engine/shadows"
	"stiny/game/moment"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/shadows/moments"
	"stiny/game/shadows/sounds"
	"stiny/game/shadows/staging"
	"stiny/game/shadows/streets"
	"stiny/game/sound"
	"stiny/game/ui"
)

// announceTurn gives a turn its sound and its photo, once it has been shown. Both come from the viewer's own knowledge.
func (s *matchScreen) announceTurn(u *ui.UI) {
	m := s.match
	if m.Playback.At() == 0 {
		return
	}
	turn := s.turn(m.Playback.At())
	all := turn.Moments()
	if cue := s.cueOf(turn.View, moment.Best(all)); cue != "" {
		m.Speaker.Play(cue)
	}
	// The player's own moment comes before a teammate's greater one.
	for _, best := range []moment.Moment{moment.Best(moment.Of(all, s.heldSeats())), moment.Best(all)} {
		if scene := staging.New(turn, best); scene != nil && isWorthAPhoto(best) {
			s.photograph(u, turn, scene)
			return
		}
	}
}

func isWorthAPhoto(m moment.Moment) bool {
	isMajor := m.Weight >= moment.Major && m.Kind != moments.Alarm
	return isMajor || m.Kind == moments.Pass || m.Kind == moments.Mark || m.Kind == moments.Climb
}

// cueOf is empty for a turn whose scenes have had their sounds, and for a hiding, which is too common.
func (s *matchScreen) cueOf(view *shadows.View, best moment.Moment) sound.Cue {
	switch {
	case view.Outcome != nil && s.match.SetPiece != nil && s.match.SetPiece.Standings(view.Standpoint).Stars() == 0:
		return sound.Defeat
	case view.Outcome != nil:
		return match.FinalCue(view.Standpoint)
	case s.cuts.sounded:
		return ""
	case best.Kind == moments.Hiding:
		return ""
	}
	return sounds.CueOf(best.Kind)
}

func (s *matchScreen) photograph(u *ui.UI, turn moments.Turn, scene *staging.Scene) {
	cut := streets.NewCut(s.instant(u), turn, scene)
	cut.Size = match.PhotoSize
	cut.Scale = 1
	cut.Speaker = ""
	s.match.Photograph(cut.LeadingUpTo(scene.Peak)...)
}

// markTurn draws the best of a turn on the timeline: a badge for an arrest or a delivery, with a ring for a find,
// a gold bar for a theft, and a short one in the team's colour for a pass, a mark or a climb.
func (s *matchScreen) markTurn(u *ui.UI, spot ui.Rect, at int) bool {
	best := s.bestOfTurn(at)
	switch {
	case moments.IsArrest(best):
		screens.ShowBadge(u, spot, shadows.Detectives)
		if best.Kind == moments.Find {
			u.Outline(spot.Centre(16, 16), 8, screens.TeamColor(shadows.Detectives))
		}
	case best.Kind == moments.Delivery:
		screens.ShowBadge(u, spot, shadows.Shadows)
	case best.Kind == moments.Theft || best.Kind == moments.Alarm:
		u.Fill(spot.Centre(4, 16), 2, ui.Accent)
	case isWorthAPhoto(best):
		u.Fill(spot.Centre(4, 12), 2, screens.TeamColor(s.view(at).Figure(best.Who).Team))
	default:
		return false
	}
	return true
}

// bestOfTurn takes an index of the history. The timeline asks in every tick, so each is worked out once.
func (s *matchScreen) bestOfTurn(at int) moment.Moment {
	if at == 0 {
		return moment.Moment{}
	}
	best, known := s.bests[s.view(at)]
	if !known {
		best = moment.Best(s.turn(at).Moments())
		s.bests[s.view(at)] = best
	}
	return best
}
