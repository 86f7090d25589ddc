package draft

import (
	"iter"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/game/castle/notebook"
	"stiny/game/locale"
)

// draftsOf yields a fresh one for every decision of some random matches, with its game.
func draftsOf(deal func(engine.Seed) *castle.Game) iter.Seq2[*Draft, *castle.Game] {
	return func(yield func(*Draft, *castle.Game) bool) {
		for seed := range engine.Seed(3) {
			g := deal(seed)
			dice := seed.Dice("test", 0)
			for g.Outcome() == nil {
				for _, seat := range g.Actors() {
					if !yield(draftOf(g, seat), g) {
						return
					}
				}
				g.Resolve(castletest.RandomDecisions(g, dice))
			}
		}
	}
}

func draftOf(g *castle.Game, seat engine.SeatID) *Draft {
	return New(g.View(seat), engine.English, notebook.Marks{})
}

// draftFor is the first under the classic rules in which an action can be picked, with that action picked.
func draftFor(t *testing.T, verb engine.ActionType) *Draft {
	for d := range draftsOf(castletest.DealClassic) {
		if slices.Contains(d.Verbs(), verb) {
			d.Pick(verb)
			return d
		}
	}
	t.Fatalf("%s is never offered", verb)
	return nil
}

// complete makes the last choice that is on offer, wherever one is needed.
func complete(d *Draft) {
	if targets := d.Targets(); len(targets) > 0 {
		d.AimAt(targets[len(targets)-1])
	}
	if watchable := d.Watchable(); len(watchable) > 0 {
		d.PointAt(watchable[len(watchable)-1])
	}
	if d.Action.Type == castle.Submit {
		for _, reports := range d.ReportsByPart() {
			d.Believe(reports[len(reports)-1].Clue)
		}
	}
}

func TestWhateverIsOfferedLeadsToALegalDecision(t *testing.T) {
	for _, deal := range []func(engine.Seed) *castle.Game{castletest.Deal, castletest.DealClassic} {
		for d := range draftsOf(deal) {
			for _, verb := range d.Verbs() {
				d.Pick(verb)
				complete(d)
				decision := d.Decision("Good evening.", "")
				// The lock begins on a code that another guest may have tried.
				if refusal := d.Refusal(decision); refusal != "" && refusal != castle.AlreadyTried {
					t.Fatalf("%+v is refused: %s", decision, refusal)
				}
				for _, id := range []locale.ID{d.LabelOf(verb), d.Advice(), d.Hint()} {
					if id != "" && locale.Text(id) == string(id) {
						t.Fatalf("%s has no text", id)
					}
				}
			}
		}
	}
}

func TestAVoteWaitsForAGuestWhoCanBeNamed(t *testing.T) {
	d := draftFor(t, castle.Vote)
	d.AimAt("nobody")
	if d.Action.Target != "" || d.Refusal(d.Decision("", "")) == "" {
		t.Errorf("the action is %+v", d.Action)
	}
	guest := d.Targets()[0]
	d.Close()
	d.AimAt(guest)
	if d.Open() || d.Action != (engine.Action{}) {
		t.Errorf("a closed draft has %+v", d.Action)
	}
}

func TestOnlyAWhisperWarnsOfTheSuspect(t *testing.T) {
	d := draftFor(t, castle.Whisper)
	suspect := d.Others()[0]
	d.ToggleSuspect(suspect)
	if got := d.Decision("", "").Signal; got != (engine.Signal{Kind: castle.Accuses, Who: suspect}) {
		t.Errorf("the signal is %+v", got)
	}
	d.Pick(engine.Wait)
	if got := d.Decision("", "").Signal; got != (engine.Signal{}) {
		t.Errorf("waiting signals %+v", got)
	}
	d.ToggleSuspect(suspect)
	if d.Suspect != "" {
		t.Error("the suspect stays")
	}
}

func TestAClueIsSharedTrulyUnlessAnotherIsChosen(t *testing.T) {
	d := draftFor(t, castle.Share)
	truth := d.Choice.Clue.Value()
	if d.Shared() != truth {
		t.Errorf("it begins with %s", d.Shared())
	}
	lies := slices.DeleteFunc(slices.Clone(d.Choice.Mission.Values()), func(value castle.Sign) bool { return value == truth })
	d.Share(lies[0])
	if got := castle.CodeIn(d.Decision("", "").Action); got != string(lies[0]) || d.Shared() != lies[0] {
		t.Errorf("it shares %s", got)
	}
}

func TestAWheelOfTheLockGoesRoundAndIsSubmitted(t *testing.T) {
	d := draftFor(t, castle.Submit)
	signs := slices.Clone(d.Choice.Mission.Signs)
	first := castle.CodeIn(d.Decision("", "").Action)
	for turns := 1; turns <= len(signs); turns++ {
		d.TurnWheel(0)
		isFirst := castle.CodeIn(d.Decision("", "").Action) == first
		if isFirst != (turns == len(signs)) || !slices.Equal(d.Choice.Mission.Signs, signs) {
			t.Errorf("after %d turns the code is %v", turns, d.Code)
		}
	}
}

func TestAScoreRisesInStepsAndThenBeginsAgain(t *testing.T) {
	d := draftFor(t, castle.Remember)
	guest := d.Others()[0]
	for _, score := range []int{25, 50, 75, 100, 0} {
		d.RaiseScore(guest)
		if got := d.Decision("", "").Details; got != castle.WithSuspicions(castle.Suspicion{Who: guest, Score: score}) {
			t.Errorf("for %d it gives %v", score, got)
		}
	}
}

func TestEachVerbHasOneKeyAndTalkKeepsItsPlaces(t *testing.T) {
	for _, deal := range []func(engine.Seed) *castle.Game{castletest.Deal, castletest.DealClassic} {
		digits := map[engine.ActionType]int{}
		for d := range draftsOf(deal) {
			taken := map[int]bool{}
			for _, verb := range d.Verbs() {
				digit := d.Digit(verb)
				place := slices.Index(d.Bar(), verb)
				earlier, wasOffered := digits[verb]
				hasMoved := wasOffered && earlier != digit || slices.Contains(d.Verbs(), castle.Accuse) && (place+1)%10 != digit
				isPastClassicKeys := !d.Choice.Rules.Statements && (digit < 1 || digit > 8)
				if taken[digit] || place < 0 || hasMoved || isPastClassicKeys {
					t.Fatalf("%s has the key %d in %v, and had %d", verb, digit, d.Bar(), earlier)
				}
				digits[verb] = digit
				taken[digit] = true
			}
		}
	}
}
