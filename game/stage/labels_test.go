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
