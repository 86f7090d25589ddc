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
func LayOut(u *ui.UI) Layout { return layOut(u, castWidth, journalWidth) }

// LayOutSmall leaves more of the window to the scene.
func LayOutSmall(u *ui.UI) Layout {
	const leftWidth, rightWidth, barWidth = 220, 248, 772
	l := layOut(u, leftWidth, rightWidth)
	l.Bar.W = min(l.Bar.W, barWidth)
	return l
}

// SpareHeight is how tall one more panel in the right column may be, if the scene is to keep 70% of the window.
// Covered is the area of the other panels.
func (l Layout) SpareHeight(u *ui.UI, covered float32) float32 {
	// A smaller window gets the panels of the usual one.
	const share, usualWindow = 0.3, 1280 * 720
	const buttonsOnTheMap = 4800
	return (share*max(u.Screen.W*u.Screen.H, usualWindow) - covered - buttonsOnTheMap) / l.Right.W
}

func layOut(u *ui.UI, leftWidth, rightWidth float32) Layout {
	var l Layout
	rest := u.Screen.Inset(ui.Margin, ui.Margin)
	l.Bar = rest.CutBottom(barHeight)
	l.Tools = l.Bar.CutLeft(leftWidth)
	l.Bar.CutLeft(ui.Gap)
	rest.CutBottom(ui.Gap)
	l.Left = rest.CutLeft(leftWidth)
	l.Right = rest.CutRight(rightWidth)
	l.Open = rest.Inset(ui.Gap, 0)
	return l
}

// EndLayout is where the parts of the end screen go.
type EndLayout struct {
	// Title and Tabs lie along the top, and Buttons and Foot along the bottom. Buttons has room for seven buttons.
	Title, Tabs, Buttons, Foot ui.Rect
	// Page is all that is between them.
	Page ui.Rect
	// The first page has Story on its left. People is left open for the scene, with Photos under it.
	Story, People, Photos ui.Rect
}

// LayOutEnd divides the window for the end screen.
func LayOutEnd(u *ui.UI) EndLayout {
	const sideMargin, tabsWidth, storyWidth, photosWidth, photosHeight = 36, 340, 400, 600, 84
	var l EndLayout
	rest := u.Screen.Inset(sideMargin, 0)
	rest.CutTop(20)
	l.Foot = rest.CutBottom(28)
	l.Buttons = rest.CutBottom(38)
	rest.CutBottom(ui.Margin)
	l.Title = rest.CutTop(60)
	l.Tabs = l.Title.CutRight(tabsWidth).Centre(tabsWidth, BarRow)
	rest.CutTop(ui.Gap)
	l.Page = rest
	l.Story = rest.CutLeft(storyWidth)
	rest.CutLeft(ui.Gutter)
	strip := rest.CutBottom(photosHeight)
	l.Photos = strip.CutRight(min(strip.W, photosWidth))
	l.People = rest
	return l
}
