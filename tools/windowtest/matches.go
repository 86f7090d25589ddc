package windowtest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/engine/record"
	"stiny/game/ui"
	"stiny/tools/testenv"
)

// skipTurn cuts short the turn that is moving, if one is. A key that means nothing first keeps quiet turns from following.
func (d *Driver) skipTurn() {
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
	return d.endTurn(d.skipTurn)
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

// round tells one round of the castle from another.
func (d *Driver) round() string {
	var headings []string
	for _, text := range d.Outline.Texts {
		if strings.HasPrefix(text, "Round ") || strings.HasPrefix(text, "Day ") {
			headings = append(headings, text)
		}
	}
	return strings.Join(headings, ", ")
}

// PlayCastle plays to the end. It tries each kind of talk once, and otherwise takes the first choice.
// It calls watch for each screen that it looks at between two decisions.
func (d *Driver) PlayCastle(watch func()) {
	d.T.Helper()
	untried := []ui.ID{"action.whisper", "action.move", "action.accuse", "action.defend"}
	round := ""
	for {
		d.Await("a round after "+round, func() bool {
			watch()
			d.skipTurn()
			_, asked := d.FirstOffered("action.")
			return d.onEndScreen() || asked && d.round() != round
		})
		if d.onEndScreen() {
			return
		}
		round = d.round()
		if i := slices.IndexFunc(untried, d.Offers); i >= 0 {
			d.Click(untried[i])
			d.Await("its targets", func() bool { return !d.Offers("commit") })
			untried = slices.Delete(untried, i, i+1)
		}
		if target, needed := d.FirstOffered("target."); needed {
			d.Click(target)
		}
		d.AwaitWidget("commit")
		d.Press(ebiten.KeyEnter)
	}
}

// ShowsCastleSecret reports whether the screen says what one of the faithful may not know before the end.
func (d *Driver) ShowsCastleSecret() bool {
	if d.Says("Seed ") || d.Says("The traitors were") {
		return false
	}
	namesTraitor := d.Says("· traitor") && !d.Says("Banished")
	return namesTraitor || slices.ContainsFunc([]string{"thinking", "bot:", "suggests", "The victim"}, d.Says)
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
