// Command balance measures the night rules and the castle with bots, and prints the tables of
// docs/balance.md.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/ai/shadows/bots"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/castle"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/shadows"
)

var (
	folder  = flag.String("content", "../shared/content", "the folder with maps/lhotka.osm.pbf and maps/other")
	matches = flag.Int("matches", 1000, "the seeds of each pairing")
	first   = flag.Uint64("seed", 1_000_000, "the first seed; tune only on others")
	tables  = flag.String("tables", "sides,abilities,imports,castle", "which tables to print")
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func survey(file string) *district.District {
	return must(content.Survey(filepath.Join(*folder, "maps", file), content.Cut{Referee: arena.Fairness})).District
}

type series = []arena.Result

func play(d *district.District, detectives, shadow string) series {
	return playUnder(shadows.Night(), d, detectives, shadow)
}

func playUnder(rules engine.Rules, d *district.District, hunters, hunted string) series {
	teams := games.MustFind(rules.Game()).Teams
	players := arena.Players{teams[0]: must(roster.Parse("bot:" + hunters)), teams[1]: must(roster.Parse("bot:" + hunted))}
	return must(arena.Series(context.Background(), engine.Setup{District: d, Rules: rules, Seed: engine.Seed(*first)}, players, *matches))
}

func detectivesWin(s series) string { return arena.Wins(s, shadows.Detectives).String() }

func measuresOf(r arena.Result, team engine.Team) engine.Measures {
	return r.Shares[slices.IndexFunc(r.Shares, func(s arena.Share) bool { return s.Team == team })].Measures
}

func printCastle() {
	head("Faithful", "Traitors", "Traitors win", "Faithful votes that hit a traitor")
	for _, pair := range [][2]string{{"planner", "planner"}, {"random", "planner"}, {"planner", "random"}, {"planner?level=easy", "planner"}} {
		s, sums := playUnder(castle.Standard(), nil, pair[0], pair[1]), engine.Measures{}
		for _, r := range s {
			sums.Merge(measuresOf(r, castle.Faithful))
		}
		row(pair[0], pair[1], arena.Wins(s, castle.Traitors).String(), percent(int(sums[castle.VotesOnTraitors].Count), int(sums[castle.VotesOnTraitors].Of)))
	}
}

func row(cells ...string) { fmt.Fprintln(os.Stdout, "|", strings.Join(cells, " | "), "|") }

func head(cells ...string) {
	fmt.Println()
	row(cells...)
	row(slices.Repeat([]string{"---"}, len(cells))...)
}

func percent(count, of int) string { return fmt.Sprintf("%.0f%%", 100*float64(count)/float64(of)) }

func main() {
	flag.Parse()
	if strings.Contains(*tables, "castle") {
		printCastle()
	}
	if *tables == "castle" {
		return
	}
	towns := []*district.District{survey("lhotka.osm.pbf"), builtin.Practice()}
	even := []series{play(towns[0], "planner", "planner"), play(towns[1], "planner", "planner")}
	if strings.Contains(*tables, "sides") {
		printSides(towns, even)
	}
	if strings.Contains(*tables, "abilities") {
		printAbilities(towns, even)
	}
	if strings.Contains(*tables, "imports") {
		head("Imported map", "Detectives win", "Starts")
		for _, file := range []string{"brno-vinohrady.osm", "barcelona.overpass.json", "aberdeen.overpass-turbo.geojson"} {
			d := survey("other/" + file)
			row(d.Name, detectivesWin(play(d, "planner", "planner")), fmt.Sprint(len(d.Starts)))
		}
	}
}

func printSides(towns []*district.District, even []series) {
	both := func(name string, cell func(series) string) { row(name, cell(even[0]), cell(even[1])) }
	head("Planner against planner", "Lhotka", "Practice")
	both("Detectives win", detectivesWin)
	both("On the worst and best start", func(s series) string {
		byStart := map[int]series{}
		for _, r := range s {
			byStart[r.Start] = append(byStart[r.Start], r)
		}
		starts := slices.SortedFunc(maps.Values(byStart), func(a, b series) int {
			return cmp.Compare(arena.Wins(a, shadows.Detectives).Share(), arena.Wins(b, shadows.Detectives).Share())
		})
		return fmt.Sprintf("%s to %s, of %d", detectivesWin(starts[0]), detectivesWin(starts[len(starts)-1]), len(starts))
	})
	both("Median turns", func(s series) string {
		return fmt.Sprint(slices.SortedFunc(slices.Values(s), func(a, b arena.Result) int { return a.Turns - b.Turns })[(len(s)-1)/2].Turns)
	})
	both("Ended by the clock", func(s series) string {
		return percent(arena.RateOf(s, func(r arena.Result) bool { return r.Reason == shadows.TimeUp }).Wins, len(s))
	})
	head("Detectives", "Shadows", "Detectives win on Lhotka", "On practice")
	for _, pair := range [][2]string{
		{"camper", "planner"}, {"camper?post=exits", "planner"}, {"camper?post=choke_points", "planner"},
		{"camper", "greedy"}, {"camper?post=exits", "greedy"}, {"planner", "greedy"}, {"greedy", "planner"},
		{"planner?level=normal", "planner"}, {"planner?level=easy", "planner"}, {"planner", "planner?level=normal"}, {"planner", "planner?level=easy"},
	} {
		row(pair[0], pair[1], detectivesWin(play(towns[0], pair[0], pair[1])), detectivesWin(play(towns[1], pair[0], pair[1])))
	}
}

func printAbilities(towns []*district.District, even []series) {
	head("Side", "Action", "Used on Lhotka", "Points lost without it", "Used on practice", "Points lost without it")
	for _, team := range []engine.Team{shadows.Detectives, shadows.Shadows} {
		for _, ability := range bots.Abilities {
			used := func(s series) int {
				return arena.RateOf(s, func(r arena.Result) bool {
					return measuresOf(r, team)[shadows.Used(engine.ActionType(ability))].Count > 0
				}).Wins
			}
			if used(even[0])+used(even[1]) == 0 {
				continue
			}
			cells, players := []string{string(team), string(ability)}, map[engine.Team]string{shadows.Detectives: "planner", shadows.Shadows: "planner"}
			players[team] += "?without=" + string(ability)
			for i, d := range towns {
				cells = append(cells, percent(used(even[i]), *matches), loss(team, even[i], play(d, players[shadows.Detectives], players[shadows.Shadows])))
			}
			row(cells...)
		}
	}
}

// loss compares the same seeds, so its 95% interval counts only those that changed hands.
func loss(team engine.Team, with, without series) string {
	changed, n := 0.0, float64(len(with))
	for i, r := range with {
		if r.Winner != without[i].Winner {
			changed++
		}
	}
	mean := arena.Wins(with, team).Share() - arena.Wins(without, team).Share()
	return fmt.Sprintf("%.1f ± %.1f", 100*mean, 196*math.Sqrt((changed/n-mean*mean)/n))
}
