package render

import (
	"image"
	"math"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

const bakedSide = 1536

// bakedGround is the ground and the light on it as two pictures from above, laid on a plain. It spares the lowest quality the roads'
// many thin triangles. It covers the same square as the light map.
type bakedGround struct {
	colors, light *gl.Target
	plain         *geometry
}

// bakeGround needs the light map and the wide shadows.
func (r *Renderer) bakeGround(s *Set, world *World) error {
	var plain mesh.Mesh
	plain.Disc(mesh.Paint{}, world.Centre, 30*world.Radius, 6)
	baked := &bakedGround{plain: gl.NewGeometry(plain.Vertices, plain.Indices)}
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
	r.view.Set(block)
	r.shading.fine = false

	baked.colors.Clear()
	r.use(bakeColorPass, gl.State{TwoSided: true, WriteAlpha: true})
	allAsFar := tileFilter{toClip: block.ToClip, farEnd: math.MaxFloat32, ranges: Always}
	r.drawSurface(s, Ground, allAsFar)

	baked.light.Clear()
	r.use(bakeLightPass, gl.State{Depth: gl.Anywhere, TwoSided: true})
	r.draw(baked.plain)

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

func (r *Renderer) drawBakedGround(baked *bakedGround) {
	baked.colors.Texture.Bind(pictureUnit)
	baked.light.Texture.Bind(bakedLightUnit)
	r.use(bakedGroundPass, gl.State{})
	r.draw(baked.plain)
}

// free may be called on nil.
func (b *bakedGround) free() {
	if b == nil {
		return
	}
	b.colors.Delete()
	b.light.Delete()
	b.plain.Delete()
}
