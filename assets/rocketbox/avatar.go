// Package rocketbox converts Microsoft's Rocketbox avatars and clips. FBX and
// TGA files go in; models and clips for any human skeleton come out.
package rocketbox

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"stiny/assets/fbx"
	"stiny/assets/model"
	"stiny/assets/tga"
)

// Copyright goes into every converted file.
const Copyright = "© 2020 Microsoft, MIT licence"

// Avatar converts an avatar. Texture returns the TGA file of a name such as
// f007_body_color.tga. The names of colour maps that it does not have are
// returned too: without them a model can be looked at, but should not be cast.
func Avatar(file []byte, texture func(name string) ([]byte, error)) (m *model.Model, missing []string, err error) {
	if m, err = fbx.Decode(file); err != nil {
		return nil, nil, err
	}
	m.Animations, m.Origin.Copyright = nil, Copyright
	Mend(m)
	for i := range m.Materials {
		material := &m.Materials[i]
		name := material.Name + "_color.tga"
		if material.ColorMap, err = addTexture(m, texture, name, material.Alpha == model.Mask); err != nil {
			return nil, nil, err
		}
		if material.ColorMap == nil {
			missing, material.Color = append(missing, name), clay(material.Name)
		}
		if material.Alpha != model.Mask {
			if material.NormalMap, err = addTexture(m, texture, material.Name+"_normal.tga", false); err != nil {
				return nil, nil, err
			}
		}
	}
	return m, missing, nil
}

// addTexture returns nil for a file that does not exist.
func addTexture(m *model.Model, texture func(string) ([]byte, error), name string, alpha bool) (*model.Texture, error) {
	file, err := texture(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	pixels, err := tga.Decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	normal, side := strings.HasSuffix(name, "_normal.tga"), model.ColorSide
	if normal {
		side = model.DataSide
	}
	img, err := model.EncodeImage(model.Shrink(pixels, side, alpha), normal)
	m.Images = append(m.Images, img)
	return &model.Texture{Image: len(m.Images) - 1, WrapU: model.Repeat, WrapV: model.Repeat}, err
}

// clay is the colour of a part that has no texture.
func clay(material string) [4]float32 {
	if strings.HasSuffix(material, "_opacity") {
		return [4]float32{0.12, 0.1, 0.09, 1}
	}
	return [4]float32{0.42, 0.37, 0.33, 1}
}

var materialName = regexp.MustCompile(`^[fm]\d{3}_([a-z]+)$`)

// Mend gives a Rocketbox avatar's materials sane values, whoever converted it.
// It leaves any other model alone.
func Mend(m *model.Model) {
	if !slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return strings.HasPrefix(n.Name, "Bip01") }) {
		return
	}
	for i := range m.Materials {
		material := &m.Materials[i]
		part := materialName.FindStringSubmatch(material.Name)
		if part == nil {
			continue
		}
		material.Metallic, material.Roughness, material.Color[3] = 0, 0.85, 1
		switch part[1] {
		case "head":
			material.Roughness = 0.62
		case "opacity":
			// Hair with any shine looks like glass.
			material.Roughness, material.Alpha, material.Cutoff, material.TwoSided = 1, model.Mask, 0.4, true
		}
	}
}
