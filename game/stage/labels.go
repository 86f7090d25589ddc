package stage

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine"
	"stiny/engine/district"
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
