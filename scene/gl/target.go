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
	buffers [2]uint32
}

// NewTarget makes a target with colour and depth. With 0 samples it is not
// multisampled.
func NewTarget(size image.Point, samples int) (*Target, error) {
	t := newTarget(size)
	t.Samples = samples
	t.attach(0, rgba8, colorAttachment0)
	t.attach(1, depthComponent24, depthAttachment)
	return t.checked()
}

// NewTextureTarget makes a target whose colour can be sampled.
func NewTextureTarget(size image.Point, depth bool) (*Target, error) {
	t := newTarget(size)
	t.Texture = newTexture(texture2D, Clamped)
	texImage2D(texture2D, 0, rgba8, int32(size.X), int32(size.Y), 0, rgba, unsignedByte, nil)
	framebufferTexture2D(framebuffer, colorAttachment0, texture2D, t.Texture.id, 0)
	if depth {
		t.attach(1, depthComponent24, depthAttachment)
	}
	return t.checked()
}

// NewShadowTarget makes a target with depth alone, for a sampler2DShadow.
func NewShadowTarget(size image.Point) (*Target, error) {
	t := newTarget(size)
	t.Texture = newTexture(texture2D, Clamped)
	texImage2D(texture2D, 0, depthComponent16, int32(size.X), int32(size.Y), 0, depthComponent, unsignedInt, nil)
	texParameteri(texture2D, textureCompareMode, compareRefToTexture)
	framebufferTexture2D(framebuffer, depthAttachment, texture2D, t.Texture.id, 0)
	drawBuffer(0)
	readBuffer(0)
	return t.checked()
}

func (t *Target) attach(buffer int, format, attachment uint32) {
	genRenderbuffers(1, &t.buffers[buffer])
	bindRenderbuffer(renderbuffer, t.buffers[buffer])
	renderbufferStorageMultisample(renderbuffer, int32(t.Samples), format, int32(t.Size.X), int32(t.Size.Y))
	framebufferRenderbuffer(framebuffer, attachment, renderbuffer, t.buffers[buffer])
}

func newTarget(size image.Point) *Target {
	t := &Target{Size: size}
	genFramebuffers(1, &t.id)
	bindFramebuffer(framebuffer, t.id)
	return t
}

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
	t.Bind()
	depthMask(true)
	colorMask(true, true, true, true)
	clearBufferfv(depthBuffer, 0, new(float32(1)))
	clearBufferfv(colorBuffer, 0, &[]float32{0, 0, 0, 1}[0])
}

// CopyTo copies colour, and depth if asked, to a target of the same size. It
// resolves samples.
func (t *Target) CopyTo(to *Target, depth bool) {
	mask := uint32(colorBufferBit)
	if depth {
		mask |= depthBufferBit
	}
	bindFramebuffer(readFramebuffer, t.id)
	bindFramebuffer(drawFramebuffer, to.id)
	w, h := int32(t.Size.X), int32(t.Size.Y)
	blitFramebuffer(0, 0, w, h, 0, 0, w, h, mask, nearest)
}

// Read fills an image of the target's size. The target must not be multisampled.
func (t *Target) Read(into *image.RGBA) {
	bindFramebuffer(readFramebuffer, t.id)
	queued.Store(0)
	readPixels(0, 0, int32(t.Size.X), int32(t.Size.Y), rgba, unsignedByte, &into.Pix[0])
}

// DropDepth frees the depth of a target that will not be drawn on again.
func (t *Target) DropDepth() {
	t.Bind()
	deleteRenderbuffers(1, &t.buffers[1])
	t.buffers[1] = 0
}

// Delete frees the target. It may be nil.
func (t *Target) Delete() {
	if t != nil {
		deleteFramebuffers(1, &t.id)
		deleteRenderbuffers(int32(len(t.buffers)), &t.buffers[0])
		t.Texture.Delete()
	}
}
