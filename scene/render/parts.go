package render

import (
	"cmp"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/model"
	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// partBlock is the block Part of part.glsl, which describes the fields.
type partBlock struct {
	partLook
	Joints [mostJoints]mgl32.Mat4
}

// partLook is the start of a partBlock.
type partLook struct {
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
	AddedGlow        float32

	IsMorphed float32
	Weaving   float32
	IsStrands float32
	_         float32

	OutlineColor mgl32.Vec4
	Wash         mgl32.Vec4
	FloorPlane   mgl32.Vec4
	Shades       [mostShades]shadeEntry
}

// restingFace has its lids above everything.
var restingFace = face.Pose{Lids: mgl32.Vec4{0, 0, 0, -1}}

// posedFigure is a figure whose pose has been sent, with an entry for each part of its body.
type posedFigure struct {
	*Figure
	parts []posedPart
	level int
	// grain is how much of its materials' [model.Grain] shows, from 0 to 1.
	grain float32
	// inView is false if it can only cast shadows into the picture.
	inView bool
	box    box
	// shades is how many it has.
	shades int
	// face is sent only if the figure shows it.
	face gl.BlockOffset
}

type posedPart struct {
	block gl.BlockOffset
	// mirrored is true if its joints turn it inside out.
	mirrored bool
	// morphed is true if the face's weights move it.
	morphed bool
}

// sendParts sends the poses of a frame's figures and the places of its landmarks, in one piece, for all the passes that draw them.
func (r *Renderer) sendParts(frame *Frame, view *viewpoint) {
	r.figures = r.figures[:0]
	r.posedParts = r.posedParts[:0]
	visible := view.tileFilter()
	for i := range frame.Figures {
		posed := r.pose(&frame.Figures[i], view, frame.RoughEdges)
		posed.box = posed.bounds()
		// A studio may show a model that is no person.
		posed.inView = view.studio || visible.sees(&posed.box)
		r.figures = append(r.figures, posed)
	}

	r.addLandmarks(frame.Landmarks, view, &visible)
	r.addThings(&frame.Life)
	r.parts.Send()
	r.faces.Send()
}

// addPart adds r.nextPart, with so many of its joints, to those that will be sent.
func (r *Renderer) addPart(joints int) gl.BlockOffset {
	return r.parts.Add(&r.nextPart, int(unsafe.Sizeof(partLook{}))+joints*int(unsafe.Sizeof(mgl32.Mat4{})))
}

// newPosedParts returns empty ones, which last until the next frame.
func (r *Renderer) newPosedParts(count int) []posedPart {
	first := len(r.posedParts)
	r.posedParts = append(r.posedParts, make([]posedPart, count)...)
	return r.posedParts[first:]
}

func (r *Renderer) pose(f *Figure, view *viewpoint, roughEdges bool) posedFigure {
	posed := posedFigure{Figure: f, parts: r.newPosedParts(len(f.Body.parts)), level: f.levelFor(r.quick)}
	// The lowest quality has time for it only in a picture that will stand, or on a GPU.
	if view.preset.fine || !r.quick && !roughEdges {
		posed.grain = f.grainShare()
	}
	var shades shades
	// A small figure needs none, and in a studio it is in the shadow map.
	if posed.level != coarsestLevel && !view.studio {
		shades = view.shadesOf(f)
		shades.fade(f.Pixels / levels[middleLevel].leastPixelsFor(r.quick))
	}
	posed.shades = shades.count
	if posed.level != coarsestLevel {
		posed.face = r.faces.Add(cmp.Or(f.Face, &restingFace), int(unsafe.Sizeof(restingFace)))
	}
	hasSilhouette := shades.count > 0 || f.Outline != (mesh.Color{}) || view.hasFiguresInShadowMaps()
	block := &r.nextPart
	for i := range f.Body.parts {
		part := &f.Body.parts[i]
		if part.use == inSilhouettes && !hasSilhouette {
			continue
		}
		if part.material.Grain == model.Strands && posed.grain == 0 {
			continue
		}
		block.partLook = lookOf(f, &part.material)
		block.showGrain(part.material.Grain, posed.grain)
		block.Shades = shades.entries
		morphed := f.Face != nil && part.levels[posed.level].morphs != gl.Texture{}
		block.IsMorphed = oneIf[float32](morphed)
		for k := range part.joints {
			j := &part.joints[k]
			model.Compose(&block.Joints[k], &f.Worlds[j.node], &j.inverseBind)
		}
		posed.parts[i] = posedPart{block: r.addPart(len(part.joints)), mirrored: block.Joints[0].Mat3().Det() < 0, morphed: morphed}
	}
	return posed
}

func lookOf(f *Figure, m *model.Material) partLook {
	maps := m.Maps()
	return partLook{
		BaseColor:        m.Color.Vec3().Vec4(m.Color.W() * (1 - f.Faded)),
		Emissive:         m.Emissive,
		FillLight:        f.Fill,
		MetalFactor:      m.Metallic,
		RoughnessFactor:  m.Roughness,
		AlphaCutoff:      m.Cutoff * oneIf[float32](m.Alpha == model.Mask),
		AlphaBlends:      oneIf[float32](m.Alpha == model.Blend || f.Faded > 0),
		HasNormalMap:     oneIf[float32](maps[normalSlot] != nil),
		HasMetalRoughMap: oneIf[float32](maps[metalRoughSlot] != nil),
		HasEmissiveMap:   oneIf[float32](maps[emissiveSlot] != nil),
		OutlineColor:     sharesOf(f.Outline),
		Wash:             sharesOf(f.Wash),
		FloorPlane:       f.Floor.plane(),
	}
}

func (l *partLook) showGrain(grain model.Grain, share float32) {
	l.Weaving = share * oneIf[float32](grain == model.Woven)
	if grain == model.Strands {
		l.IsStrands = 1
		l.BaseColor[3] *= share
	}
}

// sharesOf returns a colour's channels from 0 to 1.
func sharesOf(c mesh.Color) mgl32.Vec4 {
	return mgl32.Vec4{float32(c[0]), float32(c[1]), float32(c[2]), float32(c[3])}.Mul(1.0 / 255)
}
