package gl

import (
	"fmt"
	"image"
)

// Target is something to draw on.
type Target struct {
	Size    image.Point
	Samples int
	// Texture is the colour of a texture target, or the depth of a shadow target.
	Texture Texture
	id      uint32
	// The renderbuffers hold what is not in the texture. Either may be 0.
	colorRenderbuffer, depthRenderbuffer uint32
}

// Buffers chooses among what a target can hold.
type Buffers uint32

// The choices.
const (
	ColorOnly     Buffers = colorBufferBit
	ColorAndDepth Buffers = colorBufferBit | depthBufferBit | stencilBufferBit
)

// NewTarget makes a target with colour and depth. With 0 samples it is not multisampled.
func NewTarget(size image.Point, samples int) (*Target, error) {
	t := newTarget(size)
	t.Samples = samples
	t.colorRenderbuffer = t.attachRenderbuffer(rgba8, colorAttachment0)
	t.depthRenderbuffer = t.attachRenderbuffer(depth24Stencil8, depthStencilAttachment)
	return t.checked()
}

// NewTextureTarget makes a target whose colour can be sampled.
func NewTextureTarget(size image.Point, buffers Buffers) (*Target, error) {
	t := newTarget(size)
	t.Texture = newTexture(texture2D, Clamped)
	texImage2D(texture2D, 0, rgba8, int32(size.X), int32(size.Y), 0, rgba, unsignedByte, nil)
	framebufferTexture2D(framebuffer, colorAttachment0, texture2D, t.Texture.id, 0)
	if buffers == ColorAndDepth {
		t.depthRenderbuffer = t.attachRenderbuffer(depth24Stencil8, depthStencilAttachment)
	}
	return t.checked()
}

// NewHeightTarget makes a target with two exact numbers in each pixel.
func NewHeightTarget(size image.Point) (*Target, error) {
	t := newTarget(size)
	t.Texture = newTexture(texture2D, Clamped)
	texImage2D(texture2D, 0, rg32f, int32(size.X), int32(size.Y), 0, rgba, float, nil)
	framebufferTexture2D(framebuffer, colorAttachment0, texture2D, t.Texture.id, 0)
	return t.checked()
}

// NewShadowTarget makes a target with depth alone, for a sampler2DShadow.
func NewShadowTarget(size image.Point) (*Target, error) {
	t := newTarget(size)
	t.Texture = newTexture(texture2D, Clamped)
	texImage2D(texture2D, 0, depthComponent16, int32(size.X), int32(size.Y), 0, depthComponent, unsignedInt, nil)
	texParameteri(texture2D, textureCompareMode, compareRefToTexture)
	framebufferTexture2D(framebuffer, depthAttachment, texture2D, t.Texture.id, 0)
	drawBuffer(none)
	readBuffer(none)
	return t.checked()
}

// newTarget leaves the target bound, and with nothing attached.
func newTarget(size image.Point) *Target {
	t := &Target{Size: size}
	genFramebuffers(1, &t.id)
	bindFramebuffer(framebuffer, t.id)
	return t
}

func (t *Target) attachRenderbuffer(format, attachment uint32) (id uint32) {
	genRenderbuffers(1, &id)
	bindRenderbuffer(renderbuffer, id)
	renderbufferStorageMultisample(renderbuffer, int32(t.Samples), format, int32(t.Size.X), int32(t.Size.Y))
	framebufferRenderbuffer(framebuffer, attachment, renderbuffer, id)
	return id
}

// checked returns the target if the driver can draw on it, and otherwise frees it.
func (t *Target) checked() (*Target, error) {
	if checkFramebufferStatus(framebuffer) != framebufferComplete {
		t.Delete()
		return nil, fmt.Errorf("the driver cannot draw a picture of %d×%d; try a smaller one or a lower --quality", t.Size.X, t.Size.Y)
	}
	return t, nil
}

// Bind sends the draws that follow to the target.
func (t *Target) Bind() {
	bindFramebuffer(framebuffer, t.id)
	viewport(0, 0, int32(t.Size.X), int32(t.Size.Y))
}

// Clear binds the target and empties it, to opaque black and the far plane.
func (t *Target) Clear() {
	const farPlane = 1
	opaqueBlack := [4]float32{0, 0, 0, 1}
	t.Bind()
	depthMask(true)
	colorMask(true, true, true, true)
	clearBufferfi(depthStencil, 0, farPlane, 0)
	clearBufferfv(colorBuffer, 0, &opaqueBlack[0])
}

// CopyTo copies to a target of the same size. It resolves samples.
func (t *Target) CopyTo(to *Target, buffers Buffers) {
	bindFramebuffer(readFramebuffer, t.id)
	bindFramebuffer(drawFramebuffer, to.id)
	width, height := int32(t.Size.X), int32(t.Size.Y)
	blitFramebuffer(0, 0, width, height, 0, 0, width, height, uint32(buffers), nearest)
}

// Read fills an image of the target's size, and so waits for all draws. The target must not be multisampled.
func (t *Target) Read(into *image.RGBA) {
	bindFramebuffer(readFramebuffer, t.id)
	queuedIndices.Store(0)
	readPixels(0, 0, int32(t.Size.X), int32(t.Size.Y), rgba, unsignedByte, &into.Pix[0])
}

// DropDepth frees the depth of a target that will not be drawn on again.
func (t *Target) DropDepth() {
	// A deleted renderbuffer is detached only from the target that is bound.
	t.Bind()
	deleteRenderbuffers(1, &t.depthRenderbuffer)
	t.depthRenderbuffer = 0
}

// Delete frees the target. It may be nil.
func (t *Target) Delete() {
	if t == nil {
		return
	}
	deleteFramebuffers(1, &t.id)
	deleteRenderbuffers(1, &t.colorRenderbuffer)
	deleteRenderbuffers(1, &t.depthRenderbuffer)
	t.Texture.Delete()
}
