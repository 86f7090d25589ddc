package osm

import (
	"bufio"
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

	"github.com/paulmach/osm"
	"github.com/paulmach/osm/osmpbf"
	"github.com/paulmach/osm/osmxml"
)

// Limits of a map file. Compressed XML is measured once unpacked.
const (
	LargestPBF = 32 << 20
	LargestXML = 512 << 20
)

var errTooLarge = fmt.Errorf("it is over the limit of %d MiB for PBF or %d MiB for XML; export a smaller area", LargestPBF>>20, LargestXML>>20)

// Read reads a .pbf file, or an .osm file that may end in .gz or .bz2. Its
// errors do not repeat the path.
func Read(path string) (*Map, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file; check the path")
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder; name the map file inside it")
	case info.Size() == 0:
		return nil, errors.New("the file is empty; download or export it again")
	case info.Size() > LargestXML:
		return nil, errTooLarge
	}
	switch strings.ToLower(filepath.Ext(path)) {
	case ".pbf":
		return readPBF(f, info.Size())
	case ".osm", ".xml":
		return readXML(f)
	case ".bz2":
		return readXML(bzip2.NewReader(f))
	case ".gz":
		unpacked, err := gzip.NewReader(f)
		if err != nil {
			return nil, damaged(err)
		}
		return readXML(unpacked)
	}
	return nil, errors.New("its name does not end in .pbf, .osm, .osm.gz or .osm.bz2; export it in one of those forms")
}

func damaged(cause error) error {
	return fmt.Errorf("the file is cut short or damaged (%w); download or export it again", cause)
}

func readPBF(f *os.File, size int64) (*Map, error) {
	if size > LargestPBF {
		return nil, errTooLarge
	}
	scanner := osmpbf.New(context.Background(), strictEnd{f}, 1)
	defer scanner.Close()
	header, err := scanner.Header()
	if err != nil {
		return nil, damaged(err)
	}
	objects := newObjects()
	if header != nil && header.Bounds != nil {
		objects.add(header.Bounds)
	}
	return objects.scan(scanner)
}

// strictEnd lets a PBF file end only between blocks. The scanner takes an end
// of file anywhere for a clean one, but between blocks it asks for the four
// bytes of a length.
type strictEnd struct {
	io.Reader
}

func (r strictEnd) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err == io.EOF && len(p) != 4 {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}

func readXML(r io.Reader) (*Map, error) {
	limited := &io.LimitedReader{R: r, N: LargestXML}
	m, err := newObjects().scan(osmxml.New(context.Background(), bufio.NewReader(limited)))
	if limited.N == 0 {
		return nil, errTooLarge
	}
	return m, err
}

func (o *objects) scan(scanner osm.Scanner) (*Map, error) {
	for scanner.Scan() {
		o.add(scanner.Object())
	}
	if err := scanner.Err(); err != nil {
		return nil, damaged(err)
	}
	if len(o.ways) == 0 {
		return nil, errors.New("it holds no streets or buildings, so it is cut short or is not an OpenStreetMap export; download or export it again")
	}
	return o.assemble(), nil
}
