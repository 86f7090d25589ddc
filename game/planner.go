package game

import (
	"cmp"
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/session"
	"stiny/game/ui"
)

// planner is a human's decision in the making. It offers what the engine's
// options allow, and nothing else.
type planner struct {
	live *session.Live
	view *shadows.View
	// choice is nil unless the human is deciding now.
	choice *shadows.Choice

	action         engine.Action
	message, diary string
	// aiming is the action that a click on a place completes, other than a move.
	aiming    engine.ActionType
	reporting bool
	hovered   district.PlaceID

	previewed engine.Action
	route     *shadows.Preview
}

// follow begins a new plan when a turn has been shown to its end.
func (p *planner) follow(live *session.Live, view *shadows.View, idle bool) {
	if view != p.view && idle {
		*p = planner{live: live, view: view, choice: view.Choice, action: engine.Action{Type: engine.Wait}, message: p.message, diary: p.diary}
	}
}

func (p *planner) commit() {
	p.live.Human.Commit(engine.Decision{Action: p.action, Message: p.message, Diary: p.diary})
	*p = planner{live: p.live, view: p.view}
}

// option finds an action among the options. An empty target matches any.
func (p *planner) option(verb engine.ActionType, target district.PlaceID) (shadows.Option, bool) {
	i := slices.IndexFunc(p.choice.Options, func(o shadows.Option) bool {
		return o.Action.Type == verb && (target == "" || o.Action.Target == engine.Target(target))
	})
	if i < 0 {
		return shadows.Option{}, false
	}
	return p.choice.Options[i], true
}

// offerPlace makes a place's label and its spot on the map clickable, and
// reports whether the place is hovered or chosen.
func (p *planner) offerPlace(u *ui.UI, place district.PlaceID, label, spot ui.Rect) bool {
	if p.choice == nil {
		return false
	}
	option, offered := p.option(cmp.Or(p.aiming, shadows.Move), place)
	if !offered || option.Refusal != "" {
		return false
	}
	id := "place." + ui.ID(place)
	for _, touch := range []ui.Touch{u.Zone(id+".spot", spot, true), u.Zone(id, label, true)} {
		// The place just chosen shows its plan, not a walk to it.
		if touch.Hovered && (p.aiming != "" || p.action.Target != option.Action.Target) {
			p.hovered = place
		}
		if touch.Clicked {
			option.Action.Sprint = p.action.Sprint && p.aiming == ""
			p.action, p.aiming = option.Action, ""
		}
	}
	return p.hovered == place || p.action.Target == option.Action.Target
}

// considered is the walk under the pointer, or else the one that the plan leads
// to. Its target is empty if there is none.
func (p *planner) considered() engine.Action {
	move := engine.Action{Type: shadows.Move, Sprint: p.action.Sprint}
	switch {
	case p.hovered != "" && p.aiming == "":
		move.Target = engine.Target(p.hovered)
	case p.action.Type == shadows.Move:
		move.Target = p.action.Target
	case shadows.FollowsRoute(p.action.Type):
		move.Target = engine.Target(p.view.Figure(p.view.Viewer).Target)
	}
	return move
}

// preview stays the same pointer while the walk considered does.
func (p *planner) preview() *shadows.Preview {
	if p.choice == nil {
		return nil
	}
	if move := p.considered(); move != p.previewed {
		p.previewed, p.route = move, new(shadows.PreviewMove(p.live.District, p.live.Rules, p.choice.Position, move))
	}
	return p.route
}
