package screen

import (
	"fmt"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/game/castle/draft"
	"stiny/game/castle/narration"
	"stiny/game/locale"
	"stiny/game/ui"
)

// buttonGroup is a titled grid of buttons, and what a click on the one at an index does.
type buttonGroup struct {
	title   string
	buttons []ui.Button
	click   func(index int)
	// wide is true if the labels are too long for more than two columns.
	wide bool
}

func (g buttonGroup) columns() int {
	const usual, morePerEleven = 5, 4
	if g.wide {
		return 2
	}
	count := len(g.buttons)
	return min(count, usual+count/11*morePerEleven)
}

// showDetails offers what the chosen action still needs, at the foot of the scene.
func showDetails(u *ui.UI, open ui.Rect, d *draft.Draft) {
	const widest, titleHeight, buttonHeight = 620, 22, 28
	groups := detailsOf(d)
	if len(groups) == 0 {
		return
	}
	height := float32(2*ui.Margin - ui.Gap)
	for _, group := range groups {
		height += titleHeight + (buttonHeight+ui.Gap)*ui.GridRows(len(group.buttons), group.columns())
	}
	r := u.Panel("details", open.CutBottom(height).Centre(min(open.W, widest), height))
	for _, group := range groups {
		u.Text(r.CutTop(titleHeight).Inset(0, 2), group.title, ui.Section)
		if i := u.Grid(&r, group.columns(), buttonHeight, group.buttons...); i >= 0 {
			group.click(i)
		}
	}
}

func detailsOf(d *draft.Draft) []buttonGroup {
	switch d.Action.Type {
	case castle.Whisper:
		return []buttonGroup{targetButtons(d), suspectButtons(d)}
	case castle.Share:
		return []buttonGroup{clueButtons(d)}
	case castle.Submit:
		return []buttonGroup{lockButtons(d)}
	case castle.Remember:
		return []buttonGroup{scoreButtons(d)}
	}
	if targets := targetButtons(d); len(targets.buttons) > 0 {
		return []buttonGroup{targets}
	}
	return nil
}

func targetButtons(d *draft.Draft) buttonGroup {
	verb := d.Action.Type
	targets := d.Targets()
	group := buttonGroup{title: locale.Name("deed", verb), click: func(i int) { d.AimAt(targets[i]) }}
	if verb == castle.Work {
		task := d.Choice.Task
		group.title = locale.Fill(locale.Of("chore", task.Chore), locale.Args{Text: narration.Signs(task.Given), Other: task.Given})
		group.wide = true
	}
	for _, target := range targets {
		button := ui.Button{ID: ui.Sub("target", target), Label: targetName(verb, target), Chosen: target == d.Action.Target}
		group.buttons = append(group.buttons, button)
	}
	return group
}

func targetName(verb engine.ActionType, target engine.Target) string {
	switch verb {
	case castle.Move:
		return locale.Name("room", target)
	case castle.Work:
		return narration.Signs(string(target))
	default:
		return castle.GuestOf(target).Name
	}
}

func suspectButtons(d *draft.Draft) buttonGroup {
	others := d.Others()
	group := buttonGroup{title: locale.Text("advice.warn_of"), click: func(i int) { d.ToggleSuspect(others[i]) }}
	for _, seat := range others {
		button := ui.Button{ID: ui.Sub("suspect", seat), Label: d.View.Figure(seat).Name, Chosen: seat == d.Suspect}
		group.buttons = append(group.buttons, button)
	}
	return group
}

func clueButtons(d *draft.Draft) buttonGroup {
	values := d.Choice.Mission.Values()
	group := buttonGroup{title: narration.Clue(d.Choice.Clue), click: func(i int) { d.Share(values[i]) }}
	for _, value := range values {
		button := ui.Button{ID: ui.Sub("value", value), Label: narration.Sign(value), Chosen: value == d.Shared()}
		group.buttons = append(group.buttons, button)
	}
	return group
}

func lockButtons(d *draft.Draft) buttonGroup {
	group := buttonGroup{title: locale.Name("lock", d.Choice.Mission.Name), click: d.TurnWheel}
	for place, sign := range d.Code {
		group.buttons = append(group.buttons, ui.Button{ID: ui.Sub("sign", place), Label: narration.Sign(sign)})
	}
	return group
}

func scoreButtons(d *draft.Draft) buttonGroup {
	others := d.Others()
	group := buttonGroup{title: locale.Text("advice.suspicions"), click: func(i int) { d.RaiseScore(others[i]) }}
	for _, seat := range others {
		label := d.View.Figure(seat).Name
		score, given := d.Scores[seat]
		if given {
			label = fmt.Sprint(label, " ", score)
		}
		group.buttons = append(group.buttons, ui.Button{ID: ui.Sub("score", seat), Label: label, Chosen: given})
	}
	return group
}
