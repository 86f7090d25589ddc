package gltf

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stiny/assets/model"
	"stiny/engine/fault"
)

// Limits of a file.
const (
	// MaxFileSize counts a .gltf together with the files that it names.
	MaxFileSize = 128 << 20
	// maxJSONObjects and maxJSONValues bound the JSON, whose smallest parts grow most when read.
	maxJSONObjects = 400_000
	maxJSONValues  = 10 * maxJSONObjects
	// maxNumbers bounds what accessors unpack to, since they can be shared.
	maxNumbers = 32 << 20
	// maxCorners is shared by triangles and animation keys, which count for three corners each.
	maxCorners = 6 * model.MaxVertices
)

var errFileTooLarge = fault.New("it is over the limit of %d MiB; export a lighter model", MaxFileSize>>20)

// Read reads a .glb, a .vrm or a .gltf, and files beside it or below it that it names.
func Read(path string) (*model.Model, error) {
	m, err := readFromDisk(path)
	if err != nil {
		return nil, fault.New("cannot read the model %s: %w", path, err)
	}
	return m, nil
}

// ReadFS is Read within a file system, all of which the model may name.
func ReadFS(folder fs.FS, name string) (*model.Model, error) {
	m, err := readFromFS(folder, name)
	if err != nil {
		return nil, fault.New("cannot read the model %s: %w", name, err)
	}
	return m, nil
}

func readFromFS(folder fs.FS, name string) (*model.Model, error) {
	data, err := readLimited(folder, name, MaxFileSize)
	if err != nil {
		return nil, err
	}
	return Decode(data, folder)
}

func readFromDisk(path string) (*model.Model, error) {
	dir := filepath.Dir(path)
	data, err := readLimited(os.DirFS(dir), filepath.Base(path), MaxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault.New("there is no such file; check the path")
	}
	if err != nil {
		return nil, err
	}
	// A root also keeps symbolic links from leading out of the folder.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return Decode(data, root.FS())
}

func readLimited(folder fs.FS, name string, maxSize int) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fault.New("it is not a file")
	case info.Size() > int64(maxSize):
		return nil, errFileTooLarge
	}
	return fs.ReadFile(folder, name)
}

// reader turns a document into a model.
type reader struct {
	document
	model *model.Model
	// binChunk is the buffer that a GLB holds itself, and folder has any other files.
	binChunk      []byte
	folder        fs.FS
	buffers       [][]byte
	unpackedViews map[int][]byte
	// mappings has one for each of the model's materials.
	mappings []mapping
	// modelNodes and modelImages map the file's indexes to the model's.
	modelNodes  []int
	modelImages map[int]int

	bytesLeft                              int
	numbersLeft, verticesLeft, cornersLeft model.Allowance
	morphNumbersLeft, movesLeft            model.Allowance

	// vrmBones has the part of a human that each node is, by the file's index.
	vrmBones                         map[int]string
	vrm0                             vrm0
	vrm1                             vrm1
	meshExpressions, nodeExpressions map[int][]expression
}

// Decode reads a file's contents. Other files come from folder, which may be nil.
func Decode(data []byte, folder fs.FS) (*model.Model, error) {
	text, bin, err := splitGLB(data)
	if err != nil {
		return nil, err
	}
	objects := bytes.Count(text, []byte("{"))
	values := bytes.Count(text, []byte(","))
	if len(data) > MaxFileSize || objects > maxJSONObjects || values > maxJSONValues {
		return nil, errFileTooLarge
	}
	r := &reader{
		model:            &model.Model{},
		binChunk:         bin,
		folder:           folder,
		modelImages:      map[int]int{},
		unpackedViews:    map[int][]byte{},
		bytesLeft:        MaxFileSize - len(data),
		numbersLeft:      maxNumbers,
		verticesLeft:     model.MaxVertices,
		cornersLeft:      maxCorners,
		morphNumbersLeft: maxMorphNumbers,
		movesLeft:        maxMoves,
	}
	text = bytes.TrimPrefix(text, []byte("\ufeff"))
	if err := json.Unmarshal(text, &r.document); err != nil {
		return nil, fault.New("it is cut short or is not glTF (%w); export it again as GLB", err)
	}
	steps := []func() error{
		r.readAsset, r.checkExtensions, r.readVRM, r.readBuffers,
		r.readMaterials, r.readNodes, r.readSkins, r.readAnimations, r.model.Check,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.model, nil
}

// readAsset refuses a file of another version, and notes where the file came from.
func (r *reader) readAsset() error {
	if !strings.HasPrefix(r.Asset.Version, "2.") {
		return fault.New("it is glTF %q; export it as glTF 2.0", r.Asset.Version)
	}
	r.model.Origin = decodeExtras(r.Asset.Extras).Origin
	r.model.Origin.Copyright = r.Asset.Copyright
	return nil
}

func (r *reader) warn(warning string) {
	if !slices.Contains(r.model.Warnings, warning) {
		r.model.Warnings = append(r.model.Warnings, warning)
	}
}

// lookUp returns an element that the file refers to by index. The noun is for the error.
func lookUp[T any](list []T, index int, noun string) (T, error) {
	if index < 0 || index >= len(list) {
		var none T
		return none, fmt.Errorf("it refers to %s %d, which it does not have", noun, index)
	}
	return list[index], nil
}
