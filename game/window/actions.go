package window

import (
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/sound"
	"stiny/game/story"
	"stiny/game/ui"
)

// showActions fills the bar with the actions, the plan and the commit. The
// actions keep their places, so that each has its digit.
func (p *planner) showActions(a *app, r ui.Rect) {
	u, me := a.ui, p.view.Figure(p.view.Viewer)
	verbs := []engine.ActionType{engine.Wait, shadows.Stop, sprint, shadows.Research, shadows.BuyClue, shadows.CloseExit}
	if len(p.choice.Results) > 0 {
		verbs[3] = shadows.Report
	}
	if me.Team == shadows.Shadows {
		verbs = append(verbs[:5], shadows.FalseTrail, map[bool]engine.ActionType{false: shadows.Take, true: shadows.Deliver}[me.Carrying])
	}
	if _, offered := p.option(shadows.Diversion, ""); offered {
		verbs = append(verbs, shadows.Diversion)
	}
	buttons := make([]ui.Button, len(verbs))
	for i, verb := range verbs {
		buttons[i] = p.button(verb)
		buttons[i].Keys = []ui.Key{ebiten.KeyDigit1 + ui.Key(i)}
	}
	if i := u.Toolbar(r.CutTop(barRow-2), buttons...); i >= 0 {
		if p.pick(verbs[i]); verbs[i] == shadows.Research && p.match.LiveResearch {
			a.open(&query{planner: p})
		}
	}
	p.showCommit(a, r.CutBottom(barRow+4))
}

func (p *planner) showCommit(a *app, r ui.Rect) {
	u, aiming := a.ui, p.aiming != "" || p.ordering != ""
	commit := u.Button(r.CutRight(120).Inset(0, 1), ui.Button{ID: "commit", Label: locale.Text("action.commit"), Primary: true, Disabled: aiming, Keys: []ui.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter}})
	r.CutRight(ui.Gap)
	hurry := u.Button(r.CutRight(110).Inset(0, 1), ui.Button{
		ID: "hurry", Label: locale.Text("action.hurry"), Tip: locale.Text("help.hurry"), Disabled: aiming || p.considered().Target == "" && p.action.Type != engine.Wait, Keys: []ui.Key{ebiten.KeyG},
	})
	r.CutRight(ui.Gap)
	first, second := p.describe()
	showTwoLines(u, r, first, second)
	if aiming && u.Pressed(ebiten.KeyEscape) {
		p.aiming, p.ordering = "", ""
	}
	if commit || hurry {
		a.synth.Play(sound.Commit)
		p.match.playback.hurrying, p.match.playback.standing = hurry, p.considered().Target == ""
		p.commit()
	}
}

// sprint is offered like an action, and turns the plan's walk into a sprint and back.
const sprint engine.ActionType = "sprint"

func (p *planner) button(verb engine.ActionType) ui.Button {
	option, offered := p.option(verb, "")
	b := ui.Button{
		ID: "action." + ui.ID(verb), Label: locale.Fill(locale.Of("action", verb), locale.Args{Count: p.choice.Tokens}),
		Chosen: p.aiming == verb || p.aiming == "" && p.action.Type == verb,
	}
	count, refusal := p.match.rules.ClosureTurns, ""
	switch {
	case verb == sprint:
		count, b.Chosen = p.match.rules.Pace(true, p.view.Figure(p.view.Viewer).Carrying).Metres(), shadows.Sprints(p.action)
		if p.choice.Tokens == 0 {
			refusal = story.Reason(shadows.NoToken)
		} else if p.considered().Target == "" {
			refusal = locale.Text("help.sprint_needs_move")
		}
	case !offered:
		refusal = locale.Text("help.no_route")
	case option.Refusal != "":
		refusal = story.Reason(option.Refusal)
	}
	b.Tip, b.Disabled = locale.Fill(locale.Of("help", verb), locale.Args{Count: count})+"\n"+refusal, refusal != ""
	return b
}

func (p *planner) pick(verb engine.ActionType) {
	option, _ := p.option(verb, "")
	switch p.aiming, p.ordering = "", ""; verb {
	case shadows.CloseExit, shadows.FalseTrail, shadows.Diversion:
		p.aiming = verb
	case shadows.Report:
		p.reporting = true
	case sprint:
		p.action = p.considered()
		p.action.Details = shadows.SprintIf(!shadows.Sprints(p.action))
	default:
		p.action = option.Action
	}
}

// describe words the plan, or the walk under the pointer.
func (p *planner) describe() (first, second string) {
	if p.ordering != "" {
		return locale.Fill("plan.aim_order", locale.Args{Who: p.view.Figure(p.ordering).Name}), locale.Text("plan.aim_cancel")
	}
	if p.aiming != "" {
		return locale.Text(locale.Of("plan", "aim_"+p.aiming)), locale.Text("plan.aim_cancel")
	}
	action, walk := p.action, p.considered()
	if p.hovered != "" {
		action = walk
	}
	id, target := locale.Of("plan", action.Type), action.Target
	switch {
	case shadows.Sprints(action):
		id = "plan.sprint"
	case action.Type == engine.Wait && walk.Target != "":
		id, target = "plan.keep_going", walk.Target
	}
	first = locale.Fill(id, locale.Args{Place: story.PlaceName(p.match.District, target)})
	switch route := p.preview(); {
	case walk.Target != "":
		return first, locale.Fill("plan.route", locale.Args{Last: route.Length.Metres(), Count: route.Turns, Turn: p.view.Played + route.Turns})
	case action.Type == engine.Wait:
		return first, locale.Text("plan.choose")
	}
	return first, locale.Text("plan.enter")
}
