package stage

import (
	"cmp"
	"image"
	"math"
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
	// OnDemand shows it only while the pointer is on its anchor. It is placed last, so that no other label moves for it.
	OnDemand bool
	// Dim is for what matters less: an old trace, an empty cache, or a place some way beyond where its label seems to hang.
	Dim bool
	// Badge is for a person whose Body is just their face. With no room right above that, the name is worn on the chest,
	// since a line from the side would seem to point at their neighbour.
	Badge bool
}

// ExpectLabels makes room for about so many, and for what they must keep off.
func (p *Picture) ExpectLabels(count int) {
	p.Labels = slices.Grow(p.Labels, count)
	p.clear = slices.Grow(p.clear, count)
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

// Avoid keeps labels off a part of the picture, where they have a choice.
func (p *Picture) Avoid(part image.Rectangle) { p.avoided = append(p.avoided, part) }

// AvoidLine does the same for a line through the scene.
func (p *Picture) AvoidLine(line []mgl32.Vec3) {
	radius := 4 * max(p.Scale, 1)
	whole := image.Rectangle{Max: p.Frame.Size}
	for i := 1; i < len(line); i++ {
		from, fromIsAhead := p.Frame.Camera.Project(line[i-1], p.Frame.Size)
		to, toIsAhead := p.Frame.Camera.Project(line[i], p.Frame.Size)
		if !fromIsAhead || !toIsAhead {
			continue
		}
		// A side that passes close by the camera is far longer than the picture.
		const mostPieces = 100
		pieces := min(int(to.Sub(from).Len()/(2*radius))+1, mostPieces)
		for piece := range pieces + 1 {
			at := from.Add(to.Sub(from).Mul(float32(piece) / float32(pieces)))
			if pixel := image.Pt(int(at.X()), int(at.Y())); pixel.In(whole) {
				p.Avoid(squareAround(pixel, int(radius)))
			}
		}
	}
}

func squareAround(middle image.Point, radius int) image.Rectangle {
	return image.Rectangle{Min: middle, Max: middle}.Inset(-radius)
}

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
// pin or another label. People come before places. A minor label that finds no room gets an empty box, as does one on demand.
func (p *Picture) Arrange(open image.Rectangle, measure func(Label) image.Point) []image.Rectangle {
	return p.arrange(open, measure, func(Label) bool { return false }, nil)
}

// ArrangeUnder is like [Picture.Arrange], but also places the labels that a pointer demands, and keeps all off parts that are covered.
func (p *Picture) ArrangeUnder(
	pointer image.Point, open image.Rectangle, measure func(Label) image.Point, covered ...image.Rectangle,
) []image.Rectangle {
	const reach = 12
	around := squareAround(pointer, int(reach*p.Scale))
	return p.arrange(open, measure, func(label Label) bool { return label.Anchor.In(around) }, covered)
}

func (p *Picture) arrange(
	open image.Rectangle, measure func(Label) image.Point, isDemanded func(Label) bool, covered []image.Rectangle,
) []image.Rectangle {
	const pinRadius = 4
	r := room{open: open, scale: max(p.Scale, 1), taken: slices.Concat(p.clear, covered), avoided: slices.Clone(p.avoided)}
	for _, label := range p.Labels {
		if label.Kind == PlaceLabel {
			r.taken = append(r.taken, squareAround(label.Anchor, int(pinRadius*p.Scale)))
		} else {
			r.taken = append(r.taken, label.Body)
			r.people = append(r.people, label.Body)
		}
	}
	boxes := make([]image.Rectangle, len(p.Labels))
	for _, i := range p.labelOrder() {
		label := p.Labels[i]
		if !label.OnDemand || isDemanded(label) {
			boxes[i] = r.place(label, measure(label))
		}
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
	case l.OnDemand:
		return PlaceLabel + 2
	case l.Minor:
		return PlaceLabel + 1
	}
	return l.Kind
}

// room is what is left of a picture while its labels are placed.
type room struct {
	open  image.Rectangle
	scale float32
	// No label covers what is taken. A tidy one also keeps off the avoided, and its line crosses none of the people or their names.
	taken, avoided, people []image.Rectangle
}

// These gaps between a label and its anchor are in units of the interface.
const (
	nearestGap, gapStep = 7, 3
	widestGapOfMinor    = 13
	widestTidyGap       = 46
	widestGapInOpen     = 40
)

// place finds a tidy box near the anchor. Failing that, a minor label gets none, and any other takes the nearest that is free.
func (r *room) place(label Label, size image.Point) image.Rectangle {
	widest := widestTidyGap
	if label.Minor {
		widest = widestGapOfMinor
	}
	box := r.badgeBox(label, size)
	if box.Empty() {
		box = r.nearestBox(label, size, widest, func(box image.Rectangle) bool { return r.isTidy(label, box) })
	}
	if box.Empty() && !label.Minor {
		box = r.nearestBox(label, size, math.MaxInt, func(image.Rectangle) bool { return true })
	}
	r.taken = append(r.taken, box)
	r.avoided = append(r.avoided, label.Leader(box))
	if label.Kind <= GhostLabel {
		r.people = append(r.people, box)
	}
	return box
}

// badgeBox is right above a badge's face, or else below it. It is empty for any other label, and if neither place is free.
func (r *room) badgeBox(label Label, size image.Point) image.Rectangle {
	if !label.Badge || label.Body.Empty() {
		return image.Rectangle{}
	}
	isAbove := func(box image.Rectangle) bool { return box.Max.Y <= label.Anchor.Y && r.isTidy(label, box) }
	if box := r.nearestBox(label, size, widestGapOfMinor, isAbove); !box.Empty() {
		return box
	}
	for gap := nearestGap; gap <= widestGapInOpen; gap += gapStep {
		box := image.Rectangle{Max: size}.Add(image.Pt(label.Anchor.X-size.X/2, label.Body.Max.Y+int(float32(gap)*r.scale)))
		if label.Anchor.In(r.open) {
			box = slideInto(r.open, box)
		}
		if !slices.ContainsFunc(r.taken, box.Inset(-1).Overlaps) {
			return box
		}
	}
	return image.Rectangle{}
}

// IsWorn reports whether a box is on the chest of whoever it names.
func (l Label) IsWorn(box image.Rectangle) bool {
	return l.Badge && !l.Body.Empty() && box.Min.Y >= l.Body.Max.Y
}

// nearestBox tries ever farther from the anchor. A label whose anchor is in the open is kept inside it, unless that would take it far.
func (r *room) nearestBox(label Label, size image.Point, widestGap int, suits func(image.Rectangle) bool) image.Rectangle {
	anchorIsOpen := label.Anchor.In(r.open)
	for gap := nearestGap; gap <= widestGap; gap += gapStep {
		for _, box := range label.boxesAt(label.Clearance+int(float32(gap)*r.scale), size) {
			if anchorIsOpen {
				box = slideInto(r.open, box)
			}
			strays := anchorIsOpen && label.Kind >= NoteLabel && !box.In(r.open) && gap < widestGapInOpen
			if !strays && !slices.ContainsFunc(r.taken, box.Inset(-1).Overlaps) && suits(box) {
				return box
			}
		}
	}
	return image.Rectangle{}
}

func (r *room) isTidy(label Label, box image.Rectangle) bool {
	leader := label.Leader(box)
	crosses := func(person image.Rectangle) bool {
		// Whoever stands on the anchor is in the way of every line from it.
		return leader.Overlaps(person) && !label.Anchor.In(person.Inset(-1))
	}
	return !slices.ContainsFunc(r.avoided, box.Overlaps) && !slices.ContainsFunc(r.people, crosses)
}

// boxesAt lists where a label may go at a gap from its anchor, the best first. A straight line leads from each to the anchor.
func (l Label) boxesAt(gap int, size image.Point) []image.Rectangle {
	at := func(x, y int) image.Rectangle { return image.Rectangle{Max: size}.Add(l.Anchor).Add(image.Pt(x, y)) }
	// The line must meet the box short of its round end.
	end := size.Y / 2
	centred, leftward, rightward := -size.X/2, end-size.X, -end
	below, level, above := gap, -size.Y/2, -gap-size.Y
	if l.Kind == NoteLabel || l.Kind == GhostLabel && l.Anchor.Y+above >= 0 {
		return []image.Rectangle{
			at(centred, above), at(gap, level), at(-gap-size.X, level), at(centred, below),
			at(rightward, above), at(leftward, above), at(rightward, below), at(leftward, below),
		}
	}
	if l.Kind != PlaceLabel && l.Anchor.Y+above >= 0 {
		return []image.Rectangle{at(centred, above), at(leftward, above), at(rightward, above), at(gap, level), at(-gap-size.X, level)}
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

// Leader returns the line from a label's box to its anchor. One that is worn has none.
func (l Label) Leader(box image.Rectangle) image.Rectangle {
	if box.Empty() || l.IsWorn(box) {
		return image.Rectangle{}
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
	return locale.Credit(d.Credit)
}
