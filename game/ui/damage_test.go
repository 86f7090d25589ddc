package ui

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

// marksAt returns those that paint a pixel, in their order.
func marksAt(marks []mark, pixel image.Point) []mark {
	return slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return !pixel.In(m.rect) })
}

func TestOutsideWhatChangedTheSameMarksLieInTheSameOrder(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	screen := image.Rect(0, 0, 12, 1)
	randomMark := func() mark {
		x := dice.IntN(10)
		return mark{shape: filled, rect: image.Rect(x, 0, x+1+dice.IntN(2), 1), clip: screen, color: Color{uint8(dice.IntN(2))}}
	}
	for range 2000 {
		was := []mark{randomMark(), randomMark(), randomMark(), randomMark(), randomMark()}
		// Two marks change places, one is added, and the first may go.
		now := slices.Clone(was)
		i, k := dice.IntN(5), dice.IntN(5)
		now[i], now[k] = now[k], now[i]
		now = slices.Insert(now, dice.IntN(5), randomMark())
		now = now[dice.IntN(2):]

		repainted := changed(was, now)
		for x := range screen.Dx() {
			pixel := image.Pt(x, 0)
			if !pixel.In(repainted) && !slices.Equal(marksAt(was, pixel), marksAt(now, pixel)) {
				t.Fatalf("pixel %d is left stale between %v and %v", x, was, now)
			}
		}
	}
	kept := randomMark()
	added := randomMark()
	if changed([]mark{kept}, []mark{kept, added}) != added.rect {
		t.Error("more is repainted than has changed")
	}
}
