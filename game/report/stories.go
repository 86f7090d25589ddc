package report

import (
	"bufio"
	"context"
	"errors"
	"io"

	"stiny/ai/arena"
	"stiny/engine/record"
	"stiny/game"
	"stiny/game/story"
	"stiny/game/tournament"
)

// A page with more stories would be too large to open.
const (
	mostStories = 1000
	// mostPlayedAgain limits the matches between bots, which have no run folder, and so leaves room for the others.
	mostPlayedAgain = 200
)

// matchStory is one match in words.
type matchStory struct {
	Title string
	Lines []story.Line
}

// writeStories tells the first matches that no human played in, and returns how many. It adds each to the heat maps, unless those are nil.
func (r report) writeStories(ctx context.Context, w io.Writer, heatMaps game.HeatMaps) (told int, err error) {
	// A tournament that was interrupted still gets its whole report.
	ctx = context.WithoutCancel(ctx)
	buffered := bufio.NewWriter(w)
	playedAgain := 0
	err = r.book.Each(func(fixture arena.Fixture, result arena.Result) error {
		if told == mostStories || result.Human {
			return nil
		}
		if !record.Begun(r.book.RunDir(fixture.Number)) {
			if playedAgain == mostPlayedAgain {
				return nil
			}
			playedAgain++
		}
		lines, err := r.tell(ctx, fixture.Number, heatMaps)
		if errors.Is(err, tournament.ErrOlderBots) {
			return nil
		}
		if err != nil {
			// One damaged run must not cost the whole report.
			lines = []story.Line{{Text: err.Error()}}
		}
		told++
		return pageTemplate.ExecuteTemplate(buffered, "story", matchStory{Title: Describe(&r.book.Plan, fixture, result), Lines: lines})
	})
	if err != nil {
		return 0, err
	}
	return told, buffered.Flush()
}

// tell returns a match's lines, with the time on only the first of those that share it.
func (r report) tell(ctx context.Context, match int, heatMaps game.HeatMaps) ([]story.Line, error) {
	history, err := tournament.HistoryOf(ctx, r.book, match)
	if err != nil {
		return nil, err
	}
	if heatMaps != nil {
		heatMaps.Add(history)
	}
	lines := story.NarratorOf(history, r.game.Narration).Lines()
	for i := len(lines) - 1; i > 0; i-- {
		if lines[i].When == lines[i-1].When {
			lines[i].When = ""
		}
	}
	return lines, nil
}
