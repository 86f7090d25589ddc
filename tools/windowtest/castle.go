package windowtest

import (
	"maps"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/ui"
)

// round tells one round of the castle from another.
func (d *Driver) round() string {
	var headings []string
	for _, text := range d.Outline.Texts {
		if strings.HasPrefix(text, "Round ") || strings.HasPrefix(text, "Day ") || strings.HasPrefix(text, "Kolo ") || strings.HasPrefix(text, "Den ") {
			headings = append(headings, text)
		}
	}
	return strings.Join(headings, ", ")
}

// AwaitDecision skips what is shown until the human is asked in another round than the one on the screen, or at once if they
// are not being asked now. It reports false if the match ends first. It calls watch for each screen that it looks at.
func (d *Driver) AwaitDecision(watch func()) bool {
	d.T.Helper()
	last := ""
	if d.isAsked() {
		last = d.round()
	}
	for {
		d.Await("a round after "+last, func() bool {
			watch()
			d.skipTurn()
			return d.onEndScreen() || d.Offers("begin") || d.Offers("exit.jump") && d.Offers("exit.stay") || d.isAsked() && d.round() != last
		})
		switch {
		case d.Offers("begin"):
			d.Click("begin")
		case d.Offers("exit.stay"):
			d.Click("exit.jump")
		default:
			return !d.onEndScreen()
		}
		if d.isAsked() && d.round() != last {
			return true
		}
	}
}

func (d *Driver) isAsked() bool {
	_, asked := d.FirstOffered("action.")
	return asked
}

// PlayCastle plays to the end. It tries each kind of action once, and otherwise takes the first choice.
// It calls watch for each screen that it looks at between two decisions, and for each that it commits from.
func (d *Driver) PlayCastle(watch func()) {
	d.T.Helper()
	untried := []ui.ID{
		"action.whisper", "action.move", "action.spoil", "action.agree", "action.accuse", "action.dispute",
		"action.ask", "action.propose", "action.defend", "action.tell",
	}
	d.Outline = ui.Outline{}
	for d.AwaitDecision(watch) {
		if i := slices.IndexFunc(untried, d.Offers); i >= 0 {
			d.Click(untried[i])
			untried = slices.Delete(untried, i, i+1)
		}
		d.FinishDraft()
		watch()
		d.Press(ebiten.KeyEnter)
	}
}

// FinishDraft makes each choice that a decision still lacks, and looks at every question, so that Enter hands it in.
func (d *Driver) FinishDraft() {
	d.T.Helper()
	for _, id := range slices.Sorted(maps.Keys(d.Outline.Widgets)) {
		if strings.HasPrefix(string(id), "answer.") && id != "answer.own" {
			d.Click(id)
		}
	}
	if d.Offers("answer.own") {
		d.Click("answer.own")
	}
	for _, prefix := range []string{"target.", "believe.", "suspect.", "grounds.", "lie", "action.end_game"} {
		for _, id := range slices.Sorted(maps.Keys(d.Outline.Widgets)) {
			if strings.HasPrefix(string(id), prefix) && d.Offers(id) && !d.Offers("commit") {
				d.Click(id)
			}
			if prefix == "target." && strings.HasPrefix(string(id), prefix) {
				break
			}
		}
	}
	d.AwaitWidget("commit")
}

// ShowsCastleSecret reports whether the screen says what one of the faithful may not know before the end.
func (d *Driver) ShowsCastleSecret() bool {
	if d.Says("Seed ") || d.Says("And now the truth") {
		return false
	}
	namesTraitor := d.Says("· traitor") && !d.Says("Banished")
	secrets := []string{"thinking…", "bot:", " suggests ", "The letter is sealed", "Walked last night", "made that up", "gets the hint"}
	return namesTraitor || slices.ContainsFunc(secrets, d.Says)
}
