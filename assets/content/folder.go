package content

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/assets/elevation"
	"stiny/assets/osm"
	"stiny/engine/fault"
)

const (
	// maxFileSize holds for any one file that is imported or downloaded.
	maxFileSize      = 80 << 20
	maxFolderEntries = 100_000
)

// folderIndex finds files by their names in any letter case, wherever they lie in a folder.
// It has each file's path under its name in lower case.
type folderIndex map[string]string

func indexFolder(ctx context.Context, dir string) (folderIndex, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder of content; %s", dir, adviceForFile(dir))
	}
	files := folderIndex{}
	entries := 0
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		entries++
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case entries > maxFolderEntries:
			return fault.New("it has over %d files", maxFolderEntries)
		case err != nil:
			return err
		}
		if !entry.IsDir() {
			files[strings.ToLower(entry.Name())] = filepath.Join(dir, path)
		}
		return nil
	})
	// An error about the folder itself would call it ".".
	if pathErr, found := errors.AsType[*fs.PathError](err); found && pathErr.Path == "." {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder %s (%w); name the folder that holds the content", dir, err)
	}
	return files, nil
}

// adviceForFile names the command that takes a file.
func adviceForFile(path string) string {
	switch {
	case elevation.IsTileFile(path):
		return "heights are added with `stiny map heights NAME --elevation FILE`"
	case osm.IsMapFile(path):
		return "a map is installed with `stiny map import FILE`"
	}
	return "name the folder that holds it, or if it is an archive, unpack it first"
}

// names are sorted, and in lower case.
func (f folderIndex) names() []string { return slices.Sorted(maps.Keys(f)) }

// path is empty if there is no such file.
func (f folderIndex) path(name string) string { return f[strings.ToLower(name)] }

func (f folderIndex) has(file pin) bool { return f.path(file.name()) != "" }

// mapPath returns the path of the map whose name has a stem, in any form, or nothing.
func (f folderIndex) mapPath(stem string) string {
	for _, name := range f.names() {
		if strings.HasPrefix(name, stem+".") && osm.IsMapFile(name) {
			return f.path(name)
		}
	}
	return ""
}

// open is an opener.
func (f folderIndex) open(name string) ([]byte, error) {
	path := f.path(name)
	info, err := os.Stat(path)
	if err != nil {
		return nil, fault.New("%s: %w", name, fs.ErrNotExist)
	}
	if info.Size() > maxFileSize || !info.Mode().IsRegular() {
		return nil, fault.New("%s is not a file of at most %d MiB", name, maxFileSize>>20)
	}
	return os.ReadFile(path)
}

// FindMapFS returns the path of the map among files and folders that were dropped: of those that lie least deep, the first by name.
func FindMapFS(dropped fs.FS) (file string, found bool) {
	const maxDepth = 3
	for depth := range maxDepth {
		paths, _ := fs.Glob(dropped, strings.Repeat("*/", depth)+"*")
		for _, candidate := range paths {
			info, err := fs.Stat(dropped, candidate)
			isHidden := strings.Contains("/"+candidate, "/.")
			if err == nil && !info.IsDir() && !isHidden && osm.IsMapFile(candidate) && !elevation.IsTileFile(candidate) {
				return candidate, true
			}
		}
	}
	return "", false
}
