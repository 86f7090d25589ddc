package castle_test

import (
	"fmt"
	"slices"
	"testing"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
)

func saying(message string) engine.Decision {
	return engine.Decision{Action: engine.Action{Type: engine.Wait}, Message: message}
}

func answering(answers castle.QuizAnswers) engine.Decision {
	return engine.Decision{Action: engine.Action{Type: castle.Remember}, Details: castle.WithQuizAnswers("", answers)}
}

func quizOf(g *castle.Game, seat engine.SeatID) []castle.QuizQuestion {
	return g.Observe(seat).Situation.(castle.Situation).Quiz()
}

func isAskedAbout(g *castle.Game, seat, subject engine.SeatID) bool {
	return slices.Contains(quizOf(g, seat), castle.QuizQuestion{Kind: castle.AboutFate, Who: subject})
}

// afterTable plays the first table's rounds, has all banish Žofie, and stops at the confessional. Domi and Petr are the traitors.
func afterTable(seed engine.Seed, rounds ...decisions) *castle.Game {
	g := withTraitors(castletest.Deal(seed), "domi", "petr")
	waitFor(g, castle.RoundTable)
	for _, round := range rounds {
		g.Resolve(round)
	}
	allDecide(g, castle.Voting, act(castle.Vote, "zofie"))
	waitFor(g, castle.Confessional)
	return g
}

func TestTheQuestionsOfFactAreTheSameWhateverTheSecrets(t *testing.T) {
	kinds := map[castle.QuizKind]int{}
	for seed := range engine.Seed(6) {
		g := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		for g.Outcome() == nil {
			for _, seat := range g.Actors() {
				if g.State.Phase != castle.Confessional {
					break
				}
				quiz := quizOf(g, seat)
				want(t, "the twin's questions", quizOf(castletest.Redraw(g, seat, dice), seat), quiz)
				for _, question := range quiz {
					kinds[question.Kind]++
				}
			}
			g.Resolve(castletest.RandomDecisions(g, dice))
		}
	}
	want(t, "kinds of questions", len(kinds), 3)
}

// A twin keeps all that a guest has heard, so this test changes only whether that was true.
func TestInventedTestimonyIsAskedAboutExactlyAsRealTestimonyIs(t *testing.T) {
	steps := castle.Grounds{Kind: castle.Steps, Wing: castle.East, Day: 1}
	tell := decisions{"klara": {Action: castle.ActionOf(castle.Statement{Verb: castle.Tell, Grounds: steps})}}
	invented, honest := afterTable(1, tell), afterTable(1, tell)
	honest.Log.Add(honest.Turn(), castle.Noticed{Who: "klara", Grounds: steps}, "klara")
	want(t, "questions", quizOf(invented, "may"), quizOf(honest, "may"))

	for g, measure := range map[*castle.Game]engine.Measure{invented: castle.InventionsBelieved, honest: castle.TestimonyBelieved} {
		known := len(g.Observe("may").Memories)
		g.Resolve(decisions{"may": answering(castle.QuizAnswers{"testimony_klara": castle.Yes})})
		want(t, string(measure), castletest.Measures(g)["may"][measure], engine.Tally{Count: 1, Of: 1})
		want(t, "memories after the marks, which are the conclave's beginning", len(g.Observe("may").Memories), known+1)
	}
}

func TestAPlantedQuestionHasTheFormAndThePlaceOfAControl(t *testing.T) {
	falseVote := saying("Lukáš was banished.")
	falseVote.Signal = engine.Signal{Kind: castle.VotedFor, Who: "klara", Target: "tomas"}
	shapeOf := func(quiz []castle.QuizQuestion) string {
		var kinds []castle.QuizKind
		for _, question := range quiz {
			kinds = append(kinds, question.Kind)
		}
		fates := quiz[:len(quiz)-1]
		inOrder := slices.IsSortedFunc(fates, func(a, b castle.QuizQuestion) int { return castle.ChairOf(a.Who) - castle.ChairOf(b.Who) })
		return fmt.Sprint(kinds, inOrder)
	}
	asControl := 0
	const seeds = 12
	for seed := range engine.Seed(seeds) {
		planted, quiet := afterTable(seed, decisions{"marek": falseVote}), afterTable(seed)
		quiz := quizOf(planted, "may")
		want(t, "shape with two false claims", shapeOf(quiz), "[fate fate fate fate vote] true")
		want(t, "shape with none", shapeOf(quizOf(quiet, "may")), shapeOf(quiz))
		want(t, "asked about Lukáš", isAskedAbout(planted, "may", "lukas"), true)
		want(t, "asked about herself", isAskedAbout(quiet, "may", "may"), true)
		want(t, "the vote", quiz[len(quiz)-1].Key(), "vote_klara_tomas")
		if isAskedAbout(quiet, "may", "lukas") {
			asControl++
		}
	}
	if asControl == 0 || asControl == seeds {
		t.Errorf("the same question was a control in %d of %d matches", asControl, seeds)
	}
}

func TestWhoeverFreeWordsNameIsAskedAbout(t *testing.T) {
	for words, subject := range map[string]engine.SeatID{
		"We voted Domi out yesterday.":   "domi",
		"Now that Anastázie is gone…":    "anastazie",
		"Anastázii jsme včera vyřadili.": "anastazie",
		"S Markem už nepočítejte.":       "marek",
	} {
		for seed := range engine.Seed(3) {
			g := afterTable(seed, decisions{"tomas": saying(words)})
			for _, seat := range g.Actors() {
				if seat != "tomas" && !isAskedAbout(g, seat, subject) {
					t.Errorf("after %q, %s is asked %v", words, seat, quizOf(g, seat))
				}
			}
		}
	}
}

func TestOnlyChoicesOfWhatWasAskedAreMarked(t *testing.T) {
	g := afterTable(1, decisions{"marek": saying("Domi was banished.")})
	g.Resolve(decisions{
		"may":   answering(castle.QuizAnswers{"fate_may": "murdered", "fate_domi": "yes", "fate_nobody": "still_in"}),
		"klara": act(castle.Remember, ""),
	})
	marked := castle.Marked{Question: castle.QuizQuestion{Kind: castle.AboutFate, Who: "may"}, Answer: "murdered", Truth: "still_in"}
	want(t, "marks", facts[castle.Quizzed](g), []castle.Quizzed{{Who: "may", Answers: []castle.Marked{marked}}})
	want(t, "controls", castletest.Measures(g)["may"][castle.ControlsWrong], engine.Tally{Count: 1, Of: 1})
}

func TestEarlierRulesAskNothing(t *testing.T) {
	for _, rules := range []castle.Rules{castle.SecondStandard(), castle.Classic()} {
		g, err := castle.New(castle.Setup{Rules: rules, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		allDecide(g, castle.Confessional, answering(castle.QuizAnswers{"fate_may": "murdered", "fate_domi": "murdered"}))
		want(t, "marks", len(facts[castle.Quizzed](g)), 0)
	}
}
