// Package outfolder writes a set of files into a folder that a user has named. The set replaces the one that was last written there.
// No other file is touched, and nor is one of that set which has been changed since.
package outfolder

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"stiny/engine/atomicfile"
	"stiny/engine/textfile"
)

const listFormat = 1

// Folder is a place for one kind of set.
type Folder struct {
	Dir string
	// Kind names the hidden list of what was written, so that sets of two kinds can share a folder.
	Kind string
}

// File has a name with no folder in it.
type File struct {
	Name string
	Data []byte
}

// list is what is kept in the folder.
type list struct {
	Format int     `json:"format"`
	Files  []entry `json:"files"`
}

type entry struct {
	Name string `json:"name"`
	Hash string `json:"sha256"`
}

func entryOf(file File) entry {
	return entry{Name: file.Name, Hash: fmt.Sprintf("%x", sha256.Sum256(file.Data))}
}

// Check makes the folder, and fails if writing files of some names would destroy anything. It lets slow work be refused before it begins.
func (f Folder) Check(names ...string) error {
	const permissions = 0o755
	if err := os.MkdirAll(f.Dir, permissions); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", f.Dir, err)
	}
	written, err := f.readList()
	if err != nil {
		return err
	}
	for _, name := range names {
		_, err := os.Lstat(f.path(name))
		if !errors.Is(err, fs.ErrNotExist) && !f.isAsWritten(name, written) {
			return fmt.Errorf("%s is in the way: stiny did not write it, or it has been changed since; move it, or choose another folder",
				f.path(name))
		}
	}
	return nil
}

// Write stores the files, each whole or not at all, and removes what is left of the last set.
func (f Folder) Write(files []File) error {
	var names []string
	var entries []entry
	for _, file := range files {
		names = append(names, file.Name)
		entries = append(entries, entryOf(file))
	}
	if err := f.Check(names...); err != nil {
		return err
	}
	earlier, err := f.readList()
	if err != nil {
		return err
	}
	// Both sets are listed meanwhile, so that a write which is cut short can be repeated.
	if err := f.writeList(slices.Concat(earlier, entries)); err != nil {
		return err
	}
	for _, file := range files {
		if err := f.store(file); err != nil {
			return err
		}
	}
	for _, old := range earlier {
		if slices.Contains(names, old.Name) || !f.isAsWritten(old.Name, earlier) {
			continue
		}
		if err := os.Remove(f.path(old.Name)); err != nil {
			return err
		}
	}
	return f.writeList(entries)
}

func (f Folder) path(name string) string { return filepath.Join(f.Dir, name) }

func (f Folder) listName() string { return ".stiny-" + f.Kind + ".json" }

// isAsWritten is false of a name that leads out of the folder, since the list may come from a stranger.
func (f Folder) isAsWritten(name string, written []entry) bool {
	if name != filepath.Base(name) {
		return false
	}
	if info, err := os.Lstat(f.path(name)); err != nil || !info.Mode().IsRegular() {
		return false
	}
	data, err := os.ReadFile(f.path(name))
	return err == nil && slices.Contains(written, entryOf(File{Name: name, Data: data}))
}

func (f Folder) readList() ([]entry, error) {
	data, err := os.ReadFile(f.path(f.listName()))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var stored list
	if json.Unmarshal(textfile.Decode(data), &stored) != nil || stored.Format != listFormat {
		return nil, fmt.Errorf("%s is damaged or from a newer version; remove it, or choose another folder", f.path(f.listName()))
	}
	return stored.Files, nil
}

func (f Folder) writeList(entries []entry) error {
	data, err := json.Marshal(list{Format: listFormat, Files: entries})
	if err != nil {
		return err
	}
	return f.store(File{Name: f.listName(), Data: data})
}

func (f Folder) store(file File) error {
	if err := atomicfile.Write(f.path(file.Name), file.Data); err != nil {
		return fmt.Errorf("cannot write %s: %w", f.path(file.Name), err)
	}
	return nil
}
