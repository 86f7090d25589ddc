package match

import "stiny/game/ui"

// The sizes of the panels around the scene.
const (
	castWidth    = 244
	journalWidth = 272
	barHeight    = 96
	// BarRow is the height of each of the two rows of the bar and of the tools.
	BarRow = 32
)

// Layout is where the panels go.
type Layout struct {
	// Left has the status and the cast, and Right the journal.
	Left, Right ui.Rect
	// Tools and Bar lie along the bottom.
	Tools, Bar ui.Rect
	// Open is the part of the scene that no panel covers.
	Open ui.Rect
}

// LayOut divides the window.
func LayOut(u *ui.UI) Layout {
	var l Layout
	rest := u.Screen.Inset(ui.Margin, ui.Margin)
	l.Bar = rest.CutBottom(barHeight)
	l.Tools = l.Bar.CutLeft(castWidth)
	l.Bar.CutLeft(ui.Gap)
	rest.CutBottom(ui.Gap)
	l.Left = rest.CutLeft(castWidth)
	l.Right = rest.CutRight(journalWidth)
	l.Open = rest.Inset(ui.Gap, 0)
	return l
}
