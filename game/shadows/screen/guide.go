package screen

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/settings"
	"stiny/game/shadows/draft"
	"stiny/game/ui"
)

// cutGuide cuts the room for a hint from the top of the map.
func cutGuide(open *ui.Rect) ui.Rect {
	const widest, height = 640, 92
	room := open.CutTop(height).Centre(min(open.W, widest), height)
	open.CutTop(2 * ui.Margin)
	return room
}

// showGuide gives a hint for the moment at hand. It turns itself off once a match has been finished.
func (s *matchScreen) showGuide(u *ui.UI, room ui.Rect, view *shadows.View) {
	r := u.Panel("guide", room).Inset(0, -3)
	dismissed := u.Button(r.CutRight(28).Centre(28, 28), ui.Button{ID: "guide.off", Label: "×", Tip: locale.Text("guide.off")})
	if dismissed || view.Outcome != nil {
		err := s.match.Settings.Prefer(func(w *settings.Window) { w.Guide = false })
		s.match.Toasts.Complain(err)
	}
	r.CutRight(ui.Gap)
	text := locale.Text(hint(view, s.draft))
	r = r.Centre(r.W, u.Height(text, r.W, ui.Body))
	u.Paragraph(&r, text, ui.Body)
}

func hint(view *shadows.View, d *draft.Draft) locale.ID {
	me := view.Figure(view.Viewer)
	isCarried := func(seal shadows.Seal) bool { return seal.State == shadows.Carried }
	switch {
	case me.Custody != nil:
		return "guide.custody"
	case !d.Open():
		return "guide.watch"
	case d.Action.Type != engine.Wait:
		return "guide.commit"
	case view.Played == 0:
		return locale.Of("guide", me.Team+"_start")
	case d.Refusal(shadows.Deliver) == "":
		return "guide.deliver"
	case d.Refusal(shadows.Take) == "":
		return "guide.take"
	case opponentIsNear(view):
		return locale.Of("guide", me.Team+"_contact")
	case me.Carrying && me.Target == "":
		return "guide.carry"
	case me.Team == shadows.Detectives && slices.ContainsFunc(view.Seals, isCarried):
		return "guide.alarm"
	case me.Target != "":
		return "guide.hurry"
	}
	return "guide.orders"
}

// opponentIsNear is true if one is in sight, or was seen or heard in the last turn.
func opponentIsNear(view *shadows.View) bool {
	for _, figure := range view.Figures {
		seen := figure.LastSeen
		justMet := seen != nil && seen.Turn == view.Played && !seen.Noticed
		if figure.Team != view.Team && (figure.Location != nil || justMet) {
			return true
		}
	}
	return false
}
