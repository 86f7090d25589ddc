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

// The binding points of the uniform blocks.
const (
	viewBinding = iota
	partBinding
)

var blockNames = []string{viewBinding: "View", partBinding: "Part"}

// The texture units.
const (
	wideShadowUnit = iota
	nearShadowUnit
	lightMapUnit
	heightMapUnit
	cloudsUnit
	colorMapsUnit
	normalMapsUnit
	bakedLightUnit
	// pictureUnit holds whatever image the present pass needs, such as the crowns, the mirror or a figure's colour map.
	pictureUnit
	normalMapUnit
	metalRoughMapUnit
	emissiveMapUnit
)

var samplerNames = []string{
	wideShadowUnit:    "wideShadowMap",
	nearShadowUnit:    "nearShadowMap",
	lightMapUnit:      "lightMap",
	heightMapUnit:     "heightMap",
	cloudsUnit:        "clouds",
	colorMapsUnit:     "colorMaps",
	normalMapsUnit:    "normalMaps",
	bakedLightUnit:    "bakedLight",
	pictureUnit:       "picture",
	normalMapUnit:     "normalMap",
	metalRoughMapUnit: "metalRoughMap",
	emissiveMapUnit:   "emissiveMap",
}

// shading is what a frame switches on in every pass.
type shading struct {
	// fine is the macro FINE: normal maps, reflections and soft shadows. It is off on the lowest quality.
	fine bool
	// flames is the macro FLAMES.
	flames bool
}

// programKey is all that decides the text of a program.
type programKey struct {
	pass pass
	shading
}

// use makes a pass the one that draws, and compiles it when it is first needed. A failure is kept in r.shaderError.
func (r *Renderer) use(p pass, state gl.State) {
	key := programKey{pass: p, shading: r.shading}
	program, known := r.programs[key]
	if !known {
		var err error
		program, err = gl.NewProgram(key.source())
		if err != nil && r.shaderError == nil {
			r.shaderError = fmt.Errorf("%s: %w; update the graphics driver", passes[p].fragment, err)
		}
		r.programs[key] = program
	}
	program.Use(state)
}

// source assembles the two shaders of a program. Each file may use those before it.
func (k programKey) source() gl.ProgramSource {
	own := passes[k.pass]
	header := k.header()
	return gl.ProgramSource{
		Vertex:   header + joinShaders("view", "part", "heights", "vertex", "paints", "daylight", "air", own.vertex+".vert"),
		Fragment: header + joinShaders("view", "part", "heights", "fragment", "paints", "daylight", "air", "light", own.fragment+".frag"),
		Samplers: samplerNames,
		Blocks:   blockNames,
	}
}

// header gives the version, and defines the macros that the shaders read.
func (k programKey) header() string {
	header := "#version 330 core\n"
	header += fmt.Sprintf("#define MATERIAL_COUNT %d\n", material.Count)
	header += fmt.Sprintf("#define MOST_JOINTS %d\n", mostJoints)
	header += fmt.Sprintf("#define MOST_FLAMES %d\n", MostFlames)
	header += fmt.Sprintf("#define CROWN_PICTURES %d.0\n", builtin.CrownKinds)
	header += defineSwitch("FINE", k.fine)
	header += defineSwitch("FLAMES", k.flames)
	for _, v := range variants {
		header += defineSwitch(string(v), v == passes[k.pass].variant)
	}
	return header
}

func defineSwitch(name string, on bool) string {
	return fmt.Sprintf("#define %s %d\n", name, oneIf[int](on))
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
