package tournament

import (
	"context"
	"os"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/engine/record"
	"stiny/game/session"
)

// optionsOf describes a fixture's match. It deals the game, since the teams of the seats may depend on the seed.
func (t *Tournament) optionsOf(fixture arena.Fixture) (session.Options, error) {
	setup, err := t.Plan.Setup(fixture, t.District)
	if err != nil {
		return session.Options{}, err
	}
	game, err := games.Deal(setup)
	if err != nil {
		return session.Options{}, err
	}
	seats := map[engine.SeatID]roster.Spec{}
	for seat, player := range fixture.Seating(t.Plan.Game, game.Seats()) {
		seats[seat] = t.specs[player]
	}
	revisions := t.Plan.Revisions()
	return session.Options{
		Home:            t.request.home,
		Profile:         t.request.profile,
		Rules:           setup.Rules,
		RulesRevision:   revisions.Rules,
		PromptsRevision: revisions.Prompts,
		District:        t.District,
		Language:        setup.Language,
		Seed:            &setup.Seed,
		Swap:            fixture.Swap,
		Seats:           seats,
		Budget:          t.Budget,
	}, nil
}

// countBots returns the number of a match's seats that bots play.
func countBots(options session.Options) int {
	bots := 0
	for _, spec := range options.Seats {
		if spec.Kind == roster.Bot {
			bots++
		}
	}
	return bots
}

func hasOnlyBots(options session.Options) bool { return countBots(options) == len(options.Seats) }

// playMatch plays a fixture to its end. One with a run folder tells what it has spent after each turn.
func (p *playing) playMatch(ctx context.Context, fixture arena.Fixture, turnPlayed func(spent engine.Money)) (arena.Result, error) {
	options, err := p.optionsOf(fixture)
	if err != nil {
		return arena.Result{}, err
	}
	if hasOnlyBots(options) && !p.KeepRuns {
		return playUnrecorded(ctx, fixture, options)
	}
	options.Out = p.book.RunDir(fixture.Number)
	options.Pool = p.pool
	return playRecorded(ctx, fixture, options, turnPlayed)
}

func playUnrecorded(ctx context.Context, fixture arena.Fixture, options session.Options) (arena.Result, error) {
	id := options.Rules.Game()
	bots, err := botsRevision(id)
	if err != nil {
		return arena.Result{}, err
	}
	setup := options.Setup(*options.Seed)
	game, err := arena.Play(ctx, setup, options.SpecOf)
	if err != nil {
		return arena.Result{}, err
	}
	card := games.Measure(engine.HistoryOf(setup, game))
	result, err := arena.ResultOf(fixture, id, game, card, nil)
	result.Build = record.ThisBuild().Commit
	result.Bots = arena.BotRevisions{bots}
	return result, err
}

// playRecorded plays in the run folder options.Out, from wherever that has got to.
func playRecorded(ctx context.Context, f arena.Fixture, options session.Options, turnPlayed func(engine.Money)) (arena.Result, error) {
	match, err := openRun(options)
	if err != nil {
		return arena.Result{}, err
	}
	run := match.Run
	var bots arena.BotRevisions
	if countBots(options) > 0 {
		bots, err = noteBotsRevision(run)
		if err != nil {
			_ = run.Close()
			return arena.Result{}, err
		}
	}
	if _, err := match.Play(ctx, func() { turnPlayed(run.Totals.Cost) }); err != nil {
		return arena.Result{}, err
	}
	result, err := arena.ResultOf(f, options.Rules.Game(), run.Game, run.Measures(), run.Versions())
	result.Build = run.Protocol.Build.Commit
	result.Bots = bots
	result.Cost = run.Totals.Cost
	result.Unsettled = run.Totals.Unsettled
	result.Human = len(run.Takeovers) > 0
	return result, err
}

// openRun goes on with the run in options.Out, or begins it. One that was killed before it was whole has cost nothing.
func openRun(options session.Options) (*session.Session, error) {
	if record.Begun(options.Out) {
		return session.Continue(options)
	}
	if err := os.RemoveAll(options.Out); err != nil {
		return nil, fault.New("cannot remove the unfinished folder %s", options.Out)
	}
	return session.New(options)
}
