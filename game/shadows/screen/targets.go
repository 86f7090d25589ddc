package screen

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/shadows/draft"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// How near the pointer must come to a label's anchor, and to a junction, in units.
const (
	anchorReach   = 12
	junctionReach = 16
)

// showLabels names the places and the people, and lets those be chosen that the draft allows.
func (s *matchScreen) showLabels(u *ui.UI, open ui.Rect, scene ui.Touch) {
	s.draft.Hovered = ""
	if !screens.ShowsDistrict(s.match.Viewport, s.match.District) {
		return
	}
	picture := s.match.Viewport.Shown()
	s.offerJunction(u, &picture.Frame, scene)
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
	s.touchTarget(target, u.Zone(id+ui.Spot, anchor, true))
	s.touchTarget(target, u.Zone(id, box, true))
	return s.draft.Hovered == target || s.draft.Action.Target == target
}

func (s *matchScreen) touchTarget(target engine.Target, touch ui.Touch) {
	if touch.Hovered {
		s.draft.Hover(target)
	}
	if !touch.Clicked {
		return
	}
	if order := s.draft.Choose(target); order != "" {
		s.match.Message = order
	}
}

// offerJunction lets the junction under the pointer be chosen, where the rules allow.
func (s *matchScreen) offerJunction(u *ui.UI, frame *render.Frame, scene ui.Touch) {
	if !s.draft.Open() || !s.rules.FreeTargets || s.draft.Aiming != "" || !scene.Hovered {
		return
	}
	if node, found := s.junctionAtPointer(u, frame); found {
		target := engine.Target(district.JunctionID(node))
		s.touchTarget(target, ui.Touch{Hovered: true, Clicked: scene.Clicked && !u.Input.Dragged})
	}
}

// junctionAtPointer finds the nearest, other than the one that the human stands on.
func (s *matchScreen) junctionAtPointer(u *ui.UI, frame *render.Frame) (nearest district.NodeID, found bool) {
	d := s.match.District
	pointer := mgl32.Vec2{float32(u.Input.Pointer.X), float32(u.Input.Pointer.Y)}
	least := junctionReach * u.Scale
	for _, node := range d.Junctions() {
		pixel, ahead := frame.Camera.Project(mesh.Ground(d.Nodes[node]), frame.Size)
		distance := pixel.Sub(pointer).Len()
		if ahead && distance < least && district.At(node) != s.draft.Choice.Position {
			nearest = node
			least = distance
			found = true
		}
	}
	return nearest, found
}

// restingPointer keeps a pointer that rests where it was when the action was chosen from previewing anything else.
type restingPointer struct {
	action engine.Action
	at     image.Point
}

func (p *restingPointer) ignoreIfResting(u *ui.UI, d *draft.Draft) {
	if d.Action != p.action {
		p.action = d.Action
		p.at = u.Input.Pointer
	}
	if u.Input.Pointer == p.at && !u.Tabbing() {
		d.Hovered = ""
	} else {
		p.at = image.Point{}
	}
}
