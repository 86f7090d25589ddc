package render

import (
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/mesh"
)

// A tile is too large to be hidden whole. These are the smaller boxes that occlusion.go tests.

// cluster is a few triangles that follow each other in a layer, and lie close together.
type cluster struct {
	box
	firstIndex, indices int32
	// isHidden is what rounds.go last found.
	isHidden bool
}

// clustersOf covers all of a layer, in the order of its indices. No cluster spans two tiles.
func clustersOf(from Layer, saveMemory bool) []cluster {
	// A cluster may always grow to so many metres across. Larger ones are fewer to keep and to test, and less often hidden.
	var smallMetres float32 = 3
	if saveMemory || from.Range&Near == 0 {
		smallMetres = 9
	}
	var clusters []cluster
	firstIndex := 0
	for _, t := range from.Tiles {
		clusters = appendClusters(clusters, t.Mesh, from.Surface, firstIndex, smallMetres)
		firstIndex += len(t.Mesh.Indices)
	}
	// A copy has no spare room.
	return slices.Clone(clusters)
}

func appendClusters(clusters []cluster, m *mesh.Mesh, surface Surface, firstIndex int, smallMetres float32) []cluster {
	for i := 0; i < len(m.Indices); i += 3 {
		triangle := cluster{box: boxOfTriangle(m, i, surface), firstIndex: int32(firstIndex + i), indices: 3}
		if i == 0 || !clusters[len(clusters)-1].absorb(&triangle, smallMetres) {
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
func (c *cluster) absorb(next *cluster, smallMetres float32) bool {
	const mostIndices, mostGrowth = 3 * 48, 1.1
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

// clustersIn returns those of a batch.
func (l *layer) clustersIn(b batch) []cluster {
	from := func(index int) int {
		return sort.Search(len(l.clusters), func(i int) bool { return int(l.clusters[i].firstIndex) >= index })
	}
	return l.clusters[from(b.firstIndex):from(b.endIndex)]
}

// addShown adds to r.runs the clusters of a batch that pass a filter with a shell, but for those that it draws in patches.
func (r *Renderer) addShown(l *layer, b batch, filter *tileFilter) {
	// Only the long shaders, which test late, repay them.
	hasPatches := r.state.TestsLate && !filter.isInBlanks && len(filter.shell.sight) > 0
	clusters := l.clustersIn(b)
	for i := range clusters {
		c := &clusters[i]
		switch {
		case !filter.suitsLight(&c.box) || !filter.shell.showsInRound(&c.box, &c.isHidden):
		case hasPatches && filter.shell.findPatches(c, &r.patches):
			r.setFaded(0)
			r.patches.draw(func() { r.drawIndices(l.geometry, int(c.firstIndex), int(c.indices)) })
		default:
			r.runs.Add(int(c.firstIndex), int(c.indices))
		}
	}
}

// trimmed leaves out the clusters at both ends of a batch that a shell hides, which may be all of it.
func (l *layer) trimmed(b batch, s *shell) batch {
	if s == nil {
		return b
	}
	clusters := l.clustersIn(b)
	for len(clusters) > 0 && s.hides(&clusters[0].box) {
		b.firstIndex += int(clusters[0].indices)
		clusters = clusters[1:]
	}
	for last := len(clusters) - 1; last > 0 && s.hides(&clusters[last].box); last-- {
		b.endIndex -= int(clusters[last].indices)
	}
	return b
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
	placed := e.placed(&c.entry)
	ofCards := cardCorner * e.cardRadius * c.entry.Col(1).Vec3().Len()
	return placed.widened(ofCards + bendingShare*placed.diagonal() + shaking)
}
