package report

import (
	"bufio"
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"os"

	"stiny/ai/arena"
	"stiny/engine/record"
	"stiny/game/locale"
	"stiny/game/stage"
	"stiny/game/story"
	"stiny/game/tournament"
)

//go:embed report.html
var source string

var page = template.Must(template.New("").Funcs(template.FuncMap{"text": locale.Text}).Parse(source))

// A page with more stories would be too large to open. Matches with a run folder come first.
const (
	mostStories    = 1000
	mostBotStories = 200
)

// tale is one match's story.
type tale struct {
	Title string
	Lines []story.Line
}

func writeHTML(ctx context.Context, w io.Writer, book *arena.Book, s *arena.Standings) error {
	// The stories go to a file first, since the maps above them are made on the way.
	stories, err := os.CreateTemp(book.Dir, ".stories-*")
	if err != nil {
		return err
	}
	defer os.Remove(stories.Name())
	defer stories.Close()
	buffered, h, told, bots := bufio.NewWriter(stories), heat{district: book.District}, 0, 0
	err = book.Each(func(f arena.Fixture, r arena.Result) error {
		recorded := record.Begun(book.RunDir(f.Number))
		if told == mostStories || !recorded && bots == mostBotStories || r.Human {
			return nil
		}
		if told++; !recorded {
			bots++
		}
		t := tale{Title: Describe(&book.Plan, f, r)}
		if game, err := tournament.Revisit(context.WithoutCancel(ctx), book, f, r); err != nil {
			t.Lines = []story.Line{{Text: err.Error()}}
		} else {
			h.add(game)
			t.Lines = story.Of(game, book.District).Lines()
		}
		return page.ExecuteTemplate(buffered, "tale", t.chapters())
	})
	if err = cmp.Or(err, buffered.Flush()); err != nil {
		return err
	}
	data := struct {
		Language, Title, Summary, Told, Credit, Rules string
		Findings                                      []string
		Ratings, Pairings, Starts, Players            Table
		Measures                                      []Table
		RatingBars, PairingBars, StartBars            bars
		Costs                                         scatter
		Maps                                          []figure
	}{
		Language: string(locale.Current()), Title: story.Title(s.Game, book.District), Summary: summary(book, s), Findings: Findings(s), Rules: string(book.Plan.Rules),
		Told:    locale.Fill("arena.told", locale.Args{Count: told, Last: s.Played}),
		Ratings: Ratings(s), Pairings: Pairings(s), Starts: starts(s), Players: players(&book.Plan), Measures: []Table{measures(s, 0), measures(s, 1)},
		RatingBars: ratingBars(s), PairingBars: pairingBars(s), StartBars: rateBars(s.Starts), Costs: costsOf(s), Maps: h.figures(),
	}
	if book.District != nil {
		data.Credit = stage.Notice(book.District)
	}
	_, seekErr := stories.Seek(0, io.SeekStart)
	if err := cmp.Or(seekErr, page.ExecuteTemplate(w, "top", data)); err != nil {
		return err
	}
	_, err = io.Copy(w, stories)
	return cmp.Or(err, page.ExecuteTemplate(w, "bottom", data))
}

// Describe names a match and its result in a line.
func Describe(plan *arena.Plan, f arena.Fixture, r arena.Result) string {
	sides := [2]string{plan.Players[f.Sides[0]].Name, plan.Players[f.Sides[1]].Name}
	if f.Mixed {
		sides[f.GuestSide] = locale.Fill("arena.with_guest", locale.Args{Who: sides[f.GuestSide], Other: plan.Players[f.Guest].Name})
	}
	return locale.Fill("arena.match", locale.Args{Count: f.Number + 1, Who: sides[0], Other: sides[1], Text: locale.Text(locale.Of("ending", r.Winner)), Turn: r.Turns, Place: fmt.Sprint(f.Seed)})
}

// chapters blanks the time of each line that shares it with the one before.
func (t tale) chapters() tale {
	for i := len(t.Lines) - 1; i > 0; i-- {
		if t.Lines[i].When == t.Lines[i-1].When {
			t.Lines[i].When = ""
		}
	}
	return t
}
