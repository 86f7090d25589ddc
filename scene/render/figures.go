package render

import (
	"stiny/assets/model"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// levelFor chooses the detail by the figure's height on the screen.
func (f *Figure) levelFor(direct bool) int {
	level := finestLevel
	for level < coarsestLevel && f.Pixels < levels[level].leastPixelsFor(direct) {
		level++
	}
	return level
}

// bounds is a box that a person fits in, around any one of their joints.
func (f *Figure) bounds() box {
	const reach = 1.9
	centre := f.Floor.At
	if parts := f.Body.parts; len(parts) > 0 && len(parts[0].joints) > 0 {
		centre = f.Worlds[parts[0].joints[0].node].Col(3).Vec3()
	}
	return boxAround(centre, reach)
}

// ShowsFace is false of a figure that is too small on the screen for its face to be seen. It is then drawn with none of the work that
// faces take.
func (f *Figure) ShowsFace() bool { return f.Pixels >= levels[middleLevel].leastPixels }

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
			r.drawFigure(f, f.level, figureNormalsPass, gl.State{})
		case r.quick && f.level == middleLevel:
			r.drawFigure(f, f.level, morphedFigurePass, gl.State{})
		case f.level != coarsestLevel:
			r.drawFigure(f, f.level, nearFigurePass, gl.State{})
		default:
			r.drawFigure(f, f.level, figurePass, gl.State{})
		}
		if f.Wireframe {
			r.drawFigure(f, f.level, wireframePass, gl.State{Wireframe: true, KeepDepth: true, Blend: gl.Premultiplied})
		}
	}
}

// drawFigure draws each part with a pass. The part's material adds to the state.
func (r *Renderer) drawFigure(f posedFigure, level int, p pass, baseState gl.State) {
	if f.level != coarsestLevel {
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
			f.Body.blendMipmaps(!r.quick)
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
		if p == figureShadowPass {
			r.beforeDraw()
			geometry.DrawCopies(f.shades)
			r.count(f.shades * geometry.Indices())
		} else {
			r.draw(geometry)
		}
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

// blendMipmaps is turned off for the quickest frames, where it would double the cost of reading a texture.
func (b *Body) blendMipmaps(blend bool) {
	if blend != b.nearestMipmaps {
		return
	}
	b.nearestMipmaps = !blend
	for _, texture := range b.textures {
		texture.Filter(oneIf[int](blend))
	}
}
