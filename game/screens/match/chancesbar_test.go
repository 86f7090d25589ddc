package match

import "testing"

func TestChancesOfAnEarlierTurnSayWhich(t *testing.T) {
	var m Match
	if old, current := m.ageOfChances(6, 18), m.ageOfChances(18, 18); old != "as of turn 6" || current != "" {
		t.Errorf("old chances are marked %q, and current ones %q", old, current)
	}
}
