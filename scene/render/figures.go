package render

import (
	"stiny/assets/model"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// level chooses the detail by the figure's height on the screen.
func (f *Figure) level() int {
	level := finestLevel
	for level < coarsestLevel && f.Pixels < levels[level].leastPixels {
		level++
	}
	return level
}

// ShowsFace is false of a figure that is too small on the screen for its face to be seen. It is then drawn with none of the work that
// faces take.
func (f *Figure) ShowsFace() bool { return f.level() != coarsestLevel }

// drawFigureShadows lays each figure flat on its floor, if it is large enough to need a shadow. In a studio they are in the shadow map.
func (r *Renderer) drawFigureShadows(frame *Frame) {
	if frame.Studio {
		return
	}
	for _, f := range r.figures {
		if f.level() != coarsestLevel && !f.Shadowless {
			// Where limbs overlap, the ground is darkened only once.
			r.drawFigure(f, coarsestLevel, figureShadowPass, gl.State{Once: true, KeepDepth: true, Blend: gl.Over})
		}
	}
}

func (r *Renderer) drawHiddenFigures() {
	for _, f := range r.figures {
		if f.Outline != (mesh.Color{}) {
			r.drawFigure(f, coarsestLevel, hiddenFigurePass, outlineState)
		}
	}
}

func (r *Renderer) drawFigures() {
	for _, f := range r.figures {
		switch {
		case f.Normals:
			r.drawFigure(f, f.level(), figureNormalsPass, gl.State{})
		case f.ShowsFace():
			r.drawFigure(f, f.level(), nearFigurePass, gl.State{})
		default:
			r.drawFigure(f, f.level(), figurePass, gl.State{})
		}
		if f.Wireframe {
			r.drawFigure(f, f.level(), wireframePass, gl.State{Wireframe: true, KeepDepth: true, Blend: gl.Premultiplied})
		}
	}
}

// drawFigure draws each part with a pass. The part's material adds to the state.
func (r *Renderer) drawFigure(f posedFigure, level int, p pass, baseState gl.State) {
	if f.ShowsFace() {
		r.faces.Select(f.face)
	}
	for i, posed := range f.parts {
		part := &f.Body.parts[i]
		geometry := part.levels[level].geometry
		if geometry.Indices() == 0 {
			continue
		}
		state := baseState
		state.TwoSided = part.material.TwoSided
		state.Mirrored = posed.mirrored
		if p.readsFigureMaps() {
			r.bindMaps(f.Body, part.material)
			state.AlphaToCoverage = part.material.Alpha == model.Mask
			if part.material.Alpha == model.Blend || f.Faded > 0 {
				state.Blend = gl.Over
			}
		}
		if posed.morphed {
			part.levels[level].morphs.Bind(morphTableUnit)
		}
		r.parts.Select(posed.block)
		r.use(p, state)
		r.draw(geometry)
	}
}

var unitOfSlot = [...]uint32{
	colorSlot:      pictureUnit,
	normalSlot:     normalMapUnit,
	metalRoughSlot: metalRoughMapUnit,
	emissiveSlot:   emissiveMapUnit,
}

// bindMaps binds white in place of a map that the material lacks.
func (r *Renderer) bindMaps(body *Body, m model.Material) {
	for slot, unit := range unitOfSlot {
		if key, found := textureKeyOf(m, slot); found {
			body.textures[key].Bind(unit)
		} else {
			r.white.Bind(unit)
		}
	}
}
