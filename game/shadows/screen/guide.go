package screen

import (
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/seen"
	"stiny/game/settings"
	"stiny/game/shadows/lessons"
	"stiny/game/ui"
)

// guide shows the lessons.
type guide struct {
	// tutor is nil until it is first needed.
	tutor *lessons.Tutor
}

// showGuide cuts a lesson from the foot of a column, if there is one.
func (s *matchScreen) showGuide(u *ui.UI, column *ui.Rect, view *shadows.View) {
	m := s.match
	if view.Spectating() || view.Outcome != nil || !m.Settings.Window.Guide {
		return
	}
	if s.guide.tutor == nil {
		s.guide.tutor = lessons.NewTutor(seen.Read(m.Settings.Match.Home), m.RememberSeen)
	}
	if !m.Dialogs.AnyOpen() {
		s.guide.tutor.Advance(u.Input.Elapsed, s.standing().Applying())
	}
	if s.guide.tutor.Current.ID != "" {
		s.showLesson(u, column, s.guide.tutor.Current)
	}
}

func (s *matchScreen) showLesson(u *ui.UI, column *ui.Rect, lesson lessons.Lesson) {
	const headHeight, buttonSide = 26, 22
	m := s.match
	title := lesson.Title()
	if title == "" {
		title = locale.Text("guide.title")
	}
	text := lesson.Text()
	box := column.CutBottom(headHeight + u.Height(text, column.W-2*ui.Margin, ui.Body) + 2*ui.Margin)
	column.CutBottom(ui.Gap)
	r := u.Panel("guide", box)
	u.Outline(box, 10, ui.Accent)

	head := r.CutTop(headHeight)
	head.Y -= 3
	head.H = buttonSide
	if u.Button(head.CutRight(buttonSide), ui.Button{ID: "guide.dismiss", Label: "×", Tip: locale.Text("guide.dismiss")}) {
		s.guide.tutor.Dismiss()
	}
	head.CutRight(4)
	off := ui.Button{ID: "guide.off", Label: locale.Text("guide.off_label"), Tip: locale.Text("guide.off")}
	if u.Button(head.CutRight(u.ButtonWidth(off.Label)-ui.Gap), off) {
		m.Toasts.Complain(m.Settings.Prefer(func(w *settings.Window) { w.Guide = false }))
	}
	u.Text(head, title, ui.Section)
	u.Paragraph(&r, text, ui.Body)
}

// heldViews has the settled view of each seat that the human plays.
func (s *matchScreen) heldViews() []*shadows.View {
	return append([]*shadows.View{s.settledView()}, ownViews(s.match.Playback.Settled().Led)...)
}

// viewBefore is that of the turn before the settled one. It is nil if the history begins later.
func (s *matchScreen) viewBefore() *shadows.View {
	if at := s.match.Playback.SettledAt(); at > 0 {
		return s.view(at - 1)
	}
	return nil
}

func (s *matchScreen) standing() lessons.Standing {
	standing := lessons.Standing{
		Rules:    s.rules,
		Views:    s.heldViews(),
		Before:   s.viewBefore(),
		Planning: s.draft.Open(),
		Planned:  s.draft.Open() && s.draft.Action.Type != engine.Wait,
	}
	if planned := s.draft.Planned(); planned != nil && s.draft.Action.Type == shadows.Move {
		for _, way := range s.ways.Along(planned.Route) {
			standing.Ways = append(standing.Ways, way.Kind)
		}
	}
	return standing
}
