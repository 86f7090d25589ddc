// Command calibration holds the chances of matches between planners against how those matches ended, and prints
// a table of docs/chances.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"

	"stiny/ai/chances"
	"stiny/ai/chances/chancestest"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/match"
	"stiny/tools/testboards"
)

var (
	gameID    = flag.String("game", "shadows", "the game")
	matches   = flag.Int("matches", 2000, "how many matches to play")
	firstSeed = flag.Uint64("seed", 9_000_000, "the first seed; tune only on others")
	every     = flag.Int("every", 20, "estimate one in so many of the positions that a graph has")
	retakes   = flag.Int("retakes", 4, "how often the match's own bots play on from each position with other dice")
)

func main() {
	flag.Parse()
	// The matches make much garbage and keep little.
	debug.SetGCPercent(1500)
	game, err := games.Find(engine.GameID(*gameID))
	if err != nil {
		log.Fatal(err)
	}
	if *matches < 1 || *every < 1 || *retakes < 0 {
		log.Fatal("-matches and -every must be at least 1, and -retakes at least 0")
	}
	forecasts, err := forecastAll(game)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d matches from the seed %d\n\n", game.ID, *matches, *firstSeed)
	if _, err := os.Stdout.WriteString(tableOf(forecasts)); err != nil {
		log.Fatal(err)
	}
}

// forecast is one estimate, and what came of it.
type forecast struct {
	chance float64
	// happened is 1 if the first team won the match, and withRetakes is its share of that and of the retakes.
	happened, withRetakes float64
}

// forecastAll returns the forecasts of each match. A game with a map is played on the built-in boards in turn.
func forecastAll(game engine.Descriptor) ([][]forecast, error) {
	boards := []*district.District{nil}
	if game.OnMap {
		boards = []*district.District{testboards.Practice(), testboards.OldTown()}
	}
	forecasts := make([][]forecast, *matches)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range forecasts {
		setup := engine.Setup{Rules: game.RuleSets()[0], District: boards[i%len(boards)], Seed: engine.Seed(*firstSeed) + engine.Seed(i)}
		group.Go(func() (err error) {
			forecasts[i], err = forecastMatch(setup, game.Teams[0])
			return err
		})
	}
	return forecasts, group.Wait()
}

func forecastMatch(setup engine.Setup, team engine.Team) ([]forecast, error) {
	players, err := chancestest.Planners(setup)
	if err != nil {
		return nil, err
	}
	var course []engine.Game
	_, outcome, err := chancestest.Play(setup, players, func(game engine.Game) { course = append(course, game.Copy(setup.Seed)) })
	if err != nil {
		return nil, err
	}
	var forecasts []forecast
	// Every position is as likely to be taken as any other. Taking one from each match would favour the winners of short ones.
	skip := setup.Seed.Dice("calibration", 0).IntN(*every)
	for _, game := range course {
		position, err := chances.PositionOf(setup, game)
		if err != nil {
			return nil, err
		}
		if !position.IsTelling() {
			continue
		}
		if skip > 0 {
			skip--
			continue
		}
		skip = *every - 1
		point, err := position.Point(context.Background(), 1)
		if err != nil {
			return nil, err
		}
		wins, err := winsInRetakes(game, players, setup.Seed, team)
		if err != nil {
			return nil, err
		}
		happened := winOf(team, outcome)
		forecasts = append(forecasts, forecast{point.Chance, happened, (happened + wins) / float64(1+*retakes)})
	}
	return forecasts, nil
}

// winsInRetakes keeps each bot's own seed, and so its hunches and habits, which a playout redraws.
func winsInRetakes(game engine.Game, players map[engine.SeatID]engine.Player, seed engine.Seed, team engine.Team) (float64, error) {
	wins := 0.0
	for i := range *retakes {
		retake := match.Match{Game: game.Copy(seed.Derive(fmt.Sprint("retake ", i))), Players: players, InTurn: true}
		if err := retake.Play(context.Background()); err != nil {
			return 0, err
		}
		wins += winOf(team, *retake.Game.Outcome())
	}
	return wins, nil
}

func winOf(team engine.Team, outcome engine.Outcome) float64 {
	if outcome.Winner == team {
		return 1
	}
	return 0
}
