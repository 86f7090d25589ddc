package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"stiny/ai/arena"
	"stiny/ai/shadows/bots"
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

// playBaselines has the real maps with their own places, and then the built-in boards.
func playBaselines() []baseline {
	towns := []*district.District{extract{file: lhotkaFile}.survey(), extract{file: pragueFile}.survey()}
	for _, board := range builtin.Boards {
		towns = append(towns, board.Open())
	}
	var baselines []baseline
	for _, town := range towns {
		if isListed(town.Name, *mapNames) {
			baselines = append(baselines, baseline{town: town, results: playNight(town, planners)})
		}
	}
	return baselines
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
		{hunters: "camper", hunted: "greedy"},
		{hunters: "camper?post=exits", hunted: "greedy"},
		{hunters: "planner", hunted: "greedy"},
		{hunters: "greedy", hunted: "planner"},
		{hunters: "planner?level=normal", hunted: "planner"},
		{hunters: "planner?level=easy", hunted: "planner"},
		{hunters: "planner", hunted: "planner?level=normal"},
		{hunters: "planner", hunted: "planner?level=easy"},
	}
	heads := []string{"Detectives", "Shadows"}
	for _, usual := range baselines {
		heads = append(heads, usual.town.Name)
	}
	printHead(heads...)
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

func printAbilities(baselines []baseline) {
	heads := []string{"Side", "Action"}
	var all series
	for _, usual := range baselines {
		heads = append(heads, "Used on "+usual.town.Name, "Points lost without it")
		all = append(all, usual.results...)
	}
	printHead(heads...)
	for _, team := range shadows.Descriptor.Teams {
		for _, ability := range bots.Abilities {
			if matchesUsing(all, team, ability) == 0 {
				continue
			}
			cells := []string{string(team), string(ability)}
			for _, usual := range baselines {
				used := percent(matchesUsing(usual.results, team, ability), *matches)
				without := playNight(usual.town, plannersWithout(team, ability))
				cells = append(cells, used, pointsLost(team, usual.results, without))
			}
			printRow(cells...)
		}
	}
}

func matchesUsing(results series, team engine.Team, ability bots.Ability) int {
	uses := shadows.Used(engine.ActionType(ability))
	count := 0
	for _, result := range results {
		measures := measuresOf(result, team)
		if measures[uses].Count > 0 {
			count++
		}
	}
	return count
}

// plannersWithout takes an ability from one team.
func plannersWithout(team engine.Team, ability bots.Ability) pairing {
	players := planners
	if team == shadows.Detectives {
		players.hunters += "?without=" + string(ability)
	} else {
		players.hunted += "?without=" + string(ability)
	}
	return players
}

// pointsLost compares the same seeds, so its 95% interval counts only those that changed hands.
func pointsLost(team engine.Team, with, without series) string {
	const z95 = 1.96
	changed := 0.0
	for i, result := range with {
		if result.Winner != without[i].Winner {
			changed++
		}
	}
	seeds := float64(len(with))
	mean := arena.Wins(with, team).Share() - arena.Wins(without, team).Share()
	variance := changed/seeds - mean*mean
	return fmt.Sprintf("%.1f ± %.1f", 100*mean, 100*z95*math.Sqrt(variance/seeds))
}
