package gl

import (
	"image"
	"unsafe"

	"stiny/engine/fault"
)

// Target is something to draw on.
type Target struct {
	TargetSpec
	// Texture is the colour, or the depth of a shadow target.
	Texture Texture
	// DepthSamples is the depth of a multisampled target on a software driver, for a sampler2DMS. It is otherwise zero.
	DepthSamples Texture
	id           uint32
	// depthRenderbuffer may be 0.
	depthRenderbuffer uint32
}

// TargetSpec is what a target is made to.
type TargetSpec struct {
	Size   image.Point
	Format Format
	// Depth adds depth and a stencil.
	Depth bool
	// Samples is 0 for no multisampling. With more, the texture is for a sampler2DMS.
	Samples int
	// Staggered lengthens the rows in memory, and so is only for a target that no shader reads. A software driver works on a small square
	// at a time, whose rows would compete for the same few places in the processor's cache if they lay a round number of bytes apart.
	Staggered bool
}

// Format is what a pixel holds.
type Format int32

// The formats.
const (
	// Bytes is red, green, blue and alpha, from 0 to 1.
	Bytes Format = rgba8
	// TwoBytes is red and green alone.
	TwoBytes Format = rg8
	// Light is red, green and blue of any brightness. It takes as little room as Bytes.
	Light Format = r11g11b10f
	// LightAndAlpha takes twice that room.
	LightAndAlpha Format = rgba16f
	// Heights is two exact numbers.
	Heights Format = rg32f
	// Distances is one.
	Distances Format = r32f
)

// NewTarget makes a target whose colour can be sampled.
func NewTarget(spec TargetSpec) (*Target, error) {
	t := newTarget(spec)
	width, height := int32(spec.Size.X), int32(spec.Size.Y)
	const pixelsPerCacheLine = 16
	if lines := (width + pixelsPerCacheLine - 1) / pixelsPerCacheLine; spec.Staggered && lines%2 == 0 {
		width += pixelsPerCacheLine
	}
	if spec.Samples > 0 {
		t.Texture = newMultisampled(spec, uint32(spec.Format))
	} else {
		t.Texture = newTexture(texture2D, Clamped)
		texImage2D(texture2D, 0, int32(spec.Format), width, height, 0, rgba, unsignedByte, nil)
	}
	framebufferTexture2D(framebuffer, colorAttachment0, t.Texture.kind, t.Texture.id, 0)
	switch {
	case spec.Depth && spec.Samples > 0 && driver.software:
		t.DepthSamples = newMultisampled(spec, depth24Stencil8)
		framebufferTexture2D(framebuffer, depthStencilAttachment, texture2DMultisample, t.DepthSamples.id, 0)
	case spec.Depth:
		genRenderbuffers(1, &t.depthRenderbuffer)
		bindRenderbuffer(renderbuffer, t.depthRenderbuffer)
		renderbufferStorageMultisample(renderbuffer, int32(spec.Samples), depth24Stencil8, width, height)
		framebufferRenderbuffer(framebuffer, depthStencilAttachment, renderbuffer, t.depthRenderbuffer)
	}
	return t.checked()
}

func newMultisampled(spec TargetSpec, format uint32) Texture {
	t := Texture{kind: texture2DMultisample}
	genTextures(1, &t.id)
	t.Bind(scratchUnit)
	// Only fixed locations are sure to match between the colour's samples and the depth's.
	texImage2DMultisample(texture2DMultisample, int32(spec.Samples), format, int32(spec.Size.X), int32(spec.Size.Y), true)
	return t
}

// NewShadowTarget makes a target with depth alone, for a sampler2DShadow.
func NewShadowTarget(size image.Point) (*Target, error) {
	t := newTarget(TargetSpec{Size: size})
	t.Texture = newTexture(texture2D, Clamped)
	texImage2D(texture2D, 0, depthComponent16, int32(size.X), int32(size.Y), 0, depthComponent, unsignedInt, nil)
	texParameteri.call(texture2D, textureCompareMode, compareRefToTexture)
	framebufferTexture2D(framebuffer, depthAttachment, texture2D, t.Texture.id, 0)
	drawBuffer(none)
	readBuffer(none)
	return t.checked()
}

// NewDepthCopy makes a target for [Target.CopyDepthTo]. Its texture holds the depth, to be read with texelFetch.
func NewDepthCopy(size image.Point) (*Target, error) {
	t := newTarget(TargetSpec{Size: size})
	t.Texture = newTexture(texture2D, Clamped)
	texImage2D(texture2D, 0, depth24Stencil8, int32(size.X), int32(size.Y), 0, depthStencil, unsignedInt24And8, nil)
	framebufferTexture2D(framebuffer, depthStencilAttachment, texture2D, t.Texture.id, 0)
	drawBuffer(none)
	readBuffer(none)
	return t.checked()
}

// newTarget leaves the target bound, and with nothing attached.
func newTarget(spec TargetSpec) *Target {
	t := &Target{TargetSpec: spec}
	genFramebuffers(1, &t.id)
	bindFramebuffer.call(framebuffer, uintptr(t.id))
	return t
}

// checked returns the target if the driver can draw on it, and otherwise frees it.
func (t *Target) checked() (*Target, error) {
	if checkFramebufferStatus(framebuffer) != framebufferComplete {
		t.Delete()
		return nil, fault.New("the driver cannot draw a picture of %d×%d; try a smaller one or a lower --quality", t.Size.X, t.Size.Y)
	}
	return t, nil
}

// Bind sends the draws that follow to the target.
func (t *Target) Bind() { t.BindPart(image.Rectangle{Max: t.Size}) }

// BindPart sends them to a rectangle of it.
func (t *Target) BindPart(part image.Rectangle) {
	bindFramebuffer.call(framebuffer, uintptr(t.id))
	viewport.call(uintptr(part.Min.X), uintptr(part.Min.Y), uintptr(part.Dx()), uintptr(part.Dy()))
}

// CopyTo copies everything to a target of the same size and format. It resolves samples.
func (t *Target) CopyTo(to *Target) { t.blit(to, colorBufferBit|depthBufferBit|stencilBufferBit) }

// CopyDepthTo copies the depth of one sample of each pixel.
func (t *Target) CopyDepthTo(to *Target) { t.blit(to, depthBufferBit|stencilBufferBit) }

func (t *Target) blit(to *Target, buffers uint32) {
	bindFramebuffer.call(readFramebuffer, uintptr(t.id))
	bindFramebuffer.call(drawFramebuffer, uintptr(to.id))
	blit(t.Size, buffers)
}

// Read fills an image of the target's size, and so waits for all draws. The target must not be multisampled.
func (t *Target) Read(into *image.RGBA) { t.read(&into.Pix[0]) }

// read takes nil for the start of the pixel buffer that is bound.
func (t *Target) read(into *byte) {
	t.beginReading()
	readPixels.callWithPointers(0, 0, uintptr(t.Size.X), uintptr(t.Size.Y), rgba, unsignedByte, uintptr(unsafe.Pointer(into)))
}

// AppendDistances appends the pixels of a target of [Distances], row by row, and so waits for all draws.
func (t *Target) AppendDistances(distances []float32) []float32 {
	first := len(distances)
	distances = append(distances, make([]float32, t.Size.X*t.Size.Y)...)
	t.beginReading()
	readPixels.callWithPointers(0, 0, uintptr(t.Size.X), uintptr(t.Size.Y), red, float, uintptr(unsafe.Pointer(&distances[first])))
	return distances
}

// ReadDepths fills a list with whole rows of a target that is not multisampled, and so waits for all draws. The upper 24 bits of each
// number are a depth, and the rest a stencil.
func (t *Target) ReadDepths(firstRow int, into []uint32) {
	t.beginReading()
	width, rows := uintptr(t.Size.X), uintptr(len(into)/t.Size.X)
	readPixels.callWithPointers(0, uintptr(firstRow), width, rows, depthStencil, unsignedInt24And8, uintptr(unsafe.Pointer(&into[0])))
}

func (t *Target) beginReading() {
	bindFramebuffer.call(readFramebuffer, uintptr(t.id))
	noteEmptyQueue()
}

// IntoTexture frees all of a target but its texture, which the caller must delete. If that gained mipmaps while the target lasted, the
// driver would keep its old pixels too.
func (t *Target) IntoTexture() Texture {
	texture := t.Texture
	t.Texture = Texture{}
	t.Delete()
	return texture
}

// Delete frees the target. It may be nil.
func (t *Target) Delete() {
	if t == nil {
		return
	}
	deleteFramebuffers(1, &t.id)
	deleteRenderbuffers(1, &t.depthRenderbuffer)
	t.Texture.Delete()
	t.DepthSamples.Delete()
}
