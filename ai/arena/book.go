package arena

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/games"
	"stiny/engine/record"
)

const (
	planFile     = "arena.json"
	districtFile = "district.json"
	resultFiles  = "results*.jsonl"
)

// Book is a tournament's folder. It holds only where each result lies, so its memory hardly
// grows with their number.
type Book struct {
	Dir  string
	Plan Plan
	// District is nil for the castle.
	District *district.District

	extent int

	mu    sync.Mutex
	files []*os.File
	lines map[int]line
	// own is the index of the file that results are added to, while lock is held.
	own  int
	lock *flock.Flock
}

type line struct {
	offset       int64
	file, length int32
}

// ReadPlan reads only the plan of a folder.
func ReadPlan(dir string) (plan Plan, err error) {
	data, err := os.ReadFile(filepath.Join(dir, planFile))
	if err != nil {
		return plan, err
	}
	switch err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &plan); {
	case plan.Format != 0 && plan.Format != Format:
		return plan, fmt.Errorf("it has tournament format %d and this version reads format %d, so use the version that made it", plan.Format, Format)
	case err != nil:
		return plan, fmt.Errorf("%s is damaged", planFile)
	}
	if _, err := games.Find(plan.Game); err != nil {
		return plan, fmt.Errorf("%s is damaged: %w", planFile, err)
	}
	return plan, plan.Check()
}

// Read opens a tournament to look at. The book must be closed.
func Read(dir string) (*Book, error) {
	b := &Book{Dir: dir, lines: map[int]line{}}
	if err := b.load(); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot read the tournament %s: %w", dir, err), b.Close())
	}
	return b, nil
}

func (b *Book) load() (err error) {
	if b.Plan, err = ReadPlan(b.Dir); err != nil {
		return err
	}
	if b.extent = b.Plan.Size(); games.MustFind(b.Plan.Game).OnMap {
		data, err := os.ReadFile(filepath.Join(b.Dir, districtFile))
		if err == nil {
			b.District, err = district.Decode(data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", districtFile, err)
		}
	}
	names, _ := fs.Glob(os.DirFS(b.Dir), resultFiles)
	for _, name := range names {
		file, err := os.Open(filepath.Join(b.Dir, name))
		if err != nil {
			return err
		}
		b.files = append(b.files, file)
		if err := b.index(len(b.files) - 1); err != nil {
			return fmt.Errorf("%s, %w; remove that line, and its match is played again", name, err)
		}
	}
	return nil
}

// index passes over a last line that a crash cut short.
func (b *Book) index(file int) error {
	reader, teams := bufio.NewReader(b.files[file]), games.MustFind(b.Plan.Game).Teams
	for offset, number := int64(0), 1; ; number++ {
		raw, readErr := reader.ReadBytes('\n')
		r, err := parseResult(raw)
		stranger := slices.ContainsFunc(r.Shares, func(s Share) bool {
			return s.Player < 0 || s.Player >= len(b.Plan.Players) || !slices.Contains(teams[:], s.Team)
		})
		switch _, known := b.lines[r.Match]; {
		case readErr != nil && (err != nil || !errors.Is(readErr, io.EOF)):
			return ignoring(io.EOF, readErr)
		case len(bytes.TrimSpace(raw)) == 0:
		case err != nil || r.Match < 0 || r.Match >= MostMatches || r.Start < 0 || stranger || !slices.Contains(teams[:], r.Winner):
			return fmt.Errorf("line %d is damaged", number)
		case !known:
			b.lines[r.Match] = line{offset, int32(file), int32(len(raw))}
		}
		offset += int64(len(raw))
	}
}

func ignoring(harmless, err error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}

func parseResult(raw []byte) (r Result, err error) {
	err = json.Unmarshal(bytes.TrimPrefix(raw, []byte("\ufeff")), &r)
	return r, err
}

// Close lets another process play.
func (b *Book) Close() (err error) {
	for _, file := range b.files {
		err = errors.Join(err, file.Close())
	}
	if b.lock != nil {
		err = errors.Join(err, b.lock.Close())
	}
	return err
}

// Add keeps a result. A lost one is found again, from its seed or from its run.
func (b *Book) Add(r Result) error {
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	file := b.files[b.own]
	end, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if _, err := file.Write(append(data, '\n')); err != nil {
		return errors.Join(err, os.Truncate(file.Name(), end))
	}
	b.lines[r.Match] = line{end, int32(b.own), int32(len(data))}
	return nil
}

// Has reports whether a match has its result.
func (b *Book) Has(match int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	_, has := b.lines[match]
	return has
}

// Result reads one.
func (b *Book) Result(match int) (Result, error) {
	b.mu.Lock()
	l, has := b.lines[match]
	if b.mu.Unlock(); !has {
		return Result{}, fmt.Errorf("the tournament %s has no finished match %d", b.Dir, match+1)
	}
	raw := make([]byte, l.length)
	_, readErr := b.files[l.file].ReadAt(raw, l.offset)
	r, err := parseResult(raw)
	return r, cmp.Or(readErr, err)
}

// Each shows the results of the plan's matches in their order, whatever order they ended in.
func (b *Book) Each(visit func(Fixture, Result) error) error {
	fixture := b.Plan.Fixtures()
	for match := range b.Plan.Size() {
		if !b.Has(match) {
			continue
		}
		r, err := b.Result(match)
		if err == nil {
			err = visit(fixture(match), r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Extent is the size of the largest plan that has been played here.
func (b *Book) Extent() int { return b.extent }

// Spent is the most that a match has cost so far, finished or not, but for unsettled calls from before a release.
func (b *Book) Spent(match int, released time.Time) (engine.Money, error) {
	if b.Has(match) {
		r, err := b.Result(match)
		// Only its run says when the unsettled calls were made.
		if r.Unsettled == 0 || released.IsZero() || !record.Begun(b.RunDir(match)) {
			return r.Cost + r.Unsettled, err
		}
	}
	if !record.Begun(b.RunDir(match)) {
		return 0, nil
	}
	run, err := record.Read(b.RunDir(match))
	if err != nil {
		return 0, err
	}
	return run.Spent(released), nil
}

// RunDir is where a match has its run folder, if it has one. People count matches from 1.
func (b *Book) RunDir(match int) string {
	return filepath.Join(b.Dir, "runs", fmt.Sprintf("%06d", match+1))
}

// Stopped lists the matches that have begun and have no result, in their order.
func (b *Book) Stopped() (matches []int) {
	entries, _ := os.ReadDir(filepath.Dir(b.RunDir(0)))
	for _, entry := range entries {
		if number, err := strconv.Atoi(entry.Name()); err == nil && number >= 1 && number <= max(b.extent, b.Plan.Size()) && !b.Has(number-1) && record.Begun(b.RunDir(number-1)) {
			matches = append(matches, number-1)
		}
	}
	slices.Sort(matches)
	return matches
}
