package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

const bakedSide = 1536

// bakedGround is the ground and the light on it as two pictures from above, laid on the earth. It spares the lowest quality the roads'
// many thin triangles. It covers the same square as the light map.
type bakedGround struct {
	colors, light *gl.Target
}

// bakeGround needs the light map and the wide shadows.
func (r *Renderer) bakeGround(s *Set, world *World) error {
	baked := &bakedGround{}
	s.bakedGround = baked
	size := image.Pt(bakedSide, bakedSide)
	if err := fitTextureTarget(&baked.colors, size, gl.ColorAndDepth); err != nil {
		return err
	}
	if err := fitTextureTarget(&baked.light, size.Mul(2).Div(3), gl.ColorOnly); err != nil {
		return err
	}

	block := r.bindView(viewpoint{set: s, size: size})
	block.ToClip = viewFromAbove(world)
	block.Eye = mgl32.Vec3{}
	r.view.Set(block)
	r.shading.fine = false

	baked.colors.Clear()
	r.use(bakeColorPass, gl.State{TwoSided: true, WriteAlpha: true})
	r.drawSurface(s, Ground, allAsFar(block.ToClip))
	r.drawSurface(s, Earth, allAsFar(block.ToClip))

	baked.light.Clear()
	r.use(bakeLightPass, gl.State{Depth: gl.Anywhere, TwoSided: true})
	r.drawSurface(s, Earth, allAsFar(block.ToClip))

	baked.colors.Texture.Mipmap()
	baked.light.Texture.Mipmap()
	baked.colors.DropDepth()
	return r.shaderError
}

// suitsBakedGround reports whether the quality is the lowest, and the camera so far away that the pictures are sharp enough.
func (v viewpoint) suitsBakedGround() bool {
	const leastTexelsPerPixel = 0.4
	if v.preset.fine || v.set.bakedGround == nil {
		return false
	}
	texelsPerMetre := v.set.lightMap.scale * bakedSide
	return v.camera.PixelSize(v.camera.Target, v.size) > leastTexelsPerPixel/texelsPerMetre
}

func (r *Renderer) drawBakedGround(s *Set, visible tileFilter) {
	baked := s.bakedGround
	baked.colors.Texture.Bind(pictureUnit)
	baked.light.Texture.Bind(bakedLightUnit)
	r.use(bakedGroundPass, gl.State{})
	r.drawSurface(s, Earth, visible.toHorizon())
}

// free may be called on nil.
func (b *bakedGround) free() {
	if b == nil {
		return
	}
	b.colors.Delete()
	b.light.Delete()
}
