// Package export turns a world into a model for other programs. What the shaders
// draw, such as windows and leaves, becomes plain textures.
package export

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/assets/model"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// headroom is how much a texture is darkened, so that it can vary both ways.
const headroom = 0.62

// coat is what decides a triangle's material.
type coat struct {
	surface  render.Surface
	material material.ID
}

// Model returns a world as it looks from a middling distance, in metres with X
// east, Y up and Z south.
func Model(world *render.World) (*model.Model, error) {
	parts := map[coat]*model.Welder{}
	for _, layer := range world.Layers {
		if layer.Range&render.Middling == 0 || layer.Surface == render.Halo || layer.Surface == render.Fence {
			continue
		}
		for _, tile := range layer.Tiles {
			for _, index := range tile.Mesh.Indices {
				c, v := convert(layer.Surface, tile.Mesh.Vertices[index], world)
				if parts[c] == nil {
					parts[c] = &model.Welder{}
				}
				parts[c].Add(v)
			}
		}
	}
	m := &model.Model{}
	for _, c := range slices.SortedFunc(maps.Keys(parts), func(a, b coat) int {
		return cmp.Or(cmp.Compare(a.surface, b.surface), cmp.Compare(a.material, b.material))
	}) {
		part, node := parts[c].Primitive, model.NewNode(string(c.surface), model.None)
		if c.surface == render.Crown {
			part = crossed(part)
		}
		part.Material = len(m.Materials)
		node.Primitives = []model.Primitive{part}
		m.Nodes = append(m.Nodes, node)
		if err := addMaterial(m, c, world); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func convert(surface render.Surface, from mesh.Vertex, world *render.World) (coat, model.Vertex) {
	c, v := coat{surface, material.ID(from.Detail[2])}, model.Vertex{Position: from.Position, Normal: from.Normal, UV: from.UV, Color: model.White}
	for i := range 3 {
		v.Color[i] = min(float32(math.Pow(float64(from.Color[i])/255, 2))/headroom, 1)
	}
	switch {
	case surface == render.Crown:
		// Until it is crossed, a card keeps its picture in a weight.
		v.Weights[0] = float32(from.Detail[0])
		return coat{surface: surface}, v
	case surface == render.Wall && from.Detail[0]%4 != 0:
		v.UV[1] = -v.UV[1]
		return coat{surface: surface}, v
	case surface == render.Ground:
		// Layers lie a little apart, and the earth ends with the world.
		reach := 2 * world.Radius
		if away := v.Position.Sub(world.Centre); away.Len() > reach {
			v.Position = world.Centre.Add(away.Normalize().Mul(reach))
		}
		v.Position[1] = float32(from.Detail[0])*0.01 - 0.17
	}
	across := mgl32.Vec3{1, 0, 0}
	if mgl32.Abs(v.Normal[1]) < 0.99 {
		across = model.Unit(mgl32.Vec3{v.Normal[2], 0, -v.Normal[0]})
	}
	v.UV = mgl32.Vec2{v.Position.Dot(across), -v.Position.Dot(v.Normal.Cross(across))}.Mul(1 / material.Kinds[c.material].Metres)
	return coat{render.Solid, c.material}, v
}

// crossed makes two upright cards and a level one of each card that faces the view.
func crossed(cards model.Primitive) model.Primitive {
	var out model.Welder
	for _, axes := range [][2]mgl32.Vec3{{{1, 0, 0}, mesh.Up}, {{0, 0, 1}, mesh.Up}, {{1, 0, 0}, {0, 0, -1}}} {
		for _, index := range cards.Indices {
			v := cards.Vertices[index]
			out.Add(model.Vertex{
				Position: v.Position.Add(axes[0].Mul(v.UV[0] * v.Normal[0])).Add(axes[1].Mul(v.UV[1] * v.Normal[int(axes[1][1])])), Normal: mesh.Up, Color: v.Color,
				UV: mgl32.Vec2{(v.UV[0]/2 + 0.5 + v.Weights[0]) / builtin.CrownKinds, 0.5 - v.UV[1]/2},
			})
		}
	}
	return out.Primitive
}

func addMaterial(m *model.Model, c coat, world *render.World) (err error) {
	texture := func(img *image.RGBA) *model.Texture {
		file, failure := model.EncodeImage(img, false)
		m.Images, err = append(m.Images, file), cmp.Or(err, failure)
		return &model.Texture{Image: len(m.Images) - 1, WrapU: model.Repeat, WrapV: model.Repeat}
	}
	out := model.Matte(cmp.Or(material.Kinds[c.material].Scan, string(c.surface)), 0.85)
	switch c.surface {
	case render.Crown:
		leaves := image.NewRGBA(world.Crowns.Rect)
		for i := 0; i < len(leaves.Pix); i += 4 {
			shade := uint8(int(world.Crowns.Pix[i+2]) * int(world.Crowns.Pix[i+3]) / 255)
			copy(leaves.Pix[i:], []uint8{shade, shade, shade, world.Crowns.Pix[i+3]})
		}
		out.ColorMap, out.Alpha, out.TwoSided = texture(leaves), model.Mask, true
	case render.Wall:
		out.ColorMap = texture(bay())
	default:
		maps := world.Material(c.material)
		for i := range maps.Color.Pix {
			if maps.Color.Pix[i] = uint8(min(float64(maps.Color.Pix[i])*2*math.Sqrt(headroom), 255)); i%4 == 3 {
				maps.Color.Pix[i] = 255
			}
		}
		out.ColorMap, out.NormalMap = texture(maps.Color), texture(maps.Normal)
	}
	m.Materials = append(m.Materials, out)
	return err
}

// bay is one window and the wall around it.
func bay() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, 128, 128))
	for i, r := range []image.Rectangle{img.Rect, image.Rect(32, 21, 96, 87), image.Rect(37, 26, 62, 82), image.Rect(66, 26, 91, 82)} {
		draw.Draw(img, r, image.NewUniform(color.Gray{[]uint8{200, 255, 50, 50}[i]}), image.Point{}, draw.Src)
	}
	return img
}
