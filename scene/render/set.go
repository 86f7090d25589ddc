package render

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// crownReach is how far a card can spread from its vertices, in metres.
const crownReach = 12

// Set is a world that has been loaded.
type Set struct {
	renderer *Renderer
	layers   []layer
	toSun    mgl32.Vec3
	poolArea mgl32.Vec4
	misty    bool

	materials     materials
	crowns, signs gl.Texture
	pools         *gl.Target
	wide          shadowMap
	// chart is nil unless the world is misty, which hides where it ends.
	chart *chart
}

type layer struct {
	surface  Surface
	ranges   Range
	geometry interface {
		Draw(first, count int)
		Delete()
	}
	tiles []tile
}

// packed is a vertex of a solid. They are most of a world, and need no UV.
type packed struct {
	Position      mgl32.Vec3
	Normal        [4]int8
	UV            [0]float32
	Color, Detail [4]uint8
}

func pack(vertices []mesh.Vertex) []packed {
	out := make([]packed, len(vertices))
	for i, v := range vertices {
		out[i] = packed{Position: v.Position, Color: v.Color, Detail: v.Detail}
		for axis, n := range v.Normal {
			out[i].Normal[axis] = int8(math.Round(float64(127 * mgl32.Clamp(n, -1, 1))))
		}
	}
	return out
}

type tile struct {
	centre, low, high mgl32.Vec3
	halfSide          float32
	first, count      int
}

// Load uploads a world, and empties its layers as it goes, so that they are not held twice.
func (r *Renderer) Load(world *World) (*Set, error) {
	s := &Set{renderer: r, toSun: world.ToSun, misty: world.Misty}
	used := world.materialsUsed()
	gl.ReturnMemory()
	for i, l := range world.Layers {
		world.Layers[i].Tiles = nil
		if err := r.context.Do(func() error { s.addLayer(l); return nil }); err != nil {
			return nil, err
		}
	}
	gl.ReturnMemory()
	if err := s.materials.load(r, world, used); err != nil {
		return nil, err
	}
	gl.ReturnMemory()
	return s, r.context.Do(func() error {
		picture := func(img *image.NRGBA) gl.Texture {
			img = cmp.Or(img, image.NewNRGBA(image.Rect(0, 0, 1, 1)))
			return gl.NewTexture(img.Rect.Size(), img.Pix, gl.Clamped)
		}
		s.crowns, s.signs = picture(world.Crowns), picture(world.Signs)
		s.signs.Filter(4)
		if err := r.paintPools(s, world); err != nil {
			return err
		}
		if err := r.castWideShadows(s, world); err != nil || !world.Misty {
			return err
		}
		return r.paintChart(s, world)
	})
}

func (s *Set) addLayer(from Layer) {
	if from.Surface == Solid {
		s.layers = append(s.layers, upload(from, pack))
	} else {
		s.layers = append(s.layers, upload(from, func(vertices []mesh.Vertex) []mesh.Vertex { return vertices }))
	}
}

// upload goes a tile at a time and lets go of each, so that a layer is never held twice.
func upload[Vertex packed | mesh.Vertex](from Layer, convert func([]mesh.Vertex) []Vertex) layer {
	const returnEvery = 250_000
	vertices, indices := 0, 0
	for _, t := range from.Tiles {
		vertices, indices = vertices+len(t.Mesh.Vertices), indices+len(t.Mesh.Indices)
	}
	geometry := gl.NewGeometry[Vertex](nil, nil)
	geometry.Reserve(vertices, indices)
	l, freed := layer{surface: from.Surface, ranges: from.Range, geometry: geometry}, 0
	for i, t := range from.Tiles {
		if len(t.Mesh.Indices) == 0 {
			continue
		}
		low, high := t.Mesh.Bounds()
		if reach := (mgl32.Vec3{crownReach, crownReach, crownReach}); l.surface == Crown || l.surface == Halo {
			low, high = low.Sub(reach), high.Add(reach)
		}
		l.tiles = append(l.tiles, tile{t.Centre, low, high, t.HalfSide, geometry.Indices(), len(t.Mesh.Indices)})
		geometry.Append(convert(t.Mesh.Vertices), t.Mesh.Indices)
		if from.Tiles[i].Mesh, freed = nil, freed+len(t.Mesh.Vertices); freed > returnEvery {
			gl.ReturnMemory()
			freed = 0
		}
	}
	return l
}

// Free releases a set, which may be nil.
func (s *Set) Free() {
	if s == nil {
		return
	}
	_ = s.renderer.context.Do(func() error {
		for _, l := range s.layers {
			l.geometry.Delete()
		}
		for _, t := range []gl.Texture{s.crowns, s.signs, s.materials.colors, s.materials.normals} {
			t.Delete()
		}
		s.pools.Delete()
		s.chart.free()
		s.wide.target.Delete()
		return nil
	})
}
