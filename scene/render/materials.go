package render

import (
	"image"
	"runtime"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/draw"
	"golang.org/x/sync/errgroup"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/assets/model"
	"stiny/scene/gl"
)

// materials is two texture arrays, with a layer for each material that a world uses.
type materials struct {
	colors, normals gl.Texture
	// table is the array of that name in view.glsl.
	table      [material.Count]mgl32.Vec4
	anisotropy int
}

func (w *World) materialsUsed() []material.ID {
	// What moves is not in the world, and is always smooth.
	used := [material.Count]bool{material.Smooth: true}
	for _, l := range w.Layers {
		for _, t := range l.Tiles {
			for i := range t.Mesh.Vertices {
				used[MaterialOf(t.Mesh.Vertices[i].Detail)] = true
			}
		}
	}
	for _, m := range w.models() {
		for i := range m.Forms {
			for _, v := range slices.Concat(m.Forms[i].Solid.Vertices, m.Forms[i].Wood.Vertices) {
				used[MaterialOf(v.Detail)] = true
			}
		}
	}
	var ids []material.ID
	for id := range material.Count {
		if used[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

func (m *materials) load(r *Renderer, world *World, ids []material.ID) error {
	largestColorSide, normalSide := 1024, 512
	if r.saveMemory {
		largestColorSide /= 2
		normalSide /= 2
	}
	maps := readMaterials(world, ids, largestColorSide, normalSide)
	// The layers of an array all have one size, so they take that of the largest.
	colorSide := builtin.MaterialSide
	for layer, id := range ids {
		colorSide = max(colorSide, maps[layer].Color.Rect.Dx())
		repeatsPerMetre := 1 / material.Kinds[id].Metres
		m.table[id] = mgl32.Vec4{repeatsPerMetre, float32(layer), 0, 0}
	}
	return r.run(func() {
		m.colors = gl.NewTextureArray(colorSide, len(ids), gl.Bytes)
		m.normals = gl.NewTextureArray(normalSide, len(ids), gl.TwoBytes)
		for layer := range maps {
			m.colors.SetLayer(layer, withMipmaps(resized(maps[layer].Color, colorSide)))
			m.normals.SetLayer(layer, withMipmaps(maps[layer].Normal))
			maps[layer] = material.Maps{}
		}
	})
}

func withMipmaps(img *image.RGBA) []*image.RGBA {
	levels := []*image.RGBA{img}
	for img.Rect.Dx() > 1 {
		img = model.Halve(img)
		levels = append(levels, img)
	}
	return levels
}

// readMaterials reads several at once, and shrinks each as it comes, so that few are held at their full size.
func readMaterials(world *World, ids []material.ID, largestColorSide, normalSide int) []material.Maps {
	maps := make([]material.Maps, len(ids))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, id := range ids {
		group.Go(func() error {
			full := world.Material(id)
			colorSide := min(full.Color.Rect.Dx(), largestColorSide)
			maps[i] = material.Maps{Color: resized(full.Color, colorSide), Normal: resized(full.Normal, normalSide)}
			return nil
		})
	}
	_ = group.Wait()
	return maps
}

func resized(img *image.RGBA, side int) *image.RGBA {
	square := image.Rect(0, 0, side, side)
	if img.Rect == square {
		return img
	}
	if img.Rect.Size() == square.Size().Mul(2) {
		return model.Halve(img)
	}
	result := image.NewRGBA(square)
	draw.ApproxBiLinear.Scale(result, square, img, img.Rect, draw.Src, nil)
	return result
}

func (m *materials) bind(anisotropy int) {
	if anisotropy != m.anisotropy {
		m.anisotropy = anisotropy
		m.colors.Filter(anisotropy)
		m.normals.Filter(min(anisotropy, 2))
	}
	m.colors.Bind(colorMapsUnit)
	m.normals.Bind(normalMapsUnit)
}

func (m *materials) free() {
	m.colors.Delete()
	m.normals.Delete()
}
