package gl

import (
	"image"
	"strings"
)

// Texture is an image, or an array of them, that shaders can sample.
type Texture struct {
	id, kind uint32
}

// Wrap is what lies beyond a texture's edges, across and down, in OpenGL's values.
type Wrap [2]int32

// The common wraps.
var (
	Repeated = Wrap{0x2901, 0x2901}
	Clamped  = Wrap{clampToEdge, clampToEdge}
)

// NewTexture uploads rows of four bytes a pixel, and makes mipmaps.
func NewTexture(size image.Point, pixels []byte, wrap Wrap) Texture {
	t := newTexture(texture2D, wrap)
	texImage2D(texture2D, 0, rgba8, int32(size.X), int32(size.Y), 0, rgba, unsignedByte, &pixels[0])
	t.Mipmap()
	return t
}

// NewTextureArray makes room for square layers that repeat. Call
// [Texture.Mipmap] once they are set.
func NewTextureArray(side, layers int) Texture {
	t := newTexture(texture2DArray, Repeated)
	texImage3D(texture2DArray, 0, rgba8, int32(side), int32(side), int32(layers), 0, rgba, unsignedByte, nil)
	return t
}

// SetLayer fills a layer of an array with an image of its size.
func (t Texture) SetLayer(layer int, img *image.RGBA) {
	t.Bind(scratchUnit)
	texSubImage3D(t.kind, 0, 0, 0, int32(layer), int32(img.Rect.Dx()), int32(img.Rect.Dy()), 1, rgba, unsignedByte, &img.Pix[0])
}

// Mipmap makes the smaller copies of what the texture holds.
func (t Texture) Mipmap() {
	t.Bind(scratchUnit)
	generateMipmap(t.kind)
	texParameteri(t.kind, textureMinFilter, linearMipmapNearest)
}

// Filter chooses between the fastest sampling of mipmaps, at 0, and smooth
// sampling with up to so many taps along a slope.
func (t Texture) Filter(taps int) {
	t.Bind(scratchUnit)
	texParameteri(t.kind, textureMinFilter, int32(either(taps > 0, linearMipmapLinear, linearMipmapNearest)))
	if anisotropic {
		texParameteri(t.kind, textureAnisotropy, int32(max(taps, 1)))
	}
}

// software is whether the driver is llvmpipe, and anisotropic whether that extension can be used.
var software, anisotropic bool

func probe() {
	software = strings.Contains(getString(renderer), "llvmpipe")
	t := newTexture(texture2D, Clamped)
	texParameteri(texture2D, textureAnisotropy, 2)
	// On llvmpipe the extension can take minutes over one frame.
	anisotropic = getError() == 0 && !software
	t.Delete()
}

// scratchUnit is where textures are made, so that no bound one is disturbed.
const scratchUnit = 15

func newTexture(kind uint32, wrap Wrap) Texture {
	t := Texture{kind: kind}
	genTextures(1, &t.id)
	t.Bind(scratchUnit)
	texParameteri(kind, textureMinFilter, linear)
	texParameteri(kind, textureMagFilter, linear)
	texParameteri(kind, textureWrapS, wrap[0])
	texParameteri(kind, textureWrapT, wrap[1])
	return t
}

// Bind puts the texture on a unit. The zero texture empties the unit.
func (t Texture) Bind(unit uint32) {
	activeTexture(texture0 + unit)
	bindTexture(max(t.kind, texture2D), t.id)
}

// Delete frees the texture.
func (t Texture) Delete() { deleteTextures(1, &t.id) }
