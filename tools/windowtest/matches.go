package windowtest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/record"
	"stiny/game/ui"
	"stiny/tools/testenv"
)

// SkipTurn cuts short the turn that is moving, if one is. A key that means nothing first keeps quiet turns from following.
func (d *Driver) SkipTurn() {
	if d.Offers("skip") {
		d.Press(ebiten.KeyZ)
		d.Press(ebiten.KeyK)
	}
}

// onEndScreen is true once the match has been played out, or has stopped.
func (d *Driver) onEndScreen() bool { return d.Offers("again") || d.Offers("onward") }

var turnHeading = regexp.MustCompile(`^Turn \d+ of \d+$`)

// Turn is the pursuit's heading, such as "Turn 2 of 28".
func (d *Driver) Turn() string {
	d.T.Helper()
	for _, text := range d.Outline.Texts {
		if turnHeading.MatchString(text) {
			return text
		}
	}
	d.T.Fatalf("no turn is on the screen, which says %q", d.Outline.Texts)
	return ""
}

// EndTurn commits in the pursuit, and waits until the human is asked again or the match ends. It reports whether it goes on.
// The key with which it skips the turn keeps the next from passing by itself.
func (d *Driver) EndTurn() bool {
	d.T.Helper()
	return d.endTurn(d.SkipTurn)
}

// EndTurnAndWatch is like EndTurn, but touches nothing meanwhile, so that quiet turns pass.
func (d *Driver) EndTurnAndWatch() bool {
	d.T.Helper()
	return d.endTurn(func() {})
}

func (d *Driver) endTurn(meanwhile func()) bool {
	d.T.Helper()
	d.AwaitWidget("commit")
	turn := d.Turn()
	d.Click("commit")
	d.Await("the turn after "+turn, func() bool {
		meanwhile()
		return d.onEndScreen() || d.Offers("commit") && !d.Says(turn)
	})
	return !d.onEndScreen()
}

// EndAllTurns keeps to the plan until the pursuit is over.
func (d *Driver) EndAllTurns() {
	d.T.Helper()
	for goesOn := true; goesOn; {
		goesOn = d.EndTurn()
	}
}

// WalkTo ends turns of the pursuit until the human has reached a place.
func (d *Driver) WalkTo(place string) {
	d.T.Helper()
	d.ClickAndSee(ui.Sub("place", place), " m: ")
	for walking := true; walking; {
		walking = d.EndTurn() && d.Offers("action.stop")
	}
}

// CheckEndScreen requires that it is of a finished run in which every decision was usable. It returns the run's summary.
func (d *Driver) CheckEndScreen(run string) record.Summary {
	d.T.Helper()
	summary := testenv.Must(record.Verify(run))
	if summary.Winner == nil || !d.Says(fmt.Sprint("Seed ", summary.Seed)) || summary.Unusable != 0 {
		d.T.Fatalf("the run is %+v, and the screen says %q", summary, d.Outline.Texts)
	}
	return summary
}

// Runs lists the run folders of a home, oldest first.
func Runs(home string) []string { return testenv.Must(filepath.Glob(filepath.Join(home, "runs", "*"))) }

// Events returns the text of a run's file of events.
func Events(run string) string {
	return string(testenv.Must(os.ReadFile(filepath.Join(run, "events.jsonl"))))
}
