package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// shareOf falls from 1 to 0 as a figure gets smaller than the least height of a level, which then fades into the next.
func (f *Figure) shareOf(level int, quick bool) float32 {
	if level == coarsestLevel {
		return 1
	}
	least := levels[level].leastPixelsFor(quick)
	return min(max(1-(1-f.Pixels/least)/levelBand, 0), 1)
}

// levelFor chooses the finest detail that shows, by the figure's height on the screen.
func (f *Figure) levelFor(quick bool) int {
	level := finestLevel
	for level < coarsestLevel && f.shareOf(level, quick) == 0 {
		level++
	}
	return level
}

// grainShare rises from 0, at the least height of the finest level, to 1.
func (f *Figure) grainShare() float32 {
	return min(max(2*(f.Pixels/levels[finestLevel].leastPixels-1), 0), 1)
}

// bounds is a box that a person fits in, at any scale. It goes by their joints, and leaves room for hats and cloaks.
func (f *Figure) bounds() box {
	const marginShare = 0.4
	bounds := boxAround(f.Worlds[0].Col(3).Vec3(), 0)
	for i := range f.Worlds {
		for axis, place := range f.Worlds[i][12:15] {
			if place < bounds.low[axis] {
				bounds.low[axis] = place
			} else if place > bounds.high[axis] {
				bounds.high[axis] = place
			}
		}
	}
	margin := boxAround(mgl32.Vec3{}, marginShare*bounds.high.Sub(bounds.low).Len())
	return box{low: bounds.low.Add(margin.low), high: bounds.high.Add(margin.high)}
}

// ShowsFace is false of a figure that is too small on the screen for its face to be seen. It is then drawn with none of the work that
// faces take.
func (f *Figure) ShowsFace() bool { return f.shareOf(middleLevel, false) > 0 }

func (r *Renderer) drawHiddenFigures() {
	for _, f := range r.figures {
		if f.inView && f.Outline != (mesh.Color{}) {
			r.drawFigure(f, coarsestLevel, hiddenFigurePass, outlineState)
		}
	}
}

func (r *Renderer) drawFigures(frame *Frame) {
	for _, f := range r.figures {
		if !f.inView || r.isHidden(&f.box) {
			continue
		}
		// The level that is solid goes first, and where both have one depth the finer shows. fades.go describes the rest.
		finer, coarser := crossFade(f.shareOf(f.level, r.quick))
		switch {
		case coarser == 0 || frame.Alone:
			r.drawLevel(f, f.level, gl.State{})
		case finer == 1:
			r.drawLevel(f, f.level, gl.State{})
			r.drawLevel(f, f.level+1, fadedTo(coarser, gl.State{Depth: gl.Nearer}))
		default:
			r.drawLevel(f, f.level+1, gl.State{})
			r.drawLevel(f, f.level, fadedTo(finer, gl.State{}))
		}
		if f.Wireframe {
			r.drawFigure(f, f.level, wireframePass, gl.State{Wireframe: true, KeepDepth: true, Blend: gl.Premultiplied})
		}
	}
}

func (r *Renderer) drawLevel(f posedFigure, level int, state gl.State) {
	p := nearFigurePass
	switch {
	case f.Normals:
		p = figureNormalsPass
	case level == coarsestLevel:
		p = figurePass
	case level == middleLevel && r.quick:
		p = morphedFigurePass
	}
	r.drawFigure(f, level, p, state)
}

// drawFigure draws each part with a pass. The part's material adds to the state.
func (r *Renderer) drawFigure(f posedFigure, level int, p pass, baseState gl.State) {
	if f.level != coarsestLevel {
		r.faces.Select(f.face)
	}
	var bound boundMaps
	for i, posed := range f.parts {
		if !f.Body.parts[i].use.isFor(p, level) {
			continue
		}
		part := &f.Body.parts[i]
		isStrands := part.material.Grain == model.Strands
		if isStrands && (p != nearFigurePass || level != finestLevel || f.grain == 0) {
			continue
		}
		geometry := part.levels[level].geometry
		if geometry.Indices() == 0 {
			continue
		}
		state := baseState
		state.TwoSided = part.material.TwoSided
		state.Mirrored = posed.mirrored
		// Strands are not sorted, so none may hide another.
		state.KeepDepth = state.KeepDepth || isStrands
		if p.readsFigureMaps() {
			f.Body.blendMipmaps(!r.quick)
			bound.bind(f.Body, &part.material, p != figureDepthPass && r.shading == fine)
			state.AlphaToCoverage = part.material.Alpha == model.Mask
			isTranslucent := part.material.Alpha == model.Blend
			switch {
			case state.Blend == gl.ByOpacity && isTranslucent:
				// The level that is solid has drawn it.
				continue
			case state.Blend == gl.ByOpacity:
				state.Opacity *= 1 - f.Faded
			case isTranslucent || f.Faded > 0:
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

// boundMaps is what the parts of one figure have left on those units.
type boundMaps [len(unitOfSlot)]gl.Texture

// bind binds white in place of a map that the material lacks. Only fine shading reads any but the colours.
func (b *boundMaps) bind(body *Body, m *model.Material, isFine bool) {
	for slot, unit := range unitOfSlot {
		if slot != colorSlot && !isFine {
			continue
		}
		texture := body.renderer.white
		if isFine {
			texture = body.renderer.standIns.figureMap
		}
		if key, found := textureKeyOf(*m, slot); found {
			texture = body.textures[key]
		}
		if texture != b[slot] {
			texture.Bind(unit)
			b[slot] = texture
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
