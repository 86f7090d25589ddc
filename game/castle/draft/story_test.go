package draft

import (
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/game/castle/notebook"
)

// hintWinner plays to the first table, and returns who won the hint and what it says.
func hintWinner(t *testing.T, g *castle.Game) castle.Noticed {
	for _, event := range reach(g, castle.RoundTable).Events() {
		if noticed, _ := event.Fact.(castle.Noticed); noticed.Grounds.Kind == castle.Hinted {
			return noticed
		}
	}
	t.Fatal("nobody won the hint")
	return castle.Noticed{}
}

// forgeHint has a line take the false hint that is on offer.
func forgeHint(line *Line) castle.Grounds {
	kinds := line.LieKinds()
	line.Invent(kinds[slices.IndexFunc(kinds, func(lie castle.Grounds) bool { return lie.Kind == castle.Hinted })])
	return line.Statement.Grounds
}

func TestAForgedHintComesFirstEverAfterAndTheRealOneIsNeverChosen(t *testing.T) {
	for seed := range engine.Seed(6) {
		g := castletest.Deal(seed)
		won := hintWinner(t, g)
		d := saying(g, won.Who, castle.Tell, "")
		forged := forgeHint(d.Own)
		play(t, g, d)

		lines := []*Line{saying(g, won.Who, castle.Tell, "").Own}
		for _, seat := range forged.Among {
			lines = append(lines, saying(g, won.Who, castle.Propose, seat).Own)
		}
		for _, line := range lines {
			if line.Offers()[0] != forged || line.Statement.Grounds != forged || !line.draft.HasTold(forged) {
				t.Errorf("seed %d: after %v it offers %v, and has chosen %+v", seed, forged, line.Offers(), line.Statement)
			}
			if line.Lie(); line.Statement.Grounds != forged {
				t.Errorf("seed %d: after %v it makes up %v", seed, forged, line.Statement.Grounds)
			}
		}
		for _, seat := range draftOf(g, won.Who).Others() {
			line := saying(g, won.Who, castle.Accuse, seat).Own
			isOffered := slices.Contains(line.offers, won.Grounds)
			if line.Statement.Grounds == won.Grounds || isOffered != slices.Contains(won.Grounds.Among[:], seat) {
				t.Errorf("seed %d: against %s it offers %v, and has chosen %v", seed, seat, line.offers, line.Statement.Grounds)
			}
		}
	}
}

func TestASecondClaimToTheHintIsWarnedOfAndThenIsGroundsAgainstItsTeller(t *testing.T) {
	g := castletest.Deal(1)
	won := hintWinner(t, g)
	others := slices.DeleteFunc(slices.Clone(g.State.Missions[0].Right), func(seat engine.SeatID) bool { return seat == won.Who })
	liar := others[0]
	canJudge := func(seat engine.SeatID) bool { return seat != liar && g.Person(seat).Team == castle.Faithful }
	judge := others[slices.IndexFunc(others, canJudge)]
	truth := saying(g, won.Who, castle.Tell, "")
	truth.Own.Give(won.Grounds)
	lie := saying(g, liar, castle.Tell, "")
	forgeHint(lie.Own)
	if honesty, _ := lie.Own.Honesty(); honesty != Invented {
		t.Errorf("before the real hint is told, the false one is %s", honesty)
	}
	play(t, g, truth, lie)

	again := saying(g, liar, castle.Tell, "").Own
	if honesty, rival := again.Honesty(); honesty != Clashing || rival.Witness != won.Who || rival.Among != won.Grounds.Among {
		t.Errorf("afterwards it is %s, beside %v", honesty, rival)
	}
	clash := castle.Grounds{Kind: castle.Clash, Day: 1, Who: liar, Other: won.Who}
	for _, verb := range []engine.ActionType{castle.Accuse, castle.Propose, castle.Dispute} {
		if line := saying(g, judge, verb, liar).Own; line.Statement.Grounds != clash {
			t.Errorf("to %s it offers %v, and has chosen %v", verb, line.Offers(), line.Statement.Grounds)
		}
	}
	isNoClash := func(grounds castle.Grounds) bool { return grounds.Kind != castle.Clash }
	if clashes := slices.DeleteFunc(saying(g, judge, castle.Tell, "").Own.Offers(), isNoClash); len(clashes) != 1 {
		t.Errorf("to tell it offers the clashes %v", clashes)
	}
}

func TestADisputeBeginsWithWeakGroundsRatherThanAHunch(t *testing.T) {
	d := draftOf(reach(castletest.Deal(1), castle.RoundTable), "klara")
	clue := castle.Grounds{Kind: castle.TrueClue, Day: 1, Who: "marek"}
	d.known = []castle.Grounds{clue}
	line := d.newLine(castle.Statement{Verb: castle.Dispute, To: "petr", Regarding: castle.Accuse, About: "marek"})
	if line.Statement.Grounds != clue {
		t.Errorf("it has chosen %v", line.Statement.Grounds)
	}
}

func TestAFalseHintNamesNoFellow(t *testing.T) {
	forged := 0
	for seed := range engine.Seed(12) {
		g := reach(castletest.Deal(seed), castle.RoundTable)
		traitors := seatsOf(g, castle.Traitors)
		if !slices.Contains(g.State.Missions[0].Right, traitors[1]) {
			continue
		}
		forged++
		hint := forgeHint(saying(g, traitors[1], castle.Accuse, seatsOf(g, castle.Faithful)[7]).Own)
		if slices.Contains(hint.Among[:], traitors[0]) {
			t.Errorf("seed %d: %v names the fellow", seed, hint)
		}
	}
	if forged < 6 {
		t.Errorf("only %d hints were forged", forged)
	}
}

func TestAWorkerMustChooseWhomToWatchAndHearsWhatCameOfIt(t *testing.T) {
	g := reach(castletest.Deal(1), castle.Mission)
	g.Rules.BadLuckPercent = 0
	var work []*Draft
	for _, seat := range g.Actors() {
		d := draftOf(g, seat)
		d.AimAt(d.Choice.Task.Answer())
		if refusal := d.Refusal(d.Decision("", "")); refusal != Unfinished {
			t.Errorf("with nobody watched the refusal is %q", refusal)
		}
		d.PointAt(d.Others()[3])
		work = append(work, d)
	}
	play(t, g, work...)
	if d := draftOf(g, g.Actors()[0]); d.HasDispute() || d.Advice() != "advice.all_agree" || d.Hint() != "" {
		t.Errorf("where all agree, a keyholder is told %s and %s", d.Advice(), d.Hint())
	}
	reach(g, castle.RoundTable)
	for _, d := range work {
		view := g.View(d.View.Viewer)
		_, isNews := first[castle.Watched](notebook.News(view, 0))
		entries := notebook.Of(view).OfGuest(d.Watched, 1)
		isNoted := slices.ContainsFunc(entries, func(entry notebook.Entry) bool { return entry.Kind == notebook.Watched })
		if notebook.WatchedOn(view, 1) != d.Watched || !isNews || !isNoted {
			t.Errorf("%s watched %s, and has %+v", view.Viewer, d.Watched, entries)
		}
	}
}
