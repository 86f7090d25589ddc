// Command balance measures the night rules and the castle with bots, and prints the tables of
// docs/balance.md.
package main

import (
	"context"
	"flag"
	"log"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/games"
)

const (
	allTables = "sides,skill,levels,worth,seats,teamwork,imports,castle"
	allMaps   = "lhotka,praha,practice,oldtown"
)

var (
	contentDir = flag.String("content", "../shared/content", "the folder of the real content, with its maps")
	matches    = flag.Int("matches", 1000, "the seeds of each pairing")
	firstSeed  = flag.Uint64("seed", 8_000_000, "the first seed; tune only on others")
	tables     = flag.String("tables", allTables, "which tables to print")
	mapNames   = flag.String("maps", allMaps, "the maps of the pursuit's tables")
)

func main() {
	flag.Parse()
	if !isPartOf(*tables, allTables) || !isPartOf(*mapNames, allMaps) || *matches < 1 {
		log.Fatalf("-tables takes some of %s, -maps some of %s, and -matches at least 1", allTables, allMaps)
	}
	// The matches make much garbage and keep little.
	debug.SetGCPercent(800)
	if isWanted("castle") {
		printCastle()
	}
	baselines := sync.OnceValue(playBaselines)
	if isWanted("sides") {
		printSides(baselines())
	}
	if isWanted("skill") {
		printSkill(baselines())
	}
	if isWanted("levels") {
		printLevels(baselines())
	}
	if isWanted("worth") {
		printWorth(baselines())
	}
	if isWanted("seats") {
		printSeats(baselines())
	}
	if isWanted("teamwork") {
		printTeamwork(listedTowns())
	}
	if isWanted("imports") {
		printImports()
	}
}

func isWanted(table string) bool { return isListed(table, *tables) }

func isListed(name, list string) bool { return slices.Contains(strings.Split(list, ","), name) }

// isPartOf reports whether every name of a list is in another.
func isPartOf(list, whole string) bool {
	return !slices.ContainsFunc(strings.Split(list, ","), func(name string) bool { return !isListed(name, whole) })
}

// inParallel calls work with each number below a count, on all cores.
func inParallel(count int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range count {
		group.Go(func() error {
			work(i)
			return nil
		})
	}
	// No work returns an error, since any that fails ends the program.
	_ = group.Wait()
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// pairing has the bots of a game's two teams, each named with its options and without "bot:".
type pairing struct {
	hunters, hunted string
}

var planners = pairing{hunters: "planner", hunted: "planner"}

func (p pairing) players(game engine.GameID) arena.Players {
	teams := games.MustFind(game).Teams
	return arena.Players{
		teams[0]: must(roster.Parse("bot:" + p.hunters)),
		teams[1]: must(roster.Parse("bot:" + p.hunted)),
	}
}

// series has one result for each seed.
type series = []arena.Result

// play plays the seeds that the flags choose.
func play(setup engine.Setup, bots pairing) series {
	setup.Seed = engine.Seed(*firstSeed)
	return must(arena.Series(context.Background(), setup, bots.players(setup.Rules.Game()), *matches))
}

func measuresOf(result arena.Result, team engine.Team) engine.Measures {
	for _, share := range result.Shares {
		if share.Team == team {
			return share.Measures
		}
	}
	return nil
}
