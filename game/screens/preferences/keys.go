package preferences

import (
	"errors"
	"strings"

	"stiny/game/controls"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/settings"
	"stiny/game/ui"
)

const (
	keyRowHeight = 36
	keyWidth     = 84
)

// slot is one of the keys of an action.
type slot struct {
	action controls.Action
	index  int
}

// keysPage is the dialog in which keys are rebound.
type keysPage struct {
	Services
	group controls.Group
	// awaited is the slot that the next key goes to. It is nil unless one has been clicked.
	awaited *slot
	// note tells what came of the last change, and refused is true if that was nothing.
	note    string
	refused bool
}

func (p *keysPage) Show(u *ui.UI) {
	if p.awaited != nil && u.Input.Pressed {
		p.awaited = nil
		p.tell("", false)
	}
	if p.awaited != nil {
		if key, pressed := u.CaptureKey(); pressed {
			p.take(key)
		}
	}
	r := p.Dialogs.Sheet(u, locale.Text("keys.title"), 980, 560)
	tabs := r.CutTop(30)
	resetAll := ui.Button{ID: "keys.reset_all", Label: locale.Text("keys.reset_all"), Disabled: len(controls.Current().Bindings) == 0}
	if u.Button(tabs.CutRight(u.ButtonWidth(resetAll.Label)), resetAll) {
		p.Dialogs.Confirm(locale.Text("keys.reset_all_question"), p.resetAll)
	}
	ui.Choose(u, tabs.CutLeft(560), "keys.group", &p.group, locale.Names[controls.Group]("key_group"), controls.Groups...)
	r.CutTop(ui.Margin)
	p.showNotes(u, r.CutBottom(84))

	actions := p.group.Actions()
	column := r.CutLeft((r.W - ui.Gutter) / 2)
	r.CutLeft(ui.Gutter)
	for i, action := range actions {
		if i == (len(actions)+1)/2 {
			column = r
		}
		p.showAction(u, column.CutTop(keyRowHeight).Inset(0, 3), action)
	}
}

func (p *keysPage) showNotes(u *ui.UI, r ui.Rect) {
	help := r.CutBottom(32)
	u.Paragraph(&help, locale.Text("keys.help"), ui.Small)
	color := ui.Accent
	if p.refused {
		color = screens.Red
	}
	u.Paragraph(&r, p.note, ui.Body.In(color))
}

func (p *keysPage) showAction(u *ui.UI, r ui.Rect, action controls.Action) {
	bindings := controls.Current().Bindings
	resetRoom := r.CutRight(28)
	if _, differs := bindings[action]; differs {
		if u.Button(resetRoom, ui.Button{ID: ui.Sub("keys.reset", action), Label: "×", Tip: locale.Text("keys.reset")}) {
			p.change(func(b controls.Bindings) (controls.Bindings, []controls.Swap, error) { return b.Reset(action) })
		}
	}
	slots := r.CutRight(controls.MostKeys * (keyWidth + 4))
	for index := range controls.MostKeys {
		p.showSlot(u, slots.CutLeft(keyWidth), slot{action: action, index: index})
		slots.CutLeft(4)
	}
	u.Text(r, actionName(action), ui.Body)
}

func (p *keysPage) showSlot(u *ui.UI, r ui.Rect, s slot) {
	button := ui.Button{ID: ui.Sub(ui.Sub("key", s.action), s.index), Label: "+", Quiet: true}
	if keys := controls.Current().Keys(s.action); s.index < len(keys) {
		button.Label = locale.KeyName(keys[s.index])
		button.Quiet = false
	}
	if p.awaited != nil && *p.awaited == s {
		button = ui.Button{ID: button.ID, Label: "…", Chosen: true}
	}
	if u.Button(r, button) {
		p.awaited = &s
		p.tell(locale.Fill("keys.press", locale.Args{Who: actionName(s.action)}), false)
	}
}

// take gives a key that was pressed to the awaited slot.
func (p *keysPage) take(key controls.Key) {
	s := *p.awaited
	switch {
	case key == controls.Escape:
		p.tell("", false)
	case key == controls.Backspace && s.index == 0 && len(controls.Current().Keys(s.action)) == 1:
		p.tell(locale.Text("keys.only_key"), true)
	case key == controls.Backspace:
		p.change(func(b controls.Bindings) (controls.Bindings, []controls.Swap, error) {
			return b.Clear(s.action, s.index), nil, nil
		})
	case !key.Bindable():
		p.tell(locale.Text("keys.not_bindable"), true)
		return
	default:
		p.change(func(b controls.Bindings) (controls.Bindings, []controls.Swap, error) {
			return b.Bind(s.action, s.index, key)
		})
	}
	p.awaited = nil
}

func (p *keysPage) resetAll() {
	p.change(func(controls.Bindings) (controls.Bindings, []controls.Swap, error) { return nil, nil, nil })
}

// change edits the stored bindings, which another window may have changed, and tells what came of it.
func (p *keysPage) change(edit func(controls.Bindings) (controls.Bindings, []controls.Swap, error)) {
	var swaps []controls.Swap
	var refusal error
	err := p.Settings.Save(func(stored *settings.Settings) {
		var bindings controls.Bindings
		bindings, swaps, refusal = edit(stored.Bindings())
		stored.Keys = stored.Keys.Rewrite(bindings)
	})
	clash, isClash := errors.AsType[*controls.Clash](refusal)
	switch {
	case err != nil:
		p.tell("", false)
		p.Toasts.Complain(err)
	case isClash:
		p.tell(locale.Fill("keys.refused", locale.Args{Text: locale.KeyName(clash.Key), Who: actionName(clash.Rival)}), true)
	default:
		p.tell(describeSwaps(swaps), false)
	}
}

func (p *keysPage) tell(note string, refused bool) {
	p.note = note
	p.refused = refused
}

func describeSwaps(swaps []controls.Swap) string {
	var sentences []string
	for _, swap := range swaps {
		args := locale.Args{Who: actionName(swap.Action), Text: locale.KeyName(swap.Lost), Other: locale.KeyOf(swap.Action)}
		if swap.Got != "" {
			args.Other = locale.KeyName(swap.Got)
		}
		sentences = append(sentences, locale.Fill("keys.swapped", args))
	}
	return strings.Join(sentences, " ")
}

func actionName(action controls.Action) string { return locale.Name("key_action", action) }
