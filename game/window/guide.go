package window

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/settings"
	"stiny/game/ui"
)

// guideRoom cuts the room for a hint from the top of the map. It is empty if there is none.
func guideRoom(a *app, open *ui.Rect, view *shadows.View) (room ui.Rect) {
	if a.preferences.Guide && !view.Spectating() {
		room = open.CutTop(92).Centre(min(open.W, 640), 92)
		open.CutTop(2 * ui.Margin)
	}
	return room
}

// showGuide gives a hint for the moment at hand.
func (m *pursuitScreen) showGuide(a *app, room ui.Rect, view *shadows.View) {
	if room.H == 0 {
		return
	}
	u, done := a.ui, view.Outcome != nil
	r := u.Panel("guide", room).Inset(0, -3)
	if u.Button(r.CutRight(28).Centre(28, 28), ui.Button{ID: "guide.off", Label: "×", Tip: locale.Text("guide.off")}) || done {
		a.prefer(func(w *settings.Window) { w.Guide = false })
	}
	r.CutRight(ui.Gap)
	text := locale.Text(m.hint(view))
	r = r.Centre(r.W, u.Height(text, r.W, ui.Body))
	u.Paragraph(&r, text, ui.Body)
}

func (m *pursuitScreen) hint(view *shadows.View) locale.ID {
	me, p := view.Figure(view.Viewer), &m.planner
	can := func(verb engine.ActionType) bool {
		option, offered := p.option(verb, "")
		return offered && option.Refusal == ""
	}
	contact := slices.ContainsFunc(view.Figures, func(f shadows.Figure) bool {
		return f.Team != me.Team && (f.Point != nil || f.LastSeen != nil && f.LastSeen.Turn == view.Played && !f.LastSeen.Noticed)
	})
	switch {
	case me.Custody != nil:
		return "guide.custody"
	case p.choice == nil:
		return "guide.watch"
	case p.action.Type != engine.Wait:
		return "guide.commit"
	case view.Played == 0:
		return locale.Of("guide", me.Team+"_start")
	case can(shadows.Deliver):
		return "guide.deliver"
	case can(shadows.Take):
		return "guide.take"
	case contact:
		return locale.Of("guide", me.Team+"_contact")
	case me.Carrying && me.Target == "":
		return "guide.carry"
	case me.Team == shadows.Detectives && slices.ContainsFunc(view.Seals, func(s shadows.Seal) bool { return s.State == shadows.Carried }):
		return "guide.alarm"
	case me.Target != "":
		return "guide.hurry"
	}
	return "guide.orders"
}
