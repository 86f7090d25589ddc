package draft

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/engine/gametest"
	"stiny/game/castle/notebook"
)

// play resolves a round in which all wait but those who have a draft, and returns its facts.
func play(t *testing.T, g *castle.Game, drafts ...*Draft) []engine.Fact {
	t.Helper()
	decisions := map[engine.SeatID]engine.Decision{}
	for _, d := range drafts {
		decisions[d.View.Viewer] = d.Decision("", "")
		if refusal := d.Refusal(decisions[d.View.Viewer]); refusal != "" {
			t.Fatalf("%+v is refused: %s", decisions[d.View.Viewer], refusal)
		}
	}
	var facts []engine.Fact
	for _, event := range g.Resolve(decisions) {
		facts = append(facts, event.Fact)
	}
	return facts
}

// reach has everyone do their work right, and else wait, until a phase begins.
func reach(g *castle.Game, phase castle.Phase) *castle.Game {
	for g.State.Phase != phase {
		decisions := map[engine.SeatID]engine.Decision{}
		for _, seat := range g.Actors() {
			if task := g.View(seat).Choice.Task; task != nil {
				decisions[seat] = engine.Decision{Action: engine.Action{Type: castle.Work, Target: task.Answer()}}
			} else if g.State.Phase == castle.Mission {
				decisions[seat] = engine.Decision{Action: engine.Action{Type: castle.Submit, Details: castle.WithCode(g.State.Puzzle.Code)}}
			}
		}
		g.Resolve(decisions)
	}
	return g
}

func seatsOf(g *castle.Game, team engine.Team) []engine.SeatID {
	var seats []engine.SeatID
	for _, seat := range g.Seats() {
		if seat.Team == team && g.Person(seat.ID).Fate == nil {
			seats = append(seats, seat.ID)
		}
	}
	return seats
}

func saying(g *castle.Game, seat engine.SeatID, verb engine.ActionType, target engine.SeatID) *Draft {
	d := draftOf(g, seat)
	d.Pick(verb)
	d.AimAt(engine.Target(target))
	return d
}

func first[Fact engine.Fact](facts []engine.Fact) (found Fact, has bool) {
	for _, fact := range facts {
		if found, has = fact.(Fact); has {
			break
		}
	}
	return found, has
}

func TestARoundWithNothingToAddNeedsNoChoice(t *testing.T) {
	rounds := 0
	for d := range draftsOf(castletest.Deal) {
		if !slices.Contains(d.Verbs(), castle.Accuse) && d.View.Phase != castle.Confessional {
			continue
		}
		rounds++
		decision := d.Decision("", "")
		answersAll := len(castle.RepliesIn(decision)) == len(d.Choice.Questions)
		if refusal := d.Refusal(decision); refusal != "" || decision.Message != "" || !answersAll {
			t.Fatalf("%+v is refused for %q, or says more or less than the answers to %v", decision, refusal, d.Choice.Questions)
		}
	}
	if rounds < 100 {
		t.Errorf("only %d rounds were tried", rounds)
	}
}

func TestWhatIsOfferedIsTrueOrMarkedAsAnEarlierLieAndEveryLieIsOne(t *testing.T) {
	truths, lies := 0, map[castle.GroundsKind]bool{}
	for d := range draftsOf(castletest.Deal) {
		if d.View.Phase != castle.RoundTable || d.View.Round > 1 {
			continue
		}
		for _, verb := range []engine.ActionType{castle.Accuse, castle.Defend, castle.Tell} {
			d.Pick(verb)
			complete(d)
			for _, grounds := range d.Own.Offers() {
				truths++
				d.Own.Give(grounds)
				said := d.Choice.StatementOf(d.Decision("", "").Action)
				if said != d.Own.Statement || d.Choice.Invents(said.Grounds) != d.HasTold(grounds) {
					t.Fatalf("%+v is offered, and the rules make %+v of it", d.Own.Statement, said)
				}
			}
			for _, lie := range d.Own.LieKinds() {
				lies[lie.Kind] = true
				d.Own.Invent(lie)
				if said := d.Choice.StatementOf(d.Decision("", "").Action); said != d.Own.Statement || !d.Choice.Invents(said.Grounds) {
					t.Fatalf("%+v is offered as a lie, and the rules make %+v of it", d.Own.Statement, said)
				}
			}
		}
	}
	if truths < 100 || len(lies) != 8 {
		t.Errorf("there were %d truths, and lies of the kinds %v", truths, lies)
	}
}

func TestTheWarningForetellsWhetherALieIsCaught(t *testing.T) {
	told := map[Honesty]int{}
	for seed := range engine.Seed(60) {
		dice := seed.Dice("test", 0)
		g := reach(castletest.Deal(seed), castle.Confessional)
		g = reach(g, castle.RoundTable)
		liar, hearer := g.Actors()[0], g.Actors()[1]
		for caught := false; !caught && g.State.Phase == castle.RoundTable; {
			d := saying(g, liar, castle.Accuse, gametest.Pick(g.Actors()[1:], dice))
			d.Own.Invent(gametest.Pick(d.Own.LieKinds(), dice))
			honesty, _ := d.Own.Honesty()
			told[honesty]++
			play(t, g, d)
			caught = slices.Contains(castle.KnownTo(hearer, g.View(hearer).Memories), castle.Grounds{Kind: castle.Lie, Day: 2, Who: liar})
			if caught != (honesty != Invented) {
				t.Fatalf("seed %d: %+v was called %s, and caught: %v", seed, d.Own.Statement, honesty, caught)
			}
		}
	}
	if told[Invented] == 0 || told[Exposed] == 0 || told[Inconsistent] == 0 {
		t.Errorf("the lies were %v", told)
	}
}

func TestTheStrongestAndNewestGroundsComeFirst(t *testing.T) {
	d := draftOf(reach(reach(reach(castletest.Deal(1), castle.Confessional), castle.Mission), castle.RoundTable), "klara")
	d.Choice.Record = castle.Record{}
	var (
		oldSilence = castle.Grounds{Kind: castle.Silence, Day: 1, Who: "marek"}
		newSilence = castle.Grounds{Kind: castle.Silence, Day: 2, Who: "marek"}
		hearsay    = castle.Grounds{Kind: castle.Cloak, Day: 2, Who: "marek", Witness: "petr"}
		seen       = castle.Grounds{Kind: castle.Cloak, Day: 2, Who: "marek"}
		whisper    = castle.Grounds{Kind: castle.Whispering, Day: 2, Who: "marek", Other: "domi"}
		alibi      = castle.Grounds{Kind: castle.Asleep, Day: 1, Who: "marek"}
	)
	d.known = []castle.Grounds{oldSilence, alibi, seen, hearsay, {Kind: castle.Lie, Day: 2, Who: "petr"}, newSilence, whisper}
	line := d.newLine(castle.Statement{Verb: castle.Accuse, About: "marek"})
	want := []castle.Grounds{seen, hearsay, newSilence, oldSilence}
	if !slices.Equal(line.Offers(), want) || line.Statement.Grounds != seen {
		t.Errorf("against Marek it offers %v, and has chosen %v", line.Offers(), line.Statement.Grounds)
	}
	if line.TurnPage(); !slices.Equal(line.Offers(), []castle.Grounds{whisper}) {
		t.Errorf("the next page has %v", line.Offers())
	}
	if line = d.newLine(castle.Statement{Verb: castle.Defend, About: "marek"}); !slices.Equal(line.Offers(), []castle.Grounds{alibi}) {
		t.Errorf("for Marek it offers %v", line.Offers())
	}
}

func TestTheWordsShownAreSaidAndTypedOnesKeepTheStatement(t *testing.T) {
	g := reach(castletest.Deal(1), castle.RoundTable)
	d := saying(g, "klara", castle.Accuse, "marek")
	typed := d.Decision("It is him.", "")
	if typed.Message != "It is him." || typed.Action != d.Decision("", "").Action {
		t.Errorf("with typed words the decision is %+v", typed)
	}
	shown := d.Words(d.Own, "")
	if stated, _ := first[castle.Stated](play(t, g, d)); stated.Text != shown || shown == "" || stated.Statement != d.Own.Statement {
		t.Errorf("%q was shown, and %+v said", shown, stated)
	}

	d = saying(g, "petr", castle.Agree, "klara")
	if heard := d.Heard("klara"); heard.Text != shown || d.Own.Statement.Against() != "marek" {
		t.Errorf("Petr agrees with %+v by %+v", heard, d.Own.Statement)
	}
}

func TestAFalseHintKeepsTheAccusedAndTakesAnyOtherTwo(t *testing.T) {
	g := reach(castletest.Deal(1), castle.RoundTable)
	liar := g.State.Missions[0].Right[0]
	others := draftOf(g, liar).Others()
	line := saying(g, liar, castle.Accuse, others[8]).Own
	line.Invent(line.Lies()[slices.IndexFunc(line.Lies(), func(lie castle.Grounds) bool { return lie.Kind == castle.Hinted })])
	for _, seat := range others[3:7] {
		line.NameInHint(seat)
	}
	if want := castle.HintOf(1, []engine.SeatID{others[5], others[6], others[8]}); line.Statement.Grounds != want {
		t.Errorf("the hint is %v, and not %v", line.Statement.Grounds, want)
	}
}

// asked is the draft of a guest whom another has asked something at the first table.
func asked(t *testing.T, g *castle.Game, seat engine.SeatID, topic castle.Topic, meanwhile ...*Draft) *Draft {
	asker := saying(g, draftOf(g, seat).Others()[0], castle.Ask, seat)
	asker.Own.AskAbout(topic)
	play(t, g, append(meanwhile, asker)...)
	return draftOf(g, seat)
}

func TestAnAnswerBeginsAsTheTruthAndMayBeSilence(t *testing.T) {
	g := reach(castletest.Deal(1), castle.RoundTable)
	seat := seatsOf(g, castle.Faithful)[0]
	d := asked(t, g, seat, castle.OfNight)
	answer := d.Editing
	if trace := notebook.Noticed(d.View)[0].Grounds; answer.Statement.Grounds != trace || answer.Lying {
		t.Errorf("%s noticed %v, and would answer %+v", seat, trace, answer.Statement)
	}
	if typed := d.Decision("I woke once.", ""); typed.Message != "" || castle.RepliesIn(typed)[0].Message != "I woke once." {
		t.Errorf("typed words give %+v", typed)
	}
	answer.KeepSilent()
	if _, noticed := first[castle.Unanswered](play(t, g, d)); !noticed {
		t.Error("the question was answered")
	}
}

func TestTheWalkerMustLieAndALiarKeepsToTheirStory(t *testing.T) {
	g := reach(castletest.Deal(1), castle.RoundTable)
	walker := notebook.Night(g.View(seatsOf(g, castle.Traitors)[0])).Walker
	if answer := asked(t, g, walker, castle.OfNight).Editing; !answer.Lying || answer.Statement.Grounds.Kind != castle.Nothing {
		t.Errorf("the walker would answer %+v", answer.Statement)
	}

	g = reach(castletest.Deal(1), castle.RoundTable)
	liar := seatsOf(g, castle.Faithful)[0]
	story := saying(g, liar, castle.Tell, "")
	story.Own.Invent(story.Own.Lies()[slices.IndexFunc(story.Own.Lies(), func(lie castle.Grounds) bool { return lie.Kind.IsTrace() })])
	answer := asked(t, g, liar, castle.OfNight, story).Editing
	if answer.Statement.Grounds != story.Own.Statement.Grounds {
		t.Errorf("after %v the answer is %v", story.Own.Statement.Grounds, answer.Statement.Grounds)
	}
	answer.Give(notebook.Noticed(answer.draft.View)[0].Grounds)
	if honesty, earlier := answer.Honesty(); honesty != Inconsistent || isLie(answer) || earlier.Kind != story.Own.Statement.Grounds.Kind {
		t.Errorf("the truth is called %s, beside %v", honesty, earlier)
	}
}

func TestAKeyholderMustSettleEachDisputeAndTheTrueCluesOpenTheLock(t *testing.T) {
	g := reach(castletest.Deal(1), castle.Mission)
	g.Rules.BadLuckPercent = 0
	spoiled := seatsOf(g, castle.Faithful)[0]
	var work []*Draft
	for _, seat := range g.Actors() {
		d := draftOf(g, seat)
		complete(d)
		d.AimAt(d.Choice.Task.Answer())
		if seat == seatsOf(g, castle.Traitors)[0] {
			d = saying(g, seat, castle.Spoil, spoiled)
		}
		work = append(work, d)
	}
	play(t, g, work...)

	d := draftOf(g, g.Actors()[0])
	if refusal := d.Refusal(d.Decision("", "")); refusal != Unfinished || d.NeedsWheels() || d.Advice() != "advice.believe" {
		t.Errorf("with a dispute open the refusal is %q", refusal)
	}
	for _, report := range d.Choice.Reports {
		if report.Who == d.Partner(spoiled) {
			d.Believe(report.Clue)
		}
	}
	if ended, _ := first[castle.MissionEnded](play(t, g, d)); !ended.Solved {
		t.Errorf("the code %v gives %+v", d.Code, ended)
	}
}

func TestAVoteBeginsAsItWasPromised(t *testing.T) {
	g := reach(castletest.Deal(1), castle.RoundTable)
	play(t, g, saying(g, "klara", castle.Propose, "marek"))
	if d := draftOf(reach(g, castle.Voting), "klara"); d.Action != (engine.Action{Type: castle.Vote, Target: "marek"}) {
		t.Errorf("the action is %+v", d.Action)
	}
}

func TestTheConfessionalTakesTheMarksAndKeepsThem(t *testing.T) {
	g := reach(castletest.Deal(1), castle.Confessional)
	seat := g.Actors()[0]
	others := draftOf(g, seat).Others()
	marks := notebook.Marks{others[0]: notebook.Trust, others[1]: notebook.Doubt}
	d := New(g.View(seat), engine.English, marks)
	marks[others[2]] = notebook.Traitor
	play(t, g, d)
	kept := notebook.MarksIn(g.View(seat))
	if len(kept) != 3 || kept[others[0]] != notebook.Trust || kept.MostSuspected(others) != others[2] {
		t.Errorf("the marks %v come back as %v", marks, kept)
	}
}

func TestATraitorTakesUpTheFellowsPlot(t *testing.T) {
	g := castletest.Deal(0)
	for seed := engine.Seed(1); len(seatsOf(reach(g, castle.Conclave), castle.Traitors)) < 2; seed++ {
		g = castletest.Deal(seed)
	}
	traitors, victim := seatsOf(g, castle.Traitors), seatsOf(g, castle.Faithful)[2]
	play(t, g, saying(g, traitors[0], castle.Suggest, victim))
	d := draftOf(g, traitors[1])
	for _, witness := range d.Witnesses() {
		if g.State.Beds[witness] != g.State.Beds[victim] || witness == victim || slices.Contains(traitors, witness) {
			t.Errorf("%s is named as a witness", witness)
		}
	}
	if night, _ := first[castle.Prowled](play(t, g, d)); night.Victim != victim || night.Walker != traitors[0] {
		t.Errorf("%s suggested %s, and the night was %+v", traitors[0], victim, night)
	}
}

func TestNoPouchIsThrownUnchosen(t *testing.T) {
	fires := 0
	for d := range draftsOf(castletest.Deal) {
		if slices.Contains(d.Verbs(), castle.EndGame) {
			fires++
			if d.Refusal(d.Decision("", "")) == "" {
				t.Fatalf("it would hand in %+v", d.Action)
			}
		}
	}
	if fires == 0 {
		t.Error("no match came to the fire")
	}
}

func TestTheFirstLieOnOfferPointsAwayFromTheTraitors(t *testing.T) {
	for seed := range engine.Seed(12) {
		g := castletest.Deal(seed)
		traitors := seatsOf(g, castle.Traitors)
		line := saying(g, traitors[0], castle.Tell, "").Own
		line.Lie()
		if wing := line.Statement.Grounds.Wing; !isLie(line) || wing == g.State.Beds[traitors[0]] || wing == g.State.Beds[traitors[1]] {
			t.Errorf("seed %d: the lie is %v", seed, line.Statement.Grounds)
		}
	}
}

func isLie(line *Line) bool { return line.draft.isLie(line.Statement.Grounds) }
