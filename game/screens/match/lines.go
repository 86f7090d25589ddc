package match

import (
	"stiny/engine"
	"stiny/game/locale"
	"stiny/game/screens"
	"stiny/game/story"
	"stiny/game/ui"
)

const lineIndent = 10

// feedStyle is how large the lines of a feed are.
type feedStyle struct {
	body, quote        ui.Style
	gap, headingHeight float32
}

var (
	usualFeed = feedStyle{body: ui.Body, quote: ui.Quote, gap: 7, headingHeight: 22}
	// compactFeed is for a journal that is folded.
	compactFeed = feedStyle{body: ui.Body.Sized(12), quote: ui.Quote.Sized(12), gap: 4, headingHeight: 16}
)

// noteStyle is in italics, since a note too is only what the speaker claims.
var noteStyle = ui.Quote.Sized(11.5).In(ui.Muted)

// show is a feed of the story. What the engine confirmed is upright, behind a gold bar; what a character
// claims is in italics.
func (f feedStyle) show(u *ui.UI, id ui.ID, r ui.Rect, lines []story.Line) {
	if len(lines) == 0 {
		u.Text(r.CutTop(f.headingHeight), locale.Text("journal.empty"), ui.Small)
		return
	}
	heights := f.lineHeights(u, lines, r.W)
	var total float32
	for _, height := range heights {
		total += height
	}
	u.Feed(id, r, total, func(feed ui.Rect) {
		for i, line := range lines {
			room := feed.CutTop(heights[i])
			if !u.Pixels(room).Overlaps(u.Pixels(r)) {
				continue
			}
			if opensTurn(lines, i) {
				showTurnHeading(u, room.CutTop(f.headingHeight), line.When)
			}
			f.showLine(u, room, line)
		}
	})
}

func opensTurn(lines []story.Line, i int) bool { return i == 0 || lines[i-1].When != lines[i].When }

// lineHeights includes the heading of a line that opens a turn.
func (f feedStyle) lineHeights(u *ui.UI, lines []story.Line, width float32) []float32 {
	heights := make([]float32, len(lines))
	for i, line := range lines {
		heights[i] = f.lineHeight(u, line, width)
		if opensTurn(lines, i) {
			heights[i] += f.headingHeight
		}
	}
	return heights
}

func (f feedStyle) lineHeight(u *ui.UI, line story.Line, width float32) float32 {
	if line.Speaker != nil {
		width -= lineIndent
		spoken := u.Height(line.Heading, width, ui.Small) + u.Height(line.Text, width, f.quote)
		return spoken + u.Height(line.Note, width, noteStyle) + f.gap
	}
	return u.Height(line.Text, width-lineIndent, f.body) + f.gap
}

func showTurnHeading(u *ui.UI, r ui.Rect, when string) {
	u.Text(r.CutLeft(u.Width(when, ui.Small)+ui.Gap), when, ui.Small.In(ui.Dim))
	u.Fill(r.Centre(r.W, 1), 0, ui.Line)
}

func (f feedStyle) showLine(u *ui.UI, r ui.Rect, line story.Line) {
	r.CutBottom(f.gap)
	indent := r.CutLeft(lineIndent)
	if line.Source == engine.Told || line.Source == engine.Own {
		u.Paragraph(&r, line.Heading, ui.Small.In(screens.TeamColor(line.Speaker.Team)))
		u.Paragraph(&r, line.Text, f.quote)
		u.Paragraph(&r, line.Note, noteStyle)
		return
	}
	u.Fill(indent.CutLeft(2.5).Inset(0, 2), 1, barColor(line.Source))
	u.Paragraph(&r, line.Text, f.body)
}

func barColor(source engine.Source) ui.Color {
	switch source {
	case engine.Confirmed:
		return ui.Accent
	case story.Disproved:
		return screens.Red
	default:
		return screens.Violet
	}
}

// ShowSubtitle shows a line at the foot of the scene: a character's in italics, and any other under a narrator's name.
// It returns the part of the scene that is above the line.
func ShowSubtitle(u *ui.UI, open ui.Rect, line story.Line, narrator string) ui.Rect {
	showCaption(u, open.W, open.CutBottom, line, narrator)
	return open
}

// ShowSurtitle shows a character's line at the top of the scene.
func ShowSurtitle(u *ui.UI, open ui.Rect, line story.Line) {
	showCaption(u, open.W, open.CutTop, line, "")
}

func showCaption(u *ui.UI, sceneWidth float32, cutRow func(height float32) ui.Rect, line story.Line, narrator string) {
	const widest, textSize = 640, 15
	if line.Text == "" {
		return
	}
	heading := narrator
	headingStyle := ui.Strong.In(ui.Accent)
	style := ui.Body.Sized(textSize)
	if line.Speaker != nil {
		heading = line.Heading
		headingStyle = ui.Strong.In(screens.TeamColor(line.Speaker.Team))
		style = ui.Quote.Sized(textSize)
	}
	needed := max(u.Width(line.Text, style), u.Width(heading, headingStyle), u.Width(line.Note, noteStyle)) + 2
	width := min(needed, min(sceneWidth, widest)-2*ui.Margin)
	height := u.Height(heading, width, headingStyle) + u.Height(line.Text, width, style) + u.Height(line.Note, width, noteStyle) + 16
	box := cutRow(height).Centre(width+2*ui.Margin, height)
	u.Fill(box, 10, ui.Glass)
	inside := box.Inset(ui.Margin, 8)
	u.Paragraph(&inside, heading, headingStyle)
	u.Paragraph(&inside, line.Text, style)
	u.Paragraph(&inside, line.Note, noteStyle)
}
