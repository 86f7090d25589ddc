package main

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"stiny/ai/arena"
	"stiny/ai/shadows/bots"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// baseline is a town, and how planners do against each other there.
type baseline struct {
	town    *district.District
	results series
}

func playBaselines() (lhotka, practice baseline) {
	lhotka.town = survey("lhotka.osm.pbf")
	lhotka.results = playNight(lhotka.town, planners)
	practice.town = builtin.Practice()
	practice.results = playNight(practice.town, planners)
	return lhotka, practice
}

func survey(file string) *district.District {
	path := filepath.Join(*contentDir, "maps", file)
	surveyed := must(content.Survey(path, content.MapOptions{Referee: arena.Fairness}))
	return surveyed.District
}

func playNight(town *district.District, players pairing) series {
	return play(engine.Setup{District: town, Rules: shadows.Night()}, players)
}

func detectivesWin(results series) arena.Rate { return arena.Wins(results, shadows.Detectives) }

func printSides(lhotka, practice baseline) {
	printHead("Planner against planner", "Lhotka", "Practice")
	printRow("Detectives win", detectivesWin(lhotka.results).String(), detectivesWin(practice.results).String())
	printRow("On the worst and best start", rangeOfStarts(lhotka.results), rangeOfStarts(practice.results))
	printRow("Median turns", medianTurns(lhotka.results), medianTurns(practice.results))
	printRow("Ended by the clock", endedByClock(lhotka.results), endedByClock(practice.results))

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
	printHead("Detectives", "Shadows", "Detectives win on Lhotka", "On practice")
	for _, players := range pairings {
		onLhotka := detectivesWin(playNight(lhotka.town, players))
		onPractice := detectivesWin(playNight(practice.town, players))
		printRow(players.hunters, players.hunted, onLhotka.String(), onPractice.String())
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

func printAbilities(lhotka, practice baseline) {
	printHead("Side", "Action", "Used on Lhotka", "Points lost without it", "Used on practice", "Points lost without it")
	for _, team := range shadows.Descriptor.Teams {
		for _, ability := range bots.Abilities {
			if matchesUsing(lhotka.results, team, ability)+matchesUsing(practice.results, team, ability) == 0 {
				continue
			}
			cells := []string{string(team), string(ability)}
			for _, usual := range []baseline{lhotka, practice} {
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

func printImports() {
	printHead("Imported map", "Detectives win", "Starts")
	for _, file := range []string{"brno-vinohrady.osm", "barcelona.overpass.json", "aberdeen.overpass-turbo.geojson"} {
		town := survey(filepath.Join("other", file))
		wins := detectivesWin(playNight(town, planners))
		printRow(town.Name, wins.String(), fmt.Sprint(len(town.Starts)))
	}
}
