package main

import (
	"context"
	"fmt"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/match"
)

// castleSeries is what the matches of one pairing came to.
type castleSeries struct {
	winners []engine.Team
	tally   castleTally
}

func (s castleSeries) traitorsWin() arena.Rate {
	var rate arena.Rate
	for seed, winner := range s.winners {
		rate.Add(engine.Seed(seed), winner == castle.Traitors)
	}
	return rate
}

// castleTrial is a pairing under some rules.
type castleTrial struct {
	rules    castle.Rules
	bots     pairing
	language engine.Language
	// losesMissions has every keyholder abstain.
	losesMissions bool
}

// abstainer is a bot that never tries a code.
type abstainer struct{ engine.Player }

func (a abstainer) Decide(ctx context.Context, observation engine.Observation) (engine.Answer, error) {
	answer, err := a.Player.Decide(ctx, observation)
	if answer.Decision.Action.Type == castle.Submit {
		answer.Decision = engine.Decision{Action: engine.Action{Type: engine.Wait}}
	}
	return answer, err
}

// play plays so many seeds from the first.
func (t castleTrial) play(first engine.Seed, count int) castleSeries {
	series := castleSeries{winners: make([]engine.Team, count), tally: castleTally{}}
	tallies := make([]castleTally, count)
	inParallel(count, func(i int) { series.winners[i], tallies[i] = t.playOne(first + engine.Seed(i)) })
	for _, tally := range tallies {
		engine.Measures(series.tally).Merge(engine.Measures(tally))
	}
	return series
}

func (t castleTrial) playOne(seed engine.Seed) (engine.Team, castleTally) {
	game := must(castle.New(castle.Setup{Rules: t.rules, Seed: seed, Language: t.language}))
	specs := t.bots.players(castle.ID)
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range game.Seats() {
		players[seat.ID] = must(specs.Of(seat).Player(roster.SeatSetup{Game: castle.ID, Seed: seed.For(seat.ID)}))
		if t.losesMissions {
			players[seat.ID] = abstainer{players[seat.ID]}
		}
	}
	tally := castleTally{}
	tally.countDecisions(game)
	played := match.Match{Game: game, Players: players, InTurn: true, Show: func() { tally.countDecisions(game) }}
	must(0, played.Play(context.Background()))
	tally.countMatch(game)
	return game.Outcome().Winner, tally
}

func playCastle(trial castleTrial) castleSeries { return trial.play(engine.Seed(*firstSeed), *matches) }

func printCastle() {
	standard := playCastle(castleTrial{rules: castle.Standard(), bots: planners})
	classic := playCastle(castleTrial{rules: castle.Classic(), bots: planners})
	printCastlePairings(standard, classic)
	printCastleCourse(standard)
	printCastleTalk(standard)
	printHead("Rules", "Decisions in a match", "On missions")
	printRow("standard", standard.tally.mean(decisions), standard.tally.share(missionDecisions))
	printRow("classic", classic.tally.mean(decisions), classic.tally.share(missionDecisions))
}

func printCastlePairings(standard, classic castleSeries) {
	pairings := []pairing{
		{hunters: "planner", hunted: "random"},
		{hunters: "planner", hunted: "planner?style=silent"},
		{hunters: "planner", hunted: "planner?style=loud"},
		{hunters: "planner", hunted: "planner?style=meek"},
		{hunters: "planner", hunted: "planner?level=normal"},
		{hunters: "planner", hunted: "planner?level=easy"},
		{hunters: "planner?level=normal", hunted: "planner"},
		{hunters: "planner?level=easy", hunted: "planner"},
		{hunters: "random", hunted: "planner"},
	}
	printHead("Faithful", "Traitors", "Traitors win", "Points below planners", "Faithful votes that hit a traitor")
	printRow(planners.hunters, planners.hunted, standard.traitorsWin().String(), "", standard.tally.share(castle.VotesOnTraitors))
	for _, bots := range pairings {
		series := playCastle(castleTrial{rules: castle.Standard(), bots: bots})
		weaker := castle.Traitors
		if bots.hunters != planners.hunters {
			weaker = castle.Faithful
		}
		lost := pointsLost(weaker, standard.winners, series.winners)
		printRow(bots.hunters, bots.hunted, series.traitorsWin().String(), lost, series.tally.share(castle.VotesOnTraitors))
	}
	printRow("planner, classic rules", "planner", classic.traitorsWin().String(), "", classic.tally.share(castle.VotesOnTraitors))
}

func printCastleCourse(standard castleSeries) {
	losing := playCastle(castleTrial{rules: castle.Standard(), bots: planners, losesMissions: true})
	printHead("Between planners", "")
	printRow("Missions that are won", standard.tally.share(missionsWon))
	printRow("Points that the faithful lose if they win none", pointsLost(castle.Faithful, standard.winners, losing.winners))
	printRow("Spoilers who are banished that day", standard.tally.share(spoilersBanished))
	printRow("Murders that the shield stops", standard.tally.share(murdersStopped))
	printRow("Votes that go to the guest with most", standard.tally.share(votesWithMost))
	printRow("Matches that the faithful end with a traitor among them", standard.tally.share(endedWithTraitor))
	printRow("Matches that they lose by banishing again with none", standard.tally.share(endedInDistrust))
	printRow("Matches that end before the last day", standard.tally.share(endedEarly))
}

func printCastleTalk(english castleSeries) {
	czech := playCastle(castleTrial{rules: castle.Standard(), bots: planners, language: engine.Czech})
	printHead("Talk between planners", "English", "Czech")
	row := func(title string, cell func(castleTally) string) {
		printRow(title, cell(english.tally), cell(czech.tally))
	}
	row("Lines in a round of the table", func(t castleTally) string { return t.mean(linesInRound) })
	row("Longer lines said twice at one table", func(t castleTally) string { return t.fraction(repeatsAtTable) })
	row("Longer lines that repeat within a match", func(t castleTally) string { return fmt.Sprintf("%.2f%%", 100*t.ratio(repeatsInMatch)) })
	row("Questions that get an answer", func(t castleTally) string { return t.fraction(questionsAnswered) })
}
