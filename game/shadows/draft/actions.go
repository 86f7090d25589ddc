package draft

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
)

// Sprint is offered like an action, and turns the plan's walk into a sprint and back.
const Sprint engine.ActionType = "sprint"

// Verbs lists the actions that the rules give this character, whether they are possible now or not.
func (d *Draft) Verbs() []engine.ActionType {
	study := shadows.Research
	if len(d.Choice.Results) > 0 && d.rules.Has(shadows.Report) {
		study = shadows.Report
	}
	me := d.Me()
	verbs := []engine.ActionType{engine.Wait, shadows.Stop, Sprint}
	if me.Team == shadows.Detectives {
		verbs = append(verbs, shadows.SearchFor, study, shadows.BuyClue, shadows.CloseExit)
	} else {
		work := shadows.Take
		if me.Carrying {
			work = shadows.Deliver
		}
		verbs = append(verbs, study, shadows.BuyClue, shadows.FalseTrail, work, shadows.Diversion, shadows.Hide, shadows.Pass)
	}
	if me.Talent == shadows.Cat {
		verbs = append(verbs, shadows.Climb)
	}
	return slices.DeleteFunc(verbs, func(verb engine.ActionType) bool { return !d.rules.Has(verb) })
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

// Targets lists those that an action can have now.
func (d *Draft) Targets(verb engine.ActionType) []engine.Target { return legalTargets(d.Choice, verb) }

func legalTargets(choice *shadows.Choice, verb engine.ActionType) []engine.Target {
	if choice == nil {
		return nil
	}
	var targets []engine.Target
	for _, option := range choice.Options {
		if option.Action.Type == verb && option.Refusal == "" {
			targets = append(targets, option.Action.Target)
		}
	}
	return targets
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
	case d.Choice.Tokens > 0:
		return ""
	case d.rules.Has(shadows.BuyClue):
		return story.Reason(shadows.NoToken)
	}
	return locale.Text("help.no_sprint")
}

// Picked reports whether an action is the one that is chosen or being aimed.
func (d *Draft) Picked(verb engine.ActionType) bool {
	switch {
	case d.Aiming != "":
		return d.Aiming == verb
	case d.Reading:
		return verb == shadows.Research
	case verb == Sprint:
		return d.sprinting
	case verb == engine.Wait && d.sprinting:
		return false
	}
	return d.Action.Type == verb
}

// Pick chooses an action, or takes back one that goes with a walk. One that needs a target, a quotation or a plaque
// waits for [Draft.Choose], [Draft.Quote] or [Draft.ChoosePlaque].
func (d *Draft) Pick(verb engine.ActionType) {
	wasAiming := d.Aiming
	d.CancelAim()
	switch {
	case verb == wasAiming:
	case verb == Sprint:
		d.sprinting = !d.sprinting
		d.walkOn()
	case verb == d.Action.Type && (d.rules.Steers(verb) || verb == shadows.Hide || verb == shadows.Climb):
		d.walkOn()
	case verb == shadows.Research && d.rules.QuickResearch:
		d.Reading = !d.Reading
	case verb == shadows.Report:
		d.Reporting = true
	case verb == shadows.Hide:
		d.act(engine.Action{Type: verb, Target: d.bestHideout()})
	case d.needsAiming(verb):
		d.Aiming = verb
	default:
		if verb == engine.Wait || verb == shadows.Stop {
			d.destination = ""
		}
		option, _ := d.Option(verb, "")
		d.act(option.Action)
	}
}

// needsAiming is false of a pass that only one teammate can catch.
func (d *Draft) needsAiming(verb engine.ActionType) bool {
	switch verb {
	case shadows.CloseExit, shadows.FalseTrail, shadows.Diversion, shadows.Climb:
		return true
	case shadows.Pass:
		return len(d.Targets(verb)) > 1
	}
	return false
}

// act makes an action the plan. The walk that has been chosen goes with it, where the rules allow that.
func (d *Draft) act(action engine.Action) {
	if d.rules.Steers(action.Type) {
		action.Details = shadows.ActionDetails{Toward: d.destination}.Encode()
	}
	d.Action = action
	d.sprinting = false
	d.Reading = false
	d.touched = true
}

// walkOn makes the plan a plain walk or a sprint: to the chosen destination, or else along the present route.
func (d *Draft) walkOn() {
	target := d.destination
	if target == "" && d.sprinting {
		target = d.Me().Target
	}
	d.touched = target != ""
	d.Reading = false
	d.Action = engine.Action{Type: engine.Wait}
	if target != "" {
		d.Action = engine.Action{Type: shadows.Move, Target: target, Details: shadows.SprintIf(d.sprinting)}
	}
}

// isComplete is false while the plan invites another click: a target, a plaque, or a walk to go with its action.
func (d *Draft) isComplete() bool {
	lacksWalk := d.rules.Steers(d.Action.Type) && d.Heading() == ""
	return d.touched && !d.WaitsForTarget() && !d.Reporting && !d.Reading && !lacksWalk
}
