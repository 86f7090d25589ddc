package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// partBlock is the block Part of part.glsl, which describes the fields.
type partBlock struct {
	partMaterial
	OutlineColor mgl32.Vec4
	FloorPlane   mgl32.Vec4
	Joints       [mostJoints]mgl32.Mat4
}

// partMaterial is the start of a partBlock.
type partMaterial struct {
	BaseColor mgl32.Vec4
	Emissive  mgl32.Vec3
	FillLight float32

	MetalFactor     float32
	RoughnessFactor float32
	AlphaCutoff     float32
	AlphaBlends     float32

	HasNormalMap     float32
	HasMetalRoughMap float32
	HasEmissiveMap   float32
	_                float32
}

var wireframeColor = mesh.RGB(0xf2b84b)

// level chooses the detail by the figure's height on the screen.
func (f Figure) level() int {
	level := finestLevel
	for level < coarsestLevel && f.Pixels < levels[level].leastPixels {
		level++
	}
	return level
}

// drawFigureShadows lays each figure flat on the ground, if it is large enough to need a shadow. In a studio they are in the shadow map.
func (r *Renderer) drawFigureShadows(frame *Frame) {
	if frame.Studio {
		return
	}
	for _, f := range frame.Figures {
		if f.level() != coarsestLevel && !f.Shadowless {
			// Where limbs overlap, the ground is darkened only once.
			r.drawFigure(f, coarsestLevel, figureShadowPass, gl.State{Once: true, KeepDepth: true, Blend: gl.Over})
		}
	}
}

func (r *Renderer) drawHiddenFigures(frame *Frame) {
	for _, f := range frame.Figures {
		if f.Outline != (mesh.Color{}) {
			r.drawFigure(f, coarsestLevel, hiddenFigurePass, outlineState)
		}
	}
}

func (r *Renderer) drawFigures(frame *Frame) {
	for _, f := range frame.Figures {
		if f.Normals {
			r.drawFigure(f, f.level(), figureNormalsPass, gl.State{})
		} else {
			r.drawFigure(f, f.level(), figurePass, gl.State{})
		}
		if f.Wireframe {
			f.Outline = wireframeColor
			r.drawFigure(f, f.level(), wireframePass, gl.State{Wireframe: true, KeepDepth: true, Blend: gl.Over})
		}
	}
}

// drawFigure draws each part with a pass. The part's material adds to the state.
func (r *Renderer) drawFigure(f Figure, level int, p pass, baseState gl.State) {
	outline := mgl32.Vec4{float32(f.Outline[0]), float32(f.Outline[1]), float32(f.Outline[2]), 0}
	block := &partBlock{OutlineColor: outline.Mul(1.0 / 255), FloorPlane: f.Floor.plane()}
	for _, part := range f.Body.parts {
		geometry := part.levels[level]
		if geometry.Indices() == 0 {
			continue
		}
		for i, j := range part.joints {
			block.Joints[i] = f.Worlds[j.node].Mul4(j.inverseBind)
		}
		m := part.material
		block.partMaterial = partMaterial{
			BaseColor:       m.Color,
			Emissive:        m.Emissive,
			FillLight:       f.Fill,
			MetalFactor:     m.Metallic,
			RoughnessFactor: m.Roughness,
		}
		state := baseState
		state.TwoSided = m.TwoSided
		state.Mirrored = block.Joints[0].Mat3().Det() < 0
		if p.readsFigureMaps() {
			r.bindMaps(f.Body, m, block)
			followAlphaMode(m, block, &state)
		}
		r.part.Set(block)
		r.use(p, state)
		r.draw(geometry)
	}
}

// bindMaps binds white in place of a map that the material lacks.
func (r *Renderer) bindMaps(body *Body, m model.Material, block *partBlock) {
	bind := func(slot int, unit uint32) (hasMap float32) {
		key, found := textureKeyOf(m, slot)
		if !found {
			r.white.Bind(unit)
			return 0
		}
		body.textures[key].Bind(unit)
		return 1
	}
	bind(colorSlot, pictureUnit)
	block.HasNormalMap = bind(normalSlot, normalMapUnit)
	block.HasMetalRoughMap = bind(metalRoughSlot, metalRoughMapUnit)
	block.HasEmissiveMap = bind(emissiveSlot, emissiveMapUnit)
}

func followAlphaMode(m model.Material, block *partBlock, state *gl.State) {
	switch m.Alpha {
	case model.Mask:
		block.AlphaCutoff = m.Cutoff
		state.AlphaToCoverage = true
	case model.Blend:
		block.AlphaBlends = 1
		state.Blend = gl.Over
	case model.Opaque:
	}
}
