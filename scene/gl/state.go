package gl

import "image"

// Depth is how a draw is tested against what is already there.
type Depth uint32

// The depth tests.
const (
	// InFront passes at the same depth too.
	InFront Depth = iota
	// Nearer does not.
	Nearer
	Behind
	Anywhere
)

var depthComparisons = [...]uint32{InFront: lessEqual, Nearer: less, Behind: greater, Anywhere: always}

// Blend is how a draw is mixed with what is already there.
type Blend int

// The blends.
const (
	Replace Blend = iota
	// Over mixes by the draw's alpha.
	Over
	// Premultiplied is Over for a colour that has its alpha multiplied in.
	Premultiplied
	// Brightest keeps the greater value of each channel.
	Brightest
	// ByOpacity mixes by [State.Opacity], whatever alpha the shader gives.
	ByOpacity
)

// State is the fixed part of the pipeline. The zero value draws opaque front faces.
type State struct {
	Depth Depth
	// KeepDepth leaves the depth buffer as it is.
	KeepDepth bool
	// ClampDepth draws what lies before the near plane as if it were on it.
	ClampDepth bool
	// Yields pushes the depth back a little, so that a face in the same plane wins whenever it is drawn.
	Yields bool
	// Once passes over the pixels that any such draw has covered since the target was cleared.
	Once     bool
	TwoSided bool
	// Mirrored is for a transform that turns faces inside out.
	Mirrored  bool
	Wireframe bool
	Blend     Blend
	// Opacity is for the blend ByOpacity.
	Opacity float32
	// Without WriteAlpha, a picture stays as opaque as it was cleared.
	WriteAlpha bool
	// KeepColor leaves red, green and blue as they are.
	KeepColor bool
	// AlphaToCoverage smooths the edges of cut-outs, on a multisampled target.
	AlphaToCoverage bool
	// TestsLate changes no pixel. It has llvmpipe test a draw's depth after its shader, and only then does that pass over the empty half
	// of a multisampled block. It must not be used with Once. Where it replaces pixels, it implies AlphaToCoverage.
	TestsLate bool
}

// Pipeline sends the driver only what changes from one draw to the next. A context needs just one.
type Pipeline struct {
	program Program
	state   State
	// known is false until a state has been sent.
	known bool
}

// Use makes a program current, with a state.
func (pipeline *Pipeline) Use(program Program, s State) {
	if program != pipeline.program {
		useProgram.call(uintptr(program.id))
		pipeline.program = program
	}
	pipeline.apply(s)
}

// Clear binds a target and empties it, to opaque black and the far plane.
func (pipeline *Pipeline) Clear(t *Target) {
	t.Bind()
	// What a state keeps from being written is not cleared either.
	pipeline.apply(State{WriteAlpha: true})
	clearFramebuffer.call(colorBufferBit | depthBufferBit | stencilBufferBit)
}

// ClearPart is Clear for a rectangle of a target.
func (pipeline *Pipeline) ClearPart(t *Target, part image.Rectangle) {
	Within(part, func() { pipeline.Clear(t) })
}

// Within keeps some draws to a rectangle of their target.
func Within(part image.Rectangle, draw func()) {
	enable.call(scissorTest)
	scissor.call(uintptr(part.Min.X), uintptr(part.Min.Y), uintptr(part.Dx()), uintptr(part.Dy()))
	draw()
	disable.call(scissorTest)
}

func (pipeline *Pipeline) apply(s State) {
	if !pipeline.known {
		pipeline.begin()
	}
	old := pipeline.state
	if s == old {
		return
	}
	s.applyDepth(old)
	s.applyStencil(old)
	s.applyFaces(old)
	s.applyColor(old)
	pipeline.state = s
}

// begin sets what never changes, and takes a new context to the zero [State].
func (pipeline *Pipeline) begin() {
	const slopes, depthSteps = 1, 4
	polygonOffset(slopes, depthSteps)
	clearColor(0, 0, 0, 1)

	enable.call(depthTest)
	depthFunc.call(lessEqual)
	enable.call(cullFace)
	frontFace.call(clockwise)
	colorMask.call(1, 1, 1, 0)
	pipeline.known = true
}

func (s State) applyDepth(old State) {
	change(depthTest, old.Depth != Anywhere, s.Depth != Anywhere)
	if s.Depth != old.Depth {
		depthFunc.call(uintptr(depthComparisons[s.Depth]))
	}
	if s.KeepDepth != old.KeepDepth {
		depthMask.call(flag(!s.KeepDepth))
	}
	change(depthClamp, old.ClampDepth, s.ClampDepth)
	change(polygonOffsetFill, old.Yields, s.Yields)
}

func (s State) applyStencil(old State) {
	change(stencilTest, old.Once || old.TestsLate, s.Once || s.TestsLate)
	switch {
	case s.Once && !old.Once:
		stencilFunc.call(equal, 0, 0xFF)
		stencilOp.call(keep, keep, increment)
	case s.TestsLate && !old.TestsLate:
		stencilFunc.call(always, 0, 0xFF)
		stencilOp.call(keep, keep, keep)
	}
}

// coversByAlpha is true for TestsLate too, since llvmpipe tests late only where a draw may both drop samples and write to the stencil.
func (s State) coversByAlpha() bool { return s.AlphaToCoverage || s.TestsLate && s.Blend == Replace }

func (s State) applyFaces(old State) {
	change(cullFace, !old.TwoSided, !s.TwoSided)
	// Every pass draws upside down, so that rows are read back from the top, and that makes front faces clockwise.
	switch {
	case s.Mirrored && !old.Mirrored:
		frontFace.call(anticlockwise)
	case old.Mirrored && !s.Mirrored:
		frontFace.call(clockwise)
	}
	switch {
	case s.Wireframe && !old.Wireframe:
		polygonMode.call(frontAndBack, lineMode)
	case old.Wireframe && !s.Wireframe:
		polygonMode.call(frontAndBack, fillMode)
	}
}

func (s State) applyColor(old State) {
	if s.WriteAlpha != old.WriteAlpha || s.KeepColor != old.KeepColor {
		color := flag(!s.KeepColor)
		colorMask.call(color, color, color, flag(s.WriteAlpha))
	}
	change(sampleAlphaToCoverage, old.coversByAlpha(), s.coversByAlpha())
	change(blend, old.Blend != Replace, s.Blend != Replace)
	if s.Opacity != old.Opacity {
		setBlendAlpha(s.Opacity)
	}
	switch {
	case s.Blend == Brightest && old.Blend != Brightest:
		blendEquation.call(funcMax)
	case old.Blend == Brightest && s.Blend != Brightest:
		blendEquation.call(funcAdd)
	}
	if s.Blend != old.Blend && s.Blend != Replace {
		factors := blendFactors[s.Blend]
		blendFuncSeparate.call(factors.source, factors.destination, one, one)
	}
}

var blendFactors = [...]struct{ source, destination uintptr }{
	Over:          {srcAlpha, oneMinusSrcAlpha},
	Premultiplied: {one, oneMinusSrcAlpha},
	Brightest:     {one, one},
	ByOpacity:     {constantAlpha, oneMinusConstantAlpha},
}

// change turns a capability on or off, unless it is so already.
func change(capability uintptr, wasOn, on bool) {
	switch {
	case on && !wasOn:
		enable.call(capability)
	case wasOn && !on:
		disable.call(capability)
	}
}

// flag is a boolean as a direct call takes it.
func flag(on bool) uintptr {
	if on {
		return 1
	}
	return 0
}
