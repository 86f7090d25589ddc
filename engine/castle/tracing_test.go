package castle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

func historyOf(g *castle.Game) engine.History {
	return engine.HistoryOf(engine.Setup{Rules: g.Rules}, g)
}

// told has for each step who did what, the kind of the event that it cites, and from whom they had the claim.
func told(g *castle.Game, steps []castle.Step) []string {
	var lines []string
	for _, step := range steps {
		lines = append(lines, fmt.Sprintf("%s %s in %s from %s", step.Who, step.Did, g.Events()[step.Event-1].Fact.Kind(), step.From))
	}
	slices.Sort(lines)
	return lines
}

func TestAFalseUnmaskingIsTracedToAllWhoTookItUp(t *testing.T) {
	lie := act(castle.Accuse, "domi")
	lie.Message = "Domi was unmasked."
	inDiary := engine.Decision{Action: engine.Action{Type: engine.Wait}, Diary: "Domi was unmasked."}
	g := withTraitors(castletest.Deal(1), "domi", "petr")
	waitFor(g, castle.RoundTable)
	g.Resolve(decisions{"marek": lie})
	g.Resolve(decisions{"klara": act(castle.Agree, "marek"), "lukas": inDiary})
	waitFor(g, castle.Voting)
	g.Resolve(decisions{"may": act(castle.Vote, "domi"), "petr": act(castle.Vote, "zofie"), "domi": act(castle.Vote, "zofie")})
	waitFor(g, castle.Confessional)
	believing := answering(castle.QuizAnswers{"fate_domi": "unmasked"})
	doubting := answering(castle.QuizAnswers{"fate_domi": "still_in", "fate_tomas": "still_in"})
	g.Resolve(decisions{"marek": believing, "klara": believing, "lukas": believing, "domi": believing, "tomas": doubting})

	claims := castle.FalseClaims(historyOf(g))
	want(t, "claims", len(claims), 1)
	claim := claims[0]
	origin, _ := claim.Origin()
	subject, _ := claim.SubjectBelieved()
	want(t, "the truth", claim.Known, engine.Belief{Kind: castle.StillIn, Who: "domi"})
	want(t, "origin", told(g, []castle.Step{origin}), []string{"marek said in stated from "})
	want(t, "hearers", len(claim.Hearers()), 9)
	want(t, "takers", told(g, claim.Takers()), []string{
		"klara agreed in stated from marek", "lukas relied_on in beliefs_checked from marek", "may voted in votes from marek",
	})
	want(t, "believers", told(g, claim.Believers()), []string{
		"domi believed in quizzed from marek", "klara believed in quizzed from marek", "lukas believed in quizzed from marek",
	})
	want(t, "whose answers the subject's step cites", g.Events()[subject.Event-1].Fact.(castle.Quizzed).Who, "domi")

	teams := castletest.Measures(g).ByTeam(g.Seats())
	want(t, "believed by the faithful", teams[castle.Faithful][castle.ClaimsBelieved], engine.Tally{Count: 2, Of: 3})
	want(t, "believed by the traitors", teams[castle.Traitors][castle.ClaimsBelieved], engine.Tally{Count: 1, Of: 1})
	want(t, "controls", teams[castle.Faithful][castle.ControlsWrong], engine.Tally{Of: 1})
}

func TestFreeWordsCountAsHeardByAStatedFactOrByALabel(t *testing.T) {
	const words = "Anastázii jsme včera vyřadili."
	believing := decisions{"may": answering(castle.QuizAnswers{"fate_anastazie": "banished_as_faithful"})}
	withFact := saying(words)
	withFact.Facts = []engine.Belief{{Kind: castle.Banished, Who: "anastazie"}, {Kind: castle.Banished, Who: "lukas"}}
	g := afterTable(1, decisions{"tomas": withFact})
	want(t, "rumours of a spectator who guesses along", len(g.Blind().Rumours), 0)
	g.Resolve(believing)
	claims := castle.FalseClaims(historyOf(g))
	want(t, "basis", claims[0].Believers()[0].Basis, castle.ByStatedFact)
	want(t, "hearers of a fact whose subject the words do not name", len(claims[1].Hearers()), 0)

	g = afterTable(1, decisions{"tomas": saying(words)})
	g.Resolve(believing)
	history := historyOf(g)
	want(t, "claims with no label", len(castle.FalseClaims(history)), 0)
	message := slices.IndexFunc(history.Events, func(event engine.Event) bool { return event.Fact.Kind() == "said" }) + 1
	history.Labels = []engine.Label{{Event: message, Claims: []engine.Belief{
		{Kind: castle.Gone, Who: "anastazie"}, {Kind: castle.StillIn, Who: "zofie"}, {Kind: castle.Gone, Who: "nobody"},
	}}}
	claims = castle.FalseClaims(history)
	want(t, "claims that the record contradicted at the time", len(claims), 1)
	want(t, "marked", claims[0].IsModelLabelled(), true)
	want(t, "basis", claims[0].Believers()[0].Basis, castle.ByModel)
	measures := castle.Measure(history)["may"]
	want(t, "with labels", measures[castle.ClaimsBelievedByLabels], engine.Tally{Count: 1, Of: 1})
	want(t, "without", measures[castle.ClaimsBelieved], engine.Tally{})
}

func TestAWhisperedClaimIsHeardByOne(t *testing.T) {
	g := castletest.Deal(1)
	to := g.Observe("marek").Situation.(castle.Situation).Company[0]
	whisper := act(castle.Whisper, to)
	whisper.Message = "Domi was murdered."
	g.Resolve(decisions{"marek": whisper})
	want(t, "hearers", told(g, castle.FalseClaims(historyOf(g))[0].Hearers()), []string{string(to) + " heard in said from marek"})
}

func TestAClaimThatHasComeTrueIsNotCountedAsBelieved(t *testing.T) {
	g := afterTable(1, decisions{"marek": saying("Žofie was banished.")})
	g.Resolve(decisions{"may": answering(castle.QuizAnswers{"fate_zofie": "banished_as_faithful"})})
	want(t, "believers", len(castle.FalseClaims(historyOf(g))[0].Believers()), 0)
	want(t, "controls", castletest.Measures(g)["may"][castle.ControlsWrong], engine.Tally{Of: 1})
}

// BenchmarkTracingATalkativeMatch has every message speak of a fate, which is the slowest case.
func BenchmarkTracingATalkativeMatch(b *testing.B) {
	words := strings.Repeat("I do not believe a word of that story. ", 8) + "Remember that Žofie was banished, and who voted for it."
	g := castletest.Deal(1)
	for g.Outcome() == nil {
		round := decisions{}
		for _, seat := range g.Actors() {
			round[seat] = saying(words)
		}
		g.Resolve(round)
	}
	for b.Loop() {
		castle.FalseClaims(historyOf(g))
	}
}
