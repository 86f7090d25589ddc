package ui

type tooltip struct {
	text  string
	owner Rect
}

// Tip explains r in this tick. Call it while the pointer is on r.
func (u *UI) Tip(r Rect, text string) { u.tip = tooltip{text: text, owner: r} }

// showTip draws this tick's tip above its widget, or below it if there is no room.
func (u *UI) showTip() {
	const widest = 300
	text, owner := u.tip.text, u.tip.owner
	if text == "" {
		return
	}
	width := min(u.Width(text, Body)+1, widest)
	box := Rect{W: width + 20, H: u.Height(text, width, Body) + 14}
	centred := owner.X + (owner.W-box.W)/2
	box.X = min(max(centred, Margin), u.Screen.W-box.W-Margin)
	box.Y = owner.Y - box.H - 2*Gap
	if box.Y < Margin {
		box.Y = owner.Y + owner.H + Gap
	}
	u.Fill(box, 7, Night)
	u.Outline(box, 7, Line)
	inside := box.Inset(10, 7)
	u.Paragraph(&inside, text, Body)
}
