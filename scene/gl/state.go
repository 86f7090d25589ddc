package gl

import "image"

// Depth is how a draw is tested against what is already there.
type Depth uint32

// The depth tests.
const (
	// InFront passes at the same depth too.
	InFront Depth = iota
	Behind
	Anywhere
)

var depthComparisons = [...]uint32{InFront: lessEqual, Behind: greater, Anywhere: always}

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
	const farPlane = 1
	opaqueBlack := [4]float32{0, 0, 0, 1}
	t.Bind()
	// What a state keeps from being written is not cleared either.
	pipeline.apply(State{WriteAlpha: true})
	clearBufferfi(depthStencil, 0, farPlane, 0)
	clearBufferfv(colorBuffer, 0, &opaqueBlack[0])
}

// ClearPart is Clear for a rectangle of a target.
func (pipeline *Pipeline) ClearPart(t *Target, part image.Rectangle) {
	Within(part, func() { pipeline.Clear(t) })
}

// Within keeps some draws to a rectangle of their target.
func Within(part image.Rectangle, draw func()) {
	enable.call(scissorTest)
	scissor(int32(part.Min.X), int32(part.Min.Y), int32(part.Dx()), int32(part.Dy()))
	draw()
	disable.call(scissorTest)
}

func (pipeline *Pipeline) apply(s State) {
	old := pipeline.state
	first := !pipeline.known
	if first || s.Depth != old.Depth || s.KeepDepth != old.KeepDepth || s.ClampDepth != old.ClampDepth || s.Once != old.Once {
		s.applyDepth()
	}
	if first || s.TwoSided != old.TwoSided || s.Mirrored != old.Mirrored || s.Wireframe != old.Wireframe {
		s.applyFaces()
	}
	masksDiffer := s.WriteAlpha != old.WriteAlpha || s.KeepColor != old.KeepColor
	if first || masksDiffer || s.Blend != old.Blend || s.AlphaToCoverage != old.AlphaToCoverage {
		s.applyColor()
	}
	if first || s.Yields != old.Yields {
		setEnabled(polygonOffsetFill, s.Yields)
	}
	if first {
		const slopes, depthSteps = 1, 4
		polygonOffset(slopes, depthSteps)
	}
	if s.Blend == ByOpacity {
		blendColor(0, 0, 0, s.Opacity)
	}
	pipeline.state = s
	pipeline.known = true
}

func (s State) applyDepth() {
	setEnabled(depthTest, s.Depth != Anywhere)
	depthFunc.call(uintptr(depthComparisons[s.Depth]))
	depthMask.call(flag(!s.KeepDepth))
	setEnabled(depthClamp, s.ClampDepth)
	setEnabled(stencilTest, s.Once)
	if s.Once {
		stencilFunc(equal, 0, 0xFF)
		stencilOp(keep, keep, increment)
	}
}

func (s State) applyFaces() {
	setEnabled(cullFace, !s.TwoSided)
	// Every pass draws upside down, so that rows are read back from the top, and that makes front faces clockwise.
	if s.Mirrored {
		frontFace.call(anticlockwise)
	} else {
		frontFace.call(clockwise)
	}
	if s.Wireframe {
		polygonMode.call(frontAndBack, lineMode)
	} else {
		polygonMode.call(frontAndBack, fillMode)
	}
}

func (s State) applyColor() {
	color := flag(!s.KeepColor)
	colorMask.call(color, color, color, flag(s.WriteAlpha))
	setEnabled(sampleAlphaToCoverage, s.AlphaToCoverage)
	setEnabled(blend, s.Blend != Replace)
	switch s.Blend {
	case Over:
		blendBy(funcAdd, srcAlpha, oneMinusSrcAlpha)
	case Premultiplied:
		blendBy(funcAdd, one, oneMinusSrcAlpha)
	case Brightest:
		blendBy(funcMax, one, one)
	case ByOpacity:
		blendBy(funcAdd, constantAlpha, oneMinusConstantAlpha)
	case Replace:
	}
}

func blendBy(equation, source, destination uintptr) {
	blendEquation.call(equation)
	blendFuncSeparate.call(source, destination, one, one)
}

func setEnabled(capability uintptr, on bool) {
	if on {
		enable.call(capability)
	} else {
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
