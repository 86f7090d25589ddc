package arena

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gofrs/flock"

	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/games"
	"stiny/engine/textfile"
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
	// District is nil for a game with no map.
	District *district.District

	// storedSize is the size of the folder's own plan, which may have more seeds than Plan.
	storedSize int

	mu    sync.Mutex
	files []*os.File
	// lines has the place of each match's result.
	lines map[int]resultLine
	// ownFile is the index of the file that results are added to, while lock is held.
	ownFile int
	lock    *flock.Flock
}

// resultLine is where a result lies in the book's files.
type resultLine struct {
	offset       int64
	file, length int32
}

// Read opens a tournament to look at. The book must be closed.
func Read(dir string) (*Book, error) {
	book := &Book{Dir: dir, lines: map[int]resultLine{}}
	if err := book.load(); err != nil {
		return nil, errors.Join(fault.New("cannot read the tournament %s: %w", dir, err), book.Close())
	}
	return book, nil
}

func (b *Book) load() (err error) {
	b.Plan, err = ReadPlan(b.Dir)
	if err != nil {
		return err
	}
	b.storedSize = b.Plan.Size()
	if games.MustFind(b.Plan.Game).OnMap {
		b.District, err = ReadDistrict(b.Dir)
		if err != nil {
			return fault.New("%s: %w", districtFile, err)
		}
	}
	if !b.Plan.rotationFits(b.District) {
		return fault.New("%s is damaged: its rotated_starts is not the number of the map's starts", planFile)
	}
	names, _ := fs.Glob(os.DirFS(b.Dir), resultFiles)
	for _, name := range names {
		file, err := os.Open(filepath.Join(b.Dir, name))
		if err != nil {
			return err
		}
		b.files = append(b.files, file)
		if err := b.index(len(b.files) - 1); err != nil {
			return fault.New("%s, %w; remove that line, and its match is played again", name, err)
		}
	}
	return nil
}

// ReadDistrict reads only a folder's copy of its map.
func ReadDistrict(dir string) (*district.District, error) {
	data, err := os.ReadFile(filepath.Join(dir, districtFile))
	if err != nil {
		return nil, err
	}
	return district.Decode(data)
}

// index notes where the results of one file lie. Of two for one match, the first counts.
func (b *Book) index(file int) error {
	reader := bufio.NewReader(b.files[file])
	var offset int64
	for number := 1; ; number++ {
		raw, err := reader.ReadBytes('\n')
		atEnd := errors.Is(err, io.EOF)
		if err != nil && !atEnd {
			return err
		}
		result, parseErr := parseResult(raw)
		if cutShort := atEnd && parseErr != nil; cutShort {
			// Nothing is left, or only what a crash cut short.
			return nil
		}
		line := resultLine{offset: offset, file: int32(file), length: int32(len(raw))}
		offset += int64(len(raw))
		if len(bytes.TrimSpace(raw)) == 0 {
			continue
		}
		if parseErr != nil || !b.fitsPlan(result) {
			return fault.New("line %d is damaged", number)
		}
		if _, known := b.lines[result.Match]; !known {
			b.lines[result.Match] = line
		}
	}
}

// fitsPlan is false for a result that names a player or a team that the tournament does not have.
func (b *Book) fitsPlan(result Result) bool {
	teams := games.MustFind(b.Plan.Game).Teams
	for _, share := range result.Shares {
		if share.Player < 0 || share.Player >= len(b.Plan.Players) || !slices.Contains(teams[:], share.Team) {
			return false
		}
	}
	return result.Match >= 0 && result.Match < MostMatches && result.Start >= 0 && slices.Contains(teams[:], result.Winner)
}

func parseResult(raw []byte) (Result, error) {
	var result Result
	err := json.Unmarshal(textfile.TrimMark(raw), &result)
	return result, err
}

// Close lets another process play.
func (b *Book) Close() error {
	var err error
	for _, file := range b.files {
		err = errors.Join(err, file.Close())
	}
	if b.lock != nil {
		err = errors.Join(err, b.lock.Close())
	}
	return err
}

// Add keeps a result. It does not wait for the disk, since a lost result is found again from its seed or its run.
func (b *Book) Add(result Result) error {
	data, err := json.Marshal(result)
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	file := b.files[b.ownFile]
	end, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if _, err := file.Write(append(data, '\n')); err != nil {
		return errors.Join(err, os.Truncate(file.Name(), end))
	}
	b.lines[result.Match] = resultLine{offset: end, file: int32(b.ownFile), length: int32(len(data))}
	return nil
}

func (b *Book) lineOf(match int) (resultLine, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	line, has := b.lines[match]
	return line, has
}

// Has reports whether a match has its result.
func (b *Book) Has(match int) bool {
	_, has := b.lineOf(match)
	return has
}

// Finished reports whether every match of the plan has its result.
func (b *Book) Finished() bool {
	for match := range b.Plan.Size() {
		if !b.Has(match) {
			return false
		}
	}
	return true
}

// Result reads that of a match, numbered from 0.
func (b *Book) Result(match int) (Result, error) {
	line, has := b.lineOf(match)
	if !has {
		return Result{}, fault.New("the tournament %s has no finished match %d", b.Dir, match+1)
	}
	raw := make([]byte, line.length)
	if _, err := b.files[line.file].ReadAt(raw, line.offset); err != nil {
		return Result{}, err
	}
	return parseResult(raw)
}

// Each shows the results of the plan's matches in their order, whatever order they ended in.
func (b *Book) Each(visit func(Fixture, Result) error) error {
	fixtureOf := b.Plan.Fixtures()
	for match := range b.Plan.Size() {
		if !b.Has(match) {
			continue
		}
		result, err := b.Result(match)
		if err != nil {
			return err
		}
		if err := visit(fixtureOf(match), result); err != nil {
			return err
		}
	}
	return nil
}

// StoredSize is the size of the largest plan that has been played here.
func (b *Book) StoredSize() int { return b.storedSize }

// IsTournament reports whether a folder has the plan of one.
func IsTournament(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, planFile))
	return err == nil
}
