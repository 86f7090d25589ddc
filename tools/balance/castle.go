package main

import (
	"stiny/ai/arena"
	"stiny/engine"
	"stiny/engine/castle"
)

func printCastle() {
	pairings := []pairing{
		planners,
		{hunters: "random", hunted: "planner"},
		{hunters: "planner", hunted: "random"},
		{hunters: "planner?level=easy", hunted: "planner"},
	}
	printHead("Faithful", "Traitors", "Traitors win", "Faithful votes that hit a traitor")
	for _, bots := range pairings {
		results := play(engine.Setup{Rules: castle.Standard()}, bots)
		faithful := engine.Measures{}
		for _, result := range results {
			faithful.Merge(measuresOf(result, castle.Faithful))
		}
		votes := faithful[castle.VotesOnTraitors]
		traitorsWin := arena.Wins(results, castle.Traitors)
		printRow(bots.hunters, bots.hunted, traitorsWin.String(), percent(int(votes.Count), int(votes.Of)))
	}
}
