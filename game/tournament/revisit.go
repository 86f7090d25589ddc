package tournament

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"stiny/ai/arena"
	"stiny/ai/roster"
	"stiny/assets/content"
	"stiny/engine"
	"stiny/engine/record"
	"stiny/game/session"
)

// again describes a match between bots, which needs no record since its seed plays it again. A
// folder may be a stranger's, so no other player is ever seated from it.
func again(book *arena.Book, f arena.Fixture) (session.Options, error) {
	t := &Tournament{Plan: book.Plan, District: book.District, profile: session.BotsOnlyProfile()}
	for _, c := range book.Plan.Players {
		spec, err := roster.ParseRecorded(c.Player)
		if err != nil {
			return session.Options{}, err
		}
		t.specs = append(t.specs, spec)
	}
	o, _, err := t.options(f)
	for _, spec := range o.Seats {
		if spec.Kind != roster.Bot {
			return o, fmt.Errorf("the run of match %d is missing from %s", f.Number+1, book.Dir)
		}
	}
	return o, err
}

func sameGame(game engine.Game, r arena.Result) error {
	if state, err := game.Snapshot(); err != nil || engine.HashOf(state) != r.StateHash {
		return fmt.Errorf("match %d was not recorded, and %w", r.Match+1, ErrOlderBots)
	}
	return nil
}

// Revisit returns the finished game of a result, and writes nothing.
func Revisit(ctx context.Context, book *arena.Book, f arena.Fixture, r arena.Result) (engine.Game, error) {
	if dir := book.RunDir(f.Number); record.Begun(dir) {
		run, err := record.Read(dir)
		if err != nil {
			return nil, err
		}
		return run.Game, sameGame(run.Game, r)
	}
	o, err := again(book, f)
	if err != nil {
		return nil, err
	}
	game, err := arena.Play(ctx, o.Setup(f.Seed), o.SpecOf)
	if err != nil {
		return nil, err
	}
	return game, sameGame(game, r)
}

// Replay opens a finished match of the tournament in a folder. One between bots gets its run folder now.
func Replay(ctx context.Context, dir string, match int) (*session.Replay, error) {
	book, err := arena.Read(dir)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	r, err := book.Result(match)
	if err != nil {
		return nil, err
	}
	f := book.Plan.Fixtures()(match)
	if !record.Begun(book.RunDir(match)) {
		if err := writeRun(ctx, book, f, r); err != nil {
			return nil, err
		}
	}
	return session.OpenReplay(book.RunDir(match))
}

// writeRun plays a match between bots again, into its run folder.
func writeRun(ctx context.Context, book *arena.Book, f arena.Fixture, r arena.Result) error {
	o, err := again(book, f)
	if err != nil {
		return err
	}
	if _, err := Revisit(ctx, book, f, r); err != nil {
		return err
	}
	if err := record.RefuseLinks(book.Dir); err != nil {
		return err
	}
	o.Out = book.RunDir(f.Number)
	s, err := openRun(o)
	if err != nil {
		return err
	}
	_, err = s.Play(context.WithoutCancel(ctx), nil)
	return err
}

// Listing is a tournament in a home.
type Listing struct {
	Dir     string
	Plan    arena.Plan
	Touched time.Time
}

// List returns those that can be read, the last played first.
func List(home content.Home) (all []Listing) {
	entries, _ := os.ReadDir(Folders(home))
	for _, entry := range entries {
		dir := filepath.Join(Folders(home), entry.Name())
		info, infoErr := entry.Info()
		if plan, err := arena.ReadPlan(dir); err == nil && infoErr == nil {
			all = append(all, Listing{dir, plan, info.ModTime()})
		}
	}
	slices.SortStableFunc(all, func(a, b Listing) int { return b.Touched.Compare(a.Touched) })
	return all
}
