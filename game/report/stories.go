package report

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"

	"stiny/ai/arena"
	"stiny/engine"
	"stiny/engine/parallel"
	"stiny/engine/record"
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

	told, examined, lines int
}

func newStoryteller(r report) *storyteller {
	teller := &storyteller{report: r}
	if r.game.NewHeatMaps != nil {
		teller.heatMaps = r.game.NewHeatMaps(r.book.District)
	}
	return teller
}

// reading is the part of a story that needs no other match, so that several are read at once.
type reading struct {
	fixture arena.Fixture
	result  arena.Result
	// wantsLines is false once the full stories are known to have used up their room.
	wantsLines bool

	// The rest is filled in by read. With an error, it is empty.
	run   record.Transcript
	brief brief.Brief
	lines []story.Line
	err   error
}

// writeStories tells the first matches that no human played in.
func (t *storyteller) writeStories(ctx context.Context, w io.Writer) error {
	// A tournament that was interrupted still gets its whole report.
	ctx = context.WithoutCancel(ctx)
	buffered := bufio.NewWriter(w)
	var bookErr error
	chosen := func(yield func(reading) bool) { bookErr = t.chooseMatches(yield) }
	read := func(match reading) reading { return t.read(ctx, match) }
	for match := range parallel.Map(chosen, read) {
		if errors.Is(match.err, tournament.ErrOlderBots) {
			continue
		}
		told, err := t.tell(ctx, match)
		if err != nil {
			// One damaged run must not cost the whole report.
			told.Note = locale.Explain(err)
		}
		if err := pageTemplate.ExecuteTemplate(buffered, "story", told); err != nil {
			return err
		}
		t.told++
		if t.told == mostStories {
			break
		}
	}
	if bookErr != nil {
		return bookErr
	}
	sortSurprises(t.highlights)
	t.highlights = t.highlights[:min(len(t.highlights), mostHighlighted)]
	return buffered.Flush()
}

// chooseMatches yields those that may get a story, in their order.
func (t *storyteller) chooseMatches(yield func(reading) bool) error {
	fixtureOf := t.book.Plan.Fixtures()
	playedAgain := 0
	for match := range t.book.Plan.Size() {
		if !t.book.Has(match) {
			continue
		}
		hasRun := t.book.HasRun(match)
		if !hasRun && playedAgain == mostPlayedAgain {
			continue
		}
		result, err := t.book.Result(match)
		if err != nil {
			return err
		}
		if result.Human {
			continue
		}
		if !hasRun {
			playedAgain++
		}
		if !yield(reading{fixture: fixtureOf(match), result: result, wantsLines: t.lines < mostLines}) {
			break
		}
	}
	return nil
}

// read may be called from any goroutine.
func (r report) read(ctx context.Context, match reading) reading {
	match.run, match.err = tournament.TranscriptOf(ctx, r.book, match.fixture.Number)
	if match.err != nil {
		return match
	}
	chances := brief.StoredChances(r.book.RunDir(match.fixture.Number))
	match.brief = brief.Of(match.run, brief.Options{Account: r.game.Account, Chances: chances, Currency: r.currency})
	if match.wantsLines {
		match.lines = linesWithHeadings(story.NarratorOf(match.run.History, r.game.Narration))
	}
	return match
}

// tell returns what it could tell even with an error.
func (t *storyteller) tell(ctx context.Context, match reading) (told matchStory, err error) {
	fixture, run := match.fixture, match.run
	told = matchStory{
		Number: fixture.Number + 1,
		Title:  Describe(&t.book.Plan, fixture, match.result),
		Seed:   t.book.Plan.SeedOf(fixture),
		Swap:   fixture.Swap,
	}
	if match.err != nil {
		return told, match.err
	}
	if t.heatMaps != nil {
		t.heatMaps.Add(run.History)
	}
	told.Paragraph = match.brief.Paragraph
	for _, moment := range match.brief.Moments {
		told.Moments = append(told.Moments, passageOf(moment))
	}
	if t.lines < mostLines {
		told.Lines = match.lines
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
		departures, err = examiner{Commentator: commentator, run: run}.departuresIn(ctx, t.book.RunDir(fixture.Number))
	}
	told.Surprises = t.signed(slices.Concat(departures, partingsIn(match.brief)), fixture, run.Seats)
	t.highlight(told.Surprises, match.brief.Players)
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
