package gl

import (
	"fmt"
	"runtime"
	"strings"
)

// Program is a linked pair of shaders.
type Program struct {
	id uint32
}

// ProgramSource is what a program is made from.
type ProgramSource struct {
	Vertex, Fragment string
	// Samplers and Blocks name what is bound at each unit and binding point. A
	// name that the shaders do not use is passed over.
	Samplers, Blocks []string
}

// NewProgram compiles and links.
func NewProgram(source ProgramSource) (Program, error) {
	id := createProgram()
	for kind, text := range map[uint32]string{vertexShader: source.Vertex, fragmentShader: source.Fragment} {
		shader, err := compile(kind, text)
		if err != nil {
			return Program{}, err
		}
		attachShader(id, shader)
		deleteShader(shader)
		defer detachShader(id, shader)
	}
	linkProgram(id)
	if err := check(id, linkStatus, getProgramiv, getProgramInfoLog); err != nil {
		return Program{}, err
	}
	useProgram(id)
	for unit, name := range source.Samplers {
		uniform1i(getUniformLocation(id, name), int32(unit))
	}
	for binding, name := range source.Blocks {
		if block := getUniformBlockIndex(id, name); block != invalidIndex {
			uniformBlockBinding(id, block, uint32(binding))
		}
	}
	return Program{id}, nil
}

func compile(kind uint32, text string) (uint32, error) {
	source := &append([]byte(text), 0)[0]
	var pinner runtime.Pinner
	pinner.Pin(source)
	defer pinner.Unpin()
	shader := createShader(kind)
	shaderSource(shader, 1, &source, nil)
	compileShader(shader)
	return shader, check(shader, compileStatus, getShaderiv, getShaderInfoLog)
}

func check(id, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *byte)) error {
	var ok, length int32
	if get(id, status, &ok); ok != 0 {
		return nil
	}
	log := make([]byte, 1024)
	getLog(id, int32(len(log)), &length, &log[0])
	return fmt.Errorf("the driver refused a shader: %s", strings.Join(strings.Fields(string(log[:length])), " "))
}

// Depth is how a draw is tested against what is already there.
type Depth uint32

// The depth tests. Once fails where the same depth was drawn before.
const (
	InFront Depth = iota
	Once
	Behind
	Anywhere
)

// Blend is how a draw is mixed with what is already there.
type Blend int

// The blends. Screen adds light and never passes white.
const (
	Replace Blend = iota
	Over
	Screen
	Brightest
)

// State is the fixed part of the pipeline. The zero value draws opaque front
// faces. Every pass draws upside down, so that rows are read back from the top,
// and that makes front faces clockwise.
type State struct {
	Depth     Depth
	KeepDepth bool
	TwoSided  bool
	Mirrored  bool
	Wireframe bool
	Blend     Blend
	// Alpha is written too. Otherwise a picture stays as opaque as it was cleared.
	Alpha bool
	// Cutout turns alpha into coverage on a multisampled target.
	Cutout bool
}

// Use makes the program current, with a state.
func (p Program) Use(s State) {
	useProgram(p.id)
	toggle(depthTest, s.Depth != Anywhere)
	depthFunc([...]uint32{InFront: lessEqual, Once: less, Behind: greater, Anywhere: always}[s.Depth])
	depthMask(!s.KeepDepth)
	colorMask(true, true, true, s.Alpha)
	frontFace(either(s.Mirrored, anticlockwise, clockwise))
	polygonMode(frontAndBack, either(s.Wireframe, lineMode, fillMode))
	toggle(cullFace, !s.TwoSided)
	toggle(blend, s.Blend != Replace)
	blendEquation(either(s.Blend == Brightest, funcMax, funcAdd))
	blendFuncSeparate(either(s.Blend == Over, srcAlpha, one), either(s.Blend == Over, oneMinusSrcAlpha, oneMinusSrcColor), one, one)
	toggle(sampleAlphaToCoverage, s.Cutout)
}

func either(first bool, a, b uint32) uint32 {
	if first {
		return a
	}
	return b
}

func toggle(capability uint32, on bool) {
	if on {
		enable(capability)
	} else {
		disable(capability)
	}
}
