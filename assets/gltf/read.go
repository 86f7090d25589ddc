package gltf

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"stiny/assets/model"
)

// Limits of a file.
const (
	// LargestFile counts a .gltf together with the files that it names.
	LargestFile = 128 << 20
	// mostObjects bounds the JSON, whose smallest objects grow most when read.
	mostObjects = 400_000
	// mostNumbers bounds what accessors unpack to, since they can be shared.
	mostNumbers = 32 << 20
)

var errFileTooLarge = fmt.Errorf("it is over the limit of %d MiB; export a lighter model", LargestFile>>20)

// Read reads a .glb or a .gltf, and files beside it or below it that it names.
func Read(file string) (*model.Model, error) {
	m, err := read(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the model %s: %w", file, err)
	}
	return m, nil
}

// ReadFS is Read within a file system, all of which the model may name.
func ReadFS(folder fs.FS, name string) (m *model.Model, err error) {
	data, err := readWithin(folder, name, LargestFile)
	if err == nil {
		m, err = Decode(data, folder)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the model %s: %w", name, err)
	}
	return m, nil
}

func read(file string) (*model.Model, error) {
	data, err := readWithin(os.DirFS(filepath.Dir(file)), filepath.Base(file), LargestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("there is no such file; check the path")
	}
	if err != nil {
		return nil, err
	}
	// A root also keeps symbolic links from leading out of the folder.
	folder, err := os.OpenRoot(filepath.Dir(file))
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	return Decode(data, folder.FS())
}

func readWithin(folder fs.FS, name string, room int) ([]byte, error) {
	switch info, err := fs.Stat(folder, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > int64(room):
		return nil, errFileTooLarge
	}
	return fs.ReadFile(folder, name)
}

type reader struct {
	document
	model   *model.Model
	folder  fs.FS
	buffers [][]byte
	// nodeAt maps the file's nodes to the model's.
	nodeAt []int
	// What is left of the limits.
	bytes, numbers, vertices, corners int
}

// Decode reads a file's contents. Other files come from folder, which may be nil.
func Decode(data []byte, folder fs.FS) (*model.Model, error) {
	r := &reader{
		model: &model.Model{}, folder: folder,
		bytes: LargestFile - len(data), numbers: mostNumbers, vertices: model.MostVertices, corners: 6 * model.MostVertices,
	}
	text, bin, err := split(data)
	if err != nil {
		return nil, err
	}
	if r.bytes < 0 || bytes.Count(text, []byte("{")) > mostObjects || bytes.Count(text, []byte(",")) > 10*mostObjects {
		return nil, errFileTooLarge
	}
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &r.document); err != nil {
		return nil, fmt.Errorf("it is cut short or is not glTF (%w); export it again as GLB", err)
	}
	steps := []func() error{r.readHeader, func() error { return r.readBuffers(bin) }, r.readMaterials, r.readNodes, r.readSkins, r.readAnimations, r.model.Check}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.model, nil
}

// split returns the JSON, and the binary chunk of a GLB.
func split(data []byte) (text, bin []byte, err error) {
	if !bytes.HasPrefix(data, []byte(magic)) {
		return data, nil, nil
	}
	errCut := errors.New("the file is cut short; copy or export it again")
	if len(data) < 12 || int64(binary.LittleEndian.Uint32(data[8:])) > int64(len(data)) {
		return nil, nil, errCut
	}
	for rest := data[12:]; len(rest) >= 8 && bin == nil; {
		length, kind := int64(binary.LittleEndian.Uint32(rest)), string(rest[4:8])
		if rest = rest[8:]; length > int64(len(rest)) {
			return nil, nil, errCut
		}
		switch kind {
		case jsonChunk:
			text = rest[:length]
		case binChunk:
			bin = rest[:length]
		}
		rest = rest[length:]
	}
	return text, bin, nil
}

func (r *reader) readHeader() error {
	if !strings.HasPrefix(r.Asset.Version, "2.") {
		return fmt.Errorf("it is glTF %q; export it as glTF 2.0", r.Asset.Version)
	}
	// Quantised attributes need nothing that accessors do not already do.
	if lacking := slices.DeleteFunc(r.ExtensionsRequired, func(name string) bool { return name == "KHR_mesh_quantization" }); len(lacking) > 0 {
		return fmt.Errorf("it requires %s, which this version cannot read; export it without", strings.Join(lacking, " and "))
	}
	r.model.Origin = extrasOf(r.Asset.Extras).Origin
	r.model.Origin.Copyright = r.Asset.Copyright
	return nil
}

func extrasOf(raw json.RawMessage) (e extras) {
	_ = json.Unmarshal(raw, &e)
	return e
}

func (r *reader) readBuffers(bin []byte) error {
	for i, b := range r.Buffers {
		data, err := bin, error(nil)
		if b.URI != "" {
			data, err = r.fetch(b.URI)
		}
		if err != nil || len(data) < b.ByteLength {
			return cmp.Or(err, fmt.Errorf("buffer %d is cut short; copy or export it again", i))
		}
		r.buffers = append(r.buffers, data)
	}
	return nil
}

// fetch reads a data URI, or a file in the model's own folder.
func (r *reader) fetch(uri string) ([]byte, error) {
	if head, encoded, _ := strings.Cut(uri, ","); strings.HasPrefix(head, "data:") {
		data, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil {
			return nil, fmt.Errorf("its embedded data is damaged (%w)", err)
		}
		return data, nil
	}
	name, err := url.PathUnescape(uri)
	if err != nil {
		name = uri
	}
	if name = path.Clean(strings.ReplaceAll(name, `\`, "/")); !fs.ValidPath(name) || strings.Contains(name, ":") || r.folder == nil {
		return nil, fmt.Errorf("it refers to %.80q, outside its own folder; export it as one GLB", uri)
	}
	data, err := readWithin(r.folder, name, r.bytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("it needs the file %.80q beside it; add that, or export it as one GLB", name)
	}
	r.bytes -= len(data)
	return data, err
}

// at returns an element that the file refers to by index.
func at[T any](list []T, index int, what string) (T, error) {
	if index < 0 || index >= len(list) {
		return *new(T), fmt.Errorf("it refers to %s %d, which it does not have", what, index)
	}
	return list[index], nil
}

// ReadOrigin reads only what this program noted in a GLB that it wrote.
func ReadOrigin(file string) (model.Origin, error) {
	const headers = 20
	f, err := os.Open(file)
	if err != nil {
		return model.Origin{}, err
	}
	defer f.Close()
	var header struct{ Magic, Version, Length uint32 }
	info, err := f.Stat()
	if err = cmp.Or(err, binary.Read(f, binary.LittleEndian, &header)); err != nil || info.Size() != int64(header.Length) {
		return model.Origin{}, cmp.Or(err, fmt.Errorf("%s is not a whole .glb file", file))
	}
	var head struct{ Asset asset }
	err = json.NewDecoder(io.NewSectionReader(f, headers, LargestFile)).Decode(&head)
	return extrasOf(head.Asset.Extras).Origin, err
}
