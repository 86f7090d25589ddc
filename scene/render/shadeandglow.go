package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/gl"
)

// Two things are worked out from the depth of the backdrop, at half its width: how far each point is closed in by its neighbours, and
// how much lamplight the fog in front of it scatters toward the eye.

// farthestShaded is the distance ahead of the eye, in metres, at which corners are no longer darkened.
const farthestShaded = 600

// hasShadeAndGlow is false where the eye is so high that all of the set lies beyond them.
func (v *viewpoint) hasShadeAndGlow() bool {
	// The lowest ray of the view drops by so much in each metre ahead.
	drop := v.camera.Up().Y()*float32(math.Tan(camera.FieldOfView/2)) - v.camera.Forward().Y()
	seesNearby := v.camera.Eye().Y()-max(drop, 0)*farthestShaded < v.set.highest
	return v.preset.fine && !v.studio && (seesNearby || v.near.closeness > 0)
}

// darkenAndGlow lays both over the canvas, and leaves that bound.
func (r *Renderer) darkenAndGlow() (err error) {
	size := r.canvas.Size
	if r.depth == nil || r.depth.Size != size {
		r.depth.Delete()
		if r.depth, err = gl.NewDepthCopy(size); err != nil {
			return err
		}
	}
	if err := fitTarget(&r.shadeAndGlow, gl.TargetSpec{Size: divided(size, 2), Format: gl.LightAndAlpha}); err != nil {
		return err
	}
	r.canvas.CopyDepthTo(r.depth)
	r.depth.Texture.Bind(pictureUnit)
	r.white.Bind(secondPictureUnit)
	r.cover(r.shadeAndGlow, shadeAndGlowPass)

	r.shadeAndGlow.Texture.Bind(secondPictureUnit)
	r.canvas.Bind()
	r.use(layShadeAndGlowPass, gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: gl.Premultiplied})
	r.draw(r.screen)
	return nil
}

// mostGlowing leaves room for a few beams beside the near lamps.
const mostGlowing = mostNearLamps + 6

// setGlowing lists the lamps that the air is lit by: those that are near, and the frame's own that are aimed. Their colour is what a
// metre of air scatters.
func (b *viewBlock) setGlowing(v *viewpoint) {
	const ofFog, ofRain = 0.0042, 0.0011
	scattered := ofFog*v.light.Fog + ofRain*v.light.Rain
	if scattered == 0 || !v.preset.fine {
		return
	}
	glowing := b.Glowing[:0]
	for i, lamp := range v.near.lamps[:min(v.near.count, mostNearLamps)] {
		glowing = append(glowing, lamp.entry(scattered*setLampGain*v.light.Lamps*v.near.share(i, mostNearLamps)))
	}
	for _, lamp := range v.lights.lamps[:v.lights.count] {
		if lamp.Aim != (mgl32.Vec3{}) && len(glowing) < mostGlowing {
			glowing = append(glowing, lamp.entry(scattered*v.near.closeness))
		}
	}
	b.GlowingCount = float32(len(glowing))
}
