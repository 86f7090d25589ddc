package arena

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/match"
)

// Players says which bot plays each team.
type Players map[engine.Team]roster.Spec

// Of returns the bot of a seat's team.
func (p Players) Of(seat engine.Seat) roster.Spec { return p[seat.Team] }

// Play plays one match between bots, with no record.
func Play(ctx context.Context, setup engine.Setup, botOf func(engine.Seat) roster.Spec) (engine.Game, error) {
	game, err := games.Deal(setup)
	if err != nil {
		return nil, err
	}
	players := map[engine.SeatID]engine.Player{}
	for _, seat := range game.Seats() {
		seating := roster.SeatSetup{Game: setup.Rules.Game(), Seed: setup.Seed.For(seat.ID)}
		players[seat.ID], err = botOf(seat).Player(seating)
		if err != nil {
			return nil, err
		}
	}
	unrecorded := match.Match{Game: game, Players: players, InTurn: true}
	return game, unrecorded.Play(ctx)
}

// Series plays one pairing of bots on so many seeds from the set-up's own. It uses all cores, and keeps the results in memory.
func Series(ctx context.Context, setup engine.Setup, players Players, matches int) ([]Result, error) {
	results := make([]Result, matches)
	err := playSeeds(ctx, setup, players, matches, func(dealt engine.Setup, game engine.Game) (err error) {
		number := int(dealt.Seed - setup.Seed)
		card := games.Measure(engine.HistoryOf(dealt, game))
		results[number], err = ResultOf(Fixture{Number: number}, setup.Rules.Game(), game, card, nil)
		return err
	})
	return results, err
}

// playSeeds hands over each finished game, in any order and from any goroutine.
func playSeeds(ctx context.Context, setup engine.Setup, players Players, matches int, done func(engine.Setup, engine.Game) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range matches {
		dealt := setup
		dealt.Seed += engine.Seed(i)
		group.Go(func() error {
			game, err := Play(ctx, dealt, players.Of)
			if err != nil {
				return err
			}
			return done(dealt, game)
		})
	}
	return group.Wait()
}

// RateOf is the share of a series in which something is true.
func RateOf(series []Result, holds func(Result) bool) Rate {
	var rate Rate
	for _, result := range series {
		rate.Add(engine.Seed(result.Match), holds(result))
	}
	return rate
}

// Wins is a team's share of a series.
func Wins(series []Result, team engine.Team) Rate {
	return RateOf(series, func(result Result) bool { return result.Winner == team })
}

// Fairness plays quick matches of the default game between planners, on so many seeds from the first. It counts those
// that the hunters win, and those that last until the final turn.
func Fairness(ctx context.Context, d *district.District, first engine.Seed, matches int) (hunterWins, timeouts int, err error) {
	descriptor := games.Default()
	hunters, hunted := descriptor.Teams[0], descriptor.Teams[1]
	setup := engine.Setup{District: d, Rules: descriptor.RuleSets()[0], Seed: first}
	var wins, lastTurns atomic.Int64
	planners := Players{hunters: roster.Default, hunted: roster.Default}
	err = playSeeds(ctx, setup, planners, matches, func(_ engine.Setup, game engine.Game) error {
		if game.Outcome().Winner == hunters {
			wins.Add(1)
		}
		if game.Turn() > setup.Rules.Decisions() {
			lastTurns.Add(1)
		}
		return nil
	})
	return int(wins.Load()), int(lastTurns.Load()), err
}
