package render

import (
	"cmp"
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

// pass names the files of a program, and the switch that is on in them.
type pass struct {
	vertex, fragment, variant string
	fine, flames              bool
}

var variants = []string{"DISTANT", "STREAK", "BRIGHT", "FLAT", "HIDDEN", "SILHOUETTE", "NORMALS", "WIRE"}

var (
	wallPass          = pass{vertex: "solid", fragment: "wall"}
	distantWallPass   = pass{vertex: "solid", fragment: "wall", variant: "DISTANT"}
	solidPass         = pass{vertex: "solid", fragment: "solid"}
	distantSolidPass  = pass{vertex: "solid", fragment: "distant"}
	roughSolidPass    = pass{vertex: "distant", fragment: "plain"}
	chartPass         = pass{vertex: "ground", fragment: "chart"}
	exposurePass      = pass{vertex: "ground", fragment: "exposure"}
	chartedPass       = pass{vertex: "ground", fragment: "charted"}
	signPass          = pass{vertex: "solid", fragment: "sign"}
	fencePass         = pass{vertex: "solid", fragment: "fence"}
	crownPass         = pass{vertex: "crown", fragment: "crown"}
	groundPass        = pass{vertex: "ground", fragment: "ground"}
	distantGroundPass = pass{vertex: "ground", fragment: "ground", variant: "DISTANT"}
	haloPass          = pass{vertex: "halo", fragment: "halo"}
	streakPass        = pass{vertex: "halo", fragment: "halo", variant: "STREAK"}
	skyPass           = pass{vertex: "sky", fragment: "sky"}
	brightPass        = pass{vertex: "sky", fragment: "bloom", variant: "BRIGHT"}
	blurPass          = pass{vertex: "sky", fragment: "bloom"}
	poolPass          = pass{vertex: "solid", fragment: "pool"}
	depthPass         = pass{vertex: "solid", fragment: "depth"}
	crownDepthPass    = pass{vertex: "crown", fragment: "cutout"}
	markPass          = pass{vertex: "solid", fragment: "mark"}
	hiddenPass        = pass{vertex: "solid", fragment: "hidden"}
	figurePass        = pass{vertex: "figure", fragment: "figure"}
	normalsPass       = pass{vertex: "figure", fragment: "figure", variant: "NORMALS"}
	figureDepthPass   = pass{vertex: "figure", fragment: "figure", variant: "SILHOUETTE"}
	flatFigurePass    = pass{vertex: "figure", fragment: "flat", variant: "FLAT"}
	wirePass          = pass{vertex: "figure", fragment: "hidden", variant: "WIRE"}
	hiddenFigurePass  = pass{vertex: "figure", fragment: "hidden", variant: "HIDDEN"}
)

// use compiles a pass when it is first needed. A failure is kept in r.failure.
func (r *Renderer) use(p pass, state gl.State) {
	p.fine, p.flames = r.fine, r.flames
	program, known := r.programs[p]
	if !known {
		var err error
		if program, err = p.compile(); err != nil {
			r.failure = cmp.Or(r.failure, fmt.Errorf("%s: %w; update the graphics driver", p.fragment, err))
		}
		r.programs[p] = program
	}
	program.Use(state)
}

func (p pass) compile() (gl.Program, error) {
	number := map[bool]int{true: 1}
	head := fmt.Sprintf("#version 330 core\n#define DETAIL %d\n#define FLAMES %d\n#define MATERIALS %d\n#define JOINTS %d\n#define CROWNS %d.0\n",
		number[p.fine], number[p.flames], material.Count, mostJoints, builtin.CrownKinds)
	for _, name := range variants {
		head += fmt.Sprintf("#define %s %d\n", name, number[name == p.variant])
	}
	source := func(names ...string) string {
		var text strings.Builder
		for _, name := range append([]string{"view", "part"}, names...) {
			// The files are embedded, and a missing one fails to link.
			data, _ := shaders.ReadFile("shaders/" + name + ".glsl")
			text.Write(data)
		}
		return head + text.String()
	}
	return gl.NewProgram(gl.ProgramSource{
		Vertex: source("vertex", "air", p.vertex+".vert"), Fragment: source("fragment", "air", "light", p.fragment+".frag"),
		Samplers: samplers, Blocks: []string{viewBinding: "View", partBinding: "Part"},
	})
}
