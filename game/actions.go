package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/ui"
)

// showActions fills the bar with the plan, the actions and the commit.
func (p *planner) showActions(u *ui.UI, r ui.Rect) {
	commit := u.Button(r.CutRight(96), ui.Button{ID: "commit", Label: locale.Text("action.commit"), Primary: true, Disabled: p.aiming != ""})
	r.CutRight(ui.Gap)
	me := p.view.Figure(p.view.Viewer)
	verbs := []engine.ActionType{shadows.CloseExit, shadows.BuyClue, shadows.Research}
	if len(p.choice.Results) > 0 {
		verbs[2] = shadows.Report
	}
	if me.Team == shadows.Shadows {
		verbs[0] = shadows.FalseTrail
		verbs = append(verbs, map[bool]engine.ActionType{false: shadows.Take, true: shadows.Deliver}[me.Carrying])
	}
	if _, offered := p.option(shadows.Diversion, ""); offered {
		verbs = append(verbs, shadows.Diversion)
	}
	if me.Target != "" {
		verbs = append(verbs, shadows.Stop)
	}
	for _, verb := range append(verbs, engine.Wait) {
		p.offerAction(u, &r, verb)
	}
	p.offerSprint(u, &r)
	first, second := p.describe()
	if needed := max(u.Width(first, ui.Strong), u.Width(second, ui.Small)); needed > r.W {
		r = u.Panel("plan", ui.Rect{X: castWidth + ui.Margin + ui.Gap, Y: r.Y - barHeight - 2*ui.Margin - 20, W: needed + 2*ui.Margin, H: barHeight})
	}
	showTwoLines(u, r, first, second)
	if u.Pressed(ebiten.KeyEscape) {
		p.aiming, p.reporting = "", false
	}
	if commit || u.Pressed(ebiten.KeyEnter) && p.aiming == "" && !p.reporting {
		p.commit()
	}
}

func actionButton(u *ui.UI, r *ui.Rect, b ui.Button) bool {
	r.CutRight(3)
	return u.Button(r.CutRight(u.ButtonWidth(b.Label)-10), b)
}

func (p *planner) offerAction(u *ui.UI, r *ui.Rect, verb engine.ActionType) {
	option, _ := p.option(verb, "")
	b := ui.Button{
		ID: "action." + ui.ID(verb), Label: locale.Text(locale.Of("action", verb)),
		Tip:    locale.Fill(locale.Of("help", verb), locale.Args{Count: p.live.Rules.ClosureTurns}),
		Chosen: p.aiming == verb || p.aiming == "" && p.action.Type == verb, Disabled: option.Refusal != "",
	}
	if b.Disabled {
		b.Tip += "\n" + story.Reason(option.Refusal)
	}
	if !actionButton(u, r, b) {
		return
	}
	switch p.aiming = ""; verb {
	case shadows.CloseExit, shadows.FalseTrail, shadows.Diversion:
		p.aiming = verb
	case shadows.Report:
		p.reporting = true
	default:
		p.action = option.Action
	}
}

// offerSprint turns the plan's walk into a sprint and back.
func (p *planner) offerSprint(u *ui.UI, r *ui.Rect) {
	b := ui.Button{
		ID: "action.sprint", Label: locale.Fill("action.sprint", locale.Args{Count: p.choice.Tokens}), Chosen: p.action.Sprint,
		Tip: locale.Fill("help.sprint", locale.Args{Count: p.live.Rules.Pace(true, p.view.Figure(p.view.Viewer).Carrying).Metres()}),
	}
	move := p.considered()
	switch {
	case p.choice.Tokens == 0:
		b.Disabled, b.Tip = true, b.Tip+"\n"+story.Reason(shadows.NoToken)
	case move.Target == "":
		b.Disabled, b.Tip = true, b.Tip+"\n"+locale.Text("help.sprint_needs_move")
	}
	if actionButton(u, r, b) {
		move.Sprint = !move.Sprint
		p.action, p.aiming = move, ""
	}
}

// describe words the plan, or the walk under the pointer.
func (p *planner) describe() (first, second string) {
	if p.aiming != "" {
		return locale.Text(locale.Of("plan", "aim_"+p.aiming)), locale.Text("plan.aim_cancel")
	}
	action, walk := p.action, p.considered()
	if p.hovered != "" {
		action = walk
	}
	id, target := locale.Of("plan", action.Type), action.Target
	switch {
	case action.Sprint:
		id = "plan.sprint"
	case action.Type == engine.Wait && walk.Target != "":
		id, target = "plan.keep_going", walk.Target
	}
	first = locale.Fill(id, locale.Args{Place: story.PlaceName(p.live.District, target)})
	switch route := p.preview(); {
	case walk.Target != "":
		return first, locale.Fill("plan.route", locale.Args{Last: route.Length.Metres(), Count: route.Turns, Turn: p.view.Played + route.Turns})
	case action.Type == engine.Wait:
		return first, locale.Text("plan.choose")
	}
	return first, locale.Text("plan.enter")
}
