package draft

import (
	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
)

// Sprint is offered like an action, and turns the plan's walk into a sprint and back.
const Sprint engine.ActionType = "sprint"

// Verbs lists the actions to offer, whether they are possible now or not, so that each keeps its place and its digit.
func (d *Draft) Verbs() []engine.ActionType {
	study := shadows.Research
	if len(d.Choice.Results) > 0 {
		study = shadows.Report
	}
	verbs := []engine.ActionType{engine.Wait, shadows.Stop, Sprint, study, shadows.BuyClue}
	switch me := d.Me(); {
	case me.Team != shadows.Shadows:
		verbs = append(verbs, shadows.CloseExit)
	case me.Carrying:
		verbs = append(verbs, shadows.FalseTrail, shadows.Deliver)
	default:
		verbs = append(verbs, shadows.FalseTrail, shadows.Take)
	}
	if _, offered := d.Option(shadows.Diversion, ""); offered {
		verbs = append(verbs, shadows.Diversion)
	}
	return verbs
}

// Option finds an action among the view's options. An empty target matches any, a legal one first.
func (d *Draft) Option(verb engine.ActionType, target engine.Target) (option shadows.Option, offered bool) {
	// The options list only places, since there are too many junctions.
	if _, isJunction := d.district.Junction(string(target)); isJunction && verb == shadows.Move {
		return shadows.Option{Action: engine.Action{Type: verb, Target: target}}, true
	}
	for _, candidate := range d.Choice.Options {
		if candidate.Action.Type != verb || target != "" && candidate.Action.Target != target {
			continue
		}
		if candidate.Refusal == "" {
			return candidate, true
		}
		option = candidate
		offered = true
	}
	return option, offered
}

// Refusal says why an action cannot be picked now. It is empty if it can.
func (d *Draft) Refusal(verb engine.ActionType) string {
	if verb == Sprint {
		return d.sprintRefusal()
	}
	option, offered := d.Option(verb, "")
	switch {
	case !offered:
		return locale.Text("help.no_route")
	case option.Refusal != "":
		return story.Reason(option.Refusal)
	}
	return ""
}

func (d *Draft) sprintRefusal() string {
	switch {
	case d.Choice.Tokens == 0:
		return story.Reason(shadows.NoToken)
	case d.PlannedWalk().Target == "":
		return locale.Text("help.sprint_needs_move")
	}
	return ""
}

// Picked reports whether an action is the one that is chosen or being aimed.
func (d *Draft) Picked(verb engine.ActionType) bool {
	switch {
	case verb == Sprint:
		return shadows.Sprints(d.Action)
	case d.Aiming != "":
		return d.Aiming == verb
	}
	return d.Action.Type == verb
}

// Pick chooses an action. One that needs a target or a quotation waits for [Draft.Choose] or [Draft.Quote].
func (d *Draft) Pick(verb engine.ActionType) {
	d.CancelAim()
	switch verb {
	case shadows.CloseExit, shadows.FalseTrail, shadows.Diversion:
		d.Aiming = verb
	case shadows.Report:
		d.Reporting = true
	case Sprint:
		d.Action = d.PlannedWalk()
		d.Action.Details = shadows.SprintIf(!shadows.Sprints(d.Action))
	default:
		option, _ := d.Option(verb, "")
		d.Action = option.Action
	}
}
