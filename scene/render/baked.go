package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

const bakedSide = 1536

// bakedGround is the ground and the light on it as one picture from above, laid on the earth. It spares a high camera the roads'
// many thin triangles. It covers the same square as the light map.
type bakedGround struct {
	picture gl.Texture
	// coarse takes the place of the earth, unless it is nil.
	coarse *geometry
}

// bakeGround needs the whole light map. The coarse earth may be nil.
func (r *Renderer) bakeGround(s *Set, world *World, coarse *mesh.Mesh) error {
	baked := &bakedGround{}
	if coarse != nil {
		baked.coarse = gl.NewGeometry(coarse.Vertices, coarse.Indices)
	}
	s.bakedGround = baked
	size := image.Pt(bakedSide, bakedSide)
	target, err := gl.NewTarget(gl.TargetSpec{Size: size, Format: gl.Bytes, Depth: true})
	if err != nil {
		return err
	}

	block := r.bindView(&viewpoint{set: s, size: size})
	block.ToClip = viewFromAbove(world)
	block.Eye = mgl32.Vec3{}
	r.view.Set(block)

	r.pipeline.Clear(target)
	// A bank is blended with what lies beside it, and a blank texel would stand for full lamplight.
	r.use(bakeGroundPass, gl.State{TwoSided: true, WriteAlpha: true, Depth: gl.Anywhere, KeepDepth: true})
	r.drawSurface(s, Water, allAsFar(block.ToClip))
	r.use(bakeGroundPass, gl.State{TwoSided: true, WriteAlpha: true})
	r.drawSurface(s, Ground, allAsFar(block.ToClip))
	r.drawSurface(s, Earth, allAsFar(block.ToClip))

	baked.picture = target.IntoTexture()
	baked.picture.Mipmap()
	return nil
}

// bakedShare rises to 1 as the camera gets so far away that the picture is sharp enough.
func (v *viewpoint) bakedShare() float32 {
	const band = 0.2
	if v.preset.bakedFrom == 0 || v.set.bakedGround == nil {
		return 0
	}
	texelsPerMetre := v.set.lightMap.scale * bakedSide
	return 1 - shareBefore(v.camera.PixelSize(v.camera.Target, v.size), v.preset.bakedFrom/texelsPerMetre, band)
}

// blendBakedGround lays it over the ground's own triangles, which have been drawn.
func (r *Renderer) blendBakedGround(s *Set, visible tileFilter, share float32) {
	s.bakedGround.picture.Bind(pictureUnit)
	r.use(bakedGroundPass, fadedTo(share, gl.State{}))
	r.drawSurface(s, Ground, visible)
	r.drawSurface(s, Earth, visible.withSkyline())
}

func (r *Renderer) drawBakedGround(s *Set, visible tileFilter) {
	baked := s.bakedGround
	baked.picture.Bind(pictureUnit)
	r.use(bakedGroundPass, gl.State{})
	if baked.coarse != nil {
		r.draw(baked.coarse)
	} else {
		r.drawSurface(s, Earth, visible.withSkyline())
	}
}

// free may be called on nil.
func (b *bakedGround) free() {
	if b == nil {
		return
	}
	b.picture.Delete()
	if b.coarse != nil {
		b.coarse.Delete()
	}
}
