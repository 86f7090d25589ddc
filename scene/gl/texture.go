package gl

import (
	"image"
	"unsafe"
)

// Texture is an image, or an array of them, that shaders can sample.
type Texture struct {
	id, kind uint32
}

// Wrap is what lies beyond a texture's edges, in OpenGL's values.
type Wrap struct {
	U, V int32
}

// The common wraps.
var (
	Repeated = Wrap{U: repeat, V: repeat}
	Clamped  = Wrap{U: clampToEdge, V: clampToEdge}
)

// scratchUnit is where textures are made and changed, so that no bound one is disturbed.
const scratchUnit = 31

// NewTexture uploads rows of four bytes a pixel, and makes mipmaps.
func NewTexture(size image.Point, pixels []byte, wrap Wrap) Texture {
	t := NewSharpTexture(size, pixels, wrap)
	t.Mipmap()
	return t
}

// NewSharpTexture is [NewTexture] with no mipmaps. A software driver reads it sooner than even a named level of one that has them.
func NewSharpTexture(size image.Point, pixels []byte, wrap Wrap) Texture {
	t := newTexture(texture2D, wrap)
	texImage2D(texture2D, 0, rgba8, int32(size.X), int32(size.Y), 0, rgba, unsignedByte, &pixels[0])
	return t
}

// NewTextureArray makes room for square layers that repeat, and for their mipmaps.
func NewTextureArray(side, layers int, format Format) Texture {
	t := newTexture(texture2DArray, Repeated)
	// A driver that knows of the mipmaps beforehand makes room for them all at once.
	t.Filter(0)
	for level := int32(0); side>>level > 0; level++ {
		levelSide := int32(side >> level)
		texImage3D(texture2DArray, level, int32(format), levelSide, levelSide, int32(layers), 0, rgba, unsignedByte, nil)
	}
	return t
}

// TableWidth is how many entries of a table make one row of its texture.
const TableWidth = 1024

// NewTable uploads numbers, to be read with texelFetch.
func NewTable(entries [][4]float32) Texture {
	// The rows are never a power of two, or a software driver would compile a program once for such tables and once for the others.
	const fewestRows = 3
	rows := max(len(entries)/TableWidth+1, fewestRows) | 1
	padded := make([][4]float32, rows*TableWidth)
	copy(padded, entries)
	t := newTexture(texture2D, Clamped)
	texImage2D(texture2D, 0, rgba32f, TableWidth, int32(rows), 0, rgba, float, (*byte)(unsafe.Pointer(&padded[0])))
	return t
}

// newTexture leaves the texture bound, and with no storage.
func newTexture(kind uint32, wrap Wrap) Texture {
	t := Texture{kind: kind}
	genTextures(1, &t.id)
	t.Bind(scratchUnit)
	texParameteri.call(uintptr(kind), textureMinFilter, linear)
	texParameteri.call(uintptr(kind), textureMagFilter, linear)
	texParameteri.call(uintptr(kind), textureWrapS, uintptr(wrap.U))
	texParameteri.call(uintptr(kind), textureWrapT, uintptr(wrap.V))
	return t
}

// SetLayer fills a layer of an array with an image of its size, and each of its mipmaps down to one pixel. A software driver that
// made those itself would queue a job for every layer and level, and keep the array for as long as any lay unused.
func (t Texture) SetLayer(layer int, levels []*image.RGBA) {
	const x, y, layers = 0, 0, 1
	t.Bind(scratchUnit)
	for level, img := range levels {
		side := int32(img.Rect.Dx())
		texSubImage3D(t.kind, int32(level), x, y, int32(layer), side, side, layers, rgba, unsignedByte, &img.Pix[0])
	}
}

// Mipmap makes the smaller copies of what the texture holds.
func (t Texture) Mipmap() {
	t.Bind(scratchUnit)
	generateMipmap.call(uintptr(t.kind))
	texParameteri.call(uintptr(t.kind), textureMinFilter, linearMipmapNearest)
}

// Filter chooses how mipmaps are sampled. An anisotropy of 0 is the fastest, and reads only the nearest. From 1 they are blended, with
// up to so many taps along a slope.
func (t Texture) Filter(anisotropy int) {
	filter := int32(linearMipmapNearest)
	if anisotropy > 0 {
		filter = linearMipmapLinear
	}
	t.Bind(scratchUnit)
	texParameteri.call(uintptr(t.kind), textureMinFilter, uintptr(filter))
	if driver.anisotropic {
		texParameteri.call(uintptr(t.kind), textureAnisotropy, uintptr(max(anisotropy, 1)))
	}
}

// Bind puts the texture on a unit. The zero texture empties the unit.
func (t Texture) Bind(unit uint32) {
	kind := t.kind
	if kind == 0 {
		kind = texture2D
	}
	activeTexture.call(uintptr(texture0 + unit))
	bindTexture.call(uintptr(kind), uintptr(t.id))
}

// Delete frees the texture.
func (t Texture) Delete() { deleteTextures(1, &t.id) }
