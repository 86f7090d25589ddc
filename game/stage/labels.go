package stage

import (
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
	PlaceLabel LabelKind = iota
	FigureLabel
	GhostLabel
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

func (p *Picture) label(l Label, at mgl32.Vec3) {
	pixel, ahead := p.Moment.Camera.Project(at, p.Moment.Size)
	if l.Anchor = image.Pt(int(pixel[0]), int(pixel[1])); ahead && l.Anchor.In(image.Rectangle{Max: p.Moment.Size}) {
		p.Labels = append(p.Labels, l)
	}
}

// Arrange returns a box of the measured size for each label, at the nearest spot
// to its anchor where it covers no other, and no name covers a figure.
func (p *Picture) Arrange(measure func(Label) image.Point) []image.Rectangle {
	gap := int(7 * p.Moment.Scale)
	boxes := make([]image.Rectangle, 0, len(p.Labels))
	var bodies []image.Rectangle
	for _, l := range p.Labels {
		if l.Kind == FigureLabel {
			bodies = append(bodies, image.Rect(-gap, 0, gap, 3*gap).Add(l.Anchor))
		}
	}
	for _, l := range p.Labels {
		size := measure(l)
		home := image.Rectangle{Max: size}.Add(l.Anchor).Add(image.Pt(-size.X/2, -size.Y-gap/2))
		row := image.Pt(0, -size.Y-1)
		if l.Kind == PlaceLabel {
			home, row = home.Add(image.Pt(0, size.Y+gap*3/2)), row.Mul(-1)
		}
		box := home
		for try := 1; slices.ContainsFunc(boxes, box.Overlaps) || l.Kind != PlaceLabel && slices.ContainsFunc(bodies, box.Overlaps); try++ {
			box = home.Add(row.Mul(try / 3)).Add(image.Pt([]int{0, -1, 1}[try%3]*(size.X/2+gap), 0))
		}
		boxes = append(boxes, box)
	}
	return boxes
}

// Notice is what must be written on every picture of a district: its credit, or
// that it is not the real map.
func Notice(d *district.District) string {
	if d.Invented {
		return locale.Text("app.practice")
	}
	return d.Credit
}
