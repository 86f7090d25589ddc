package stage

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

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
func (p *Picture) Label(l Label, at mgl32.Vec3) {
	pixel, ahead := p.Frame.Camera.Project(at, p.Frame.Size)
	if l.Anchor = image.Pt(int(pixel[0]), int(pixel[1])); ahead && l.Anchor.In(image.Rectangle{Max: p.Frame.Size}) {
		p.Labels = append(p.Labels, l)
	}
}

// Arrange returns a box of the measured size for each label, straight above or
// below its anchor and as near as it can be without covering another. People
// come before places. A label whose anchor is in open is kept inside it.
func (p *Picture) Arrange(open image.Rectangle, measure func(Label) image.Point) []image.Rectangle {
	gap := int(4 * p.Scale)
	boxes, order := make([]image.Rectangle, len(p.Labels)), make([]int, len(p.Labels))
	for i := range order {
		order[i] = i
	}
	// The farthest figure goes first, so that names stack up and away from the rest.
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(int(p.Labels[a].Kind-p.Labels[b].Kind), p.Labels[a].Anchor.Y-p.Labels[b].Anchor.Y)
	})
	for _, i := range order {
		l, size := p.Labels[i], measure(p.Labels[i])
		box, step := image.Rectangle{Max: size}.Add(l.Anchor).Add(image.Pt(-size.X/2, -size.Y-gap)), image.Pt(0, -2)
		if l.Kind == PlaceLabel {
			box, step = box.Add(image.Pt(0, size.Y+3*gap)), image.Pt(0, 2)
		}
		if l.Anchor.In(open) {
			box = box.Add(image.Pt(max(open.Min.X-box.Min.X, 0)+min(open.Max.X-box.Max.X, 0), 0))
		}
		for slices.ContainsFunc(boxes, box.Inset(-1).Overlaps) {
			box = box.Add(step)
		}
		boxes[i] = box
	}
	return boxes
}

// Leader returns the line from a label's box to its anchor.
func (l Label) Leader(box image.Rectangle) image.Rectangle {
	return image.Rect(l.Anchor.X, min(l.Anchor.Y, box.Max.Y), l.Anchor.X+1, max(l.Anchor.Y, box.Min.Y))
}

// Notice is what must be written on every picture of a district: its credit, or
// that it is not the real map.
func Notice(d *district.District) string {
	if d.Invented {
		return locale.Text("app.practice")
	}
	return d.Credit
}
