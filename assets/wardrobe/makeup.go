package wardrobe

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/builtin/figure"
	"stiny/assets/model"
)

// makeup turns an avatar's head into a look's. A beard is painted on and then drawn out of the skin, so it follows every expression
// and has nothing to poke through.
type makeup struct {
	features
	look figure.Look
	// ownSkin and ownHair are the avatar's usual colours, and hair is the one that it gets.
	ownSkin, ownHair, hair rgb
}

// madeUp changes a model that has just been dressed, and so shares no vertices and no list of images with another.
func madeUp(dressed *model.Model, look figure.Look) (*model.Model, error) {
	f, err := stand(dressed, figure.ArmDrop)
	if err != nil {
		return nil, err
	}
	garments := len(dressed.Nodes) - 1
	f.pieces = slices.DeleteFunc(f.pieces, func(p piece) bool { return p.node == garments })
	m := makeup{features: f.findFeatures(), look: look, hair: rgbOf(look.Hair)}
	easel := newEasel(dressed)
	// The face comes first, since the hair is chosen to suit it.
	for _, p := range f.pieces {
		if p.isWig() || !slices.ContainsFunc(p.spots, m.isCheek) {
			continue
		}
		err := easel.workOn(p, func(s *sheet) {
			m.paintFace(p, s)
			m.shapeFace(f, p)
			p.takeColors(s.pixels)
			barber := f.barberFor(p, m.features)
			barber.growWhiskers(m.whiskers)
			barber.growHair(look)
			barber.addTo(dressed)
		})
		if err != nil {
			return nil, err
		}
	}
	for _, p := range f.pieces {
		if !p.isWig() {
			continue
		}
		if err := easel.workOn(p, func(s *sheet) { m.dyeWig(p, s) }); err != nil {
			return nil, err
		}
	}
	return dressed, easel.finish()
}

func (p piece) isWig() bool {
	return slices.ContainsFunc(p.spots, func(s spot) bool { return s.isHair })
}

// suiting darkens red or fair hair for dark skin. Grey suits everyone.
func suiting(hair, skin rgb) rgb {
	isDark := curve.Smoothstep(0.45, 0.36, lightness(skin))
	isColored := curve.Smoothstep(0.1, 0.2, hair.X()-hair.Z())
	return hair.Mul(1 - 0.65*isDark*isColored)
}

func (h *features) isCheek(s spot) bool {
	return s.region == head && folded(s.at).Sub(h.eye).Sub(mgl32.Vec3{0.012, -0.035, 0}).Len() < 0.018
}

// dyeWig spares the lashes, which may be one piece with it.
func (m *makeup) dyeWig(p piece, sheet *sheet) {
	isLock := func(s spot) bool { return s.isHair && folded(s.at).Sub(m.eye).Len() > 0.03 }
	usual := sheet.middleColor(p, isLock)
	sheet.paint(p, isLock, func(t texel) rgb { return redyed(t.color, usual, m.hair) })
}

func (m *makeup) paintFace(p piece, sheet *sheet) {
	m.markMouth(p)
	m.ownSkin = sheet.middleColor(p, m.isCheek)
	m.hair = suiting(rgbOf(m.look.Hair), m.ownSkin)
	m.ownHair = sheet.middleColor(p, func(s spot) bool { return s.region == head && m.scalp(s.at) > 0.9 })
	sheet.paint(p, func(s spot) bool { return s.region <= head }, func(t texel) rgb {
		c := m.aged(t)
		if share := m.hairShare(t); share > 0 {
			c = model.Lerp(c, m.dyed(t), share)
		}
		return m.bearded(t, c)
	})
}

func (m *makeup) aged(t texel) rgb {
	const deepest, palest = 0.3, 0.2
	age := curve.Smoothstep(0.3, 1, m.look.Age)
	if age == 0 {
		return t.color
	}
	grey := lightness(t.color)
	paled := model.Lerp(t.color, rgb{grey, grey, grey}, palest*age*curve.Smoothstep(m.chin-0.02, m.mouth, t.at.Y()))
	line := deepest * age * m.wrinkles(t.at)
	return rgb{paled.X() * (1 - 0.8*line), paled.Y() * (1 - line), paled.Z() * (1 - line)}
}

// hairShare goes by the place, and by how far the colour is from the skin's toward the hair's.
func (m *makeup) hairShare(t texel) float32 {
	const leastDifference = 0.02
	toHair := m.ownHair.Sub(m.ownSkin)
	byColor := t.color.Sub(m.ownSkin).Dot(toHair) / max(toHair.LenSqr(), leastDifference)
	return curve.Smoothstep(0.3, 0.85, min(byColor, 1)+m.scalp(t.at))
}

// dyed keeps brows darker than the hair, since a face with none has no expression.
func (m *makeup) dyed(t texel) rgb {
	onBrow := curve.Smoothstep(0.04, 0.03, t.at.Y()-m.eye.Y()) * curve.Smoothstep(0.16, 0.13, m.turnOf(t.at))
	return redyed(t.color, m.ownHair, m.hair).Mul(1 - 0.45*onBrow)
}

// whiskers is how much of the look's beard or moustache grows at a point.
func (m *makeup) whiskers(at mgl32.Vec3) (share float32) {
	if m.look.Beard {
		share = m.beard(at)
	}
	if m.look.Moustache {
		share = max(share, m.moustache(at))
	}
	return share
}

// bearded paints strands that run downward, and thin out at the edges.
func (m *makeup) bearded(t texel, skin rgb) rgb {
	share := m.whiskers(t.at) * (1 - t.inside)
	if share == 0 {
		return skin
	}
	round := 0.55*m.turnOf(t.at) + 0.12*(t.at.Y()-m.mouth)
	if t.at.X() < 0 {
		round++
	}
	strand := 0.6*speckle(round/0.0013, t.at.Y()/0.012) + 0.4*speckle(round/0.004, t.at.Y()/0.025)
	hair := m.hair.Mul(0.55 + 0.7*strand)
	return model.Lerp(skin, hair, curve.Smoothstep(0, 0.7, share*(0.5+strand)))
}

// speckle is from 0 to 1. It differs from each whole column to the next, and changes smoothly along one.
func speckle(column, along float32) float32 {
	const scatter = 2654435761
	hash := uint32(int32(column)) * scatter
	hash = (hash ^ hash>>15) * scatter
	return 0.5 + 0.5*curve.Sin(float32(hash>>24)/256+along/2)
}

// shapeFace fills out the jowls of the stout, and gives a beard its bulk.
func (m *makeup) shapeFace(f *fitting, p piece) {
	for i, s := range p.spots {
		if s.region > head || s.isInMouth {
			continue
		}
		onJowl := curve.Bell(s.at.Y()-m.mouth, 0.04) * curve.Smoothstep(0.02, 0.05, mgl32.Abs(s.at.X()))
		jowl := 0.06 * (m.look.Girth + m.look.Paunch) * onJowl
		shift := mgl32.Vec3{jowl * s.at.X(), 0, 0}.Add(m.bulkOfWhiskers(s.at))
		vertex := &p.primitive.Vertices[i]
		vertex.Position = mgl32.TransformCoordinate(s.at.Add(shift), f.matrixOf(p.node, vertex).Inv())
	}
}

func (m *makeup) bulkOfWhiskers(at mgl32.Vec3) mgl32.Vec3 {
	const thickness = 0.005
	share := m.whiskers(at)
	turn := m.turnOf(at)
	outward := mgl32.Vec3{at.X() / 0.06, 0, curve.Cos(turn)}.Mul(thickness)
	hanging := (m.look.BeardLength + thickness) * curve.Bell(turn, 0.14) * curve.Smoothstep(m.mouth-0.012, m.chin-0.004, at.Y())
	return outward.Add(mgl32.Vec3{0, -hanging, 0.35 * hanging}).Mul(share)
}
