package window

import (
	"cmp"
	"image"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/ui"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// planner is a human's decision in the making. It offers what the engine's
// options allow, and nothing else.
type planner struct {
	match *pursuitScreen
	view  *shadows.View
	// choice is nil unless the human is deciding now.
	choice *shadows.Choice

	action engine.Action
	pact   shadows.PactMove
	// aiming is the action that a click on a place completes, other than a move.
	aiming    engine.ActionType
	reporting bool
	hovered   engine.Target
	// ordering is the teammate whom a click on the map sends there.
	ordering   engine.SeatID
	order      engine.Signal
	orderWords string

	// A pointer that rests where it was when the action was chosen previews nothing.
	chosen  engine.Action
	resting image.Point

	previewed engine.Action
	route     *shadows.Preview
}

// follow begins a new plan when a turn has been shown to its end. In a hurry it
// keeps to the route unasked, unless something is being typed.
func (p *planner) follow(m *pursuitScreen, view *shadows.View) {
	if view != p.view && m.playback.idle() {
		*p = planner{match: m, view: view, choice: view.Choice, action: engine.Action{Type: engine.Wait}}
		if p.choice != nil && m.playback.hurrying {
			if m.playback.hurrying = (view.Figure(view.Viewer).Target != "" || m.playback.standing) && m.journal.message+m.journal.diary == ""; m.playback.hurrying && m.wish == nil {
				p.commit()
			}
		}
	}
	if m.wish != nil {
		*p = planner{match: m, view: p.view}
	}
}

func (p *planner) commit() {
	decision := engine.Decision{Action: p.action, Message: p.match.journal.message, Diary: p.match.journal.diary, Details: p.pactMove().Encode()}
	if decision.Message == p.orderWords {
		decision.Signal = p.order
	}
	p.claim(&decision)
	p.match.commit(decision)
	*p = planner{match: p.match, view: p.view}
}

// option finds an action among the options. An empty target matches any, a legal one first.
func (p *planner) option(verb engine.ActionType, target engine.Target) (shadows.Option, bool) {
	if _, junction := p.match.District.Junction(string(target)); junction && verb == shadows.Move {
		return shadows.Option{Action: engine.Action{Type: verb, Target: target}}, true
	}
	var found shadows.Option
	for _, o := range p.choice.Options {
		if o.Action.Type == verb && (target == "" || o.Action.Target == target) && (found.Action.Type == "" || found.Refusal != "") {
			found = o
		}
	}
	return found, found.Action.Type != ""
}

// offer makes a target's zones clickable, and reports whether it can be chosen now,
// and whether it is hovered or chosen.
func (p *planner) offer(u *ui.UI, id ui.ID, target engine.Target, zones ...ui.Rect) (offered, lit bool) {
	if p.choice == nil {
		return false, false
	}
	option, offered := p.option(cmp.Or(p.aiming, shadows.Move), target)
	if _, place := p.match.District.Place(district.PlaceID(target)); p.ordering != "" {
		offered, option.Refusal = place, ""
	}
	if !offered || option.Refusal != "" {
		return false, false
	}
	for i, zone := range zones {
		touch := u.Zone(id+ui.ID(strings.Repeat(string(ui.Spot), len(zones)-1-i)), zone, true)
		p.touch(option, touch.Hovered, touch.Clicked)
	}
	return true, p.hovered == target || p.action.Target == target
}

func (p *planner) touch(option shadows.Option, hovered, clicked bool) {
	// The target just chosen shows its plan, not a walk to it.
	if hovered && (p.aiming != "" || p.action.Target != option.Action.Target) {
		p.hovered = option.Action.Target
	}
	if clicked && p.ordering != "" {
		p.giveOrder(option.Action.Target)
	} else if clicked {
		option.Action.Details = shadows.SprintIf(shadows.Sprints(p.action) && p.aiming == "")
		p.action, p.aiming = option.Action, ""
	}
}

// offerStreets lets the junction under the pointer be chosen, where the rules allow.
func (p *planner) offerStreets(u *ui.UI, frame *render.Frame, touch ui.Touch) {
	if p.choice == nil || !p.match.rules.FreeTargets || p.aiming != "" || !touch.Hovered {
		return
	}
	d, pointer := p.match.District, mgl32.Vec2{float32(u.Input.Pointer.X), float32(u.Input.Pointer.Y)}
	nearest, least := district.NodeID(-1), 16*u.Scale
	for _, node := range d.Junctions() {
		if pixel, ahead := frame.Camera.Project(mesh.Ground(d.Nodes[node]), frame.Size); ahead && pixel.Sub(pointer).Len() < least && district.At(node) != p.choice.Position {
			nearest, least = node, pixel.Sub(pointer).Len()
		}
	}
	if option, offered := p.option(shadows.Move, engine.Target(district.JunctionID(nearest))); offered {
		p.touch(option, true, touch.Clicked && !u.Input.Dragged)
	}
}

func (p *planner) ignoreRestingPointer(u *ui.UI) {
	if p.action != p.chosen {
		p.chosen, p.resting = p.action, u.Input.Pointer
	}
	if u.Input.Pointer == p.resting && !u.Tabbing() {
		p.hovered = ""
	} else {
		p.resting = image.Point{}
	}
}

// considered is the walk under the pointer, or else the one that the plan leads
// to. Its target is empty if there is none.
func (p *planner) considered() engine.Action {
	move := engine.Action{Type: shadows.Move, Details: shadows.SprintIf(shadows.Sprints(p.action))}
	switch {
	case p.hovered != "" && p.aiming == "" && p.ordering == "":
		move.Target = p.hovered
	case p.action.Type == shadows.Move:
		move.Target = p.action.Target
	case shadows.FollowsRoute(p.action.Type):
		move.Target = p.view.Figure(p.view.Viewer).Target
	}
	return move
}

// preview stays the same pointer while the walk considered does.
func (p *planner) preview() *shadows.Preview {
	if p.choice == nil {
		return nil
	}
	if move := p.considered(); move != p.previewed {
		p.previewed, p.route = move, new(p.view.PreviewMove(p.match.District, p.match.rules, move))
	}
	return p.route
}
