package ui

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestOutsideWhatChangedTheSameMarksLieInTheSameOrder(t *testing.T) {
	dice, screen := rand.New(rand.NewPCG(1, 1)), image.Rect(0, 0, 12, 1)
	some := func() mark {
		x := dice.IntN(10)
		return mark{shape: filled, rect: image.Rect(x, 0, x+1+dice.IntN(2), 1), clip: screen, color: Color{uint8(dice.IntN(2))}}
	}
	for range 2000 {
		was := []mark{some(), some(), some(), some(), some()}
		now, i, k := slices.Clone(was), dice.IntN(5), dice.IntN(5)
		now[i], now[k] = now[k], now[i]
		now = slices.Insert(now, dice.IntN(5), some())[dice.IntN(2):]
		for x := range screen.Dx() {
			misses := func(m mark) bool { return !image.Pt(x, 0).In(m.rect) }
			if !image.Pt(x, 0).In(changed(was, now)) && !slices.Equal(slices.DeleteFunc(slices.Clone(was), misses), slices.DeleteFunc(slices.Clone(now), misses)) {
				t.Fatalf("pixel %d is left stale between %v and %v", x, was, now)
			}
		}
	}
	if one, other := some(), some(); changed([]mark{one}, []mark{one, other}) != other.rect {
		t.Error("more is repainted than has changed")
	}
}
