// Package report writes a tournament down for people. Its results go in; report.html,
// report.md and results.csv come out. Names and players' words stay text in all three.
package report

import (
	"context"
	"io"
	"path/filepath"

	"stiny/ai/arena"
	"stiny/engine/atomicfile"
	"stiny/engine/fault"
	"stiny/engine/harmless"
	"stiny/game"
	"stiny/game/games"
	"stiny/game/story"
)

// Page is the name of the report in a tournament's folder.
const Page = "report.html"

// report is what the files are written from.
type report struct {
	book      *arena.Book
	standings *arena.Standings
	game      game.Descriptor
	currency  story.Currency
}

// Write replaces the three files, and returns what they say. Money is shown in the currency too.
func Write(ctx context.Context, book *arena.Book, currency story.Currency) (*arena.Standings, error) {
	standings, err := book.Standings()
	if err != nil {
		return nil, err
	}
	descriptor, err := games.Find(book.Plan.Game)
	if err != nil {
		return standings, err
	}
	r := report{book: book, standings: standings, game: descriptor, currency: currency}
	teller := newStoryteller(r)
	files := []struct {
		name string
		fill func(io.Writer) error
	}{
		{name: "results.csv", fill: r.writeCSV},
		// The page comes before the Markdown, which has the surprises that are found on its way.
		{name: Page, fill: func(w io.Writer) error { return r.writeHTML(ctx, w, teller) }},
		{name: "report.md", fill: func(w io.Writer) error { return r.writeMarkdown(w, teller.highlights) }},
	}
	for _, file := range files {
		if err := writeHarmless(filepath.Join(book.Dir, file.name), file.fill); err != nil {
			return standings, fault.New("cannot write the report in %s: %w", book.Dir, err)
		}
	}
	return standings, nil
}

// writeHarmless guards the whole file, so that no column or table can be forgotten.
func writeHarmless(path string, fill func(io.Writer) error) error {
	return atomicfile.Stream(path, func(file io.Writer) error {
		w := harmless.NewWriter(file)
		if err := fill(w); err != nil {
			return err
		}
		return w.Flush()
	})
}
