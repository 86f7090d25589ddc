package render

import (
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/gl"
	"stiny/scene/mesh"
)

// A tile is too large to be hidden whole. These are the smaller boxes that occlusion.go tests.

// cluster is a few triangles that follow each other in a layer, and lie close together.
type cluster struct {
	box
	firstIndex, indices int32
}

// clustersOf covers all of a layer, in the order of its indices. No cluster spans two tiles.
func clustersOf(from Layer) []cluster {
	var clusters []cluster
	firstIndex := 0
	for _, t := range from.Tiles {
		clusters = appendClusters(clusters, t.Mesh, from.Surface, firstIndex)
		firstIndex += len(t.Mesh.Indices)
	}
	// A copy has no spare room.
	return slices.Clone(clusters)
}

func appendClusters(clusters []cluster, m *mesh.Mesh, surface Surface, firstIndex int) []cluster {
	for i := 0; i < len(m.Indices); i += 3 {
		triangle := cluster{box: boxOfTriangle(m, i, surface), firstIndex: int32(firstIndex + i), indices: 3}
		if i == 0 || !clusters[len(clusters)-1].absorb(&triangle) {
			clusters = append(clusters, triangle)
		}
	}
	return clusters
}

func boxOfTriangle(m *mesh.Mesh, firstIndex int, surface Surface) box {
	first := &m.Vertices[m.Indices[firstIndex]]
	if surface.isCards() {
		// This is the middle of a card, whose normal holds its half width and half height.
		return boxAround(first.Position, mgl32.Vec2{first.Normal.X(), max(first.Normal.X(), first.Normal.Y())}.Len())
	}
	around := boxAround(first.Position, 0)
	around.include(m.Vertices[m.Indices[firstIndex+1]].Position)
	around.include(m.Vertices[m.Indices[firstIndex+2]].Position)
	return around
}

// absorb adds the triangle that follows, unless the cluster is full or would then be large and much larger than it is.
func (c *cluster) absorb(next *cluster) bool {
	const mostIndices, smallMetres, mostGrowth = 3 * 48, 3, 1.1
	joined := c.box
	joined.include(next.low)
	joined.include(next.high)
	if c.indices >= mostIndices || joined.diagonal() > max(smallMetres, mostGrowth*c.diagonal()) {
		return false
	}
	c.box = joined
	c.indices += next.indices
	return true
}

// addShown adds to some runs the clusters of a batch that pass a filter with a shell.
func (l *layer) addShown(runs *gl.Runs, b batch, filter *tileFilter) {
	first := sort.Search(len(l.clusters), func(i int) bool { return int(l.clusters[i].firstIndex) >= b.firstIndex })
	for i := first; i < len(l.clusters) && int(l.clusters[i].firstIndex) < b.endIndex; i++ {
		if c := &l.clusters[i]; filter.suitsLight(&c.box) && filter.shell.shows(&c.box) {
			runs.Add(int(c.firstIndex), int(c.indices))
		}
	}
}

// extent is the room that a model takes. It holds the model's origin, toward which a copy shrinks as it fades.
type extent struct {
	box
	// cardRadius is that of the largest card that faces the view.
	cardRadius float32
}

func (e *extent) includeAll(vertices []mesh.Vertex, isLeaves bool) {
	for _, v := range vertices {
		e.include(v.Position)
		if isLeaves {
			e.cardRadius = max(e.cardRadius, LeafPaintOf(v).Radius)
		}
	}
}

// around returns a box that holds a copy in any wind.
func (e *extent) around(c *placedCopy) box {
	// leaves.vert.glsl puts the corner of a card so many radii from its middle.
	const cardCorner = 1.5
	// The wind moves nothing by more than these: a share of the copy's size, and some metres.
	const bendingShare, shaking = 0.04, 0.1
	placed := boxAround(c.origin(), 0)
	for corner := range 8 {
		placed.include(c.entry.Mat3().Mul3x1(e.corner(corner)).Add(c.origin()))
	}
	ofCards := cardCorner * e.cardRadius * c.entry.Col(1).Vec3().Len()
	return placed.widened(ofCards + bendingShare*placed.diagonal() + shaking)
}
