package match

import (
	"testing"

	"stiny/ai/chances"
)

func TestChancesOfAnEarlierTurnSayWhich(t *testing.T) {
	var m Match
	if old, current := m.ageOfChances(6, 18), m.ageOfChances(18, 18); old != "as of turn 6" || current != "" {
		t.Errorf("old chances are marked %q, and current ones %q", old, current)
	}
}

func TestAPointCoversTheTurnsThatAreNearerThanItsSpacing(t *testing.T) {
	var work chancesWork
	work.report.Points = []chances.Point{{Turn: 0}, {Turn: 9}}
	for turn := range 14 {
		if got, want := work.hasPointNearer(1, turn), turn == 0 || turn == 9; got != want {
			t.Errorf("turn %d has a point: %v", turn, got)
		}
		if got, want := work.hasPointNearer(4, turn), turn != 4 && turn != 5 && turn != 13; got != want {
			t.Errorf("turn %d has a point within three turns: %v", turn, got)
		}
	}
}
