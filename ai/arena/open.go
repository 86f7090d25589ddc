package arena

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"stiny/engine/atomicfile"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/record"
)

// Open starts a tournament in a folder, or goes on with the one there if it is the same. Shards
// may share a folder, but only one process plays each. The book must be closed.
func Open(dir string, plan Plan, d *district.District, shard Shard) (*Book, error) {
	lock := flock.New(filepath.Join(dir, lockFileOf(shard.resultsFile())))
	file, err := claim(dir, plan, d, shard, lock)
	if err != nil {
		return nil, errors.Join(fault.New("cannot play a tournament in %s: %w", dir, err), lock.Close())
	}
	book, err := Read(dir)
	if err != nil {
		return nil, errors.Join(err, file.Close(), lock.Close())
	}
	book.Plan = plan
	book.lock = lock
	book.ownFile = len(book.files)
	book.files = append(book.files, file)
	return book, nil
}

func lockFileOf(resultsFile string) string { return "." + resultsFile + ".lock" }

// claim makes the folder ready, takes the shard's lock, and returns the file for its results.
func claim(dir string, plan Plan, d *district.District, shard Shard, lock *flock.Flock) (*os.File, error) {
	if err := prepareFolder(dir, plan, d); err != nil {
		return nil, err
	}
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fault.New("another process is playing it")
	}
	if err := refuseOverlap(dir, shard); err != nil {
		return nil, err
	}
	return openResults(filepath.Join(dir, shard.resultsFile()))
}

// refuseOverlap looks for a process that plays the folder in another number of shards. Both would
// play some matches, and each would spend its share of the one cap.
func refuseOverlap(dir string, shard Shard) error {
	siblingSuffix := fmt.Sprintf("-of-%d.jsonl.lock", shard.Of)
	if shard == Whole {
		siblingSuffix = lockFileOf(Whole.resultsFile())
	}
	names, _ := fs.Glob(os.DirFS(dir), lockFileOf(resultFiles))
	for _, name := range names {
		if strings.HasSuffix(name, siblingSuffix) {
			continue
		}
		held, err := isLocked(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		if held {
			return fault.New("another process is playing it, in another number of shards")
		}
	}
	return nil
}

func isLocked(path string) (bool, error) {
	lock := flock.New(path)
	free, err := lock.TryRLock()
	return !free, errors.Join(err, lock.Close())
}

// prepareFolder begins a tournament in an empty folder, or checks the one that is there and gives it any further seeds.
func prepareFolder(dir string, plan Plan, d *district.District) error {
	stored, err := ReadPlan(dir)
	if errors.Is(err, fs.ErrNotExist) {
		if !hasOtherFiles(dir) {
			return writePlan(dir, plan, d)
		}
		// Another shard may have just begun it.
		stored, err = ReadPlan(dir)
		if err != nil {
			return fault.New("the folder is not empty; choose another with --out")
		}
	}
	if err != nil {
		return err
	}
	if err := stored.Admits(&plan); err != nil {
		return err
	}
	if err := record.RefuseLinks(dir); err != nil {
		return err
	}
	if stored.Matches >= plan.Matches {
		return nil
	}
	return writePlan(dir, plan, d)
}

// hasOtherFiles passes over hidden files, and those that [writePlan] writes.
func hasOtherFiles(dir string) bool {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, ".") && name != districtFile && name != planFile {
			return true
		}
	}
	return false
}

// writePlan writes the map first, so that a folder with a plan is whole.
func writePlan(dir string, plan Plan, d *district.District) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	if d != nil {
		data, err := d.Encode()
		if err != nil {
			return err
		}
		if err := atomicfile.Write(filepath.Join(dir, districtFile), data); err != nil {
			return err
		}
	}
	data, err := json.MarshalIndent(plan, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, planFile), append(data, '\n'))
}

// openResults opens a file of results to add to.
func openResults(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	if err := mendLastLine(file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// mendLastLine drops what a crash left of a last line, or ends one that is a whole result.
func mendLastLine(file *os.File) error {
	reader := bufio.NewReader(file)
	var wholeLines int64
	line, err := reader.ReadBytes('\n')
	for err == nil {
		wholeLines += int64(len(line))
		line, err = reader.ReadBytes('\n')
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	if _, err := parseResult(line); err != nil {
		// Windows cannot truncate through a file that is open for appending.
		return os.Truncate(file.Name(), wholeLines)
	}
	_, err = file.WriteString("\n")
	return err
}
