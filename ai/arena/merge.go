package arena

import (
	"cmp"
	"errors"
	"fmt"
	"os"
)

// Merge gathers the results and runs of shards in a folder, which may be one of them. The book must be closed.
func Merge(dir string, shards []string) (*Book, error) {
	var books []*Book
	defer func() {
		for _, b := range books {
			_ = b.Close()
		}
	}()
	var plan Plan
	for i, shard := range shards {
		b, err := Read(shard)
		if err != nil {
			return nil, err
		}
		if books = append(books, b); b.Plan.Difference(&books[0].Plan) != "" {
			return nil, fmt.Errorf("the %s of %s and %s differ, so their results cannot be pooled", b.Plan.Difference(&books[0].Plan), shards[0], shard)
		}
		if i == 0 || b.Plan.Matches > plan.Matches {
			plan = b.Plan
		}
	}
	merged, err := Open(dir, plan, books[0].District, Whole)
	if err != nil {
		return nil, err
	}
	for _, b := range books {
		if err := b.Each(func(_ Fixture, r Result) error { return merged.adopt(b, r) }); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot merge %s: %w", b.Dir, err), merged.Close())
		}
	}
	return merged, nil
}

// adopt copies a run before its result, so that a merge that is cut short can be run again.
func (b *Book) adopt(from *Book, r Result) error {
	if b.Has(r.Match) {
		return nil
	}
	source, copied := from.RunDir(r.Match), b.RunDir(r.Match)
	_, missing := os.Stat(source)
	if _, absent := os.Stat(copied); missing == nil && absent != nil {
		draft := copied + ".copying"
		if err := cmp.Or(os.RemoveAll(draft), os.CopyFS(draft, os.DirFS(source))); err != nil {
			return err
		}
		if err := os.Rename(draft, copied); err != nil {
			return err
		}
	}
	return b.Add(r)
}
