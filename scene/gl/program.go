package gl

import (
	"runtime"
	"strings"

	"stiny/engine/fault"
)

// Program is a linked pair of shaders.
type Program struct {
	id uint32
}

// ProgramSource is what a program is made from.
type ProgramSource struct {
	Vertex, Fragment string
	// Samplers and Blocks name what is bound at each unit and binding point. A name that the shaders do not use is passed over.
	Samplers, Blocks []string
	// Recorded names the uint that the vertex shader writes for [Geometry.Record]. It is empty for a program that draws.
	Recorded string
}

// NewProgram compiles and links.
func (pipeline *Pipeline) NewProgram(source ProgramSource) (Program, error) {
	p := Program{id: createProgram()}
	vertex, err := p.attach(vertexShader, source.Vertex)
	if err != nil {
		return Program{}, err
	}
	defer detachShader(p.id, vertex)
	fragment, err := p.attach(fragmentShader, source.Fragment)
	if err != nil {
		return Program{}, err
	}
	defer detachShader(p.id, fragment)

	if source.Recorded != "" {
		p.record(source.Recorded)
	}
	linkProgram(p.id)
	var linked int32
	getProgramiv(p.id, linkStatus, &linked)
	if linked == 0 {
		return Program{}, refusal(p.id, getProgramInfoLog)
	}
	pipeline.Use(p, pipeline.state)
	p.bindInputs(source)
	return p, nil
}

// Delete frees a program. No program is current afterwards.
func (pipeline *Pipeline) Delete(p Program) {
	pipeline.Use(Program{}, pipeline.state)
	deleteProgram(p.id)
}

// attach compiles a shader for the program. The driver frees the shader when it is detached.
func (p Program) attach(kind uint32, text string) (shader uint32, err error) {
	// The driver is given a pointer to this pointer, so Go must not move the text.
	source := cString(text)
	var pinner runtime.Pinner
	pinner.Pin(source)
	defer pinner.Unpin()

	shader = createShader(kind)
	shaderSource(shader, 1, &source, nil)
	compileShader(shader)
	var compiled int32
	getShaderiv(shader, compileStatus, &compiled)
	if compiled == 0 {
		return 0, refusal(shader, getShaderInfoLog)
	}
	attachShader(p.id, shader)
	deleteShader(shader)
	return shader, nil
}

// record must come before the program is linked.
func (p Program) record(output string) {
	name := cString(output)
	var pinner runtime.Pinner
	pinner.Pin(name)
	defer pinner.Unpin()
	transformFeedbackVaryings(p.id, 1, &name, interleavedAttribs)
}

// bindInputs needs the program to be current.
func (p Program) bindInputs(source ProgramSource) {
	for unit, name := range source.Samplers {
		uniform1i(getUniformLocation(p.id, name), int32(unit))
	}
	for binding, name := range source.Blocks {
		if block := getUniformBlockIndex(p.id, name); block != invalidIndex {
			uniformBlockBinding(p.id, block, uint32(binding))
		}
	}
}

// refusal quotes the log of a shader or a program, on one line.
func refusal(id uint32, getLog func(id uint32, size int32, length *int32, log *byte)) error {
	log := make([]byte, 1024)
	var length int32
	getLog(id, int32(len(log)), &length, &log[0])
	words := strings.Fields(string(log[:length]))
	return fault.New("the driver refused a shader: %s", strings.Join(words, " "))
}

// cString returns a copy of a text that ends in a zero byte.
func cString(text string) *byte {
	terminated := append([]byte(text), 0)
	return &terminated[0]
}
