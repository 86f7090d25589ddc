package screen

import (
	"stiny/engine/castle"
	"stiny/game/castle/halls"
	"stiny/game/castle/notebook"
	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens/match"
	"stiny/game/ui"
)

// opening is the ceremony that a human sees before their first decision.
type opening struct {
	// beats are those that are still to be shown, and seconds is how long the first of them has been.
	beats   []*halls.Beat
	seconds float32
}

// seatViewer begins afresh for a human who has come to a seat: with the opening at the start of a match, and else with the role card.
func (s *matchScreen) seatViewer(view *castle.View) {
	s.viewer = view.Viewer
	s.marks = notebook.MarksIn(view)
	s.newsSince = view.Played + 1
	s.exit = exit{}
	switch {
	case view.Spectating() || view.Outcome != nil || view.Figure(view.Viewer).Fate != nil:
	case view.Played == 0:
		s.opening = opening{beats: halls.Opening(view)}
	default:
		s.match.Dialogs.Open(roleCard{screen: s, view: view})
	}
}

// showOpening has no panel but its own, since those would tell the role before the lord does.
func (s *matchScreen) showOpening(u *ui.UI) {
	m := s.match
	o := &s.opening
	beat := o.beats[0]
	if m.Viewport.Shown().InKeep && !m.Dialogs.AnyOpen() {
		u.KeepAwake()
		o.seconds += float32(u.Input.Elapsed.Seconds())
		m.Clock += u.Input.Elapsed.Seconds()
	}
	open := u.Screen.Inset(ui.Margin, ui.Margin)
	foot := open.CutBottom(match.BarRow + 2*ui.Margin)
	open.CutBottom(ui.Gap)
	s.showScene(u, open, beat, min(o.seconds/beat.Seconds, 1))

	buttons := []ui.Button{
		match.NextLineButton(false),
		{ID: "opening.skip", Label: locale.Text("hud.skip"), Shortcuts: []controls.Action{controls.Skip, controls.Confirm}},
	}
	clicked := u.Buttons(u.Panel("bar", foot.CutRight(260)), buttons...)
	isOver := o.seconds >= beat.Seconds && !m.Speech.Now().Aloud
	switch {
	case clicked == 1:
		*o = opening{}
	case clicked == 0 || isOver:
		*o = opening{beats: o.beats[1:]}
	}
	if len(o.beats) == 0 {
		m.Dialogs.Open(roleCard{screen: s, view: s.view(m.Playback.SettledAt())})
	}
}
