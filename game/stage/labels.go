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

// The kinds of labels. A place's hangs below its anchor if it can, and the others stand above theirs if they can.
const (
	FigureLabel LabelKind = iota
	GhostLabel
	// NoteLabel is a remark on the map. It names no seat and no place, and cannot be chosen.
	NoteLabel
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
	// Body is where the person who is named stands in the picture. No label covers it.
	Body image.Rectangle
	// Clearance is the radius, in pixels, of a sign on the anchor. The label and its line keep off that.
	Clearance int
	// Own is the viewer's label, which is placed first. A Minor one is left out rather than moved from its anchor.
	Own, Minor bool
	// Far marks a place that is not where its label seems to hang, but some way beyond.
	Far bool
}

// Label ties a label to a point of the scene, if that is in the picture.
func (p *Picture) Label(label Label, at mgl32.Vec3) {
	pixel, ahead := p.Frame.Camera.Project(at, p.Frame.Size)
	label.Anchor = image.Pt(int(pixel.X()), int(pixel.Y()))
	if ahead && label.Anchor.In(image.Rectangle{Max: p.Frame.Size}) {
		p.Labels = append(p.Labels, label)
	}
}

// KeepClear keeps all labels off a part of the picture.
func (p *Picture) KeepClear(part image.Rectangle) { p.clear = append(p.clear, part) }

// BoxAround returns the pixels of someone who stands on a disc of a radius, in metres.
func (p *Picture) BoxAround(feet, head mgl32.Vec3, radius float32) image.Rectangle {
	c := p.Frame.Camera
	top, _ := c.Project(head, p.Frame.Size)
	bottom, ahead := c.Project(feet, p.Frame.Size)
	if !ahead {
		return image.Rectangle{}
	}
	across := radius / c.PixelSize(feet, p.Frame.Size)
	left := min(top.X(), bottom.X()) - across
	right := max(top.X(), bottom.X()) + across
	discEdge := bottom.Y() + across*mgl32.Abs(c.Forward().Y())
	return image.Rect(int(left), int(top.Y()), int(right), int(discEdge)).Intersect(image.Rectangle{Max: p.Frame.Size})
}

// Arrange returns a box of the measured size for each label, as near to its anchor as it can be without covering a person, a place's
// pin or another label. People come before places. A minor label that finds no room gets an empty box.
func (p *Picture) Arrange(open image.Rectangle, measure func(Label) image.Point) []image.Rectangle {
	const pinRadius = 4
	taken := slices.Clone(p.clear)
	for _, label := range p.Labels {
		if label.Kind == PlaceLabel {
			taken = append(taken, image.Rectangle{Min: label.Anchor, Max: label.Anchor}.Inset(-int(pinRadius*p.Scale)))
		} else {
			taken = append(taken, label.Body)
		}
	}
	boxes := make([]image.Rectangle, len(p.Labels))
	for _, i := range p.labelOrder() {
		boxes[i] = p.freeBox(p.Labels[i], measure(p.Labels[i]), open, taken)
		taken = append(taken, boxes[i])
	}
	return boxes
}

// labelOrder has the indexes of the labels, the most important first. Among equals the farthest goes first.
func (p *Picture) labelOrder() []int {
	order := make([]int, len(p.Labels))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		a, b := &p.Labels[i], &p.Labels[j]
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.Anchor.Y, b.Anchor.Y))
	})
	return order
}

func (l Label) rank() LabelKind {
	switch {
	case l.Own:
		return FigureLabel - 1
	case l.Minor:
		return PlaceLabel + 1
	}
	return l.Kind
}

// freeBox tries ever farther from the anchor. A label whose anchor is in open is kept inside it, unless that would take it far.
func (p *Picture) freeBox(label Label, size image.Point, open image.Rectangle, taken []image.Rectangle) image.Rectangle {
	// These are in units of the interface.
	const nearest, step, farthestOfMinor, farthestInOpen = 7, 3, 13, 40
	anchorIsOpen := label.Anchor.In(open)
	for gap := nearest; !label.Minor || gap <= farthestOfMinor; gap += step {
		for _, box := range label.boxesAt(label.Clearance+int(float32(gap)*max(p.Scale, 1)), size) {
			if anchorIsOpen {
				box = slideInto(open, box)
			}
			strays := anchorIsOpen && label.Kind >= NoteLabel && !box.In(open) && gap < farthestInOpen
			if !strays && !slices.ContainsFunc(taken, box.Inset(-1).Overlaps) {
				return box
			}
		}
	}
	return image.Rectangle{}
}

// boxesAt lists where a label may go at a gap from its anchor, the best first. A straight line leads from each to the anchor.
func (l Label) boxesAt(gap int, size image.Point) []image.Rectangle {
	at := func(x, y int) image.Rectangle { return image.Rectangle{Max: size}.Add(l.Anchor).Add(image.Pt(x, y)) }
	// The line must meet the box short of its round end.
	end := size.Y / 2
	centred, leftward, rightward := -size.X/2, end-size.X, -end
	below, level, above := gap, -size.Y/2, -gap-size.Y
	if l.Kind == NoteLabel {
		return []image.Rectangle{
			at(centred, above), at(gap, level), at(-gap-size.X, level), at(centred, below),
			at(rightward, above), at(leftward, above), at(rightward, below), at(leftward, below),
		}
	}
	if l.Kind != PlaceLabel && l.Anchor.Y+above >= 0 {
		return []image.Rectangle{at(centred, above), at(leftward, above), at(rightward, above)}
	}
	if l.Kind != PlaceLabel {
		// The top of the picture would cut it off.
		level = max(level, -l.Anchor.Y)
		return []image.Rectangle{at(gap, level), at(-gap-size.X, level), at(centred, below)}
	}
	return []image.Rectangle{
		at(centred, below), at(rightward, below), at(leftward, below),
		at(gap, level), at(-gap-size.X, level),
		at(centred, above), at(rightward, above), at(leftward, above),
	}
}

// slideInto moves a box sideways until it is inside another.
func slideInto(open, box image.Rectangle) image.Rectangle {
	overLeft := max(open.Min.X-box.Min.X, 0)
	overRight := max(box.Max.X-open.Max.X, 0)
	return box.Add(image.Pt(overLeft-overRight, 0))
}

// Leader returns the line from a label's box to its anchor.
func (l Label) Leader(box image.Rectangle) image.Rectangle {
	if box.Empty() {
		return box
	}
	if l.Anchor.Y >= box.Min.Y && l.Anchor.Y < box.Max.Y {
		return image.Rect(min(l.Anchor.X+l.Clearance, box.Max.X), l.Anchor.Y-1, max(l.Anchor.X-l.Clearance, box.Min.X), l.Anchor.Y+1)
	}
	top := min(l.Anchor.Y+l.Clearance, box.Max.Y)
	bottom := max(l.Anchor.Y-l.Clearance, box.Min.Y)
	return image.Rect(l.Anchor.X-1, top, l.Anchor.X+1, bottom)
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
