package screen

import (
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/moment"
	"stiny/game/screens/match"
	"stiny/game/session"
	"stiny/game/shadows/draft"
	"stiny/game/ui"
)

// quietTurns is the state of the turns that pass by themselves.
type quietTurns struct {
	// allowed is true from the end of a turn until the next click or key.
	allowed bool
	// passing is true while the turn on the screen is one that the human was not asked about.
	passing bool
	// stoppedFor is why the human is being asked now, if they may wonder.
	stoppedFor draft.News
}

// joinViews gives a leader's update one view of all that their characters know.
func joinViews(update *session.Update) {
	if len(update.Led) == 0 {
		return
	}
	joined := shadows.Joined(update.Own.(*shadows.View), ownViews(update.Led)...)
	update.Standpoint = joined.Standpoint
	update.Own = joined
}

func ownViews(views []engine.View) []*shadows.View {
	var own []*shadows.View
	for _, view := range views {
		own = append(own, view.Own.(*shadows.View))
	}
	return own
}

// beginDrafts opens those of the turn that has been shown last. The selection stays on a seat, unless another needs an order.
func (s *matchScreen) beginDrafts(selected engine.SeatID) {
	s.team = draft.NewTeam(s.match.District, s.rules, s.heldViews(), selected)
	s.draft = s.team.Selected()
	s.pointer = restingPointer{}
}

// followWithDrafts begins new drafts when a turn has been shown to its end, and hands them in at once if there is nothing to decide.
func (s *matchScreen) followWithDrafts(view *shadows.View) {
	m := s.match
	if before := s.team; view != before.Drafts[0].View && !m.Playback.Moving() {
		s.beginDrafts(before.Selected().View.Viewer)
		s.goOnUnasked(before)
		s.followSelection()
	}
	if m.ChangingSeats() {
		s.team.Close()
	}
}

func (s *matchScreen) goOnUnasked(before *draft.Team) {
	m := s.match
	flow := s.flow()
	halts, reason := s.team.Halts(flow, before)
	s.quiet.passing = !halts && flow == draft.Passing
	s.quiet.stoppedFor = reason
	switch {
	case halts:
		m.Playback.Hurrying = false
		s.team.TurnTo(reason)
	case s.team.Open():
		if flow == draft.Hurrying {
			s.team.KeepSearching(before)
		}
		s.commit()
	}
}

func (s *matchScreen) flow() draft.Flow {
	m := s.match
	typing := m.Message != "" || m.Diary != ""
	switch {
	case typing && s.team.Open(), m.ChangingSeats(), s.settledView().Spectating():
		return draft.Asking
	case m.Playback.Hurrying:
		return draft.Hurrying
	case s.quiet.allowed:
		return draft.Passing
	}
	return draft.Asking
}

// watchQuietTurns stops them at a click or a key, and otherwise speeds them up. A drag only moves the camera,
// and to skip or change the speed is no wish to be asked. A turn that ends in drama is shown at the usual speed.
func (s *matchScreen) watchQuietTurns(u *ui.UI) {
	p := s.match.Playback
	clicked := u.Input.Released && !u.Input.Dragged && !u.Hovering("skip") && !u.Hovering("speed")
	if s.cuts.playing == nil && (clicked || u.PressedAnyBut(controls.Skip, controls.Speed)) {
		s.quiet.allowed = false
		s.quiet.passing = false
	}
	hasScene := len(s.cuts.waiting) > 0 || s.cuts.playing != nil
	p.Quick = s.quiet.passing && s.bestOfTurn(p.At()).Weight < moment.Notable && !hasScene
}

func (s *matchScreen) commit() {
	m := s.match
	m.CommitAll(s.team.Decisions(m.Message, m.Diary))
	s.team.Close()
}

// playbackBar is what the bar says while the human is not being asked.
func (s *matchScreen) playbackBar(view *shadows.View) match.Bar {
	bar := match.Bar{Turns: s.rules.Turns, CameraHelp: locale.Text("hud.camera_help"), MarkTurn: s.markTurn}
	if view.Spectating() {
		return bar
	}
	if s.quiet.passing {
		bar.Absence = locale.Fill("hud.quiet_turn", locale.Args{Turn: view.Played + 1})
		bar.CameraHelp = locale.Text("hud.quiet_help")
	}
	if custody := view.Figure(view.Viewer).Custody; custody != nil && !s.team.Leads() {
		bar.Absence = locale.Fill("hud.in_custody", locale.Args{Turn: custody.Release})
	}
	return bar
}
