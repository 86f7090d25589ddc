package castletest

import (
	"fmt"

	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/gametest"
)

// verbs are tried whatever the round is, so most of them are refused.
var verbs = []engine.ActionType{castle.Move, castle.Whisper, castle.Vote, castle.Murder, castle.Submit, castle.Share, engine.Wait, "fly"}

// RandomDecisions decides for everyone, the departed included. Some decisions are illegal or
// unreadable, and some know the code. The golden playthrough depends on the order of its draws.
func RandomDecisions(g *castle.Game, dice engine.Dice) map[engine.SeatID]engine.Decision {
	decisions := map[engine.SeatID]engine.Decision{}
	for _, seat := range g.Seats() {
		decision := engine.Decision{Action: randomAction(g, seat.ID, dice)}
		if gametest.OneIn(2, dice) {
			addWords(&decision, dice)
		}
		if g.Rules.Statements {
			addStatement(&decision, g.Observe(seat.ID).Situation.(castle.Situation), dice)
		}
		if g.Rules.BeliefQuestions > 0 {
			addQuizAnswers(&decision, g.Observe(seat.ID).Situation.(castle.Situation))
		}
		if gametest.OneIn(40, dice) {
			decision = engine.Decision{Unusable: engine.Unreadable}
		}
		decisions[seat.ID] = decision
	}
	return decisions
}

func randomAction(g *castle.Game, seat engine.SeatID, dice engine.Dice) engine.Action {
	action := engine.Action{Type: gametest.Pick(verbs, dice), Target: engine.Target(someone(dice)), Details: wildGuess}
	legal := g.Observe(seat).Legal
	if len(legal) > 0 && !gametest.OneIn(8, dice) {
		action = gametest.Pick(legal, dice)
	}
	station := g.Person(seat).Station
	if action.Type == castle.Work && station != nil && gametest.OneIn(2, dice) {
		action.Target = station.Task.Answer()
	}
	puzzle := g.State.Puzzle
	if action.Type == castle.Submit && puzzle != nil {
		wellFormed := castle.CodeOf(puzzle.Signs[:puzzle.Length])
		codes := []castle.Code{puzzle.Code, wellFormed, "moon"}
		action.Details = castle.WithCode(gametest.Pick(codes, dice))
	}
	return action
}

// addStatement gives an action details, which mean something to only some actions, and answers most questions.
func addStatement(decision *engine.Decision, s castle.Situation, dice engine.Dice) {
	topics := []castle.Topic{castle.OfNight, castle.OfSuspect, castle.OfVote, castle.OfMission, "weather"}
	if decision.Action.Type != castle.Submit {
		decision.Action.Details = engine.EncodeDetails(map[string]string{
			"because": randomGrounds(s, dice),
			"topic":   string(gametest.Pick(topics, dice)),
			"about":   string(someone(dice)),
			"walker":  string(someone(dice)),
			"watch":   string(someone(dice)),
		})
	}
	var replies []castle.Reply
	for _, question := range s.Questions {
		if !gametest.OneIn(3, dice) {
			replies = append(replies, castle.Reply{Topic: question.Topic, About: string(someone(dice)), Because: randomGrounds(s, dice)})
		}
	}
	decision.Details = castle.WithReplies(replies, castle.SuspicionsIn(*decision)...)
}

// addQuizAnswers takes the choices in turn. It rolls no dice, so that a match goes as it would with no questions.
func addQuizAnswers(decision *engine.Decision, s castle.Situation) {
	answers := castle.QuizAnswers{}
	for i, question := range s.Quiz() {
		choices := question.Choices()
		answers[question.Key()] = choices[(s.Turn+i)%len(choices)]
	}
	if len(answers) > 0 {
		decision.Details = castle.WithQuizAnswers(decision.Details, answers)
	}
}

// randomGrounds are true half of the time, and else made up, perhaps with no sense in them.
func randomGrounds(s castle.Situation, dice engine.Dice) string {
	if known := s.Known(); len(known) > 0 && gametest.OneIn(2, dice) {
		return gametest.Pick(known, dice).String()
	}
	kind := gametest.Pick(castle.GroundsKinds, dice)
	wing := gametest.Pick(castle.Wings, dice)
	return fmt.Sprintln(kind, someone(dice), someone(dice), someone(dice), wing, "day", dice.IntN(6))
}

// wildGuess is no whole code, and a sign of only one mission.
var wildGuess = castle.WithCode("moon")

// addWords adds a message, a diary entry, a claim, and a suspicion that may be out of range.
func addWords(decision *engine.Decision, dice engine.Dice) {
	decision.Message = fmt.Sprint("word ", dice.IntN(1000))
	decision.Diary = fmt.Sprint("note ", dice.IntN(1000))
	decision.Details = castle.WithSuspicions(castle.Suspicion{Who: someone(dice), Score: dice.IntN(140) - 20})
	decision.Signal = engine.Signal{Kind: gametest.Pick(castle.BeliefKinds, dice), Who: someone(dice), Target: engine.Target(someone(dice))}
}

func someone(dice engine.Dice) engine.SeatID { return gametest.Pick(castle.Guests, dice).ID }
