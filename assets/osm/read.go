package osm

import (
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/paulmach/orb"
)

// Limits of a map file. MaxTextSize holds for XML and JSON, once unpacked too.
const (
	MaxTextSize = 128 << 20
	MaxPBFSize  = 32 << 20
	maxGzipSize = 16 << 20
	maxBzipSize = 8 << 20
)

var (
	errTooLarge = fmt.Errorf("it is over the limit of %d MiB for PBF, %d for .gz, %d for .bz2, or %d for XML and JSON once unpacked; "+
		"export a smaller area", MaxPBFSize>>20, maxGzipSize>>20, maxBzipSize>>20, MaxTextSize>>20)
	errNothingUsable = errors.New("it holds no streets or buildings, so it is cut short or is not an OpenStreetMap export; " +
		"download or export it again")
)

// What a busy Overpass sends in place of a whole map.
var (
	ErrIncomplete = errors.New("it is incomplete")
	ErrWebPage    = errors.New("it is a web page, not a map, so the server may have been busy; download it again")
)

// maxSizes has every extension that can be read.
var maxSizes = map[string]int64{
	".pbf":     MaxPBFSize,
	".gz":      maxGzipSize,
	".bz2":     maxBzipSize,
	".osm":     MaxTextSize,
	".xml":     MaxTextSize,
	".json":    MaxTextSize,
	".geojson": MaxTextSize,
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// IsMapFile reports whether a name is that of a file that Read takes.
func IsMapFile(name string) bool { return maxSizes[extension(name)] > 0 }

// Reading says how a file is read. The zero value reads all of it.
type Reading struct {
	// Within, if set, is the only part that is wanted.
	Within *orb.Bound
	// OnProgress, if set, is told how much of the work is done, from 0 to 1.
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
		return nil, errors.New("there is no such file; check the path")
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a folder; name the map file inside it")
	case !IsMapFile(name):
		return nil, errors.New("its name does not end in .osm, .pbf, .gz, .bz2, .json or .geojson; export it in one of those forms")
	case info.Size() > maxSizes[extension(name)]:
		return nil, errTooLarge
	}
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	return Decode(name, data)
}

// Decode reads a file's contents. Of its name, only the extension matters.
func Decode(name string, data []byte) (*Map, error) {
	data, err := unpack(name, data)
	if err != nil {
		return nil, err
	}
	m, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	if len(m.Lines)+len(m.Areas) == 0 {
		return nil, errNothingUsable
	}
	m.sort()
	return m, nil
}

// parse tells XML from JSON by their first character, since a compressed file's name does not say.
func parse(name string, data []byte) (*Map, error) {
	text := bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
	switch {
	case len(text) == 0:
		return nil, errors.New("the file is empty; download or export it again")
	case extension(name) == ".pbf":
		return readPBF(data)
	case text[0] == '<':
		return readXML(text)
	case text[0] == '{':
		return readJSON(text)
	default:
		return nil, errors.New("it is not XML or JSON in UTF-8; download or export it again")
	}
}

// unpack returns a file that is empty or not compressed as it is.
func unpack(name string, data []byte) ([]byte, error) {
	if len(data) == 0 {
		return data, nil
	}
	switch extension(name) {
	case ".bz2":
		return readUnpacked(bzip2.NewReader(bytes.NewReader(data)))
	case ".gz":
		unpacker, err := gzip.NewReader(bytes.NewReader(data))
		if err != nil {
			return nil, damaged(err)
		}
		return readUnpacked(unpacker)
	default:
		return data, nil
	}
}

func readUnpacked(unpacker io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(unpacker, MaxTextSize+1))
	if err != nil {
		return nil, damaged(err)
	}
	if len(text) > MaxTextSize {
		return nil, errTooLarge
	}
	return text, nil
}

func damaged(cause error) error {
	return fmt.Errorf("the file is cut short or damaged (%w); download or export it again", cause)
}

// checkRemark refuses an answer that Overpass gave up on halfway.
func checkRemark(remark string) error {
	remark = strings.TrimSpace(remark)
	if strings.HasPrefix(remark, "runtime error") {
		return fmt.Errorf("%w, for Overpass remarked %.120q; download it again", ErrIncomplete, remark)
	}
	return nil
}
