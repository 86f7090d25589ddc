package tournament

import (
	"context"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/engine"
	"stiny/engine/fault"
	"stiny/engine/record"
	"stiny/game/session"
)

// ErrOlderBots is why a match between bots that was not kept cannot be played again. Its result stands.
var ErrOlderBots = fault.New("this version's bots play it differently")

// TranscriptOf returns what happened in a finished match, numbered from 0, and writes nothing. A match with a
// run folder is read from it with no simulation. One between bots that was not kept is played again, and has no answers.
func TranscriptOf(ctx context.Context, book *arena.Book, match int) (record.Transcript, error) {
	result, err := book.Result(match)
	if err != nil {
		return record.Transcript{}, err
	}
	if book.HasRun(match) {
		return storedTranscript(book, result)
	}
	options, game, err := playAgain(ctx, book, result)
	if err != nil {
		return record.Transcript{}, err
	}
	protocol := record.Protocol{Game: book.Plan.Game}
	for _, seat := range game.Seats() {
		protocol.Players = append(protocol.Players, record.Entrant{Seat: seat, Player: options.SpecOf(seat).String()})
	}
	return record.Transcript{Protocol: protocol, History: engine.HistoryOf(options.Setup(*options.Seed), game)}, nil
}

func storedTranscript(book *arena.Book, result arena.Result) (record.Transcript, error) {
	dir := book.RunDir(result.Match)
	run, err := record.ReadTranscript(dir)
	if err != nil {
		return record.Transcript{}, err
	}
	outcome := run.Outcome()
	if outcome == nil || outcome.Winner != result.Winner || run.Played != result.Turns {
		return record.Transcript{}, fault.New("the run %s does not end as the result of match %d says", dir, result.Match+1)
	}
	return run, nil
}

// Replay opens the run of [RunFolder].
func Replay(ctx context.Context, dir string, match int) (*session.Replay, error) {
	runDir, err := RunFolder(ctx, dir, match)
	if err != nil {
		return nil, err
	}
	return session.OpenReplay(runDir)
}

// RunFolder returns that of a finished match, numbered from 0, of the tournament in a folder. One between bots gets it now.
func RunFolder(ctx context.Context, dir string, match int) (string, error) {
	book, err := arena.Read(dir)
	if err != nil {
		return "", err
	}
	defer book.Close()
	result, err := book.Result(match)
	if err != nil {
		return "", err
	}
	if !book.HasRun(match) {
		if err := writeRun(ctx, book, result); err != nil {
			return "", err
		}
	}
	return book.RunDir(match), nil
}

// writeRun plays a match between bots again into its run folder, once it has seen that the match comes out the same.
func writeRun(ctx context.Context, book *arena.Book, result arena.Result) error {
	options, _, err := playAgain(ctx, book, result)
	if err != nil {
		return err
	}
	if err := record.RefuseLinks(book.Dir); err != nil {
		return err
	}
	options.Out = book.RunDir(result.Match)
	fixtureOf := book.Plan.Fixtures()
	// An interrupted run would later be taken for the whole match.
	_, err = playRecorded(context.WithoutCancel(ctx), fixtureOf(result.Match), options, func(engine.Money) {})
	return err
}

// playAgain plays a match between bots from its seed, and fails unless it ends in the state that the result has.
func playAgain(ctx context.Context, book *arena.Book, result arena.Result) (session.Options, engine.Game, error) {
	options, err := botsOptions(book, result.Match)
	if err != nil {
		return options, nil, err
	}
	current, err := botsRevision(book.Plan.Game)
	if err != nil {
		return options, nil, err
	}
	if !result.Bots.Only(current) {
		return options, nil, fault.New("match %d was not recorded and cannot be replayed, since %w", result.Match+1, ErrOlderBots)
	}
	game, err := arena.Play(ctx, options.Setup(*options.Seed), options.SpecOf)
	if err != nil {
		return options, nil, err
	}
	state, err := game.Snapshot()
	if err != nil || engine.HashOf(state) != result.StateHash {
		return options, nil, fault.New("match %d was not recorded, and %w", result.Match+1, ErrOlderBots)
	}
	return options, game, nil
}

// botsOptions describes a match between bots. A folder may be a stranger's, so no other player is ever seated from it.
func botsOptions(book *arena.Book, match int) (session.Options, error) {
	t := &Tournament{Plan: book.Plan, District: book.District, request: request{profile: session.BotsOnlyProfile()}}
	for _, contestant := range book.Plan.Players {
		spec, err := roster.ParseRecorded(contestant.Player)
		if err != nil {
			return session.Options{}, err
		}
		t.specs = append(t.specs, spec)
	}
	fixtureOf := book.Plan.Fixtures()
	options, err := t.optionsOf(fixtureOf(match))
	if err != nil {
		return session.Options{}, err
	}
	if !hasOnlyBots(options) {
		return session.Options{}, fault.New("the run of match %d is missing from %s", match+1, book.Dir)
	}
	return options, nil
}
