package figure

import (
	"stiny/assets/builtin/curve"
	"stiny/assets/humanoid"
)

// addEar leaves out one that hair falls over.
func (b *builder) addEar(side humanoid.Side) {
	if !hairCuts[b.HairStyle].falls {
		b.addSideSurface(side, grid{material: skin, columns: 14, rows: 6}, b.ear)
	}
}

// earSection has the columns v, the radius as a share of the ear's, how far it stands out, and its brightness.
// It runs from the hollow over the rim, and in behind.
var earSection = profile{{0, 0.02, 0, 0.35}, {0.33, 0.55, 0.001, 0.6}, {0.5, 0.78, 0.0045, 1}, {0.67, 1, 0.002, 1}, {1, 0.7, -0.018, 0.6}}

func (b *builder) ear(u, v float32) point {
	radius, out, brightness := earSection.at(v).Elem()
	size := b.bySex(1, 0.88)
	up := 0.024 * size * radius * curve.Cos(u)
	back := 0.0135*size*radius*curve.Sin(u)*(1+0.25*curve.Cos(u)) + 0.2*up
	red, green, blue := b.skinColor().Mul(brightness).Elem()
	return headPoint(vec{0.0775 + out + 0.35*back + 0.1*up, 1.664 + up, -0.004 - back}, vec{red, 0.82 * green, 0.82 * blue})
}
