package screen

import (
	"image"
	"math"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/screens/match"
	"stiny/game/shadows/draft"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/game/ui"
)

// anchorReach is how near the pointer must come to a label's anchor, in units.
const anchorReach = 12

// showLabels names the places and the people, and lets those be chosen that the draft allows.
// It returns where those whom the human plays, and their names, are on the screen.
func (s *matchScreen) showLabels(u *ui.UI, open ui.Rect, scene ui.Touch, instant streets.Instant) (ownPeople []ui.Rect) {
	s.draft.Hovered = ""
	s.pointer.follow(u, s.draft)
	picture := s.match.Viewport.Shown()
	// The pointer is over the picture that is shown, which may be some ticks behind the camera.
	instant.Camera = picture.Frame.Camera
	instant.Size = picture.Frame.Size
	s.offerGround(u, instant, scene)
	s.offerBodies(u, picture)
	for i, box := range match.ArrangeLabels(u, picture, open, footOfMap(open), s.opening.banner.Box(), s.headlines.Box()) {
		label := picture.Labels[i]
		lit := s.offerLabel(u, label, box)
		match.ShowLabel(u, box, label, lit)
		if label.Kind == stage.FigureLabel && s.team.Controls(label.Seat) {
			ownPeople = append(ownPeople, box, u.Units(label.Body))
		}
	}
	s.offerSpots(u, instant, scene)
	return ownPeople
}

// footOfMap is the row that has the forecast's buttons and the map's credit.
func footOfMap(open ui.Rect) ui.Rect { return open.CutBottom(24) }

// offerBodies lets a leader select a character by clicking the figure itself.
func (s *matchScreen) offerBodies(u *ui.UI, picture *stage.Picture) {
	for _, label := range picture.Labels {
		isAnother := label.Kind == stage.FigureLabel && label.Seat != s.draft.View.Viewer && s.team.CanSelect(label.Seat)
		if isAnother && u.Zone(ui.Sub("figure", label.Seat)+".body"+ui.Spot, u.Units(label.Body), true).Clicked {
			s.clickCharacter(label.Seat)
		}
	}
}

// offerSpots makes the hideouts or the landings clickable. While a climb is being aimed, a click anywhere means the nearest landing.
func (s *matchScreen) offerSpots(u *ui.UI, instant streets.Instant, scene ui.Touch) {
	verb, spots := s.draft.Spots()
	var nearest engine.Target
	least := float32(math.MaxFloat32)
	for _, spot := range spots {
		pixel, ahead := instant.Camera.Project(instant.Stand(s.locationOf(spot)), instant.Size)
		if !ahead {
			continue
		}
		zone := u.AtPixel(image.Pt(int(pixel.X()), int(pixel.Y()))).Inset(-anchorReach, -anchorReach)
		s.touchTarget(spot, u.Zone(ui.Sub("place", spot), zone, true))
		if distance := pixel.Sub(pointerOf(u)).Len(); distance < least {
			nearest = spot
			least = distance
		}
	}
	if verb == shadows.Climb && nearest != "" && !u.Input.IsDragging() {
		s.touchTarget(nearest, scene)
	}
}

// offerLabel makes a label clickable, and reports whether it is hovered or chosen. A click on a person who
// is no target selects them, or has the camera follow them.
func (s *matchScreen) offerLabel(u *ui.UI, label stage.Label, box ui.Rect) (lit bool) {
	id := ui.Sub("figure", label.Seat)
	target := engine.Target(label.Seat)
	if label.Kind == stage.PlaceLabel {
		id = ui.Sub("place", label.Place)
		target = engine.Target(label.Place)
	}
	if target == "" || !s.draft.CanChoose(target) {
		if label.Kind == stage.FigureLabel && u.Zone(id, box, true).Clicked {
			s.clickCharacter(label.Seat)
		}
		return false
	}
	anchor := u.AtPixel(label.Anchor).Inset(-anchorReach, -anchorReach)
	if box.W == 0 {
		box = anchor
	}
	s.touchTarget(target, u.Zone(id+ui.Spot, anchor, true))
	s.touchTarget(target, u.Zone(id, box, true))
	return s.draft.Hovered == target || s.draft.Action.Target == target || s.draft.Touched() && s.draft.Heading() == target
}

func (s *matchScreen) touchTarget(target engine.Target, touch ui.Touch) {
	if touch.Hovered || touch.Clicked {
		target = s.draft.Snap(target)
	}
	if touch.Hovered && !s.pointer.rests {
		s.draft.Hover(target)
	}
	if !touch.Clicked {
		return
	}
	if order := s.team.Choose(target); order != "" {
		s.match.Message = order
	}
	s.followSelection()
}

// clickCharacter completes an action that is being aimed at someone, or selects one of a leader's characters.
// Otherwise the camera follows them.
func (s *matchScreen) clickCharacter(seat engine.SeatID) {
	switch target := engine.Target(seat); {
	case s.draft.Aiming != "" && s.draft.CanChoose(target):
		s.touchTarget(target, ui.Touch{Clicked: true})
	case s.team.Leads() && s.team.Controls(seat):
		s.team.Select(seat)
		s.followSelection()
	default:
		s.camera.follow(seat)
	}
}

// followSelection turns to the draft that the team has selected. A camera that was following the last character follows this one.
func (s *matchScreen) followSelection() {
	s.draft = s.team.Selected()
	if s.team.Leads() && s.team.Open() && s.team.Controls(s.camera.subject) {
		s.camera.follow(s.draft.View.Viewer)
	}
}

// restingPointer keeps a pointer that rests where it was when the action was chosen from previewing anything else.
type restingPointer struct {
	draft  *draft.Draft
	action engine.Action
	at     image.Point
	rests  bool
}

func (p *restingPointer) follow(u *ui.UI, d *draft.Draft) {
	if d != p.draft || d.Action != p.action {
		p.draft = d
		p.action = d.Action
		p.at = u.Input.Pointer
	}
	p.rests = u.Input.Pointer == p.at && !u.Tabbing()
	if !p.rests {
		p.at = image.Point{}
	}
}
