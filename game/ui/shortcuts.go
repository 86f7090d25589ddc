package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/controls"
)

// bindingName is a key as the bindings know it. To them both Enters are one.
func bindingName(key Key) controls.Key {
	if key == ebiten.KeyNumpadEnter {
		return controls.Enter
	}
	return controls.Key(key.String())
}

// isOf returns a test of whether a key is bound to any of some actions.
func isOf(actions ...controls.Action) func(Key) bool {
	return func(key Key) bool {
		has := func(action controls.Action) bool {
			return slices.Contains(controls.Current().Keys(action), bindingName(key))
		}
		return slices.ContainsFunc(actions, has)
	}
}

// Pressed reports whether a key of an action was pressed, outside any text field, and uses it up.
func (u *UI) Pressed(action controls.Action) bool {
	if !u.veiled && isOf(action)(ebiten.KeyEnter) {
		u.enterClaimed = true
	}
	i := slices.IndexFunc(u.Input.Keys, isOf(action))
	return i >= 0 && !u.Typing() && u.Input.take(u.Input.Keys[i])
}

// Holds reports whether a key of an action is down, outside any text field.
func (u *UI) Holds(action controls.Action) bool {
	return !u.Typing() && slices.ContainsFunc(u.Input.Held, isOf(action))
}

// PressedAnyBut reports whether a key was pressed that is bound to none of some actions. It uses nothing up.
func (u *UI) PressedAnyBut(actions ...controls.Action) bool {
	return slices.ContainsFunc(u.Input.Keys, func(key Key) bool { return !isOf(actions...)(key) })
}

// CaptureKey returns the key that was pressed in this tick, if any, and keeps it from doing anything else.
// While it is called in each tick, not even Tab and Space work the widgets.
func (u *UI) CaptureKey() (key controls.Key, pressed bool) {
	u.capturing = true
	keys := u.Input.Keys
	u.Input.Keys = nil
	if len(keys) == 0 {
		return "", false
	}
	return bindingName(keys[0]), true
}

// ReadLayout asks the window what the user's keyboard types.
func ReadLayout() controls.Layout {
	layout := controls.Layout{}
	for key := range ebiten.KeyMax {
		if name := bindingName(key); name.VariesByLayout() {
			layout[name] = ebiten.KeyName(key)
		}
	}
	return layout
}

// MayChangeLayout reports whether the user has let go of a key that desktops switch layouts with, given the last tick's input.
func (in *Input) MayChangeLayout(last Input) bool {
	switchers := []Key{ebiten.KeyAltLeft, ebiten.KeyControlLeft, ebiten.KeyMetaLeft, ebiten.KeyCapsLock}
	return last.holdsAny(switchers...) && !in.holdsAny(switchers...)
}
