// Package report writes a tournament down for people. Its results go in; report.html,
// report.md and results.csv come out. Names and players' words stay text in all three.
package report

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"stiny/ai/arena"
	"stiny/engine/atomicfile"
)

// Page is the name of the report in a tournament's folder.
const Page = "report.html"

// Write replaces the three files, and returns what they say.
func Write(ctx context.Context, book *arena.Book) (*arena.Standings, error) {
	s, err := book.Standings()
	if err != nil {
		return nil, err
	}
	in := func(name string) string { return filepath.Join(book.Dir, name) }
	err = cmp.Or(
		atomicfile.Stream(in("results.csv"), func(w io.Writer) error { return writeCSV(w, book) }),
		atomicfile.Write(in("report.md"), markdown(book, s)),
		atomicfile.Stream(in(Page), func(w io.Writer) error { return writeHTML(ctx, w, book, s) }))
	if err != nil {
		return s, fmt.Errorf("cannot write the report in %s: %w", book.Dir, err)
	}
	return s, nil
}
