package elevation

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"stiny/engine/fault"
)

const (
	maxFolderEntries = 500_000
	// maxArchiveSize holds for a zip of many tiles.
	maxArchiveSize = 512 << 20
	// maxPackedHGTSize leaves room for the other files that some publishers pack with a tile.
	maxPackedHGTSize = 2 * maxHGTSize
)

var (
	// ErrNoFiles says that a folder has no heights at all.
	ErrNoFiles = fault.New("it holds no heights: they are files named like N50E014.hgt (plain, .zip or .gz), " +
		"or terrarium tiles named like 13-4424-2777.webp or 13/4424/2777.png")
	// ErrElsewhere says that none of the files touches the place.
	ErrElsewhere = fault.New("the heights are of another place")
)

// Files is the tiles in a folder, at any depth. None is read until it is needed.
type Files struct {
	folder fs.FS
	// outerPath leads to the folder. It may have a part of a tile's name, such as its zoom.
	outerPath string
	tiles     map[tileID]tileFile
}

type tileFile struct {
	path string
	size int64
}

// Open finds the tiles at a path: one tile, a zip of several, or a folder. Its errors do not repeat the path.
func Open(ctx context.Context, fileOrFolder string) (*Files, error) {
	absolute, err := filepath.Abs(fileOrFolder)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(absolute)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fault.New("there is no such file or folder; check the path")
	case err != nil:
		return nil, err
	case info.IsDir():
		return find(ctx, os.DirFS(absolute), filepath.ToSlash(absolute), ".")
	case extension(absolute) == ".zip" && !IsTileFile(info.Name()):
		return openArchive(ctx, absolute, info.Size())
	}
	parent := filepath.Dir(absolute)
	return find(ctx, os.DirFS(parent), filepath.ToSlash(parent), info.Name())
}

// OpenFS finds the tiles in a file system.
func OpenFS(ctx context.Context, folder fs.FS) (*Files, error) { return find(ctx, folder, "", ".") }

func openArchive(ctx context.Context, file string, size int64) (*Files, error) {
	if size > maxArchiveSize {
		return nil, fault.New("it is over %d MiB; unpack it, and name the folder", maxArchiveSize>>20)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	return OpenFS(ctx, archive)
}

func find(ctx context.Context, folder fs.FS, outerPath, root string) (*Files, error) {
	files := &Files{folder: folder, outerPath: outerPath, tiles: map[tileID]tileFile{}}
	entries := 0
	err := fs.WalkDir(folder, root, func(file string, _ fs.DirEntry, err error) error {
		entries++
		switch {
		case entries > maxFolderEntries:
			return fault.New("it has over %d files; name a folder inside it", maxFolderEntries)
		case file == root && err != nil:
			return err
		}
		// A folder inside that cannot be listed is passed over. If a tile was in it, that is named as missing.
		files.add(file)
		return ctx.Err()
	})
	if err != nil {
		return nil, err
	}
	if len(files.tiles) == 0 {
		return nil, ErrNoFiles
	}
	return files, nil
}

// add keeps the larger of two files of one tile, which is the finer or the whole one.
func (f *Files) add(file string) {
	id, isTile := tileNamed(path.Join(f.outerPath, file))
	if !isTile {
		return
	}
	info, err := fs.Stat(f.folder, file)
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	if info.Size() >= f.tiles[id].size {
		f.tiles[id] = tileFile{path: file, size: info.Size()}
	}
}

// tilings puts the finest first, but a zoom that is finer than needed only after the best, as it takes longer.
func (f *Files) tilings() []tiling {
	// An .hgt file has a height every 30 or 90 m, which is between zoom 11 and 10.
	preferred := []tiling{bestZoom, 14, 15, 16, highestZoom, 12, 11, byDegrees, 10, 9, lowestZoom}
	present := map[tiling]bool{}
	for id := range f.tiles {
		present[id.tiling] = true
	}
	return slices.DeleteFunc(preferred, func(t tiling) bool { return !present[t] })
}

func (f *Files) read(_ context.Context, id tileID) (*tile, error) {
	file, found := f.tiles[id]
	if !found {
		return nil, errNoTile
	}
	read, err := f.decode(id, file)
	if err != nil {
		return nil, fault.New("%s: %w", file.path, err)
	}
	return read, nil
}

func (f *Files) decode(id tileID, file tileFile) (*tile, error) {
	if file.size > maxPackedHGTSize {
		return nil, fault.New("it is too large to be a tile of heights")
	}
	data, err := fs.ReadFile(f.folder, file.path)
	if err != nil {
		return nil, err
	}
	if id.tiling == byDegrees {
		return decodeHGT(file.path, id, data)
	}
	return decodeTerrarium(file.path, data)
}

// explainGap names what is missing of the best tiling that the files have any of at the place.
func (f *Files) explainGap(around place) error {
	for _, t := range f.tilings() {
		needed := t.tilesOf(t.span(around))
		missing := slices.DeleteFunc(slices.Clone(needed), func(id tileID) bool { return f.tiles[id].path != "" })
		switch {
		case len(missing) == len(needed):
			continue
		case len(needed) > maxTiles:
			return fault.New("the tiles of zoom %d are too fine for a map of this size; use those of zoom %d", t, bestZoom)
		}
		return fault.New("the map and its scenery reach beyond these heights; add the missing %s, and name the folder that has them all",
			listOf(missing))
	}
	return fault.New("%w, or below zoom %d; the map needs %s, or the terrarium %s", ErrElsewhere, lowestZoom,
		listOf(byDegrees.tilesOf(byDegrees.span(around))), listOf(bestZoom.tilesOf(bestZoom.span(around))))
}

func listOf(ids []tileID) error {
	const mostNamed = 6
	var names []string
	for _, id := range ids[:min(len(ids), mostNamed)] {
		names = append(names, id.String())
	}
	switch {
	case len(ids) == 1:
		return fault.New("tile %s", names[0])
	case len(ids) > mostNamed:
		return fault.New("tiles %s and %d more", strings.Join(names, ", "), len(ids)-mostNamed)
	}
	return fault.New("tiles %s", strings.Join(names, ", "))
}
