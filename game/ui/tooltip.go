package ui

import "slices"

type tooltip struct {
	text  string
	owner Rect
}

// Tip explains r in this tick. Call it while the pointer is on r.
func (u *UI) Tip(r Rect, text string) { u.tip = tooltip{text: text, owner: r} }

// showTip draws this tick's tip.
func (u *UI) showTip() {
	const widest = 300
	text := u.tip.text
	if text == "" {
		return
	}
	width := min(u.Width(text, Body)+1, widest)
	box := u.placeTip(u.tip.owner, width+20, u.Height(text, width, Body)+14)
	u.Fill(box, 7, Night)
	u.Outline(box, 7, Line)
	inside := box.Inset(10, 7)
	u.Paragraph(&inside, text, Body)
}

// tipPlace is a box on one side of a tip's owner, and the step that takes it farther out.
type tipPlace struct {
	box          Rect
	stepX, stepY float32
}

// placeTip takes the nearest place that covers no button, field or row. Above is best, and beside is worst.
// With no such place near, the tip stands right above its owner, or right below it.
func (u *UI) placeTip(owner Rect, width, height float32) Rect {
	const step, farthest, handicapBeside = 4, 120, 40
	middle := owner.Centre(width, height)
	x := min(max(middle.X, Margin), u.Screen.W-width-Margin)
	y := min(max(middle.Y, Margin), u.Screen.H-height-Margin)
	above := tipPlace{box: Rect{X: x, Y: owner.Y - height - 2*Gap, W: width, H: height}, stepY: -1}
	below := tipPlace{box: Rect{X: x, Y: owner.Y + owner.H + Gap, W: width, H: height}, stepY: 1}
	right := tipPlace{box: Rect{X: owner.X + owner.W + 2*Gap, Y: y, W: width, H: height}, stepX: 1}
	left := tipPlace{box: Rect{X: owner.X - width - 2*Gap, Y: y, W: width, H: height}, stepX: -1}
	for distance := float32(0); distance <= farthest; distance += step {
		for _, place := range [...]tipPlace{above, below, right, left} {
			box := place.box
			box.X += place.stepX * (distance - handicapBeside)
			box.Y += place.stepY * distance
			isDue := place.stepX == 0 || distance >= handicapBeside
			if isDue && u.Screen.Contains(box) && !u.coversControl(box.Inset(-step, -step)) {
				return box
			}
		}
	}
	if above.box.Y < Margin {
		return below.box
	}
	return above.box
}

// coversControl leaves out those that a dialog has veiled.
func (u *UI) coversControl(box Rect) bool {
	for _, z := range slices.Backward(u.zones) {
		if z.id == veil {
			return false
		}
		if z.isControl && z.rect.Overlaps(box) {
			return true
		}
	}
	return false
}
