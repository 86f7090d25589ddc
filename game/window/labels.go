package window

import (
	"image"

	"stiny/engine"
	"stiny/game/stage"
	"stiny/game/ui"
)

var (
	labelText = ui.Style{Font: ui.Sans, Size: 12, Color: ui.Ink}
	labelName = ui.Style{Font: ui.Bold, Size: 12, Color: ui.Night}
)

const labelPadding = 7

// showLabels names places and people, on the picture that is on the screen
// rather than the one being drawn, so that they never slide apart.
func (m *pursuitScreen) showLabels(a *app, open ui.Rect, scene ui.Touch) {
	u, picture := a.ui, a.viewport.shown
	m.planner.hovered = ""
	if picture == nil || picture.Town == nil || picture.Town.District != m.District {
		return
	}
	m.planner.offerStreets(u, &picture.Frame, scene)
	boxes := arrangeLabels(u, picture, open)
	for i, l := range picture.Labels {
		id, target := "figure."+ui.ID(l.Seat), engine.Target(l.Seat)
		if l.Kind == stage.PlaceLabel {
			id, target = "place."+ui.ID(l.Place), engine.Target(l.Place)
		}
		offered, lit := m.planner.offer(u, id, target, u.Units(image.Rectangle{l.Anchor, l.Anchor}).Inset(-12, -12), boxes[i])
		if l.Kind == stage.FigureLabel && !offered && u.Zone(id, boxes[i], true).Clicked {
			m.rig.follow(l.Seat)
		}
		showLabel(u, boxes[i], l, lit)
	}
}

// arrangeLabels finds room for a picture's labels, and draws the lines to their anchors.
func arrangeLabels(u *ui.UI, picture *stage.Picture, open ui.Rect) (rects []ui.Rect) {
	for i, box := range picture.Arrange(u.Pixels(open), func(l stage.Label) image.Point {
		width := u.Width(l.Text, styleOf(l)) + 2*labelPadding
		if l.Note != "" {
			width += u.Width(l.Note, labelText) + 5
		}
		return u.Pixels(ui.Rect{W: width + 1, H: 19}).Size()
	}) {
		u.Fill(u.Units(picture.Labels[i].Leader(box)), 0, ui.Color(picture.Labels[i].Color))
		rects = append(rects, u.Units(box))
	}
	return rects
}

func showLabel(u *ui.UI, box ui.Rect, l stage.Label, lit bool) {
	color := ui.Color(l.Color)
	fill, edge, note := ui.Glass.Fade(0.8), color.Fade(0.4), labelText.In(color)
	if lit {
		fill, edge = ui.Night, ui.Accent
	}
	if l.Kind == stage.FigureLabel {
		fill, note = color, labelText.In(ui.Night)
	}
	u.Fill(box, 10, fill)
	u.Outline(box, 10, edge)
	u.Text(box.Inset(labelPadding, 0), l.Text, styleOf(l))
	u.Text(box.Inset(labelPadding, 0), l.Note, note.At(ui.Right))
}

func styleOf(l stage.Label) ui.Style {
	switch l.Kind {
	case stage.FigureLabel:
		return labelName
	case stage.GhostLabel:
		return labelText.In(ui.Color(l.Color))
	default:
		return labelText
	}
}
