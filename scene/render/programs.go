package render

import (
	"embed"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/gl"
)

//go:embed shaders
var shaders embed.FS

// Where the shaders find their inputs.
const (
	viewBinding = 0
	shadowUnit  = 0
	crownsUnit  = 1
)

// viewBlock is the block View of view.glsl.
type viewBlock struct {
	Matrix, Shadow          mgl32.Mat4
	Eye, Right, Up, Forward mgl32.Vec4
	ToSun                   mgl32.Vec4
}

func (r *Renderer) viewBlockOf(v viewpoint) viewBlock {
	c, halfHeight := v.camera, float32(math.Tan(camera.FieldOfView/2))
	return viewBlock{
		Matrix:  c.Matrix(v.size),
		Shadow:  r.sun.matrix,
		Eye:     c.Eye().Vec4(c.Distance),
		Right:   c.Right().Vec4(halfHeight * float32(v.size.X) / float32(v.size.Y)),
		Up:      c.Up().Vec4(halfHeight),
		Forward: c.Forward().Vec4(0),
		ToSun:   ToSun.Vec4(2 * r.sun.covers.radius / float32(r.sun.covers.side)),
	}
}

type programs struct {
	lit               map[Surface]gl.Program
	sky, mark, hidden gl.Program
	depth, crownDepth gl.Program
}

func compilePrograms() (programs, error) {
	var failure error
	source := func(names ...string) string {
		text := "#version 330 core\n"
		for _, name := range names {
			data, err := shaders.ReadFile("shaders/" + name + ".glsl")
			if err != nil {
				failure = err
			}
			text += string(data)
		}
		return text
	}
	link := func(vertex, fragment string) gl.Program {
		program, err := gl.NewProgram(gl.ProgramSource{
			Vertex:   source("view", "vertex", vertex+".vert"),
			Fragment: source("view", "light", fragment+".frag"),
			Samplers: []string{shadowUnit: "shadowMap", crownsUnit: "crowns"},
			Blocks:   []string{viewBinding: "View"},
		})
		if err != nil {
			failure = fmt.Errorf("%s: %w; update the graphics driver", fragment, err)
		}
		return program
	}
	p := programs{
		lit: map[Surface]gl.Program{
			Wall: link("solid", "wall"), Roof: link("solid", "roof"), Plain: link("solid", "plain"),
			Crown: link("crown", "crown"), Ground: link("ground", "ground"),
		},
		sky: link("sky", "sky"), mark: link("solid", "mark"), hidden: link("solid", "hidden"),
		depth: link("solid", "depth"), crownDepth: link("crown", "crown_depth"),
	}
	return p, failure
}
