package screen

import (
	"image"

	"stiny/engine"
	"stiny/game/screens/match"
	"stiny/game/shadows/draft"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/game/ui"
)

// anchorReach is how near the pointer must come to a label's anchor, in units.
const anchorReach = 12

// showLabels names the places and the people, and lets those be chosen that the draft allows.
func (s *matchScreen) showLabels(u *ui.UI, open ui.Rect, scene ui.Touch, moment streets.Moment) {
	s.draft.Hovered = ""
	s.pointer.follow(u, s.draft)
	picture := s.match.Viewport.Shown()
	// The pointer is over the picture that is shown, which may be some ticks behind the camera.
	moment.Camera = picture.Frame.Camera
	moment.Size = picture.Frame.Size
	s.offerGround(u, moment, scene)
	for i, box := range match.ArrangeLabels(u, picture, open) {
		label := picture.Labels[i]
		lit := s.offerLabel(u, label, box)
		match.ShowLabel(u, box, label, lit)
	}
}

// offerLabel makes a label clickable, and reports whether it is hovered or chosen. A click on a person who
// cannot be chosen has the camera follow them.
func (s *matchScreen) offerLabel(u *ui.UI, label stage.Label, box ui.Rect) (lit bool) {
	id := ui.Sub("figure", label.Seat)
	target := engine.Target(label.Seat)
	if label.Kind == stage.PlaceLabel {
		id = ui.Sub("place", label.Place)
		target = engine.Target(label.Place)
	}
	if !s.draft.CanChoose(target) {
		if label.Kind == stage.FigureLabel && u.Zone(id, box, true).Clicked {
			s.camera.follow(label.Seat)
		}
		return false
	}
	anchor := u.AtPixel(label.Anchor).Inset(-anchorReach, -anchorReach)
	if box.W == 0 {
		box = anchor
	}
	s.touchTarget(target, u.Zone(id+ui.Spot, anchor, true))
	s.touchTarget(target, u.Zone(id, box, true))
	return s.draft.Hovered == target || s.draft.Action.Target == target
}

func (s *matchScreen) touchTarget(target engine.Target, touch ui.Touch) {
	if touch.Hovered && !s.pointer.rests {
		s.draft.Hover(target)
	}
	if !touch.Clicked {
		return
	}
	if order := s.draft.Choose(target); order != "" {
		s.match.Message = order
	}
}

// restingPointer keeps a pointer that rests where it was when the action was chosen from previewing anything else.
type restingPointer struct {
	action engine.Action
	at     image.Point
	rests  bool
}

func (p *restingPointer) follow(u *ui.UI, d *draft.Draft) {
	if d.Action != p.action {
		p.action = d.Action
		p.at = u.Input.Pointer
	}
	p.rests = u.Input.Pointer == p.at && !u.Tabbing()
	if !p.rests {
		p.at = image.Point{}
	}
}
