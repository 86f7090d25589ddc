package render

import (
	"image"
	"runtime"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/draw"
	"golang.org/x/sync/errgroup"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/scene/gl"
)

// materials holds a layer for each material that a world uses.
type materials struct {
	colors, normals gl.Texture
	table           [material.Count]mgl32.Vec4
	taps            int
}

func (w *World) materialsUsed() (ids []material.ID) {
	used := [material.Count]bool{material.Smooth: true}
	for _, l := range w.Layers {
		for _, t := range l.Tiles {
			for i := range t.Mesh.Vertices {
				used[t.Mesh.Vertices[i].Detail[2]] = true
			}
		}
	}
	for id := range material.Count {
		if used[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

func (m *materials) load(r *Renderer, world *World, ids []material.ID) error {
	colorSide, normalSide := 1024, 512
	if r.frugal {
		colorSide, normalSide = colorSide/2, normalSide/2
	}
	maps, side := make([]material.Maps, len(ids)), builtin.MaterialSide
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for layer, id := range ids {
		m.table[id] = mgl32.Vec4{1 / material.Kinds[id].Metres, float32(layer)}
		group.Go(func() error {
			maps[layer] = world.Material(id)
			maps[layer] = material.Maps{Color: resized(maps[layer].Color, min(maps[layer].Color.Rect.Dx(), colorSide)), Normal: resized(maps[layer].Normal, normalSide)}
			return nil
		})
	}
	_ = group.Wait()
	for _, each := range maps {
		side = max(side, each.Color.Rect.Dx())
	}
	return r.context.Do(func() error {
		m.colors, m.normals = gl.NewTextureArray(side, len(ids)), gl.NewTextureArray(normalSide, len(ids))
		for layer, each := range maps {
			m.colors.SetLayer(layer, resized(each.Color, side))
			m.normals.SetLayer(layer, each.Normal)
		}
		m.colors.Mipmap()
		m.normals.Mipmap()
		return nil
	})
}

func resized(img *image.RGBA, side int) *image.RGBA {
	to := image.Rect(0, 0, side, side)
	if img.Rect == to {
		return img
	}
	out := image.NewRGBA(to)
	draw.ApproxBiLinear.Scale(out, to, img, img.Rect, draw.Src, nil)
	return out
}

func (m *materials) bind(taps int) {
	if taps != m.taps {
		m.taps = taps
		m.colors.Filter(taps)
		m.normals.Filter(min(taps, 2))
	}
	m.colors.Bind(colorsUnit)
	m.normals.Bind(normalsUnit)
}
