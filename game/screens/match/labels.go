package match

import (
	"image"

	"stiny/game/stage"
	"stiny/game/ui"
)

var (
	labelText = ui.Style{Font: ui.Sans, Size: 12, Color: ui.Ink}
	labelName = ui.Style{Font: ui.Bold, Size: 12, Color: ui.Night}
)

const (
	labelPadding = 7
	labelHeight  = 19
)

// ArrangeLabels returns a box for each of a picture's labels, and draws the lines to their anchors. Give it the
// picture that is on the screen, and not the one being drawn, so that the labels never slide off their subjects.
// They keep off the parts that will be covered.
func ArrangeLabels(u *ui.UI, picture *stage.Picture, open ui.Rect, covered ...ui.Rect) []ui.Rect {
	var coveredPixels []image.Rectangle
	for _, part := range covered {
		coveredPixels = append(coveredPixels, u.Pixels(part))
	}
	measure := func(label stage.Label) image.Point {
		return u.Pixels(ui.Rect{W: labelWidth(u, label), H: labelHeight}).Size()
	}
	var boxes []ui.Rect
	for i, box := range picture.ArrangeUnder(u.Input.Pointer, u.Pixels(open), measure, coveredPixels...) {
		label := picture.Labels[i]
		box = keptInside(box, u.Window)
		if u.IsUnderPanel(label.Anchor) || !box.Empty() && u.IsUnderPanel(box.Min.Add(box.Max).Div(2)) {
			// It would show through the glass.
			box = image.Rectangle{}
		}
		u.Fill(u.Units(label.Leader(box)), 0, ui.Color(label.Color))
		boxes = append(boxes, u.Units(box))
	}
	return boxes
}

// keptInside slides a box back from beyond the edges of the window.
func keptInside(box image.Rectangle, window image.Point) image.Rectangle {
	beyondEnd := image.Pt(max(box.Max.X-window.X, 0), max(box.Max.Y-window.Y, 0))
	beforeStart := image.Pt(min(box.Min.X, 0), min(box.Min.Y, 0))
	return box.Sub(beyondEnd).Sub(beforeStart)
}

func labelWidth(u *ui.UI, label stage.Label) float32 {
	width := u.Width(label.Text, labelStyle(label)) + 2*labelPadding + 1
	if label.Note != "" {
		width += u.Width(label.Note, labelText) + 5
	}
	return width
}

// ShowLabel draws a label in its box. It is lit if it is hovered or chosen, and only then is one that has no box shown.
func ShowLabel(u *ui.UI, box ui.Rect, label stage.Label, lit bool) {
	if box.W == 0 && !lit {
		return
	}
	if box.W == 0 {
		box = u.AtPixel(label.Anchor).Centre(labelWidth(u, label), labelHeight)
		box.Y += labelHeight
	}
	color := ui.Color(label.Color)
	fill := ui.Glass.Fade(0.8)
	edge := color.Fade(0.4)
	note := labelText.In(color)
	if label.Kind == stage.PlaceLabel {
		// Places are many and stay where they are, so they give way to people and routes.
		fill = ui.Glass.Fade(0.66)
		edge = ui.Color{}
	}
	if label.Dim {
		fill = ui.Glass.Fade(0.66)
		edge = edge.Fade(0.4)
	}
	if lit {
		fill = ui.Night
		edge = ui.Accent
	}
	if label.Kind == stage.FigureLabel {
		fill = color
		note = labelText.In(ui.Night)
	}
	u.Fill(box, 10, fill)
	u.Outline(box, 10, edge)
	inside := box.Inset(labelPadding, 0)
	name := labelStyle(label)
	if label.Dim && !lit {
		name = name.In(name.Color.Fade(0.7))
		note = note.In(note.Color.Fade(0.6))
	}
	u.Text(inside, label.Text, name)
	u.Text(inside, label.Note, note.At(ui.Right))
}

func labelStyle(label stage.Label) ui.Style {
	switch label.Kind {
	case stage.FigureLabel:
		return labelName
	case stage.GhostLabel:
		return labelName.In(ui.Color(label.Color))
	default:
		return labelText
	}
}
