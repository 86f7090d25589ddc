// Package report writes a tournament down for people. Its results go in; report.html,
// report.md and results.csv come out. Names and players' words stay text in all three.
package report

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"stiny/ai/arena"
	"stiny/engine/atomicfile"
	"stiny/engine/harmless"
)

// Page is the name of the report in a tournament's folder.
const Page = "report.html"

// Write replaces the three files, and returns what they say.
func Write(ctx context.Context, book *arena.Book) (*arena.Standings, error) {
	s, err := book.Standings()
	if err != nil {
		return nil, err
	}
	files := []struct {
		name string
		fill func(io.Writer) error
	}{
		{"results.csv", func(w io.Writer) error { return writeCSV(w, book) }},
		{"report.md", func(w io.Writer) error { return writeMarkdown(w, book, s) }},
		{Page, func(w io.Writer) error { return writeHTML(ctx, w, book, s) }},
	}
	for _, file := range files {
		if err := writeHarmless(filepath.Join(book.Dir, file.name), file.fill); err != nil {
			return s, fmt.Errorf("cannot write the report in %s: %w", book.Dir, err)
		}
	}
	return s, nil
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

func writeMarkdown(w io.Writer, book *arena.Book, s *arena.Standings) error {
	_, err := w.Write(markdown(book, s))
	return err
}
