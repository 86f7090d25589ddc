package bots_test

import (
	"slices"
	"testing"

	"stiny/ai/bot"
	"stiny/ai/castle/bots"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/castle/castletest"
	"stiny/tools/testenv"
)

type decisions = map[engine.SeatID]engine.Decision

// decideAll has a planner of some level decide for every actor.
func decideAll(t *testing.T, game *castle.Game, level bot.Level) decisions {
	round := decisions{}
	for _, seat := range game.Actors() {
		planner := bots.Planner{Seed: game.Seed.For(seat), Level: level}
		round[seat] = testenv.Must(planner.Decide(t.Context(), game.Observe(seat))).Decision
	}
	return round
}

func playUntil(t *testing.T, game *castle.Game, phase castle.Phase) {
	for game.State.Phase != phase {
		game.Resolve(decideAll(t, game, bot.Hard))
	}
}

func TestAPlannerIsNeverRefusedNorSilentAndTheFaithfulCiteOnlyWhatHasHappened(t *testing.T) {
	verbs := map[engine.ActionType]bool{}
	lies := 0
	for seed := range engine.Seed(120) {
		game := castletest.Deal(seed)
		if seed%4 == 3 {
			game = castletest.DealClassic(seed)
		}
		for game.Outcome() == nil {
			game.Resolve(decideAll(t, game, bot.Levels[seed%3]))
		}
		for _, event := range game.Events() {
			switch fact := event.Fact.(type) {
			case engine.Refused, castle.Unanswered:
				t.Errorf("seed %d: %+v", seed, fact)
			case castle.Stated:
				verbs[fact.Statement.Verb] = true
			case castle.Invented:
				lies++
				if game.Person(fact.Who).Team == castle.Faithful {
					t.Errorf("seed %d: one of the faithful made up %+v", seed, fact)
				}
			case engine.Checked:
				if len(fact.Wrong) > 0 && game.Person(fact.Who).Team == castle.Faithful {
					t.Errorf("seed %d: one of the faithful contradicts the record: %+v", seed, fact)
				}
			}
		}
	}
	if len(verbs) != len(castle.StatementVerbs)+1 || lies == 0 {
		t.Errorf("verbs %v, and %d lies", verbs, lies)
	}
}

// The others decide at random, as a careless human or a small model might.
func TestAPlannerAnswersAnyQuestionAmongRandomGuests(t *testing.T) {
	answers := 0
	for seed := range engine.Seed(40) {
		game := castletest.Deal(seed)
		dice := seed.Dice("test", 0)
		for game.Outcome() == nil {
			round := castletest.RandomDecisions(game, dice)
			planned := decideAll(t, game, bot.Hard)
			for _, guest := range castle.Guests[:5] {
				round[guest.ID] = planned[guest.ID]
			}
			for _, event := range game.Resolve(round) {
				isPlanner := func(seat engine.SeatID) bool { return castle.ChairOf(seat) < 5 }
				if refused, is := event.Fact.(engine.Refused); is && isPlanner(refused.Who) {
					t.Errorf("seed %d: %+v", seed, refused)
				}
				if unanswered, is := event.Fact.(castle.Unanswered); is && isPlanner(unanswered.To) {
					t.Errorf("seed %d: %+v", seed, unanswered)
				}
				if stated, is := event.Fact.(castle.Stated); is && isPlanner(stated.Speaker) && stated.Statement.Verb == castle.Answer {
					answers++
				}
			}
		}
	}
	if answers < 40 {
		t.Errorf("only %d answers", answers)
	}
}

// votesAfter has Mây speak in the first round of the first table, and counts the votes for a guest in many matches.
func votesAfter(t *testing.T, target engine.SeatID, statement func(*castle.Game) castle.Statement) int {
	votes := 0
	for seed := range engine.Seed(60) {
		game := castletest.Deal(seed)
		playUntil(t, game, castle.RoundTable)
		round := decideAll(t, game, bot.Hard)
		round["may"] = engine.Decision{Action: castle.ActionOf(statement(game))}
		game.Resolve(round)
		playUntil(t, game, castle.Voting)
		for voter, decision := range decideAll(t, game, bot.Hard) {
			if voter != "may" && decision.Action.Target == engine.Target(target) {
				votes++
			}
		}
	}
	return votes
}

func TestGroundsPersuadeMoreThanAHunchAndALieThatIsCaughtTurnsTheTable(t *testing.T) {
	quiet := func(*castle.Game) castle.Statement { return castle.Statement{Verb: castle.Tell} }
	hunch := func(*castle.Game) castle.Statement { return castle.Statement{Verb: castle.Accuse, About: "petr"} }
	reasoned := func(game *castle.Game) castle.Statement {
		steps := castle.Grounds{Kind: castle.Steps, Day: 1, Wing: game.State.Beds["petr"]}
		return castle.Statement{Verb: castle.Accuse, About: "petr", Grounds: steps}
	}
	impossible := func(*castle.Game) castle.Statement {
		return castle.Statement{Verb: castle.Accuse, About: "petr", Grounds: castle.Grounds{Kind: castle.Cloak, Day: 1, Who: "petr"}}
	}
	counts := []int{votesAfter(t, "petr", quiet), votesAfter(t, "petr", hunch), votesAfter(t, "petr", reasoned)}
	if counts[0] >= counts[1] || counts[1] >= counts[2] {
		t.Errorf("votes after silence, a hunch and grounds: %v", counts)
	}
	if honest, caught := votesAfter(t, "may", quiet), votesAfter(t, "may", impossible); caught < 3*honest {
		t.Errorf("%d votes for a guest who keeps quiet, and %d for one caught lying", honest, caught)
	}
}

func TestFourTraitorsPlayOnAfterTheLastOfTheFaithfulHasLeft(t *testing.T) {
	rules := castle.Standard()
	rules.Traitors = 4
	rules.Shields = false
	game := testenv.Must(castle.New(castle.Setup{Rules: rules, Seed: 1}))
	isFaithfulAndIn := func(p castle.Person) bool { return p.Team == castle.Faithful && p.Fate == nil }
	roundsAlone := 0
	for game.Outcome() == nil {
		round := decideAll(t, game, bot.Hard)
		i := slices.IndexFunc(game.State.People, isFaithfulAndIn)
		if i < 0 {
			roundsAlone++
		} else if game.State.Phase == castle.Voting {
			for seat := range round {
				round[seat] = engine.Decision{Action: engine.Action{Type: castle.Vote, Target: engine.Target(game.State.People[i].ID)}}
			}
		}
		game.Resolve(round)
	}
	if roundsAlone == 0 || game.Outcome().Winner != castle.Traitors {
		t.Errorf("the traitors were alone for %d rounds, and the outcome is %+v", roundsAlone, game.Outcome())
	}
}
