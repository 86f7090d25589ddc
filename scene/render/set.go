package render

import (
	"cmp"
	"image"
	"slices"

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
		return r.castWideShadows(s, world)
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

// paintPools draws the pool map from straight above.
func (r *Renderer) paintPools(s *Set, world *World) (err error) {
	side := min(max(int(world.Radius*3.6), 512), 3072)
	if s.pools, err = gl.NewTextureTarget(image.Pt(side, side), false); err != nil {
		return err
	}
	scale, c := 1/world.Radius, world.Centre
	s.poolArea = mgl32.Vec4{scale / 2, scale / 2, 0.5 - c[0]*scale/2, 0.5 - c[2]*scale/2}
	// The outermost texels stay dark, since they reach to the horizon.
	var frame mesh.Mesh
	frame.Loop(mesh.Paint{Color: mesh.RGB(0), Detail: [4]uint8{1}}, mgl32.Vec3{}, 1.4142*world.Radius, 8*world.Radius/float32(side), 4)
	var edge mesh.Mesh
	edge.Append(&frame, mgl32.Translate3D(c[0], 0, c[2]).Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(45))))
	r.view.Set(&viewBlock{Matrix: mgl32.Mat4FromRows(mgl32.Vec4{scale, 0, 0, -c[0] * scale}, mgl32.Vec4{0, 0, scale, -c[2] * scale}, mgl32.Vec4{}, mgl32.Vec4{0, 0, 0, 1})})
	s.pools.Clear()
	r.use(poolPass, gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Brightest})
	r.drawMesh(&world.Pools)
	r.use(poolPass, gl.State{Depth: gl.Anywhere, TwoSided: true})
	r.drawMesh(&edge)
	return r.failure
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
		s.wide.target.Delete()
		return nil
	})
}

// sight says which tiles a pass draws.
type sight struct {
	matrix mgl32.Mat4
	eye    mgl32.Vec3
	// near and middling are where those ranges end, and limit where haze hides all.
	near, middling, limit float32
	// only leaves out the tiles of other ranges.
	only Range
}

func (v sight) rangeOf(t tile) (Range, float32) {
	gap := t.centre.Sub(v.eye)
	gap[0], gap[2] = max(mgl32.Abs(gap[0])-t.halfSide, 0), max(mgl32.Abs(gap[2])-t.halfSide, 0)
	switch far := gap.Len(); {
	case far < v.near:
		return Near, far
	case far < v.middling:
		return Middling, far
	case far < v.limit:
		return Far | Finely, far
	}
	return 0, 0
}

// drawSurface draws the nearest runs of tiles first, so that they hide the rest.
func (r *Renderer) drawSurface(s *Set, surface Surface, v sight) {
	type run struct {
		first, count int
		far          float32
	}
	var runs []run
	for _, l := range s.layers {
		if l.surface != surface {
			continue
		}
		runs = runs[:0]
		// A few triangles out of view cost less than another draw call.
		const bridged = 3 * 1200
		joinable := false
		for _, t := range l.tiles {
			at, far := v.rangeOf(t)
			switch last := len(runs) - 1; {
			case at&l.ranges&v.only == 0:
				joinable = joinable && at == 0
			case !inView(v.matrix, t.low, t.high):
			case joinable && t.first-runs[last].first-runs[last].count <= bridged:
				runs[last].count, runs[last].far = t.first+t.count-runs[last].first, min(runs[last].far, far)
			default:
				runs, joinable = append(runs, run{t.first, t.count, far}), true
			}
		}
		slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.far, b.far) })
		for _, run := range runs {
			l.geometry.Draw(run.first, run.count)
			r.count(run.count)
		}
	}
}

// inView reports whether any of a box may lie within the four sides of a view.
func inView(matrix mgl32.Mat4, low, high mgl32.Vec3) bool {
	w := matrix.Row(3)
	for _, plane := range [...]mgl32.Vec4{w.Add(matrix.Row(0)), w.Sub(matrix.Row(0)), w.Add(matrix.Row(1)), w.Sub(matrix.Row(1))} {
		farthest := plane[3]
		for axis := range 3 {
			farthest += max(plane[axis]*low[axis], plane[axis]*high[axis])
		}
		if farthest < 0 {
			return false
		}
	}
	return true
}
