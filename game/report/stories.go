package report

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/game"
	"stiny/game/brief"
	"stiny/game/commentary"
	"stiny/game/locale"
	"stiny/game/story"
	"stiny/game/tournament"
)

// A page with more would be too large to open, or too slow to write.
const (
	mostStories = 1000
	// mostPlayedAgain limits the matches between bots, which have no run folder, and so leaves room for the others.
	mostPlayedAgain = 200
	// mostExamined limits the matches whose models are set beside planners.
	mostExamined = 200
	// mostLines limits the full stories together. Further matches have only their briefs.
	mostLines = 100_000
)

// matchStory is one match in words.
type matchStory struct {
	// Number counts from 1.
	Number int
	Title  string
	Seed   engine.Seed
	Swap   bool

	Paragraph string
	// Note says what is missing, and why.
	Note      string
	Surprises []surprise
	Moments   []passage
	Lines     []story.Line
}

// storyteller goes through a tournament's matches, and keeps what the head of the report says of them.
type storyteller struct {
	report
	// heatMaps is nil for a game that has none.
	heatMaps game.HeatMaps
	// highlights has the first surprise of each match that is a model's.
	highlights []surprise

	told, playedAgain, examined, lines int
}

func newStoryteller(r report) *storyteller {
	teller := &storyteller{report: r}
	if r.game.NewHeatMaps != nil {
		teller.heatMaps = r.game.NewHeatMaps(r.book.District)
	}
	return teller
}

// writeStories tells the first matches that no human played in.
func (t *storyteller) writeStories(ctx context.Context, w io.Writer) error {
	// A tournament that was interrupted still gets its whole report.
	ctx = context.WithoutCancel(ctx)
	buffered := bufio.NewWriter(w)
	err := t.book.Each(func(fixture arena.Fixture, result arena.Result) error {
		if t.told == mostStories || result.Human {
			return nil
		}
		if !t.book.HasRun(fixture.Number) {
			if t.playedAgain == mostPlayedAgain {
				return nil
			}
			t.playedAgain++
		}
		told, err := t.tell(ctx, fixture)
		if errors.Is(err, tournament.ErrOlderBots) {
			return nil
		}
		if err != nil {
			// One damaged run must not cost the whole report.
			told.Note = locale.Explain(err)
		}
		t.told++
		told.Title = Describe(&t.book.Plan, fixture, result)
		return pageTemplate.ExecuteTemplate(buffered, "story", told)
	})
	if err != nil {
		return err
	}
	sortSurprises(t.highlights)
	t.highlights = t.highlights[:min(len(t.highlights), mostHighlighted)]
	return buffered.Flush()
}

// tell returns what it could tell even with an error.
func (t *storyteller) tell(ctx context.Context, fixture arena.Fixture) (matchStory, error) {
	told := matchStory{Number: fixture.Number + 1, Seed: t.book.Plan.SeedOf(fixture), Swap: fixture.Swap}
	run, err := tournament.TranscriptOf(ctx, t.book, fixture.Number)
	if err != nil {
		return told, err
	}
	if t.heatMaps != nil {
		t.heatMaps.Add(run.History)
	}
	dir := t.book.RunDir(fixture.Number)
	short := brief.Of(run, brief.Options{Account: t.game.Account, Chances: brief.StoredChances(dir), Currency: t.currency})
	told.Paragraph = short.Paragraph
	for _, moment := range short.Moments {
		told.Moments = append(told.Moments, passageOf(moment))
	}
	narrator := story.NarratorOf(run.History, t.game.Narration)
	if t.lines < mostLines {
		told.Lines = linesWithHeadings(narrator)
		t.lines += len(told.Lines)
	}

	var departures []surprise
	switch {
	case run.Totals.Calls == 0:
	case t.examined == mostExamined:
		told.Note = locale.Fill("surprise.not_examined", locale.Args{Count: mostExamined})
	default:
		t.examined++
		commentator := commentary.New(run.History, t.game.Narration, t.game.Details, t.game.Account)
		departures, err = examiner{Commentator: commentator, run: run}.departuresIn(ctx, dir)
	}
	told.Surprises = t.signed(slices.Concat(departures, partingsIn(short)), fixture, run.Seats)
	t.highlight(told.Surprises, short.Players)
	return told, err
}

// signed names the match and the player of each surprise, and sorts them.
func (t *storyteller) signed(surprises []surprise, fixture arena.Fixture, seats []engine.Seat) []surprise {
	seating := fixture.Seating(t.book.Plan.Game, seats)
	for i, found := range surprises {
		surprises[i].Match = fixture.Number + 1
		surprises[i].Player = t.book.Plan.Players[seating[found.seat]].Name
	}
	sortSurprises(surprises)
	return surprises
}

func (t *storyteller) highlight(surprises []surprise, players []story.Player) {
	for _, found := range surprises {
		isItsModel := func(player story.Player) bool { return player.ID == found.seat && player.Kind == story.Model }
		if slices.ContainsFunc(players, isItsModel) {
			t.highlights = append(t.highlights, found)
			return
		}
	}
}

// linesWithHeadings has the time on only the first of the lines that share it.
func linesWithHeadings(narrator story.Narrator) []story.Line {
	lines := narrator.Lines()
	for i := len(lines) - 1; i > 0; i-- {
		if lines[i].When == lines[i-1].When {
			lines[i].When = ""
		}
	}
	return lines
}
