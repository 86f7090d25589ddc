package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
)

// glowState adds light, and hides nothing.
var glowState = gl.State{TwoSided: true, KeepDepth: true, Blend: gl.Screen}

// drawBackdrop draws the set on the canvas. The flushes let the driver begin on one group of draws while the next is prepared.
func (r *Renderer) drawBackdrop(view viewpoint) error {
	block := r.bindView(view)
	visible := view.tileFilter()
	if view.hasMirror() {
		if err := r.drawMirror(view, *block, visible); err != nil {
			return err
		}
		r.view.Set(block)
	}

	r.canvas.Clear()
	r.drawStanding(view.set, visible, gl.State{}, r.canvas.Samples > 0)
	gl.Flush()
	// The ground and the sky go late, so that what hides them spares their shading.
	r.drawGround(view, visible)
	r.drawSky()
	r.drawTranslucent(view.set, visible)
	gl.Flush()

	if view.preset.fine && view.light.Lamps > 0 {
		return r.addBloom()
	}
	return nil
}

// drawMirror draws the set as an eye under the ground would see it. The picture will be blurred, so it has the least detail.
func (r *Renderer) drawMirror(view viewpoint, block viewBlock, visible tileFilter) error {
	const farthestReflected = 400
	if err := fitTextureTarget(&r.mirror, view.size.Div(view.preset.mirrorDivisor), gl.ColorAndDepth); err != nil {
		return err
	}
	block.reflectIn(view.floor)
	r.view.Set(&block)

	visible.toClip = block.ToClip.Mul4(mgl32.Translate3D(block.Eye.Mul(-1).Elem()))
	visible.nearEnd = nearEnd
	visible.middlingEnd = nearEnd
	visible.farEnd = min(visible.farEnd, farthestReflected)

	usual := r.shading
	r.shading.fine = false
	r.mirror.Clear()
	r.drawStanding(view.set, visible, gl.State{Mirrored: true}, false)
	r.drawSky()
	r.shading = usual
	return nil
}

// reflectIn makes the view that of the eye's mirror image. Its near plane is the mirror, so nothing behind that is drawn.
func (b *viewBlock) reflectIn(mirror Floor) {
	normal := mirror.plane().Vec3().Normalize()
	reflection := mgl32.Ident3().Sub(normal.OuterProd3(normal).Mul(2))
	eyeHeight := normal.Dot(b.Eye.Sub(mirror.At))
	b.Eye = b.Eye.Sub(normal.Mul(2 * eyeHeight))
	b.ViewRight = reflection.Mul3x1(b.ViewRight)
	b.ViewUp = reflection.Mul3x1(b.ViewUp)
	b.ViewForward = reflection.Mul3x1(b.ViewForward)
	b.ToClip = b.ToClip.Mul4(reflection.Mat4())
	const z, w = 2, 3
	b.ToClip.SetRow(z, normal.Vec4(-eyeHeight).Sub(b.ToClip.Row(w)))
	b.KeepAllLeaves = 1
}

// drawStanding draws all that is opaque but the ground, the nearest first.
func (r *Renderer) drawStanding(s *Set, visible tileFilter, state gl.State, multisampled bool) {
	nearby := visible.within(Near | Middling)
	r.use(solidPass, state)
	r.drawSurface(s, Solid, nearby)
	r.use(wallPass, state)
	r.drawSurface(s, Wall, nearby)
	gl.Flush()

	s.signs.Bind(pictureUnit)
	r.use(signPass, state)
	r.drawSurface(s, Sign, visible)

	farAway := visible.within(Far | FarIfFine)
	if r.shading.fine {
		r.use(distantSolidPass, state)
	} else {
		r.use(vertexLitSolidPass, state)
	}
	r.drawSurface(s, Solid, farAway)
	r.use(distantWallPass, state)
	r.drawSurface(s, Wall, farAway)

	s.crowns.Bind(pictureUnit)
	state.TwoSided = true
	state.AlphaToCoverage = multisampled
	r.use(crownPass, state)
	r.drawSurface(s, Crown, visible)
}

// drawGround draws it more simply from high above.
func (r *Renderer) drawGround(view viewpoint, visible tileFilter) {
	if view.hasMirror() {
		r.mirror.Texture.Bind(pictureUnit)
	}
	s := view.set
	eyeIsLow := view.eyeHeight() <= 100+visible.middlingEnd/3
	if eyeIsLow {
		r.use(groundPass, gl.State{})
	} else {
		r.use(distantGroundPass, gl.State{})
	}
	// What covers goes first, so that no pixel is shaded twice.
	r.drawSurface(s, Deck, visible)
	if !eyeIsLow && view.suitsBakedGround() {
		r.drawBakedGround(s, visible)
	} else {
		r.drawSurface(s, Ground, visible)
		r.drawSurface(s, Earth, visible.toHorizon())
	}
	r.use(waterPass, gl.State{})
	r.drawSurface(s, Water, visible.toHorizon())
}

func (r *Renderer) drawSky() {
	r.use(skyPass, gl.State{TwoSided: true, KeepDepth: true})
	r.draw(r.screen)
}

// drawTranslucent draws the lamps' streaks on the road, the fences in front of those, and then the lamps' halos.
func (r *Renderer) drawTranslucent(s *Set, visible tileFilter) {
	r.use(streakPass, glowState)
	r.drawSurface(s, Halo, visible.within(Near|Middling))
	r.use(fencePass, gl.State{TwoSided: true, Blend: gl.Over})
	r.drawSurface(s, Fence, visible)
	r.use(haloPass, glowState)
	r.drawSurface(s, Halo, visible)
}
