package wardrobe

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/figure"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// Many models are one mesh, with their shirt's collar painted on the neck and no skin under it. Only its colour tells such a collar
// from the neck, and it cannot be taken away. So it is shrunk to the neck and given the colour of the skin.

// findOwnCollar marks what is neither skin nor hair, below the head in a piece that has the face. It also colours the piece's spots.
func (f *fitting) findOwnCollar(p piece, body *figure.Measures) {
	eyes := f.eyes()
	isCheek := func(s spot) bool {
		fromEye := folded(s.at).Sub(eyes)
		return s.region == head && !s.isHair && fromEye.Sub(mgl32.Vec3{0.012, -0.035, 0}).Len() < 0.022
	}
	isNape := func(s spot) bool {
		return s.region == head && s.at.Y() < eyes.Y() && s.at.Z() < f.joints[humanoid.Head].Z()-0.05
	}
	if !slices.ContainsFunc(p.spots, isCheek) || !f.sampleColors(p) {
		return
	}
	cheek, nape := middleColor(p.spots, isCheek), middleColor(p.spots, isNape)
	skin := slices.DeleteFunc(slices.Clone(p.spots), func(s spot) bool { return s.region > head || !looksLike(s.color, cheek) })
	// A headscarf leaves no neck to be seen, and is kept.
	if !slices.ContainsFunc(skin, func(s spot) bool { return s.region == neck }) {
		return
	}
	hairline := body.Height(figure.NeckY) + 0.028
	for i := range p.spots {
		s := &p.spots[i]
		fromAxis := s.at.Z() - body.Neck.Middle
		switch {
		case s.region > head || s.isHair || s.at.Y() < figure.ChestY:
		case looksLike(s.color, cheek):
			// The foot of the nape is shaped by the collar, and is smoothed with it.
			s.isCollar = s.region == neck && s.at.Y() < hairline+0.015 && fromAxis < 0
		case s.region == head:
			// The top of a high collar may follow the head, as a beard does farther forward.
			s.isCollar = s.at.Y() < hairline && mgl32.Abs(fromAxis) < body.Neck.HalfDepth+0.012
		case s.at.Y() > hairline && s.color.Sub(nape).Len() < 0.012+nape.Len() && !isBelowAny(s.at, skin):
			// It is hair that is painted on.
			s.region = head
		default:
			s.isCollar = true
		}
		if s.isCollar {
			s.color = colorNear(s.at, skin)
		}
	}
}

// isBelowAny is true of a point that has one of the spots just over it.
func isBelowAny(at mgl32.Vec3, spots []spot) bool {
	const reach = 0.02
	over := at.Add(up.Mul(reach))
	return slices.ContainsFunc(spots, func(s spot) bool { return s.at.Sub(over).Len() < reach })
}

// sampleColors gives each spot the colour of its texture, and reports false if there is none that can be read.
func (f *fitting) sampleColors(p piece) bool {
	const side = 512
	texture := f.model.Materials[p.primitive.Material].ColorMap
	if texture == nil {
		return false
	}
	if f.decoded[texture.Image] == nil {
		pixels, err := f.model.Pixels(texture.Image, model.ColorSide, false)
		if err != nil {
			return false
		}
		f.decoded[texture.Image] = pixels
	}
	p.takeColors(model.Shrink(f.decoded[texture.Image], side, false))
	return true
}

func (p piece) takeColors(pixels *image.RGBA) {
	size := pixels.Rect.Size()
	for i, vertex := range p.primitive.Vertices {
		at := image.Pt(int(vertex.UV.X()*float32(size.X)), int(vertex.UV.Y()*float32(size.Y))).Mod(pixels.Rect)
		texel := pixels.RGBAAt(at.X, at.Y)
		p.spots[i].color = mgl32.Vec3{figure.LinearChannel(texel.R), figure.LinearChannel(texel.G), figure.LinearChannel(texel.B)}
	}
}

// middleColor is that of the chosen spot whose brightness is the median. It is black if none is chosen.
func middleColor(spots []spot, isChosen func(spot) bool) mgl32.Vec3 {
	chosen := slices.DeleteFunc(slices.Clone(spots), func(s spot) bool { return !isChosen(s) })
	if len(chosen) == 0 {
		return mgl32.Vec3{}
	}
	slices.SortFunc(chosen, func(a, b spot) int { return cmp.Compare(a.color.Len(), b.color.Len()) })
	return chosen[len(chosen)/2].color
}

// looksLike is true of the same hue, in more or less light.
func looksLike(color, other mgl32.Vec3) bool {
	const darkest, brightest, widestHue = 0.3, 2, 0.17
	isAsBright := color.Len() >= darkest*other.Len() && color.Len() <= brightest*other.Len()
	return isAsBright && model.Unit(color).Sub(model.Unit(other)).Len() < widestHue
}

// colorNear is a mean of the spots' colours in which the nearest count by far the most.
func colorNear(at mgl32.Vec3, spots []spot) mgl32.Vec3 {
	const blur = 0.02
	var sum mgl32.Vec3
	var total float32
	for _, s := range spots {
		squared := s.at.Sub(at).LenSqr() + blur*blur
		weight := 1 / (squared * squared * squared)
		sum = sum.Add(s.color.Mul(weight))
		total += weight
	}
	return sum.Mul(1 / max(total, 1e-9))
}

// ontoNeck shrinks a spot of the model's own collar to a neck that leans forward, and returns the way that it then faces.
func (c *cover) ontoNeck(at mgl32.Vec3) (shrunk, normal mgl32.Vec3) {
	const lean, widest = 0.35, 0.88
	ahead := mgl32.Vec3{0, 0, lean * max(at.Y()-c.body.Height(figure.NeckY), 0)}
	axis := mgl32.Vec3{0, at.Y(), c.body.Neck.Middle}.Add(ahead)
	return model.Lerp(axis, at, min(widest/c.fromNeck(at.Sub(ahead)), 1)), model.Unit(at.Sub(axis))
}

// bareNeck takes the triangles of the model's own collar out of what is left of a piece, and returns them in the colours of their spots.
func bareNeck(p piece, left *model.Primitive) model.Primitive {
	bared := *left
	bared.Indices = nil
	var others []uint32
	for corners := range slices.Chunk(left.Indices, 3) {
		if slices.ContainsFunc(corners, func(i uint32) bool { return p.spots[i].isCollar }) {
			// A fold that has been shrunk flat may face either way, and must be lit as the outside of the neck.
			bared.Indices = append(bared.Indices, corners...)
			bared.Indices = append(bared.Indices, corners[2], corners[1], corners[0])
		} else {
			others = append(others, corners...)
		}
	}
	left.Indices = others
	bared.Vertices = slices.Clone(left.Vertices)
	for _, i := range bared.Indices {
		bared.Vertices[i].Color = p.spots[i].color.Vec4(1)
	}
	return bared
}

// plainSkin is a material without its textures.
func plainSkin(textured model.Material) model.Material {
	plain := model.Matte("skin", textured.Roughness)
	plain.Color = textured.Color
	return plain
}
