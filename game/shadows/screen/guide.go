package screen

import (
	"slices"
	"time"
	"unicode/utf8"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/settings"
	"stiny/game/shadows/draft"
	"stiny/game/ui"
)

// guide gives one hint at a time.
type guide struct {
	// current is empty while there is none.
	current  locale.ID
	shownFor time.Duration
}

// watchHint holds at any time, so it may outlast the turn's showing, which is too short to read it in.
const watchHint locale.ID = "guide.watch"

// advance lets the hint leave once it has been read, or as soon as it has ceased to apply. It then takes the first of those that
// apply and have not been given, and notes that as given. One that left before it could be noticed may come again.
func (g *guide) advance(elapsed time.Duration, applying []locale.ID, given map[locale.ID]bool) {
	const notice, glance, perCharacter = 2 * time.Second, 4 * time.Second, 100 * time.Millisecond
	if g.current != "" {
		g.shownFor += elapsed
		var stay time.Duration
		switch {
		case slices.Contains(applying, g.current):
			stay = glance + time.Duration(utf8.RuneCountInString(locale.Text(g.current)))*perCharacter
		case g.current == watchHint:
			stay = glance
		}
		if g.shownFor < stay {
			return
		}
		given[g.current] = g.shownFor >= notice
	}
	*g = guide{}
	for _, id := range applying {
		if !given[id] {
			g.current = id
			given[id] = true
			return
		}
	}
}

// showGuide cuts a hint from the foot of a column. The hints of a first match turn themselves off once it has been finished.
func (s *matchScreen) showGuide(u *ui.UI, column *ui.Rect, view *shadows.View) {
	const buttonSide = 22
	m := s.match
	if view.Spectating() {
		return
	}
	if view.Outcome != nil {
		s.turnHintsOff()
		return
	}
	if !m.Dialogs.AnyOpen() {
		s.guide.advance(u.Input.Elapsed, s.hints(view), m.Settings.HintsGiven)
	}
	if s.guide.current == "" {
		return
	}
	text := locale.Text(s.guide.current)
	width := column.W - 2*ui.Margin - buttonSide
	box := column.CutBottom(u.Height(text, width, ui.Body) + 2*ui.Margin)
	column.CutBottom(ui.Gap)
	r := u.Panel("guide", box)
	u.Outline(box, 10, ui.Accent)
	words := r.CutLeft(width)
	u.Paragraph(&words, text, ui.Body)
	corner := ui.Rect{X: r.X + 5, Y: r.Y - 5, W: buttonSide, H: buttonSide}
	if u.Button(corner, ui.Button{ID: "guide.off", Label: "×", Tip: locale.Text("guide.off")}) {
		s.turnHintsOff()
	}
}

func (s *matchScreen) turnHintsOff() {
	s.guide = guide{}
	if m := s.match; m.Settings.Window.Guide {
		m.Toasts.Complain(m.Settings.Prefer(func(w *settings.Window) { w.Guide = false }))
	}
}

// hints lists those that apply. A kind of way is explained after the first match too, since that one's map may have had none.
func (s *matchScreen) hints(view *shadows.View) []locale.ID {
	var applying []locale.ID
	if planned := s.draft.Planned(); planned != nil && s.draft.Action.Type == shadows.Move {
		for _, way := range s.ways.Along(planned.Route) {
			applying = append(applying, locale.Of("guide", way.Kind))
		}
	}
	if id := hint(view, s.draft); id != "" && s.match.Settings.Window.Guide {
		applying = append(applying, id)
	}
	return applying
}

// hint is empty if none applies.
func hint(view *shadows.View, d *draft.Draft) locale.ID {
	// Whoever has ended this many turns knows how to.
	const firstTurns = 2
	me := view.Figure(view.Viewer)
	isCarried := func(seal shadows.Seal) bool { return seal.State == shadows.Carried }
	switch {
	case me.Custody != nil:
		return "guide.custody"
	case !d.Open():
		return watchHint
	case d.Action.Type != engine.Wait && view.Played < firstTurns:
		return "guide.commit"
	case d.Action.Type != engine.Wait:
		return ""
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
