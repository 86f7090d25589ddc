package draft

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/engine/shadows/shadowstest"
)

// firstDraft is that of a seat in the first turn of a classic match.
func firstDraft(seat engine.SeatID) *Draft {
	g := shadowstest.DealUnder(shadows.Classic(), shadowstest.Grid(), 0)
	return draftOf(g, seat)
}

func draftOf(g *shadows.Game, seat engine.SeatID) *Draft {
	return New(g.District, g.Rules, g.Show(seat, false).Own.(*shadows.View))
}

// targets lists the places and then the people that can be chosen now.
func targets(d *Draft) []engine.Target {
	var all []engine.Target
	for _, place := range d.district.Places {
		if target := engine.Target(place.ID); d.CanChoose(target) {
			all = append(all, target)
		}
	}
	for _, figure := range d.View.Figures {
		if target := engine.Target(figure.ID); d.CanChoose(target) {
			all = append(all, target)
		}
	}
	return all
}

func TestWhateverIsOfferedLeadsToALegalActionWithWords(t *testing.T) {
	picked := map[engine.ActionType]bool{}
	for seed := range engine.Seed(8) {
		g := shadowstest.DealEither(shadowstest.Grid(), seed)
		dice := seed.Dice("test", 0)
		for g.Outcome() == nil {
			for _, seat := range g.Seats() {
				checkEachVerb(t, g, draftOf(g, seat.ID), picked)
			}
			g.Resolve(shadowstest.RandomDecisions(g, dice))
		}
	}
	for _, verb := range []engine.ActionType{Sprint, shadows.Hide, shadows.SearchFor, shadows.FalseTrail, shadows.Research} {
		if !picked[verb] {
			t.Errorf("%s was never offered", verb)
		}
	}
}

// checkEachVerb picks each after a walk has been chosen, and has the rules judge the result.
func checkEachVerb(t *testing.T, g *shadows.Game, fresh *Draft, picked map[engine.ActionType]bool) {
	if !fresh.Open() {
		return
	}
	for _, verb := range fresh.Verbs() {
		if fresh.Refusal(verb) != "" {
			continue
		}
		picked[verb] = true
		d := *fresh
		d.Choose(targets(&d)[0])
		d.Pick(verb)
		switch {
		case d.WaitsForTarget():
			d.Choose(d.Targets(verb)[0])
		case d.Reading:
			d.ChoosePlaque(d.Plaques()[0])
		case d.Reporting:
			d.Quote(d.Choice.Results[0], d.Choice.Results[0].Excerpt)
		}
		ruling := g.Judge(d.View.Viewer, d.Decision("", ""))
		if !d.Picked(verb) || d.WaitsForTarget() || ruling.Action.Type != d.Action.Type {
			t.Fatalf("%s gives %s %+v, which is ruled %+v", verb, d.View.Viewer, d.Action, ruling)
		}
		headline, detail := d.Describe()
		if words := headline + detail + d.Label(verb) + d.Help(verb) + d.Warning().Text + d.cost(); textID.MatchString(words) {
			t.Fatalf("%s lacks a text: %q", verb, words)
		}
	}
}

// textID is what stands in for a text that is missing.
var textID = regexp.MustCompile(`(plan|cost|action|help|warning|news)\.[a-z]`)

func TestASprintNeedsATokenWaitsForAWalkAndOutlastsAChangeOfTarget(t *testing.T) {
	d := firstDraft("ada")
	places := targets(d)
	d.Choice.Tokens = 1
	d.Pick(Sprint)
	if d.Action.Type != engine.Wait || !d.Picked(Sprint) {
		t.Errorf("with nowhere to go the action is %+v", d.Action)
	}
	d.Choose(places[0])
	d.Choose(places[1])
	if !shadows.Sprints(d.Action) || d.Action.Target != places[1] {
		t.Errorf("the action is %+v", d.Action)
	}
	d.Pick(Sprint)
	d.Choice.Tokens = 0
	if shadows.Sprints(d.Action) || d.Refusal(Sprint) == "" {
		t.Errorf("with no token the action is %+v", d.Action)
	}
}

func TestAnOrdersSignalGoesOutOnlyWithItsVeryWords(t *testing.T) {
	d := firstDraft("ada")
	d.BeginOrder("nora")
	place := targets(d)[0]
	words := d.Choose(place)
	want := engine.Signal{Kind: shadows.Ordered, Who: "nora", Target: place}
	if got := d.Decision(words, ""); got.Signal != want || got.Action.Type != engine.Wait || !d.Orders("nora", words) {
		t.Errorf("got %+v", got)
	}
	if got := d.Decision(words+" Or not.", ""); got.Signal != (engine.Signal{}) {
		t.Errorf("other words give %+v", got.Signal)
	}
}

func TestOnlyAShadowClaimsTheSealThatTheySetOutFor(t *testing.T) {
	shadow := firstDraft("ela")
	site := engine.Target(shadow.View.Seals[0].Site)
	shadow.Choose(site)
	want := engine.Signal{Kind: shadows.Claimed, Target: site}
	if got := shadow.Decision(" ", ""); got.Signal != want || len(got.Message) < 2 {
		t.Errorf("got %+v", got)
	}
	if got := shadow.Decision("Mine.", ""); got.Signal != want || got.Message != "Mine." {
		t.Errorf("with a message got %+v", got)
	}
	detective := firstDraft("ada")
	detective.Choose(site)
	if got := detective.Decision("", ""); got.Signal != (engine.Signal{}) || got.Message != "" {
		t.Errorf("a detective says %+v", got)
	}
}

func TestTakingTheTurnKeepsAPactUnlessAnotherStepIsChosen(t *testing.T) {
	d := firstDraft("ada")
	d.View.Pacts = []shadows.Pact{{ID: 7, State: shadows.Confirmed, PactTerms: shadows.PactTerms{Who: "ada"}}}
	kept := shadows.PactMove{Step: shadows.Accept, ID: 7}
	if d.Decision("", "").Details != kept.Encode() || !slices.Contains(d.PactSteps(), shadows.Release) {
		t.Errorf("got %+v", d.Decision("", ""))
	}
	d.Pact = shadows.PactMove{Step: shadows.Release, ID: 7}
	if d.Decision("", "").Details != d.Pact.Encode() {
		t.Errorf("got %+v", d.Decision("", ""))
	}
}

func TestThePreviewFollowsThePointerAndIsKeptWhileTheWalkIs(t *testing.T) {
	d := firstDraft("ada")
	places := targets(d)
	d.Choose(places[0])
	planned := d.Preview()
	if d.Preview() != planned {
		t.Error("the same walk is previewed anew")
	}
	d.Hover(places[1])
	if d.Preview() == planned || d.Intended().Heading() != places[1] || d.Action.Target != places[0] {
		t.Errorf("the walk is %+v", d.Intended().Action)
	}
	d.Close()
	if d.Open() || d.Preview() != nil || d.CanChoose(places[0]) {
		t.Error("a closed draft still offers something")
	}
}

func TestASentenceTooShortToQuoteIsJoinedToItsNeighbour(t *testing.T) {
	got := firstDraft("ada").Sentences("St. Mary's stands at the foot of the hill. It was built by the people of the village. Twice.")
	want := []string{"St. Mary's stands at the foot of the hill. ", "It was built by the people of the village. Twice."}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestThePointerChangesNeitherThePlanNorWhereASprintGoes(t *testing.T) {
	d := firstDraft("ada")
	chosen, pointedAt := targets(d)[0], targets(d)[1]
	d.Choose(chosen)
	planned := d.Preview()
	d.Hover(pointedAt)
	if headline, _ := d.Describe(); d.Planned() != planned || d.Preview() == planned || !strings.HasPrefix(headline, "Click to") {
		t.Errorf("it says %q, and the plan is %+v", headline, d.Planned())
	}
	d.Pick(Sprint)
	if d.Action.Target != chosen {
		t.Errorf("it sprints to %s", d.Action.Target)
	}
}
