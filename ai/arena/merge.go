package arena

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"stiny/engine/record"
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
		if err := merged.adopt(b); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot merge %s: %w", b.Dir, err), merged.Close())
		}
	}
	return merged, nil
}

// adopt copies a run before its result, so that a merge that is cut short can be run again.
// Of two runs of a stopped match, it keeps the one that more was paid for.
func (b *Book) adopt(from *Book) error {
	for _, match := range from.Stopped() {
		theirs, theirErr := from.Spent(match, time.Time{})
		ours, err := b.Spent(match, time.Time{})
		if err = cmp.Or(err, theirErr); err == nil && !b.Has(match) && (theirs > ours || !record.Begun(b.RunDir(match))) {
			err = b.copyRun(from, match)
		}
		if err != nil {
			return err
		}
	}
	return from.Each(func(_ Fixture, r Result) error {
		if b.Has(r.Match) {
			return nil
		}
		if err := b.copyRun(from, r.Match); err != nil {
			return err
		}
		return b.Add(r)
	})
}

func (b *Book) copyRun(from *Book, match int) error {
	source, copied := from.RunDir(match), b.RunDir(match)
	theirs, err := os.Stat(source)
	if ours, _ := os.Stat(copied); errors.Is(err, fs.ErrNotExist) || os.SameFile(theirs, ours) {
		return nil
	} else if err != nil {
		return err
	}

	draft := copied + ".copying"
	if err := cmp.Or(os.RemoveAll(draft), os.CopyFS(draft, os.DirFS(source))); err != nil {
		return err
	}
	return cmp.Or(os.RemoveAll(copied), os.Rename(draft, copied))
}
