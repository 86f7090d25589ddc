package ui

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/controls"
)

// Field edits one line of text.
type Field struct {
	ID   ID
	Hint string
	// Limit is in characters.
	Limit int
	// Secret shows dots in place of the text.
	Secret bool
	// PasteReplaces is for a value that is pasted whole, such as a link.
	PasteReplaces bool
}

// Field draws a field that edits a value. Enter and Escape leave it, Ctrl+A selects all of it, and Ctrl+Backspace empties it.
func (u *UI) Field(r Rect, f Field, value *string) {
	if touch := u.controlZone(f.ID, r, true); touch.Held || touch.Clicked {
		u.focused = f.ID
	}
	runes := []rune(*value)
	edge := Line
	if u.focused == f.ID {
		runes = u.edit(runes, f)
		*value = string(runes)
		edge = Accent
	}
	u.Fill(r, 7, fieldFill)
	u.Outline(r, 7, edge)

	inside := r.Inset(9, 0)
	editing := u.focused == f.ID
	if len(runes) == 0 && !editing {
		u.Text(inside, f.Hint, Body.In(Dim))
		return
	}
	if f.Secret {
		runes = slices.Repeat([]rune{'•'}, len(runes))
	}
	shown := u.endThatFits(runes, inside.W-6)
	if u.selected == f.ID {
		u.Fill(Rect{X: inside.X, Y: r.Y + 5, W: u.Width(shown, Body), H: r.H - 10}, 2, Accent.Fade(0.35))
	}
	u.Text(inside, shown, Body)
	if editing {
		caret := Rect{X: inside.X + u.Width(shown, Body) + 1, Y: r.Y + 7, W: 1.5, H: r.H - 14}
		u.Fill(caret, 0, Accent)
	}
}

func (u *UI) endThatFits(runes []rune, width float32) string {
	const mostShown = 120
	backwards := slices.Clone(runes[max(len(runes)-mostShown, 0):])
	slices.Reverse(backwards)
	count := u.fitting(backwards, width, Body)
	return string(runes[len(runes)-count:])
}

// edit applies what was typed in this tick, and uses up its keys.
func (u *UI) edit(runes []rune, f Field) []rune {
	typed := u.Input.Typed
	if u.Input.takeCommand("V") {
		typed = []rune(u.Paste())
		if f.PasteReplaces && len(typed) > 0 {
			runes = nil
		}
	}
	if u.selected == f.ID && (len(typed) > 0 || u.Input.take(ebiten.KeyBackspace) || u.Input.take(ebiten.KeyDelete)) {
		runes = nil
		u.selected = ""
	}
	for _, r := range typed {
		if unicode.IsGraphic(r) && len(runes) < f.Limit {
			runes = append(runes, r)
		}
	}
	if u.Input.takeCommand("A") {
		u.selected = f.ID
	}
	for _, key := range u.Input.Keys {
		switch key {
		case ebiten.KeyBackspace:
			runes = runes[:max(len(runes)-1, 0)]
			if u.Input.holdsCommand() {
				runes = nil
			}
		case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyEnd:
			u.selected = ""
		case ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape:
			u.focused = ""
		}
	}
	u.Input.Keys = nil
	return runes
}

// Focus gives the keyboard to a field.
func (u *UI) Focus(field ID) {
	u.focused = field
	u.Input.Typed = nil
}

// Entered reports whether Enter is pressed in a field. Ask before the field is shown, which ends its editing.
func (u *UI) Entered(field ID) bool {
	return u.focused == field && slices.ContainsFunc(u.Input.Keys, isOf(controls.Confirm))
}
