package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

// Field edits one line of text.
type Field struct {
	ID   ID
	Hint string
	// Limit is in characters.
	Limit  int
	Secret bool
}

// Field draws a field, and reports whether its text changed. Enter and Escape leave it.
func (u *UI) Field(r Rect, f Field, value *string) (changed bool) {
	if touch := u.Zone(f.ID, r, true); touch.Held || touch.Clicked {
		u.focused = f.ID
	}
	runes, edge := []rune(*value), Line
	if u.focused == f.ID {
		runes, edge = u.edit(runes, f.Limit), Accent
		changed, *value = *value != string(runes), string(runes)
	}
	u.Fill(r, 7, Color{0, 0, 0, 90})
	u.Outline(r, 7, edge)
	inside := r.Inset(9, 0)
	if len(runes) == 0 && u.focused != f.ID {
		u.Text(inside, f.Hint, Body.In(Dim))
		return changed
	}
	if f.Secret {
		runes = slices.Repeat([]rune{'•'}, len(runes))
	}
	const mostShown = 120
	tail := slices.Clone(runes[max(len(runes)-mostShown, 0):])
	slices.Reverse(tail)
	shown := string(runes[len(runes)-u.fitting(tail, inside.W-6, Body):])
	u.Text(inside, shown, Body)
	if u.focused == f.ID {
		u.Fill(Rect{inside.X + u.Width(shown, Body) + 1, r.Y + 7, 1.5, r.H - 14}, 0, Accent)
	}
	return changed
}

func (u *UI) edit(runes []rune, limit int) []rune {
	typed := u.Input.Typed
	// With Alt it is AltGr, which types a letter.
	if u.Input.holds(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) && !u.Input.holds(ebiten.KeyAltRight) && u.Input.take(ebiten.KeyV) {
		var pasted string
		pasted, u.PasteFailure = clipboard.ReadAll()
		typed = []rune(strings.Join(strings.Fields(pasted), " "))
	}
	for _, r := range typed {
		if unicode.IsGraphic(r) && len(runes) < limit {
			runes = append(runes, r)
		}
	}
	for _, key := range u.Input.Keys {
		switch key {
		case ebiten.KeyBackspace:
			runes = runes[:max(len(runes)-1, 0)]
		case ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape:
			u.focused = ""
		}
	}
	u.Input.Keys = nil
	return runes
}
