package render

import (
	"bytes"
	"image"

	"stiny/scene/gl"
)

// A software driver compiles a program again for each kind of texture that it meets: with mipmaps or without, and with each side a power
// of two or not. That takes up to half a second. So what is bound in place of a missing texture is of that texture's kind.

// standIns are such textures.
type standIns struct {
	// figureMap is white, and filtered as fine shading has a figure's maps.
	figureMap gl.Texture
	// A shadow sampler needs a depth texture, even when its answer is not used.
	nearShadow, lampShadows *gl.Target
}

func (s *standIns) create() (err error) {
	const powerOfTwo, other = 2, 3
	white := bytes.Repeat([]byte{255}, 4*powerOfTwo*powerOfTwo)
	s.figureMap = gl.NewTexture(image.Pt(powerOfTwo, powerOfTwo), white, gl.Repeated)
	s.figureMap.Filter(1)
	s.nearShadow, err = gl.NewShadowTarget(image.Pt(powerOfTwo, other))
	if err != nil {
		return err
	}
	s.lampShadows, err = gl.NewShadowTarget(image.Pt(other, other))
	return err
}
