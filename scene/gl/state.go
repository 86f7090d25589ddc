package gl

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
	// Screen adds light, and never passes white.
	Screen
	// Brightest keeps the greater value of each channel.
	Brightest
)

// State is the fixed part of the pipeline. The zero value draws opaque front faces.
type State struct {
	Depth Depth
	// KeepDepth leaves the depth buffer as it is.
	KeepDepth bool
	// ClampDepth draws what lies before the near plane as if it were on it.
	ClampDepth bool
	// Once passes over the pixels that any such draw has covered since the target was cleared.
	Once     bool
	TwoSided bool
	// Mirrored is for a transform that turns faces inside out.
	Mirrored  bool
	Wireframe bool
	Blend     Blend
	// Without WriteAlpha, a picture stays as opaque as it was cleared.
	WriteAlpha bool
	// AlphaToCoverage smooths the edges of cut-outs, on a multisampled target.
	AlphaToCoverage bool
}

func (s State) applyDepth() {
	setEnabled(depthTest, s.Depth != Anywhere)
	depthFunc(depthComparisons[s.Depth])
	depthMask(!s.KeepDepth)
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
		frontFace(anticlockwise)
	} else {
		frontFace(clockwise)
	}
	if s.Wireframe {
		polygonMode(frontAndBack, lineMode)
	} else {
		polygonMode(frontAndBack, fillMode)
	}
}

func (s State) applyColor() {
	colorMask(true, true, true, s.WriteAlpha)
	setEnabled(sampleAlphaToCoverage, s.AlphaToCoverage)
	setEnabled(blend, s.Blend != Replace)
	if s.Blend == Brightest {
		blendEquation(funcMax)
	} else {
		blendEquation(funcAdd)
	}
	if s.Blend == Over {
		blendFuncSeparate(srcAlpha, oneMinusSrcAlpha, one, one)
	} else {
		blendFuncSeparate(one, oneMinusSrcColor, one, one)
	}
}

func setEnabled(capability uint32, on bool) {
	if on {
		enable(capability)
	} else {
		disable(capability)
	}
}
