package screen

import (
	"slices"
	"testing"

	"stiny/game/castle/halls"
)

func TestASkipGoesToTheNextLineOrToTheResultOfACeremony(t *testing.T) {
	var beats []*halls.Beat
	for _, kind := range []halls.Kind{halls.Speech, halls.Speech, halls.SlateTurned, halls.SlateTurned, halls.SlateTurned, halls.Tally} {
		beats = append(beats, &halls.Beat{Kind: kind, Seconds: 1.7})
	}
	var stops []int
	for share := float32(0); share < 1; share = nextLine(beats, share) {
		beat, _ := halls.BeatAt(beats, share)
		stops = append(stops, slices.Index(beats, beat))
	}
	if !slices.Equal(stops, []int{0, 1, 2, 5}) || nextLine(nil, 0) != 1 {
		t.Errorf("it stops at the beats %v", stops)
	}
}
