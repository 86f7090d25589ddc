package main

import (
	"fmt"
	"math"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/ai/shadows/bots"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// printWorth says how often each action is used, and what its side loses without it or without a talent.
func printWorth(baselines []baseline) {
	printHead(append([]string{"Side", "Without"}, namesOf(baselines)...)...)
	for _, team := range shadows.Descriptor.Teams {
		for _, ability := range bots.Abilities {
			if matchesUsing(baselines[0].results, team, ability) > 0 {
				printAbility(baselines, team, ability)
			}
		}
	}
	for post, seat := range shadows.Cast(false) {
		talent := shadows.Talents[post]
		cells := []string{string(seat.Team), "the " + string(talent)}
		for _, usual := range baselines {
			without := play(engine.Setup{District: usual.town, Rules: shadows.Night().WithoutTalent(talent)}, planners)
			cells = append(cells, pointsLost(seat.Team, winnersOf(usual.results), winnersOf(without)))
		}
		printRow(cells...)
	}
}

func printAbility(baselines []baseline, team engine.Team, ability bots.Ability) {
	cells := []string{string(team), "`" + string(ability) + "`"}
	for _, usual := range baselines {
		used := "used in " + percent(matchesUsing(usual.results, team, ability), *matches)
		// Only the cat climbs, so that is measured as its talent.
		if ability != bots.Climbing {
			without := playNight(usual.town, plannersWithout(team, ability))
			used = pointsLost(team, winnersOf(usual.results), winnersOf(without)) + ", " + used
		}
		cells = append(cells, used)
	}
	printRow(cells...)
}

func matchesUsing(results series, team engine.Team, ability bots.Ability) int {
	uses := shadows.Used(engine.ActionType(ability))
	count := 0
	for _, result := range results {
		if measuresOf(result, team)[uses].Count > 0 {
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

// printSeats says what a side loses with a greedy bot in one of its posts.
func printSeats(baselines []baseline) {
	printHead(append([]string{"Greedy as"}, namesOf(baselines)...)...)
	for post, seat := range shadows.Cast(false) {
		cells := []string{"the " + string(shadows.Talents[post])}
		for _, usual := range baselines {
			cells = append(cells, pointsLost(seat.Team, winnersOf(usual.results), winnersWithGreedy(usual.town, seat.ID)))
		}
		printRow(cells...)
	}
}

func winnersWithGreedy(town *district.District, greedy engine.SeatID) []engine.Team {
	greedyBot := must(roster.Parse("bot:greedy"))
	botOf := func(seat engine.Seat) roster.Spec {
		if seat.ID == greedy {
			return greedyBot
		}
		return roster.Default
	}
	return playEach(town, *matches, botOf, func(game engine.Game) engine.Team { return game.Outcome().Winner })
}

func winnersOf(results []arena.Result) []engine.Team {
	winners := make([]engine.Team, len(results))
	for i, result := range results {
		winners[i] = result.Winner
	}
	return winners
}

// pointsLost compares the same seeds, so its 95% interval counts only those that changed hands.
func pointsLost(team engine.Team, with, without []engine.Team) string {
	const z95 = 1.96
	var lost, gained float64
	for i, winner := range with {
		switch {
		case winner == without[i]:
		case winner == team:
			lost++
		default:
			gained++
		}
	}
	seeds := float64(len(with))
	mean := (lost - gained) / seeds
	variance := (lost+gained)/seeds - mean*mean
	return fmt.Sprintf("%.1f ± %.1f", 100*mean, 100*z95*math.Sqrt(variance/seeds))
}
