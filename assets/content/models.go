package content

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"stiny/assets/gltf"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/rocketbox"
	"stiny/engine/fault"
)

// untexturedKind is the origin of an avatar that was converted without its textures. Every other kind is a Tier.
const untexturedKind = "untextured"

// IsModelFile reports whether a name is that of a glTF file. A VRM is one.
func IsModelFile(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".glb" || extension == ".gltf" || extension == ".vrm"
}

// ReadModel reads any model, for looking at.
func ReadModel(path string) (*model.Model, error) {
	m, err := gltf.Read(path)
	if err != nil {
		return nil, err
	}
	return prepareModel(m)
}

// ReadModelFS is ReadModel within a file system.
func ReadModelFS(folder fs.FS, name string) (*model.Model, error) {
	m, err := gltf.ReadFS(folder, name)
	if err != nil {
		return nil, err
	}
	return prepareModel(m)
}

func prepareModel(m *model.Model) (*model.Model, error) {
	if m.Origin.Format > Format {
		return nil, fault.New("the model has content format %d, and this version reads format %d; update stiny", m.Origin.Format, Format)
	}
	rocketbox.FixMaterials(m)
	return m, nil
}

// Warnings says, of a model that was read from a path, what does not look as its file has it.
func Warnings(path string, m *model.Model) []string {
	var warnings []string
	for _, warning := range m.Warnings {
		warnings = append(warnings, fmt.Sprintf("%s: %s", filepath.Base(path), warning))
	}
	return warnings
}

// ReadCastableModel reads a model that can play a character.
func ReadCastableModel(path string) (*model.Model, error) {
	m, err := ReadModel(path)
	if err != nil {
		return nil, err
	}
	if err := CheckCastable(m); err != nil {
		return nil, fault.New("%s cannot play a character: %w", path, err)
	}
	return m, nil
}

// CheckCastable says why a model cannot play a character, if it cannot.
func CheckCastable(m *model.Model) error {
	if m.Origin.Kind == untexturedKind {
		return fault.New("it lacks its textures; import it again with them")
	}
	_, err := humanoid.NewRig(m)
	return err
}

func storeModel(path string, m *model.Model) error {
	stored := *m
	if isFromSource := m.Origin.Format == 0; isFromSource {
		stored.Origin.Conversion = conversion
	}
	stored.Origin.Format = Format
	data, err := gltf.Encode(&stored)
	if err != nil {
		return err
	}
	return Store(path, data)
}

// isWholeModel is quick, since it reads only a GLB's header and JSON.
func isWholeModel(path string) bool {
	_, err := gltf.ReadOrigin(path)
	return err == nil
}

func isTexturedModel(path string) bool {
	origin, err := gltf.ReadOrigin(path)
	return err == nil && origin.Kind != untexturedKind
}
