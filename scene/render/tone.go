package render

import "stiny/scene/gl"

// bloomDivisors divide the canvas's size. The blur goes down through ever smaller pictures, and part of the way back up.
var bloomDivisors = [...]int{4, 8, 16, 32, 16, 8}

// bloomStrength is the share of a glaring light that is spread around it.
const bloomStrength = 0.085

// blurGlare makes the bloom from what is brightest on the canvas.
func (r *Renderer) blurGlare() error {
	filter := brightPass
	if r.canvas.Samples > 0 {
		filter = multisampledBrightPass
		r.canvas.Texture.Bind(canvasSamplesUnit)
	} else {
		r.canvas.Texture.Bind(pictureUnit)
	}
	for i, divisor := range bloomDivisors {
		if err := fitTarget(&r.bloom[i], gl.TargetSpec{Size: divided(r.canvas.Size, divisor), Format: gl.Light}); err != nil {
			return err
		}
		r.cover(r.bloom[i], filter)
		r.bloom[i].Texture.Bind(pictureUnit)
		filter = blurPass
	}
	return nil
}

// toneMap turns the light on a target, with the bloom, into the screen's values.
func (r *Renderer) toneMap(light *gl.Target, view *viewpoint) (*gl.Target, error) {
	if err := fitTarget(&r.shown, gl.TargetSpec{Size: light.Size, Format: gl.Bytes}); err != nil {
		return nil, err
	}
	if view.hasBloom() {
		r.bloom[len(r.bloom)-1].Texture.Bind(secondPictureUnit)
	} else {
		r.white.Bind(secondPictureUnit)
	}
	if light.Samples > 0 {
		light.Texture.Bind(canvasSamplesUnit)
		r.cover(r.shown, multisampledTonePass)
	} else {
		light.Texture.Bind(pictureUnit)
		r.cover(r.shown, tonePass)
	}
	return r.shown, nil
}

// cover runs a pass for every pixel of a target.
func (r *Renderer) cover(target *gl.Target, p pass) {
	target.Bind()
	r.use(p, gl.State{Depth: gl.Anywhere, TwoSided: true, WriteAlpha: true})
	r.draw(r.screen)
}
