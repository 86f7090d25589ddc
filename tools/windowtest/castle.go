package windowtest

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"stiny/game/ui"
)

var roundHeading = regexp.MustCompile(`^(Round|Kolo) \d|^(Day|Den) \d+ · `)

// round tells one round of the castle from another.
func (d *Driver) round() string {
	var headings []string
	for _, text := range d.Outline.Texts {
		if roundHeading.MatchString(text) {
			headings = append(headings, text)
		}
	}
	return strings.Join(headings, ", ")
}

// AwaitDecision skips what is shown until the human is asked in another round than the one that was last looked at.
// It reports false if the match ends first, or the human is out of it. It calls watch for each screen that it looks at.
func (d *Driver) AwaitDecision(watch func()) bool {
	d.T.Helper()
	last := ""
	if d.isAsked() {
		last = d.round()
	}
	for {
		d.Await("a round after "+last, func() bool {
			watch()
			d.SkipTurn()
			return d.onEndScreen() || d.Offers("begin") || d.IsOut() || d.isAsked() && d.round() != last
		})
		if !d.Offers("begin") {
			return d.isAsked()
		}
		d.Click("begin")
	}
}

// IsOut reports whether the ways on are being offered to a human who has left the castle.
func (d *Driver) IsOut() bool { return d.Offers("exit.stay") }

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
	if d.IsOut() {
		d.Click("exit.jump")
		d.AwaitDecision(watch)
	}
}

// FinishDraft makes each choice that a decision still lacks, and looks at every question, so that Enter hands it in.
func (d *Driver) FinishDraft() {
	d.T.Helper()
	for _, tab := range d.allOffered("answer.") {
		d.Click(tab)
	}
	if d.Offers("answer.own") {
		d.Click("answer.own")
	}
	for _, id := range d.allOffered("believe.") {
		d.Click(id)
	}
	if id, offered := d.FirstOffered("watch."); offered {
		d.Click(id)
	}
	for _, prefix := range []string{"target.", "suspect.", "grounds.", "lie", "action.end_game"} {
		if id, offered := d.FirstOffered(prefix); offered && !d.Offers("commit") {
			d.Click(id)
		}
	}
	d.AwaitWidget("commit")
}

func (d *Driver) allOffered(prefix string) []ui.ID {
	ids := slices.Sorted(maps.Keys(d.Outline.Widgets))
	return slices.DeleteFunc(ids, func(id ui.ID) bool { return !strings.HasPrefix(string(id), prefix) })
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
