package stage

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestLabelsInACrowdCoverNobodyAndMinorOnesGiveWay(t *testing.T) {
	open := image.Rect(0, 0, 800, 600)
	size := image.Pt(120, 19)
	gaveWay := 0
	for seed := range uint64(50) {
		dice := rand.New(rand.NewPCG(seed, 0))
		picture := Picture{Scale: 1}
		for i := range 16 {
			label := Label{Kind: PlaceLabel, Minor: i%2 == 0, Anchor: image.Pt(250+dice.IntN(300), 200+dice.IntN(200))}
			if i < 4 {
				label = Label{Kind: FigureLabel, Anchor: label.Anchor, Body: image.Rect(-16, 0, 16, 45).Add(label.Anchor)}
			}
			picture.Labels = append(picture.Labels, label)
		}
		boxes := picture.Arrange(open, func(Label) image.Point { return size })
		for i, box := range boxes {
			label := picture.Labels[i]
			if label.Minor && box.Empty() {
				gaveWay++
				continue
			}
			leader := label.Leader(box).Inset(-1)
			strays := label.Minor && !label.Anchor.In(box.Inset(-15))
			if box.Size() != size || strays || !leader.Overlaps(box) || !label.Anchor.In(leader) {
				t.Fatalf("seed %d: %+v is at %v", seed, label, box)
			}
			for j, other := range picture.Labels {
				if box.Overlaps(other.Body) || other.Anchor.In(box) || i != j && box.Overlaps(boxes[j]) {
					t.Fatalf("seed %d: %v covers %+v or its label", seed, box, other)
				}
			}
		}
	}
	if gaveWay == 0 {
		t.Error("no label gave way")
	}
}

func TestTheNamesOfATeamAtTheTopEdgeStayInThePicture(t *testing.T) {
	whole := image.Rect(0, 0, 800, 600)
	for top := range 80 {
		picture := Picture{Scale: 1}
		for i := range 3 {
			head := image.Pt(400+12*i, top+5*i)
			picture.Labels = append(picture.Labels, Label{Kind: FigureLabel, Anchor: head, Body: image.Rect(-16, 0, 16, 45).Add(head)})
		}
		for _, box := range picture.Arrange(whole.Inset(12), func(Label) image.Point { return image.Pt(60, 19) }) {
			if box.Empty() || !box.In(whole) {
				t.Fatalf("with heads at %d, a name is at %v", top, box)
			}
		}
	}
}

func tagSize(Label) image.Point { return image.Pt(90, 19) }

func TestALabelKeepsOffARouteAndASign(t *testing.T) {
	route, eye := image.Rect(300, 304, 500, 312), image.Rect(391, 271, 409, 289)
	picture := Picture{Scale: 1, Labels: []Label{{Kind: PlaceLabel, Anchor: image.Pt(400, 300)}}}
	picture.Avoid(route)
	picture.KeepClear(eye)
	if box := picture.Arrange(image.Rect(0, 0, 800, 600), tagSize)[0]; box.Empty() || box.Overlaps(route) || box.Overlaps(eye) {
		t.Errorf("it is at %v", box)
	}
}

func TestALabelMovesOutFromUnderWhatCoversThePicture(t *testing.T) {
	credit := image.Rect(0, 576, 800, 600)
	picture := Picture{Scale: 1, Labels: []Label{{Kind: PlaceLabel, Anchor: image.Pt(400, 580)}}}
	if box := picture.ArrangeUnder(image.Point{}, image.Rect(0, 0, 800, 600), tagSize, credit)[0]; box.Empty() || box.Overlaps(credit) {
		t.Errorf("it is at %v", box)
	}
}

func TestALabelOnDemandShowsUnderThePointerAndMovesNoOther(t *testing.T) {
	open, anchor := image.Rect(0, 0, 800, 600), image.Pt(400, 300)
	picture := Picture{Scale: 1, Labels: []Label{{Kind: NoteLabel, Anchor: anchor, OnDemand: true}, {Kind: NoteLabel, Anchor: anchor}}}
	away := picture.ArrangeUnder(image.Pt(450, 300), open, tagSize)
	under := picture.ArrangeUnder(anchor, open, tagSize)
	if !away[0].Empty() || under[0].Empty() || under[1] != away[1] {
		t.Errorf("the boxes are %v, and under the pointer %v", away, under)
	}
}

func TestTheLineToAMarkDoesNotRunThroughSomeoneElse(t *testing.T) {
	head, mark := image.Pt(400, 240), image.Pt(400, 305)
	figure := Label{Kind: FigureLabel, Anchor: head, Body: image.Rect(-16, 0, 16, 50).Add(head)}
	ghost := Label{Kind: GhostLabel, Anchor: mark, Body: squareAround(mark, 14), Clearance: 10}
	picture := Picture{Scale: 1, Labels: []Label{figure, ghost}}
	box := picture.Arrange(image.Rect(0, 0, 800, 600), tagSize)[1]
	if ghost.Leader(box).Overlaps(figure.Body) || !mark.In(box.Inset(-25)) {
		t.Errorf("the mark's name is at %v", box)
	}
}

func TestANameWithNoRoomAboveItsFaceIsWornAndPointsAtNoNeighbour(t *testing.T) {
	picture := Picture{Scale: 1}
	for _, crown := range []image.Point{{X: 345, Y: 262}, {X: 303, Y: 310}} {
		face := image.Rect(-20, 0, 20, 50).Add(crown)
		picture.Labels = append(picture.Labels, Label{Kind: FigureLabel, Anchor: crown, Body: face, Badge: true})
	}
	boxes := picture.Arrange(image.Rect(264, 0, 988, 600), tagSize)
	far, near := picture.Labels[0], picture.Labels[1]
	isOnChest := image.Pt(near.Anchor.X, near.Body.Max.Y+15).In(boxes[1])
	if boxes[0].Max.Y > far.Anchor.Y || far.Leader(boxes[0]).Empty() || !isOnChest || !near.Leader(boxes[1]).Empty() {
		t.Errorf("the names are at %v", boxes)
	}
}
