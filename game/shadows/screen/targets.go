package screen

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/screens"
	"stiny/game/screens/match"
	"stiny/game/shadows/draft"
	"stiny/game/shadows/streets"
	"stiny/game/stage"
	"stiny/game/ui"
	"stiny/scene/mesh"
)

// How near the pointer must come to a label's anchor, and to a junction, in units.
const (
	anchorReach   = 12
	junctionReach = 16
)

// showLabels names the places and the people, and lets those be chosen that the draft allows.
func (s *matchScreen) showLabels(u *ui.UI, open ui.Rect, scene ui.Touch, moment streets.Moment) {
	s.draft.Hovered = ""
	if !screens.ShowsDistrict(s.match.Viewport, s.match.District) {
		return
	}
	picture := s.match.Viewport.Shown()
	// The pointer is over the picture that is shown, which may be some ticks behind the camera.
	moment.Camera = picture.Frame.Camera
	moment.Size = picture.Frame.Size
	s.offerJunction(u, moment, scene)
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
func (s *matchScreen) offerJunction(u *ui.UI, moment streets.Moment, scene ui.Touch) {
	if !s.draft.Open() || !s.rules.FreeTargets || s.draft.Aiming != "" || !scene.Hovered {
		return
	}
	if node, found := junctionAt(moment, pointerOf(u), s.draft.Choice.Position); found {
		target := engine.Target(district.JunctionID(node))
		s.touchTarget(target, ui.Touch{Hovered: true, Clicked: scene.Clicked && !u.Input.Dragged})
	}
}

func pointerOf(u *ui.UI) mgl32.Vec2 {
	return mgl32.Vec2{float32(u.Input.Pointer.X), float32(u.Input.Pointer.Y)}
}

// junctionAt finds the one that is nearest to a pixel, other than where the human stands. One that is in view comes before one that
// is under a bridge, in a tunnel or behind a hill.
func junctionAt(moment streets.Moment, pointer mgl32.Vec2, standing district.Position) (nearest district.NodeID, found bool) {
	reach := junctionReach * moment.Scale
	least := 2 * reach
	for _, node := range moment.District.Junctions() {
		at := moment.StandOn(node)
		pixel, ahead := moment.Camera.Project(at, moment.Size)
		distance := pixel.Sub(pointer).Len()
		if !ahead || distance >= reach || district.At(node) == standing {
			continue
		}
		if moment.Land != nil && moment.Land.Hides(moment.Camera.Eye(), at.Add(mesh.Up)) {
			distance += reach
		}
		if distance < least {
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
