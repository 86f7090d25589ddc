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

// Of is a seat's.
func (p Players) Of(seat engine.Seat) roster.Spec { return p[seat.Team] }

// Play plays one match between bots, with no record.
func Play(ctx context.Context, setup engine.Setup, botOf func(engine.Seat) roster.Spec) (engine.Game, error) {
	game, err := games.Deal(setup)
	if err != nil {
		return nil, err
	}
	m := match.Match{Game: game, Players: map[engine.SeatID]engine.Player{}, InTurn: true}
	for _, seat := range game.Seats() {
		if m.Players[seat.ID], err = botOf(seat).Player(roster.Seating{Game: setup.Rules.Game(), Seed: setup.Seed.For(seat.ID)}); err != nil {
			return nil, err
		}
	}
	return game, m.Play(ctx)
}

// Series plays one pairing of bots on the seeds from the setup's own, on all cores, and keeps it all in memory.
func Series(ctx context.Context, setup engine.Setup, players Players, matches int) ([]Result, error) {
	results := make([]Result, matches)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range results {
		dealt := setup
		dealt.Seed += engine.Seed(i)
		group.Go(func() error {
			game, err := Play(ctx, dealt, players.Of)
			if err == nil {
				results[i], err = ResultOf(Fixture{Number: i}, setup.Rules.Game(), game, games.Measure(engine.HistoryOf(dealt, game)), nil)
			}
			return err
		})
	}
	return results, group.Wait()
}

// RateOf is the share of a series in which something is true.
func RateOf(series []Result, holds func(Result) bool) (rate Rate) {
	for _, r := range series {
		rate.Note(engine.Seed(r.Match), holds(r))
	}
	return rate
}

// Wins is a team's share of a series.
func Wins(series []Result, team engine.Team) Rate {
	return RateOf(series, func(r Result) bool { return r.Winner == team })
}

// Fairness is the hunters' share of some quick matches of the default game between planners.
func Fairness(d *district.District) (float64, error) {
	const matches = 160
	game := games.Default()
	hunters, hunted := game.Teams[0], game.Teams[1]
	setup := engine.Setup{District: d, Rules: game.RuleSets()[0]}
	series, err := Series(context.Background(), setup, Players{hunters: roster.Default, hunted: roster.Default}, matches)
	return Wins(series, hunters).Share(), err
}
