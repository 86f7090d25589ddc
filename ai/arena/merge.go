package arena

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"
)

// Merge gathers the results and runs of one or more shards in a folder, which may be one of them. The book must be closed.
func Merge(dir string, shardDirs []string) (*Book, error) {
	var shards []*Book
	defer func() {
		for _, shard := range shards {
			_ = shard.Close()
		}
	}()
	var largest *Book
	for _, shardDir := range shardDirs {
		shard, err := Read(shardDir)
		if err != nil {
			return nil, err
		}
		shards = append(shards, shard)
		shard.takeMapOf(shards[0])
		if difference := shard.Plan.Difference(&shards[0].Plan); difference != "" {
			return nil, fmt.Errorf("the %s of %s and %s differ, so their results cannot be pooled", difference, shardDirs[0], shardDir)
		}
		if largest == nil || shard.Plan.Matches > largest.Plan.Matches {
			largest = shard
		}
	}
	// A folder that has a map keeps it. One that cannot be read is new, or is refused by Open.
	if existing, err := Read(dir); err == nil {
		largest.takeMapOf(existing)
		_ = existing.Close()
	}
	merged, err := Open(dir, largest.Plan, largest.District, Whole)
	if err != nil {
		return nil, err
	}
	for _, shard := range shards {
		if err := merged.gather(shard); err != nil {
			return nil, errors.Join(fmt.Errorf("cannot merge %s: %w", shard.Dir, err), merged.Close())
		}
	}
	return merged, nil
}

// gather copies a run before its result, so that a merge that is cut short can be run again.
func (b *Book) gather(shard *Book) error {
	for _, match := range shard.Stopped() {
		if err := b.gatherStopped(shard, match); err != nil {
			return err
		}
	}
	return shard.Each(func(_ Fixture, result Result) error {
		if b.Has(result.Match) {
			return nil
		}
		if err := b.copyRun(shard, result.Match); err != nil {
			return err
		}
		return b.Add(result)
	})
}

// gatherStopped keeps, of two runs of a stopped match, the one that more was paid for.
func (b *Book) gatherStopped(shard *Book, match int) error {
	ours, err := b.Spent(match, time.Time{})
	if err != nil {
		return err
	}
	theirs, err := shard.Spent(match, time.Time{})
	if err != nil {
		return err
	}
	if b.Has(match) || b.HasRun(match) && ours >= theirs {
		return nil
	}
	return b.copyRun(shard, match)
}

// copyRun does nothing if the shard has no run of the match, or if it is this same folder.
func (b *Book) copyRun(shard *Book, match int) error {
	source := shard.RunDir(match)
	sourceInfo, err := os.Stat(source)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	target := b.RunDir(match)
	if targetInfo, err := os.Stat(target); err == nil && os.SameFile(sourceInfo, targetInfo) {
		return nil
	}

	draft := target + ".copying"
	if err := os.RemoveAll(draft); err != nil {
		return err
	}
	if err := os.CopyFS(draft, os.DirFS(source)); err != nil {
		return err
	}
	if err := os.RemoveAll(target); err != nil {
		return err
	}
	return os.Rename(draft, target)
}
