package draft

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

// eachDraft yields a fresh one for every decision of some random matches.
func eachDraft(yield func(*Draft) bool) {
	for seed := range engine.Seed(4) {
		g := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		for g.Outcome() == nil {
			for _, seat := range g.Seats() {
				d := New(g.Show(seat.ID, false).Own.(*castle.View))
				if d.Open() && !yield(d) {
					return
				}
			}
			g.Resolve(castletest.RandomDecisions(g, dice))
		}
	}
}

// draftFor is the first in which an action can be picked, with that action picked.
func draftFor(t *testing.T, verb engine.ActionType) *Draft {
	for d := range eachDraft {
		if slices.Contains(d.Verbs(), verb) {
			d.Pick(verb)
			return d
		}
	}
	t.Fatalf("%s is never offered", verb)
	return nil
}

func TestWhateverIsOfferedLeadsToALegalDecision(t *testing.T) {
	for d := range eachDraft {
		for _, verb := range d.Verbs() {
			d.Pick(verb)
			if targets := d.Targets(); len(targets) > 0 {
				d.AimAt(targets[len(targets)-1])
			}
			decision := d.Decision("Good evening.", "")
			// The lock begins on a code that another guest may have tried.
			if refusal := d.Refusal(decision); refusal != "" && refusal != "code_already_tried" {
				t.Fatalf("%+v is refused: %s", decision, refusal)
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
