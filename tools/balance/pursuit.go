package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"stiny/ai/arena"
	"stiny/assets/builtin"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// baseline is a town, and how planners do against each other there.
type baseline struct {
	town    *district.District
	results series
}

func playBaselines() []baseline {
	var baselines []baseline
	for _, town := range listedTowns() {
		baselines = append(baselines, baseline{town: town, results: playNight(town, planners)})
	}
	return baselines
}

// listedTowns has the real maps with their own places, and then the built-in boards.
func listedTowns() []*district.District {
	var towns []*district.District
	if isListed("lhotka", *mapNames) {
		towns = append(towns, extract{file: lhotkaFile}.survey())
	}
	if isListed("praha", *mapNames) {
		towns = append(towns, extract{file: pragueFile}.survey())
	}
	for _, board := range builtin.Boards {
		if isListed(board.Name, *mapNames) {
			towns = append(towns, board.Open())
		}
	}
	return towns
}

func playNight(town *district.District, players pairing) series {
	return play(engine.Setup{District: town, Rules: shadows.Night()}, players)
}

func detectivesWin(results series) arena.Rate { return arena.Wins(results, shadows.Detectives) }

// playHeads are the columns of playCells.
var playHeads = []string{"Detectives win", "Median turns", "Ended by the clock", "Arrests a match", "Deliveries a match"}

func playCells(results series) []string {
	return []string{
		detectivesWin(results).String(),
		medianTurns(results),
		endedByClock(results),
		goalsPerMatch(results, shadows.Detectives),
		goalsPerMatch(results, shadows.Shadows),
	}
}

func printSides(baselines []baseline) {
	printHead(slices.Concat([]string{"Map"}, playHeads, []string{"On the worst and best start"})...)
	for _, usual := range baselines {
		printRow(slices.Concat([]string{usual.town.Name}, playCells(usual.results), []string{rangeOfStarts(usual.results)})...)
	}
}

func printSkill(baselines []baseline) {
	pairings := []pairing{
		{hunters: "camper", hunted: "planner"},
		{hunters: "camper?post=exits", hunted: "planner"},
		{hunters: "camper?post=choke_points", hunted: "planner"},
		{hunters: "planner", hunted: "hider"},
		{hunters: "planner", hunted: "dasher"},
		{hunters: "planner", hunted: "greedy"},
		{hunters: "greedy", hunted: "planner"},
	}
	printPairings(baselines, pairings)
}

func printLevels(baselines []baseline) {
	printPairings(baselines, []pairing{
		{hunters: "planner?level=normal", hunted: "planner"},
		{hunters: "planner?level=easy", hunted: "planner"},
		{hunters: "planner", hunted: "planner?level=normal"},
		{hunters: "planner", hunted: "planner?level=easy"},
	})
}

func namesOf(baselines []baseline) []string {
	var names []string
	for _, usual := range baselines {
		names = append(names, usual.town.Name)
	}
	return names
}

func printPairings(baselines []baseline, pairings []pairing) {
	printHead(append([]string{"Detectives", "Shadows"}, namesOf(baselines)...)...)
	for _, players := range pairings {
		cells := []string{players.hunters, players.hunted}
		for _, usual := range baselines {
			cells = append(cells, detectivesWin(playNight(usual.town, players)).String())
		}
		printRow(cells...)
	}
}

// rangeOfStarts gives the detectives' wins from their worst start and from their best.
func rangeOfStarts(results series) string {
	byStart := map[int]series{}
	for _, result := range results {
		byStart[result.Start] = append(byStart[result.Start], result)
	}
	var rates []arena.Rate
	for _, start := range slices.Sorted(maps.Keys(byStart)) {
		rates = append(rates, detectivesWin(byStart[start]))
	}
	byShare := func(a, b arena.Rate) int { return cmp.Compare(a.Share(), b.Share()) }
	return fmt.Sprintf("%s to %s, of %d", slices.MinFunc(rates, byShare), slices.MaxFunc(rates, byShare), len(rates))
}

func medianTurns(results series) string {
	var turns []int
	for _, result := range results {
		turns = append(turns, result.Turns)
	}
	slices.Sort(turns)
	return fmt.Sprint(turns[(len(turns)-1)/2])
}

func endedByClock(results series) string {
	timeUp := arena.RateOf(results, func(result arena.Result) bool { return result.Reason == shadows.TimeUp })
	return percent(timeUp.Wins, len(results))
}

// goalsPerMatch counts the detectives' arrests, or the Shadows' deliveries.
func goalsPerMatch(results series, team engine.Team) string {
	total := 0.0
	for _, result := range results {
		total += measuresOf(result, team)[engine.Goals].Count
	}
	return fmt.Sprintf("%.1f", total/float64(len(results)))
}
