package stage

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/game/locale"
	"stiny/scene/mesh"
)

// LabelKind is what a label names.
type LabelKind int

// The kinds of labels. A place's hangs below its anchor, and the others stand
// above theirs.
const (
	FigureLabel LabelKind = iota
	GhostLabel
	PlaceLabel
)

// Label is words tied to a pixel of a picture.
type Label struct {
	Kind  LabelKind
	Place district.PlaceID
	Seat  engine.SeatID
	// Note is a word that follows the text, in the label's colour.
	Text, Note string
	Color      mesh.Color
	Anchor     image.Point
}

// Label ties a label to a point of the scene, if that is in the picture.
func (p *Picture) Label(label Label, at mgl32.Vec3) {
	pixel, ahead := p.Frame.Camera.Project(at, p.Frame.Size)
	label.Anchor = image.Pt(int(pixel.X()), int(pixel.Y()))
	if ahead && label.Anchor.In(image.Rectangle{Max: p.Frame.Size}) {
		p.Labels = append(p.Labels, label)
	}
}

// Arrange returns a box of the measured size for each label, straight above or
// below its anchor and as near as it can be without covering another. People
// come before places. A label whose anchor is in open is kept inside it.
func (p *Picture) Arrange(open image.Rectangle, measure func(Label) image.Point) []image.Rectangle {
	boxes := make([]image.Rectangle, len(p.Labels))
	for _, i := range p.labelOrder() {
		label := p.Labels[i]
		box, away := p.nearestBox(label, measure(label))
		if label.Anchor.In(open) {
			box = slideInto(open, box)
		}
		for slices.ContainsFunc(boxes, box.Inset(-1).Overlaps) {
			box = box.Add(away)
		}
		boxes[i] = box
	}
	return boxes
}

// labelOrder has the indexes of the labels by kind. The farthest of a kind goes first, so that names stack up and away from the rest.
func (p *Picture) labelOrder() []int {
	order := make([]int, len(p.Labels))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		a, b := &p.Labels[i], &p.Labels[j]
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Anchor.Y, b.Anchor.Y))
	})
	return order
}

// nearestBox is where a label goes if nothing is in its way. Away is the step by which it gives way.
func (p *Picture) nearestBox(label Label, size image.Point) (box image.Rectangle, away image.Point) {
	const step = 2
	gap := int(4 * p.Scale)
	box = image.Rectangle{Max: size}.Add(label.Anchor)
	if label.Kind == PlaceLabel {
		return box.Add(image.Pt(-size.X/2, 2*gap)), image.Pt(0, step)
	}
	return box.Add(image.Pt(-size.X/2, -size.Y-gap)), image.Pt(0, -step)
}

// slideInto moves a box sideways until it is inside another.
func slideInto(open, box image.Rectangle) image.Rectangle {
	overLeft := max(open.Min.X-box.Min.X, 0)
	overRight := max(box.Max.X-open.Max.X, 0)
	return box.Add(image.Pt(overLeft-overRight, 0))
}

// Leader returns the line from a label's box to its anchor.
func (l Label) Leader(box image.Rectangle) image.Rectangle {
	top := min(l.Anchor.Y, box.Max.Y)
	bottom := max(l.Anchor.Y, box.Min.Y)
	return image.Rect(l.Anchor.X, top, l.Anchor.X+1, bottom)
}

// MapNotice is what must be written on every picture of a district: its credit, or
// that it is not the real map.
func MapNotice(d *district.District) string {
	switch {
	case d.Invented && d.Name == builtin.PracticeName:
		return locale.Text("app.practice")
	case d.Invented:
		return locale.Text("app.invented")
	}
	return d.Credit
}
