package wardrobe

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/builtin/figure"
	"stiny/assets/model"
	"stiny/assets/tufts"
)

// barber grows tufts on the hair that is painted on the piece with the face, whose spots must have their colours.
type barber struct {
	features
	piece
	fitting *fitting
	head    *tufts.Head
}

func (f *fitting) barberFor(p piece, face features) barber {
	const eyesToMiddle = 0.07
	place := func(vertex *model.Vertex) mgl32.Mat4 { return f.matrixOf(p.node, vertex) }
	centre := mgl32.Vec3{0, face.eye.Y(), face.eye.Z() - eyesToMiddle}
	return barber{features: face, piece: p, fitting: f, head: tufts.NewHead(p.primitive, place, centre)}
}

// trianglesWhere lists those of a piece whose corners are all chosen.
func (p piece) trianglesWhere(isChosen func(spot) bool) (indices []uint32) {
	for corners := range slices.Chunk(p.primitive.Indices, 3) {
		if !slices.ContainsFunc(corners, func(i uint32) bool { return !isChosen(p.spots[i]) }) {
			indices = append(indices, corners...)
		}
	}
	return indices
}

// hasOwnLocks is true of a model whose hair is more than paint, or is under a headscarf.
func (b barber) hasOwnLocks() bool {
	isOnTop := func(s spot) bool { return (s.isHair || s.isHeadscarf) && s.at.Y() > b.eye.Y()+0.06 }
	return slices.ContainsFunc(b.fitting.pieces, func(p piece) bool { return slices.ContainsFunc(p.spots, isOnTop) })
}

// growHair leaves alone a head that is bald, or has a hat or locks of its own.
func (b barber) growHair(look figure.Look) {
	const spacing = 0.0078
	isCrown := func(s spot) bool { return s.region == head && b.scalp(s.at) > 0.9 }
	skin, usual := middleColor(b.spots, b.isCheek), middleColor(b.spots, isCrown)
	if look.HatStyle != "" || b.hasOwnLocks() || usual.Sub(skin).Len() <= 0.5*skin.Len() {
		return
	}
	isHair := func(s spot) bool {
		isBrow := s.at.Y() < b.eye.Y()+0.045 && b.turnOf(s.at) < 0.16
		isHairColored := s.color.Sub(usual).Len() < 0.7*s.color.Sub(skin).Len()
		return s.region == head && !s.isCollar && !isBrow && (isCrown(s) || b.scalp(s.at) > -0.5 && isHairColored)
	}
	// Hair that is painted with no light and dark strands is cropped close.
	length := curve.Lerp(0.008, 0.03, curve.Smoothstep(0.015, 0.05, unevenness(b.spots, isCrown, usual)))
	whorl := mgl32.Vec3{0.025, b.eye.Y() + 0.13, b.eye.Z() - 0.13}
	b.head.Grow(b.trianglesWhere(isHair), spacing, func(root tufts.Root) tufts.Tuft {
		onTop := curve.Smoothstep(0.02, 0.09, root.At.Y()-b.eye.Y())
		color := model.Lerp(usual, b.spots[root.Vertex].color, 0.3).Mul(1.15)
		if look.Woman {
			return tufts.Tuft{Flow: mgl32.Vec3{root.At.X(), -0.05, -0.05}, Color: color, Length: length, Width: 0.012, Tousle: 0.25}
		}
		// The front is swept aside, and the sides down and back.
		swept := model.Lerp(mgl32.Vec3{0, -0.06, -0.12}, mgl32.Vec3{-0.09, 0.02, -0.02}, onTop)
		return tufts.Tuft{
			Flow:   root.At.Sub(whorl).Add(swept),
			Color:  color,
			Length: length * curve.Lerp(0.55, 1.15, onTop),
			Width:  0.014,
			Tousle: curve.Lerp(0.5, 0.9, onTop),
		}
	})
}

// unevenness is how far the chosen spots' lightness is from that of a linear colour, on average, as the eye sees it.
func unevenness(spots []spot, isChosen func(spot) bool, usual mgl32.Vec3) float32 {
	var sum, count float32
	for _, s := range spots {
		if isChosen(s) {
			sum += mgl32.Abs(curve.Sqrt(lightness(s.color)) - curve.Sqrt(lightness(usual)))
			count++
		}
	}
	return sum / max(count, 1)
}

// growWhiskers takes how much of a beard or a moustache is painted at each point.
func (b barber) growWhiskers(share func(mgl32.Vec3) float32) {
	const spacing = 0.006
	isWhiskered := func(s spot) bool { return s.region <= head && !s.isInMouth && share(s.at) > 0.55 }
	color := middleColor(b.spots, isWhiskered).Mul(1.5)
	b.head.Grow(b.trianglesWhere(isWhiskered), spacing, func(root tufts.Root) tufts.Tuft {
		// It is trimmed clear of the lips.
		length := curve.Lerp(0.007, 0.018, curve.Smoothstep(b.mouth, b.chin, root.At.Y()))
		return tufts.Tuft{Flow: mgl32.Vec3{4 * root.At.X(), -1, 0.2}, Color: color, Length: length, Width: 0.009, Tousle: 0.7}
	})
}

// addTo gives what has grown to a model that has been dressed.
func (b barber) addTo(dressed *model.Model) {
	cards := b.head.Cards()
	if len(cards.Indices) == 0 {
		return
	}
	cards.Material = len(dressed.Materials)
	dressed.Materials = append(dressed.Materials, tufts.Material(len(dressed.Images)))
	dressed.Images = append(dressed.Images, tufts.Picture())
	node := &dressed.Nodes[b.node]
	node.Primitives = append(node.Primitives, cards)
}
