package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// partBlock is the block Part of part.glsl.
type partBlock struct {
	Color, Emissive, Finish, Maps, Outline mgl32.Vec4
	Joints                                 [mostJoints]mgl32.Mat4
}

const coarsest = len(levels) - 1

func (f Figure) level() int {
	level := 0
	for level < coarsest && f.Pixels < levels[level].pixels {
		level++
	}
	return level
}

// drawUnderFigures lays the shadow of each figure that is large enough to have one.
func (r *Renderer) drawUnderFigures(frame *Frame) {
	for _, f := range frame.Figures {
		if f.level() < coarsest && !frame.Studio && !f.Shadowless {
			r.drawParts(f, coarsest, flatFigurePass, gl.State{Depth: gl.Once, Blend: gl.Over})
		}
	}
}

func (r *Renderer) drawHiddenFigures(frame *Frame) {
	for _, f := range frame.Figures {
		if f.Outline != (mesh.Color{}) {
			r.drawParts(f, coarsest, hiddenFigurePass, gl.State{Depth: gl.Behind, KeepDepth: true, Blend: gl.Over})
		}
	}
}

func (r *Renderer) drawFigures(frame *Frame) {
	for _, f := range frame.Figures {
		p := figurePass
		if f.Normals {
			p = normalsPass
		}
		r.drawParts(f, f.level(), p, gl.State{})
		if f.Wireframe {
			f.Outline = mesh.RGB(0xf2b84b)
			r.drawParts(f, f.level(), wirePass, gl.State{Wireframe: true, KeepDepth: true, Blend: gl.Over})
		}
	}
}

func (r *Renderer) drawParts(f Figure, level int, p pass, base gl.State) {
	block := &partBlock{Outline: mgl32.Vec4{float32(f.Outline[0]), float32(f.Outline[1]), float32(f.Outline[2])}.Mul(1.0 / 255)}
	for _, part := range f.Body.parts {
		m, state, geometry := part.material, base, part.levels[level]
		if geometry.Indices() == 0 {
			continue
		}
		for i, j := range part.joints {
			block.Joints[i] = f.Worlds[j.node].Mul4(j.bind)
		}
		block.Color, block.Emissive, block.Finish, block.Maps = m.Color, m.Emissive.Vec4(f.Fill), mgl32.Vec4{m.Metallic, m.Roughness}, mgl32.Vec4{}
		state.TwoSided, state.Mirrored = m.TwoSided, block.Joints[0].Mat3().Det() < 0
		if passes[p].fragment == passes[figurePass].fragment {
			r.dress(f.Body, m, block, &state)
		}
		r.part.Set(block)
		r.use(p, state)
		geometry.Draw(0, geometry.Indices())
		r.count(geometry.Indices())
	}
}

// dress binds a material's maps, and follows its alpha mode.
func (r *Renderer) dress(body *Body, m model.Material, block *partBlock, state *gl.State) {
	for slot, texture := range m.Maps() {
		bound := r.white
		if texture != nil {
			bound, block.Maps[slot] = body.textures[useOf(m, slot)], 1
		}
		bound.Bind(uint32(pictureUnit + slot))
	}
	switch m.Alpha {
	case model.Mask:
		block.Finish[2], state.Cutout = m.Cutoff, true
	case model.Blend:
		block.Finish[3], state.Blend = 1, gl.Over
	case model.Opaque:
	}
}
