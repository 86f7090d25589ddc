package arena

import (
	"context"
	"runtime"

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
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range results {
		dealt := setup
		dealt.Seed += engine.Seed(i)
		group.Go(func() error {
			game, err := Play(ctx, dealt, players.Of)
			if err != nil {
				return err
			}
			card := games.Measure(engine.HistoryOf(dealt, game))
			results[i], err = ResultOf(Fixture{Number: i}, setup.Rules.Game(), game, card, nil)
			return err
		})
	}
	return results, group.Wait()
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

// Fairness is the hunters' share of some quick matches of the default game between planners.
func Fairness(d *district.District) (float64, error) {
	const matches = 160
	game := games.Default()
	hunters, hunted := game.Teams[0], game.Teams[1]
	setup := engine.Setup{District: d, Rules: game.RuleSets()[0]}
	planners := Players{hunters: roster.Default, hunted: roster.Default}
	series, err := Series(context.Background(), setup, planners, matches)
	return Wins(series, hunters).Share(), err
}
