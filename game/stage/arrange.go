package stage

import (
	"cmp"
	"image"
	"math"
	"slices"
)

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
