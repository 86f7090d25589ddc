package window_test

import (
	"testing"

	"stiny/tools/windowtest"
)

func TestTheFirstCaseTellsOfItsTramAndItsPrisonersAndItsJournalHasRoom(t *testing.T) {
	d := newHome(t).OpenMenu(windowtest.Match{})
	d.ReadsOpening = true
	d.Click("cases", "case.last-tram", "start")
	d.AwaitWidget("opening.next")
	d.SeeWhole("bound for the last tram")
	d.ClickAndSee("opening.next", "In custody for the whole night: Hugo, Oskar.")
	d.Click("opening.skip")
	for range 2 {
		d.EndTurn()
	}
	// The goals leave the journal less room than in any other match. The first of these is its third entry from the end.
	for _, words := range []string{"Ela was here on turn 1", "Ada saw that Veverka is empty.", "Ela was here on turn 2", "Hugo, Oskar."} {
		if !d.Says(words) {
			t.Errorf("the screen lacks %q, and says %q", words, d.Outline.Texts)
		}
	}
	d.ClickAndSee("menu", "Take over a character")
	if !d.Offers("take.ela") || d.Offers("take.hugo") || d.Offers("take.oskar") {
		t.Errorf("the menu offers %v", d.Outline.Widgets)
	}
}
