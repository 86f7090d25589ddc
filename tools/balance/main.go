// Command balance measures the night rules with bots, and prints the tables of
// docs/balance.md.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/ai/arena"
	"stiny/ai/bot"
	"stiny/ai/roster"
	"stiny/assets/builtin"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
)

var (
	folder  = flag.String("content", "../shared/content", "the folder with maps/lhotka.osm.pbf and maps/other")
	matches = flag.Int("matches", 1000, "the seeds of each pairing")
	first   = flag.Uint64("seed", 1_000_000, "the first seed; tune only on others")
	tables  = flag.String("tables", "sides,abilities,imports", "which tables to print")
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

func play(d *district.District, detectives, shadow string) *arena.Pairing {
	players := arena.Players{shadows.Detectives: must(roster.Parse("bot:" + detectives)), shadows.Shadows: must(roster.Parse("bot:" + shadow))}
	return must(arena.Run(context.Background(), shadows.Setup{District: d, Rules: shadows.Night(), Seed: engine.Seed(*first)}, players, *matches))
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
	maps := []*district.District{survey("lhotka.osm.pbf"), builtin.Practice()}
	even := []*arena.Pairing{play(maps[0], "planner", "planner"), play(maps[1], "planner", "planner")}
	if strings.Contains(*tables, "sides") {
		printSides(maps, even)
	}
	if strings.Contains(*tables, "abilities") {
		printAbilities(maps, even)
	}
	if strings.Contains(*tables, "imports") {
		head("Imported map", "Detectives win", "Starts")
		for _, file := range []string{"brno-vinohrady.osm", "barcelona.overpass.json", "aberdeen.overpass-turbo.geojson"} {
			d := survey("other/" + file)
			row(d.Name, play(d, "planner", "planner").Describe(shadows.Detectives), fmt.Sprint(len(d.Starts)))
		}
	}
}

func printSides(maps []*district.District, even []*arena.Pairing) {
	both := func(name string, cell func(*arena.Pairing) string) { row(name, cell(even[0]), cell(even[1])) }
	head("Planner against planner", "Lhotka", "Practice")
	both("Detectives win", func(p *arena.Pairing) string { return p.Describe(shadows.Detectives) })
	both("On the worst and best start", func(p *arena.Pairing) string {
		starts := slices.DeleteFunc(slices.Clone(p.Starts), func(s arena.Score) bool { return s.Matches == 0 })
		slices.SortFunc(starts, func(a, b arena.Score) int {
			return cmp.Compare(a.Share(shadows.Detectives), b.Share(shadows.Detectives))
		})
		return fmt.Sprintf("%s to %s, of %d", starts[0].Describe(shadows.Detectives), starts[len(starts)-1].Describe(shadows.Detectives), len(starts))
	})
	both("Median turns", func(p *arena.Pairing) string { return fmt.Sprint(p.MedianTurns) })
	both("Ended by the clock", func(p *arena.Pairing) string { return percent(p.Reasons[shadows.TimeUp], p.Matches) })
	head("Detectives", "Shadows", "Detectives win on Lhotka", "On practice")
	for _, pair := range [][2]string{
		{"camper", "planner"}, {"camper?post=exits", "planner"}, {"camper?post=choke_points", "planner"},
		{"camper", "greedy"}, {"camper?post=exits", "greedy"}, {"planner", "greedy"}, {"greedy", "planner"},
		{"planner?level=normal", "planner"}, {"planner?level=easy", "planner"}, {"planner", "planner?level=normal"}, {"planner", "planner?level=easy"},
	} {
		row(pair[0], pair[1], play(maps[0], pair[0], pair[1]).Describe(shadows.Detectives), play(maps[1], pair[0], pair[1]).Describe(shadows.Detectives))
	}
}

func printAbilities(maps []*district.District, even []*arena.Pairing) {
	head("Side", "Action", "Used on Lhotka", "Points lost without it", "Used on practice", "Points lost without it")
	for _, team := range []engine.Team{shadows.Detectives, shadows.Shadows} {
		for _, ability := range bot.Abilities {
			if even[0].Used[team][ability]+even[1].Used[team][ability] == 0 {
				continue
			}
			cells, players := []string{string(team), string(ability)}, map[engine.Team]string{shadows.Detectives: "planner", shadows.Shadows: "planner"}
			players[team] += "?without=" + string(ability)
			for i, d := range maps {
				cells = append(cells, percent(even[i].Used[team][ability], *matches), loss(team, even[i], play(d, players[shadows.Detectives], players[shadows.Shadows])))
			}
			row(cells...)
		}
	}
}

// loss compares the same seeds, so its 95% interval counts only those that changed hands.
func loss(team engine.Team, with, without *arena.Pairing) string {
	changed, n := 0.0, float64(with.Matches)
	for i, winner := range with.Winners {
		if winner != without.Winners[i] {
			changed++
		}
	}
	mean := with.Share(team) - without.Share(team)
	return fmt.Sprintf("%.1f ± %.1f", 100*mean, 196*math.Sqrt((changed/n-mean*mean)/n))
}
