package export

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"stiny/assets/material"
	"stiny/assets/model"
	"stiny/scene/render"
)

// headroom is how much a texture is darkened, and its vertices brightened. A glTF texture can only darken a colour, and a material
// varies it both ways.
const headroom = 0.62

func addMaterial(m *model.Model, key partKey, world *render.World) error {
	const roughness, waterRoughness = 0.85, 0.1
	name := cmp.Or(material.Kinds[key.material].Scan, string(key.surface))
	if key.surface == render.Water {
		m.Materials = append(m.Materials, model.Matte(name, waterRoughness))
		return nil
	}
	result := model.Matte(name, roughness)
	var colors, normals *image.RGBA
	switch key.surface {
	case render.Crown:
		colors = leavesTexture(world.Foliage().Crowns)
		result.Alpha = model.Mask
		result.TwoSided = true
	case render.Wall:
		colors = windowTexture()
	default:
		maps := world.Material(key.material)
		colors, normals = colorMapOf(maps.Color), maps.Normal
	}

	var err error
	if result.ColorMap, err = addTexture(m, colors); err != nil {
		return err
	}
	if normals != nil {
		if result.NormalMap, err = addTexture(m, normals); err != nil {
			return err
		}
	}
	m.Materials = append(m.Materials, result)
	return nil
}

func addTexture(m *model.Model, img *image.RGBA) (*model.Texture, error) {
	file, err := model.EncodeImage(img, false)
	if err != nil {
		return nil, err
	}
	m.Images = append(m.Images, file)
	return &model.Texture{Image: len(m.Images) - 1, WrapU: model.Repeat, WrapV: model.Repeat}, nil
}

// colorMapOf turns the factors and roughness of [material.Maps.Color] into opaque colours.
func colorMapOf(factors *image.RGBA) *image.RGBA {
	img := &image.RGBA{Pix: slices.Clone(factors.Pix), Stride: factors.Stride, Rect: factors.Rect}
	for pixel := range slices.Chunk(img.Pix, 4) {
		for channel := range 3 {
			pixel[channel] = uint8(min(float64(pixel[channel])*2*math.Sqrt(headroom), 255))
		}
		pixel[3] = 255
	}
	return img
}

// leavesTexture is grey, for a tree's own colour to tint. Each leaf is as bright as it is open to the sky.
func leavesTexture(crowns *image.NRGBA) *image.RGBA {
	leaves := image.NewRGBA(crowns.Rect)
	for i := 0; i < len(leaves.Pix); i += 4 {
		openness := 255 * math.Sqrt(float64(crowns.Pix[i+2])/255)
		coverage := crowns.Pix[i+3]
		grey := uint8(int(openness) * int(coverage) / 255)
		copy(leaves.Pix[i:], []uint8{grey, grey, grey, coverage})
	}
	return leaves
}

// windowTexture is one bay of one storey: a window, and the wall around it.
func windowTexture() *image.RGBA {
	const wall, frame, pane = 200, 255, 50
	img := image.NewRGBA(image.Rect(0, 0, 128, 128))
	fill := func(area image.Rectangle, grey uint8) {
		draw.Draw(img, area, image.NewUniform(color.Gray{Y: grey}), image.Point{}, draw.Src)
	}
	fill(img.Rect, wall)
	fill(image.Rect(32, 21, 96, 87), frame)
	fill(image.Rect(37, 26, 62, 82), pane)
	fill(image.Rect(66, 26, 91, 82), pane)
	return img
}
