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
	visible := view.tileFilter(block.ToClip)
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
	const y = 1
	block.ToClip = block.ToClip.Mul4(mgl32.Scale3D(1, -1, 1))
	block.Eye[y] *= -1
	block.ViewUp[y] *= -1
	block.ViewForward[y] *= -1
	block.KeepAllLeaves = 1
	r.view.Set(&block)

	visible.toClip = block.ToClip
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
	eyeIsLow := view.camera.Eye().Y() <= 100+visible.middlingEnd/3
	switch {
	case eyeIsLow:
		r.use(groundPass, gl.State{})
		r.drawSurface(view.set, Ground, visible)
	case view.suitsBakedGround():
		r.drawBakedGround(view.set.bakedGround)
	default:
		r.use(distantGroundPass, gl.State{})
		r.drawSurface(view.set, Ground, visible)
	}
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
