package ui

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/controls"
)

func TestAFieldIsEdited(t *testing.T) {
	selectAll := Input{Held: []Key{ebiten.KeyControlLeft}, Keys: []Key{ebiten.KeyA}}
	typed := func(text string) Input { return Input{Typed: []rune(text)} }
	pressed := func(keys ...Key) Input { return Input{Keys: keys} }
	altGr := Input{Held: []Key{ebiten.KeyControlLeft, ebiten.KeyAltRight}, Keys: []Key{ebiten.KeyA}, Typed: []rune("ą")}
	for want, inputs := range map[string][]Input{
		"oldDvůr Žluťoučký": {typed("Dvů"), typed("r Žluťoučký")},
		"new":               {selectAll, {}, typed("n"), typed("ew")},
		"":                  {selectAll, pressed(ebiten.KeyBackspace)},
		"x":                 {selectAll, pressed(ebiten.KeyDelete), typed("x")},
		"pasted":            {selectAll, pressed(ebiten.KeyControlLeft, ebiten.KeyV)},
		"old!":              {selectAll, pressed(ebiten.KeyArrowRight), typed("!")},
		"oldąb":             {altGr, typed("b")},
	} {
		u := New()
		u.Clipboard = func() (string, error) { return "pasted", nil }
		value := "old"
		for i, input := range append([]Input{{}}, inputs...) {
			u.Begin(input, image.Pt(usualWidth, usualHeight), 1)
			if i == 0 {
				u.Focus("name")
			}
			u.Field(Rect{W: 200, H: 30}, Field{ID: "name", Limit: 40}, &value)
			u.End()
		}
		if value != want {
			t.Errorf("got %q, want %q", value, want)
		}
	}
}

func TestTypingInAFieldTriggersNoAction(t *testing.T) {
	u := New()
	value := ""
	keys := func() Input { return Input{Keys: []Key{ebiten.KeyG, ebiten.KeyEnter}, Held: []Key{ebiten.KeyW}} }
	triggers := func() bool { return u.Pressed(controls.Hurry) || u.Pressed(controls.EndTurn) }
	field := func() { u.Field(Rect{W: 200, H: 30}, Field{ID: "name", Limit: 40}, &value) }
	u.Begin(keys(), image.Pt(usualWidth, usualHeight), 1)
	if !triggers() || !u.Holds(controls.PanForward) {
		t.Error("the keys do nothing outside a field")
	}
	u.Begin(Input{}, image.Pt(usualWidth, usualHeight), 1)
	u.Focus("name")
	field()
	u.Begin(keys(), image.Pt(usualWidth, usualHeight), 1)
	before := triggers() || u.Holds(controls.PanForward)
	field()
	if after := triggers(); before || after {
		t.Errorf("an action was triggered: %v before the field, %v after it", before, after)
	}
}
