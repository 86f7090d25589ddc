package main

import (
	"testing"

	"stiny/engine"
	"stiny/engine/record"
	"stiny/engine/shadows"
)

func TestAResultIsToldInWordsAndNotByItsId(t *testing.T) {
	won := record.Summary{Winner: new(shadows.Shadows), Turns: 12, Reason: shadows.SealsDelivered}
	if got := resultInWords(won); got != "The shadows won on turn 12 (seals delivered)." {
		t.Error(got)
	}
	paused := record.Summary{Turns: 1, Reason: engine.OverCampaign}
	if got := resultInWords(paused); got != "No winner yet after 1 turn (campaign budget)." {
		t.Error(got)
	}
}
