package tournament

import (
	"context"
	"errors"
	"fmt"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/engine/record"
)

// ErrOlderBots is why a match between bots that was not kept cannot be played again. Its result stands.
var ErrOlderBots = errors.New("this version's bots play it differently")

// HistoryOf returns what happened in a finished match, numbered from 0, and writes nothing. A match with a
// run folder is read from it with no simulation. One between bots that was not kept is played again.
func HistoryOf(ctx context.Context, book *arena.Book, match int) (engine.History, error) {
	result, err := book.Result(match)
	if err != nil {
		return engine.History{}, err
	}
	if record.Begun(book.RunDir(match)) {
		return storedHistory(book, result)
	}
	fixture := book.Plan.Fixtures()(match)
	options, err := again(book, fixture)
	if err != nil {
		return engine.History{}, err
	}
	setup := options.Setup(fixture.Seed)
	game, err := arena.Play(ctx, setup, options.SpecOf)
	if err != nil {
		return engine.History{}, err
	}
	if err := sameGame(game, result); err != nil {
		return engine.History{}, err
	}
	return engine.HistoryOf(setup, game), nil
}

func storedHistory(book *arena.Book, result arena.Result) (engine.History, error) {
	dir := book.RunDir(result.Match)
	_, history, err := record.ReadHistory(dir)
	if err != nil {
		return engine.History{}, err
	}
	outcome := history.Outcome()
	if outcome == nil || outcome.Winner != result.Winner || history.Played != result.Turns {
		return engine.History{}, fmt.Errorf("the run %s does not end as the result of match %d says", dir, result.Match+1)
	}
	return history, nil
}
