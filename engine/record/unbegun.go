package record

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"
)

// Begun is false for a folder that a kill left before its protocol, the last of a run's first files.
// One that has lost its protocol since has begun.
func Begun(dir string) bool {
	if _, err := os.Stat(filepath.Join(dir, protocolFile)); !errors.Is(err, fs.ErrNotExist) {
		return true
	}
	info, err := os.Stat(filepath.Join(dir, recordFile))
	return err == nil && info.Size() > 0
}

// firstFiles match all that [Create] writes before the protocol.
var firstFiles = slices.Concat(
	[]string{lockFile, districtFile, eventsFile, recordFile, stateFile, photosDir, diariesDir, diariesDir + "/*.md"},
	temporaryFiles,
)

// holdsNothing is true of an empty folder, and of one that has only the first files of a run that has not begun.
// The lock is the first of those, so it tells them from a user's own files of the same names.
func holdsNothing(dir string) bool {
	if Begun(dir) {
		return false
	}
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		if entry.Type()&fs.ModeSymlink != 0 || !isFirstFile(name) {
			return errTaken
		}
		names = append(names, name)
		return nil
	})
	return err == nil && (len(names) == 0 || slices.Contains(names, lockFile))
}

func isFirstFile(name string) bool {
	return slices.ContainsFunc(firstFiles, func(pattern string) bool {
		// The patterns are well formed.
		matches, _ := path.Match(pattern, name)
		return matches
	})
}

// RemoveUnbegun clears a folder of runs of those that were killed before they began. What it cannot remove stays.
func RemoveUnbegun(folder string) {
	// Another process may have made a younger one, and not have locked it yet.
	const leastAge = time.Minute
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		run := &Run{Dir: filepath.Join(folder, entry.Name()), madeDir: true}
		if !entry.IsDir() || !holdsNothing(run.Dir) {
			continue
		}
		if info, err := entry.Info(); err != nil || time.Since(info.ModTime()) < leastAge {
			continue
		}
		if run.claimFolder() == nil {
			_ = run.Discard()
		}
	}
}
