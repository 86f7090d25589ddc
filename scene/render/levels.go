package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// The levels of detail of a body.
const (
	finestLevel = iota
	middleLevel
	coarsestLevel
	levelCount
)

type detailLevel struct {
	// mostTriangles is about that of a whole body. The finest level is never simplified.
	mostTriangles int
	// leastPixels is the height on the screen from which it is drawn alone. Below that it fades into the next.
	leastPixels float32
	// leastDirectPixels is the same for the quickest frames, in which a triangle costs as much as many pixels.
	leastDirectPixels float32
}

// levelBand is the share of its least height over which a level fades.
const levelBand = 0.2

var levels = [levelCount]detailLevel{
	finestLevel:   {leastPixels: 330, leastDirectPixels: 700},
	middleLevel:   {mostTriangles: 5000, leastPixels: 110, leastDirectPixels: 190},
	coarsestLevel: {mostTriangles: 1100},
}

func (l detailLevel) leastPixelsFor(quick bool) float32 {
	if quick {
		return l.leastDirectPixels
	}
	return l.leastPixels
}

// trianglesAt is how many a part may have at a simplified level.
func trianglesAt(level int, shareOfBody float64, m *model.Model) int {
	const fewest, smallPart = 24, 320
	triangles := int(shareOfBody * float64(levels[level].mostTriangles))
	if level == coarsestLevel {
		return max(triangles, fewest)
	}
	// Small parts, such as eyes and brows, are much of a face at this size. They are spared, unless a model is made of little else.
	parts := 0
	for _, node := range m.Nodes {
		parts += len(node.Primitives)
	}
	return max(triangles, fewest, min(smallPart, levels[level].mostTriangles/(2*parts)))
}

// lighten simplifies a part for a level. At the middle one a face is still read, and a little sliding of its texture would disfigure it.
// So the part that has the features keeps more triangles, and spends them there.
func (b *Body) lighten(node int, primitive model.Primitive, level, triangles int) model.Primitive {
	const fewestWithFace = 1500
	if level != middleLevel || b.face == nil {
		return primitive.Simplify(triangles)
	}
	isFeature := b.face.Features(node, &primitive)
	for i := range primitive.Vertices {
		if isFeature(&primitive.Vertices[i]) {
			return primitive.SimplifySparing(max(triangles, fewestWithFace), isFeature)
		}
	}
	return primitive.Simplify(triangles)
}

// sharesOfBody divides the triangles of a lighter copy among each node's primitives. It goes half by their triangles and half by their
// area, since a face has a great many triangles and is a small part of what is seen from afar.
func sharesOfBody(m *model.Model) [][]float64 {
	worlds := m.Worlds(m.Rest())
	shares := make([][]float64, len(m.Nodes))
	wholeArea, wholeCorners := 1e-30, 1e-30
	for node := range m.Nodes {
		for _, primitive := range m.Nodes[node].Primitives {
			area := areaOf(m, node, &primitive, worlds)
			shares[node] = append(shares[node], area)
			// No lighter copy has strands.
			if m.Materials[primitive.Material].Grain != model.Strands {
				wholeArea += area
				wholeCorners += float64(len(primitive.Indices))
			}
		}
	}
	for node := range m.Nodes {
		for i, primitive := range m.Nodes[node].Primitives {
			shares[node][i] = (shares[node][i]/wholeArea + float64(len(primitive.Indices))/wholeCorners) / 2
		}
	}
	return shares
}

// areaOf counts a triangle that is too large to measure as nothing.
func areaOf(m *model.Model, node int, primitive *model.Primitive, worlds []mgl32.Mat4) (area float64) {
	placed := make([]mgl32.Vec3, len(primitive.Vertices))
	for i, vertex := range primitive.Vertices {
		placed[i] = m.Place(node, vertex, worlds)
	}
	for corners := range slices.Chunk(primitive.Indices, 3) {
		a, b, c := placed[corners[0]], placed[corners[1]], placed[corners[2]]
		if doubled := b.Sub(a).Cross(c.Sub(a)).Len(); model.Finite(doubled) {
			area += float64(doubled) / 2
		}
	}
	return area
}
