package render

import "stiny/scene/gl"

// bloomDivisors divide the canvas's size. The blur goes down through ever smaller pictures, and part of the way back up.
var bloomDivisors = [...]int{4, 8, 16, 32, 16, 8}

// addBloom blurs what is brightest on the canvas, and adds it back.
func (r *Renderer) addBloom() error {
	r.canvas.CopyTo(r.resolved, gl.ColorOnly)
	source := r.resolved
	filter := brightPass
	for i, divisor := range bloomDivisors {
		if err := fitTextureTarget(&r.bloomTargets[i], r.canvas.Size.Div(divisor), gl.ColorOnly); err != nil {
			return err
		}
		r.filterPicture(source, r.bloomTargets[i], filter, gl.Replace)
		source = r.bloomTargets[i]
		filter = blurPass
	}
	r.filterPicture(source, r.canvas, blurPass, gl.Screen)
	return nil
}

// filterPicture covers one target with the picture of another, through a pass.
func (r *Renderer) filterPicture(from, to *gl.Target, filter pass, blend gl.Blend) {
	to.Bind()
	from.Texture.Bind(pictureUnit)
	r.use(filter, gl.State{Depth: gl.Anywhere, TwoSided: true, Blend: blend})
	r.draw(r.screen)
}
