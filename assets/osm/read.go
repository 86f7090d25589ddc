package osm

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/paulmach/orb"

	"stiny/engine/fault"
)

// ErrNothingUsable refuses a file with no streets and no buildings.
var ErrNothingUsable = fault.New("it holds no streets or buildings, so it is cut short or is not an OpenStreetMap export; " +
	"download or export it again")

// What a busy Overpass sends in place of a whole map.
var (
	ErrIncomplete = fault.New("it is incomplete")
	ErrWebPage    = fault.New("it is a web page, not a map, so the server may have been busy; download it again")
)

// What is left of a download that broke off.
var (
	ErrEmpty   = fault.New("it is empty; download it again")
	ErrDamaged = fault.New("it is cut short or damaged")
)

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// IsMapFile reports whether a name is that of a file that Read takes.
func IsMapFile(name string) bool { return maxSizes[extension(name)] > 0 }

// Reading says how a file is read. The zero value reads all of it.
type Reading struct {
	// Within, if set, is the only part that is wanted, which allows a far larger file. The map then has every line and area whose
	// bounds touch it, each in full, and may be empty. Across the antimeridian its longitudes run past ±180.
	Within *orb.Bound
	// OnProgress, if set, is told how much of the work is done, from 0 to 1. It is called by the goroutine that reads.
	OnProgress func(done float64)
}

// Read reads a map file, until ctx ends. Its errors do not repeat the path.
func Read(ctx context.Context, path string, how Reading) (*Map, error) {
	return ReadFS(ctx, os.DirFS(filepath.Dir(path)), filepath.Base(path), how)
}

// ReadFS is Read within a file system.
func ReadFS(ctx context.Context, folder fs.FS, name string, how Reading) (*Map, error) {
	info, err := fs.Stat(folder, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fault.New("there is no such file; check the path")
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fault.New("it is a folder; name the map file inside it")
	case !IsMapFile(name):
		return nil, fault.New("its name does not end in .osm, .pbf, .gz, .bz2, .json or .geojson; " +
			"unpack it if it is an archive, or export it in one of those forms")
	}
	open := func() (io.ReadCloser, error) { return folder.Open(name) }
	return read(ctx, &source{name: name, size: info.Size(), open: open}, how)
}

// Decode is Read for a file's contents. Of its name, only the extension matters.
func Decode(ctx context.Context, name string, data []byte, how Reading) (*Map, error) {
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	return read(ctx, &source{name: name, size: int64(len(data)), open: open}, how)
}

func read(ctx context.Context, file *source, how Reading) (*Map, error) {
	if file.size == 0 {
		return nil, ErrEmpty
	}
	var err error
	file.limits, err = limitsFor(file.name, file.size, how)
	if err != nil {
		return nil, err
	}
	file.onProgress = how.OnProgress

	found := newAssembler(file.limits)
	if how.Within == nil {
		err = gatherAll(ctx, file, found)
	} else {
		err = gatherWithin(ctx, file, found, *how.Within)
	}
	if err != nil {
		return nil, err
	}
	m, err := found.assemble(ctx)
	if err != nil {
		return nil, err
	}
	mayLieElsewhere := how.Within != nil && !found.extent.isEmpty()
	if len(m.Lines)+len(m.Areas) == 0 && !mayLieElsewhere {
		return nil, ErrNothingUsable
	}
	file.report(1)
	return m, nil
}

func gatherAll(ctx context.Context, file *source, found *assembler) error {
	visit := func(e *element) error {
		found.observe(e)
		return found.add(e)
	}
	return file.scan(ctx, pass{visit: visit, share: 0.9})
}

func damaged(cause error) error {
	return fault.New("%w (%w); download it again", ErrDamaged, cause)
}

// checkRemark refuses an answer that Overpass gave up on halfway.
func checkRemark(remark string) error {
	remark = strings.TrimSpace(remark)
	if strings.HasPrefix(remark, "runtime error") {
		return fault.New("%w, for Overpass remarked %.120q; download it again", ErrIncomplete, remark)
	}
	return nil
}
