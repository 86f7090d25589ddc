package arena

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"stiny/engine/atomicfile"
	"stiny/engine/district"
	"stiny/engine/record"
)

// Open starts a tournament in a folder, or goes on with the one there if it is the same. Shards
// may share a folder, but only one process plays each.
func Open(dir string, plan Plan, d *district.District, shard Shard) (*Book, error) {
	name := "results.jsonl"
	if shard != Whole {
		name = fmt.Sprintf("results-%d-of-%d.jsonl", shard.Index, shard.Of)
	}
	lock, path := flock.New(filepath.Join(dir, "."+name+".lock")), filepath.Join(dir, name)
	err := begin(dir, plan, d)
	if err == nil {
		if locked, lockErr := lock.TryLock(); !locked {
			err = cmp.Or(lockErr, errors.New("another process is playing it"))
		}
	}
	if err == nil {
		err = refuseOverlap(dir, shard)
	}
	var file *os.File
	if err == nil {
		file, err = openMended(path)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot play a tournament in %s: %w", dir, err), lock.Close())
	}
	b, err := Read(dir)
	if err != nil {
		return nil, errors.Join(err, file.Close(), lock.Close())
	}
	b.Plan, b.lock, b.own, b.files = plan, lock, len(b.files), append(b.files, file)
	return b, nil
}

// refuseOverlap looks for a process that shares the folder out otherwise. Both would play some
// matches, and each would spend its share of the one cap.
func refuseOverlap(dir string, shard Shard) error {
	own := fmt.Sprintf("-of-%d.jsonl.lock", shard.Of)
	if shard == Whole {
		own = ".results.jsonl.lock"
	}
	names, _ := fs.Glob(os.DirFS(dir), "."+resultFiles+".lock")
	for _, name := range names {
		if strings.HasSuffix(name, own) {
			continue
		}
		other := flock.New(filepath.Join(dir, name))
		free, err := other.TryRLock()
		if err = cmp.Or(err, other.Close()); err != nil || !free {
			return cmp.Or(err, errors.New("another process is playing it, in another number of shards"))
		}
	}
	return nil
}

// begin writes the plan last, so that a folder with one is whole.
func begin(dir string, plan Plan, d *district.District) error {
	stored, err := ReadPlan(dir)
	entries, _ := os.ReadDir(dir)
	switch {
	case err == nil && stored.Admits(&plan) != nil:
		return stored.Admits(&plan)
	case err == nil && record.RefuseLinks(dir) != nil:
		return record.RefuseLinks(dir)
	case err == nil && stored.Matches >= plan.Matches:
		return nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case err != nil && slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return e.Name()[0] != '.' && e.Name() != districtFile && e.Name() != planFile
	}):
		// Another shard may have just begun it.
		if _, again := ReadPlan(dir); again == nil {
			return begin(dir, plan, d)
		}
		return errors.New("the folder is not empty; choose another with --out")
	}
	if err = os.MkdirAll(dir, 0o755); err == nil && d != nil {
		data, encodeErr := d.Encode()
		err = cmp.Or(encodeErr, atomicfile.Write(filepath.Join(dir, districtFile), data))
	}
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(plan, "", "  ")
	return cmp.Or(err, atomicfile.Write(filepath.Join(dir, planFile), append(data, '\n')))
}

// openMended drops what a crash left of a last line, or ends a whole one.
func openMended(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	var whole int64
	var raw []byte
	for reader := bufio.NewReader(file); err == nil; {
		whole += int64(len(raw))
		raw, err = reader.ReadBytes('\n')
	}
	if _, torn := parseResult(raw); errors.Is(err, io.EOF) && torn == nil {
		_, err = file.WriteString("\n")
	} else if errors.Is(err, io.EOF) {
		err = os.Truncate(path, whole)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
