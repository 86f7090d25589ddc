package render

import (
	"embed"
	"fmt"
	"strings"

	"stiny/assets/builtin"
	"stiny/assets/material"
	"stiny/scene/gl"
)

//go:embed shaders
var shaders embed.FS

// Where the shaders find their inputs.
const (
	viewBinding = iota
	partBinding
)

const (
	wideUnit = iota
	nearUnit
	poolsUnit
	cloudsUnit
	colorsUnit
	normalsUnit
	exposureUnit
	// pictureUnit is the first of a figure's four maps.
	pictureUnit
)

var samplers = []string{"wideShadowMap", "nearShadowMap", "poolMap", "clouds", "colorMaps", "normalMaps", "exposure", "picture", "normalMap", "metalRoughMap", "emissiveMap"}

// programKey is all that decides the text of a program.
type programKey struct {
	pass         pass
	fine, flames bool
}

// use compiles a pass when it is first needed. A failure is kept in r.failure.
func (r *Renderer) use(p pass, state gl.State) {
	key := programKey{pass: p, fine: r.fine, flames: r.flames}
	program, known := r.programs[key]
	if !known {
		var err error
		program, err = gl.NewProgram(key.source())
		if err != nil && r.failure == nil {
			r.failure = fmt.Errorf("%s: %w; update the graphics driver", passes[p].fragment, err)
		}
		r.programs[key] = program
	}
	program.Use(state)
}

// source assembles the two shaders of a program.
func (k programKey) source() gl.ProgramSource {
	files := passes[k.pass]
	header := k.header()
	return gl.ProgramSource{
		Vertex:   header + joinShaders("view", "part", "vertex", "air", files.vertex+".vert"),
		Fragment: header + joinShaders("view", "part", "fragment", "air", "light", files.fragment+".frag"),
		Samplers: samplers,
		Blocks:   []string{viewBinding: "View", partBinding: "Part"},
	}
}

// header gives the version, and defines the macros that the shaders read.
func (k programKey) header() string {
	header := "#version 330 core\n"
	header += fmt.Sprintf("#define MATERIALS %d\n", material.Count)
	header += fmt.Sprintf("#define JOINTS %d\n", mostJoints)
	header += fmt.Sprintf("#define CROWNS %d.0\n", builtin.CrownKinds)
	header += defineSwitch("DETAIL", k.fine)
	header += defineSwitch("FLAMES", k.flames)
	for _, name := range variants {
		header += defineSwitch(name, name == passes[k.pass].variant)
	}
	return header
}

func defineSwitch(name string, on bool) string {
	if on {
		return "#define " + name + " 1\n"
	}
	return "#define " + name + " 0\n"
}

func joinShaders(names ...string) string {
	var text strings.Builder
	for _, name := range names {
		// The files are embedded, and a missing one fails to link.
		data, _ := shaders.ReadFile("shaders/" + name + ".glsl")
		text.Write(data)
	}
	return text.String()
}
