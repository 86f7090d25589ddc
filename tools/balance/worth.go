package main

import (
	"fmt"
	"math"
	"slices"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/ai/shadows/bots"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

// printWorth says how often each action is used, and what its side loses without it or without a talent.
func printWorth(baselines []baseline) {
	printHead(slices.Concat([]string{"Side", "Without", "Used in"}, lossHeads(baselines))...)
	for _, team := range shadows.Descriptor.Teams {
		for _, ability := range bots.Abilities {
			// Only the cat climbs, so that is measured as its talent.
			if ability == bots.Climbing || matchesUsing(baselines[0].results, team, ability) == 0 {
				continue
			}
			losses := lossCells(baselines, team, func(town *district.District) []engine.Team {
				return winnersOf(playNight(town, plannersWithout(team, ability)))
			})
			printRow(slices.Concat([]string{string(team), "`" + string(ability) + "`", useCell(baselines, team, ability)}, losses)...)
		}
	}
	for post, seat := range shadows.Cast(false) {
		talent := shadows.Talents[post]
		used := ""
		if talent == shadows.Cat {
			used = useCell(baselines, seat.Team, bots.Climbing)
		}
		losses := lossCells(baselines, seat.Team, func(town *district.District) []engine.Team {
			return winnersOf(play(engine.Setup{District: town, Rules: shadows.Night().WithoutTalent(talent)}, planners))
		})
		printRow(slices.Concat([]string{string(seat.Team), "the " + string(talent), used}, losses)...)
	}
}

func lossHeads(baselines []baseline) []string { return append(namesOf(baselines), "All") }

// lossCells has the points that a team loses by a change, on each map and then on all together.
func lossCells(baselines []baseline, team engine.Team, winnersAfterChange func(*district.District) []engine.Team) []string {
	var cells []string
	var allBefore, allAfter []engine.Team
	for _, usual := range baselines {
		before := winnersOf(usual.results)
		after := winnersAfterChange(usual.town)
		cells = append(cells, pointsLost(team, before, after))
		allBefore = append(allBefore, before...)
		allAfter = append(allAfter, after...)
	}
	return append(cells, pointsLost(team, allBefore, allAfter))
}

// useCell is the share of matches in which a team used an ability, on the map where that is least.
func useCell(baselines []baseline, team engine.Team, ability bots.Ability) string {
	least := *matches
	for _, usual := range baselines {
		least = min(least, matchesUsing(usual.results, team, ability))
	}
	return percent(least, *matches)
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
	printHead(append([]string{"Greedy as"}, lossHeads(baselines)...)...)
	for post, seat := range shadows.Cast(false) {
		losses := lossCells(baselines, seat.Team, func(town *district.District) []engine.Team { return winnersWithGreedy(town, seat.ID) })
		printRow(append([]string{"the " + string(shadows.Talents[post])}, losses...)...)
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
		switch winner {
		case without[i]:
		case team:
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
