package ui

import (
	"image"
	"testing"
)

func TestATipCoversNoOtherButtonAndStaysInTheWindow(t *testing.T) {
	// These are two rows in a corner, a row above them, and a list down the left edge.
	var rooms []Rect
	for column := range 4 {
		for _, y := range []float32{580, 624, 662} {
			rooms = append(rooms, Rect{X: 252 + 110*float32(column), Y: y, W: 104, H: 30})
		}
	}
	for row := range 6 {
		rooms = append(rooms, Rect{X: 24, Y: 14 + 49*float32(row), W: 196, H: 49})
	}
	u := New()
	for _, pointedAt := range rooms {
		pointer := image.Pt(int(pointedAt.X)+5, int(pointedAt.Y)+5)
		for range 2 {
			u.Begin(Input{Pointer: pointer}, image.Pt(usualWidth, usualHeight), 1)
			for i, room := range rooms {
				u.Button(room, Button{ID: Sub("button", i), Tip: "This tip is long enough to need a second line, as most of them do."})
			}
			u.End()
		}
		var tip Rect
		for _, m := range u.marks {
			if m.shape == filled && m.color == Night {
				tip = u.Units(m.rect)
			}
		}
		if tip.W == 0 || !u.Screen.Contains(tip) || !tip.Overlaps(pointedAt.Inset(-150, -150)) {
			t.Errorf("the tip of %v is at %v", pointedAt, tip)
		}
		for _, room := range rooms {
			if tip.Overlaps(room) {
				t.Errorf("the tip of %v covers %v", pointedAt, room)
			}
		}
	}
}
