// Package rocketbox converts Microsoft's Rocketbox avatars and clips. FBX and
// TGA files go in; models and clips for any human skeleton come out.
package rocketbox

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/fbx"
	"stiny/assets/model"
	"stiny/assets/tga"
	"stiny/engine/fault"
)

// Copyright goes into every converted file.
const Copyright = "© 2020 Microsoft, MIT licence"

// The colours of parts whose textures are missing.
var (
	untexturedBody = mgl32.Vec4{0.42, 0.37, 0.33, 1}
	untexturedHair = mgl32.Vec4{0.12, 0.1, 0.09, 1}
)

// textureFile names a TGA file, and says how to store it.
type textureFile struct {
	name      string
	maxSide   int
	keepAlpha bool
	lossless  bool
}

// Avatar converts an avatar. Open returns the TGA file of a name such as f007_body_color.tga, or fs.ErrNotExist.
// The names of missing colour maps are returned too: without them a model can be looked at, but should not be cast.
func Avatar(file []byte, open func(name string) ([]byte, error)) (avatar *model.Model, missing []string, err error) {
	avatar, err = fbx.Decode(file)
	if err != nil {
		return nil, nil, err
	}
	avatar.Animations = nil
	avatar.Origin.Copyright = Copyright
	FixMaterials(avatar)
	for i := range avatar.Materials {
		material := &avatar.Materials[i]
		isCutOut := material.Alpha == model.Mask
		colors := textureFile{name: material.Name + "_color.tga", maxSide: model.ColorSide, keepAlpha: isCutOut}
		material.ColorMap, err = addTexture(avatar, open, colors)
		if err != nil {
			return nil, nil, err
		}
		if material.ColorMap == nil {
			missing = append(missing, colors.name)
			material.Color = untexturedColor(material.Name)
		}
		if isCutOut {
			continue
		}
		normals := textureFile{name: material.Name + "_normal.tga", maxSide: model.DataSide, lossless: true}
		material.NormalMap, err = addTexture(avatar, open, normals)
		if err != nil {
			return nil, nil, err
		}
	}
	return avatar, missing, nil
}

// addTexture returns nil for a file that does not exist.
func addTexture(avatar *model.Model, open func(name string) ([]byte, error), file textureFile) (*model.Texture, error) {
	data, err := open(file.name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	pixels, err := tga.Decode(data)
	if err != nil {
		return nil, fault.New("%s: %w", file.name, err)
	}
	shrunk := model.Shrink(pixels, file.maxSide, file.keepAlpha)
	image, err := model.EncodeImage(shrunk, file.lossless)
	if err != nil {
		return nil, err
	}
	avatar.Images = append(avatar.Images, image)
	return &model.Texture{Image: len(avatar.Images) - 1, WrapU: model.Repeat, WrapV: model.Repeat}, nil
}

func untexturedColor(materialName string) mgl32.Vec4 {
	if strings.HasSuffix(materialName, "_"+hairPart) {
		return untexturedHair
	}
	return untexturedBody
}

// materialPattern matches a name such as f007_body, and captures the part.
var materialPattern = regexp.MustCompile(`^[fm]\d{3}_([a-z]+)$`)

// The parts, as the names of materials have them.
const (
	headPart = "head"
	hairPart = "opacity"
)

const (
	clothRoughness = 0.85
	skinRoughness  = 0.62
	// Hair with any shine looks like glass.
	hairRoughness = 1
	hairCutoff    = 0.4
)

// FixMaterials gives a Rocketbox avatar's materials sane values, whoever converted it.
// It leaves any other model alone.
func FixMaterials(m *model.Model) {
	isBiped := slices.ContainsFunc(m.Nodes, func(node model.Node) bool { return strings.HasPrefix(node.Name, "Bip01") })
	if !isBiped {
		return
	}
	for i := range m.Materials {
		material := &m.Materials[i]
		match := materialPattern.FindStringSubmatch(material.Name)
		if match != nil {
			fixMaterial(material, match[1])
		}
	}
}

func fixMaterial(material *model.Material, part string) {
	material.Metallic = 0
	material.Color = material.Color.Vec3().Vec4(1)
	switch part {
	case headPart:
		material.Roughness = skinRoughness
	case hairPart:
		material.Roughness = hairRoughness
		material.Alpha = model.Mask
		material.Cutoff = hairCutoff
		material.TwoSided = true
	default:
		material.Roughness = clothRoughness
	}
}
