package osm

import (
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Limits of a map file. LargestText holds for XML and JSON, once unpacked too.
const (
	LargestText = 128 << 20
	LargestPBF  = 32 << 20
	largestGzip = 16 << 20
	largestBzip = 8 << 20
)

var errTooLarge = fmt.Errorf("it is over the limit of %d MiB for PBF, %d for .gz, %d for .bz2, or %d for XML and JSON once unpacked; export a smaller area",
	LargestPBF>>20, largestGzip>>20, largestBzip>>20, LargestText>>20)

// What a busy Overpass sends in place of a whole map.
var (
	ErrIncomplete = errors.New("it is incomplete")
	ErrWebPage    = errors.New("it is a web page, not a map, so the server may have been busy; download it again")
)

var limits = map[string]int64{
	".pbf": LargestPBF, ".gz": largestGzip, ".bz2": largestBzip, ".osm": LargestText, ".xml": LargestText, ".json": LargestText, ".geojson": LargestText,
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// IsMapFile reports whether a name is that of a file that Read takes.
func IsMapFile(name string) bool { return limits[extension(name)] > 0 }

// Read reads a map file. Its errors do not repeat the path.
func Read(path string) (*Map, error) {
	return ReadFS(os.DirFS(filepath.Dir(path)), filepath.Base(path))
}

// ReadFS is Read within a file system.
func ReadFS(folder fs.FS, name string) (*Map, error) {
	switch info, err := fs.Stat(folder, name); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such file; check the path")
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a folder; name the map file inside it")
	case !IsMapFile(name):
		return nil, errors.New("its name does not end in .osm, .pbf, .gz, .bz2, .json or .geojson; export it in one of those forms")
	case info.Size() > limits[extension(name)]:
		return nil, errTooLarge
	}
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	return Decode(name, data)
}

// Decode reads a file's contents.
func Decode(name string, data []byte) (m *Map, err error) {
	if data, err = unpack(name, data); err != nil {
		return nil, err
	}
	switch text := bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff"))); {
	case len(text) == 0:
		return nil, errors.New("the file is empty; download or export it again")
	case extension(name) == ".pbf":
		m, err = readPBF(data)
	case text[0] == '<':
		m, err = readXML(text)
	case text[0] == '{':
		m, err = readJSON(text)
	default:
		return nil, errors.New("it is not XML or JSON in UTF-8; download or export it again")
	}
	if err != nil {
		return nil, err
	}
	if len(m.Lines)+len(m.Areas) == 0 {
		return nil, errors.New("it holds no streets or buildings, so it is cut short or is not an OpenStreetMap export; download or export it again")
	}
	m.sort()
	return m, nil
}

func unpack(name string, data []byte) (unpacked []byte, err error) {
	var r io.Reader
	switch extension(name) {
	case ".bz2":
		r = bzip2.NewReader(bytes.NewReader(data))
	case ".gz":
		r, err = gzip.NewReader(bytes.NewReader(data))
	default:
		return data, nil
	}
	if err == nil {
		unpacked, err = io.ReadAll(io.LimitReader(r, LargestText+1))
	}
	switch {
	case err != nil && len(data) > 0:
		return nil, damaged(err)
	case len(unpacked) > LargestText:
		return nil, errTooLarge
	}
	return unpacked, nil
}

func damaged(cause error) error {
	return fmt.Errorf("the file is cut short or damaged (%w); download or export it again", cause)
}

// checkRemark refuses an answer that Overpass gave up on halfway.
func checkRemark(remark string) error {
	if remark = strings.TrimSpace(remark); strings.HasPrefix(remark, "runtime error") {
		return fmt.Errorf("%w, for Overpass remarked %.120q; download it again", ErrIncomplete, remark)
	}
	return nil
}
