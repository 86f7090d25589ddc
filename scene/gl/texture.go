package gl

import "image"

// Texture is an image that shaders can sample.
type Texture struct {
	id uint32
}

// NewTexture uploads a whole image, with mipmaps. It repeats beyond its edges.
func NewTexture(img *image.NRGBA) Texture {
	t := newTexture(linearMipmapNearest)
	texImage2D(texture2D, 0, rgba8, int32(img.Rect.Dx()), int32(img.Rect.Dy()), 0, rgba, unsignedByte, &img.Pix[0])
	generateMipmap(texture2D)
	return t
}

// scratchUnit is where textures are made, so that no bound one is disturbed.
const scratchUnit = 15

func newTexture(minFilter int32) Texture {
	var t Texture
	genTextures(1, &t.id)
	t.Bind(scratchUnit)
	texParameteri(texture2D, textureMinFilter, minFilter)
	texParameteri(texture2D, textureMagFilter, linear)
	return t
}

// Bind puts the texture on a unit.
func (t Texture) Bind(unit uint32) {
	activeTexture(texture0 + unit)
	bindTexture(texture2D, t.id)
}

// Delete frees the texture.
func (t Texture) Delete() { deleteTextures(1, &t.id) }
