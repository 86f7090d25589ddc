package render

import (
	"cmp"
	"image"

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
	geometry *geometry
	tiles    []tile
}

type tile struct {
	centre, low, high mgl32.Vec3
	halfSide          float32
	first, count      int
}

// Load uploads a world, and keeps no reference to it.
func (r *Renderer) Load(world *World) (*Set, error) {
	s := &Set{renderer: r, toSun: world.ToSun, misty: world.Misty}
	if err := s.materials.load(r.context, world); err != nil {
		return nil, err
	}
	return s, r.context.Do(func() error {
		for _, l := range world.Layers {
			s.addLayer(l)
		}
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
	var all mesh.Mesh
	l := layer{surface: from.Surface, ranges: from.Range}
	for _, t := range from.Tiles {
		if len(t.Mesh.Indices) == 0 {
			continue
		}
		low, high := t.Mesh.Bounds()
		if reach := (mgl32.Vec3{crownReach, crownReach, crownReach}); l.surface == Crown || l.surface == Halo {
			low, high = low.Sub(reach), high.Add(reach)
		}
		l.tiles = append(l.tiles, tile{t.Centre, low, high, t.HalfSide, len(all.Indices), len(t.Mesh.Indices)})
		all.Merge(t.Mesh)
	}
	l.geometry = gl.NewGeometry(all.Vertices, all.Indices)
	s.layers = append(s.layers, l)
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
