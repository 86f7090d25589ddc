package city

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/engine/parallel"
	"stiny/scene/mesh"
	"stiny/scene/render"
	"stiny/scene/terrain"
)

// quilt gathers all that is draped on the earth, by the triangle that it lies on. Draping cuts a face into many pieces, and most of
// them can be joined again or are hidden.
type quilt struct {
	patches []*patch
	index   grid[*patch]
	// corners has those of all the pieces, and draped the face that was laid last.
	corners cornerList
	draped  mesh.Mesh
}

// cornerList grows in blocks, since it gets too long to be copied.
type cornerList struct {
	blocks []*[cornersInBlock]terrain.Corner
	count  uint32
}

const cornersInBlock = 1 << 14

func (l *cornerList) add(corner terrain.Corner) {
	if l.count%cornersInBlock == 0 {
		l.blocks = append(l.blocks, new([cornersInBlock]terrain.Corner))
	}
	*l.at(l.count) = corner
	l.count++
}

func (l *cornerList) at(index uint32) *terrain.Corner {
	return &l.blocks[index/cornersInBlock][index%cornersInBlock]
}

// patch is a triangle of the earth, and what lies on it.
type patch struct {
	corners [3]terrain.Corner
	ring    [3]vec
	pieces  []piece
}

// piece is a draped triangle.
type piece struct {
	corners [3]uint32
	coat    coat
}

// coat is what pieces must share to be joined.
type coat struct {
	paint  groundPaint
	ranges render.Range
}

// newQuilt indexes the part of the earth that is within an area.
func newQuilt(land *terrain.Land, area district.Rect) *quilt {
	q := &quilt{index: grid[*patch]{}}
	areaLow, areaHigh := mesh.Bounds([]vec{mesh.Ground(area.Min), mesh.Ground(area.Max)})
	for corners := range land.Earth() {
		p := &patch{corners: corners, ring: [3]vec{corners[0].Position, corners[1].Position, corners[2].Position}}
		q.patches = append(q.patches, p)
		low, high := mesh.Bounds(p.ring[:])
		low = vec{max(low.X(), areaLow.X()), 0, max(low.Z(), areaLow.Z())}
		high = vec{min(high.X(), areaHigh.X()), 0, min(high.Z(), areaHigh.Z())}
		if low.X() <= high.X() && low.Z() <= high.Z() {
			q.index.add(p, 0, low, high)
		}
	}
	return q
}

func (p *patch) contains(at vec) bool {
	a, b, c := p.ring[0], p.ring[1], p.ring[2]
	return mesh.Turn(a, b, at) >= 0 && mesh.Turn(b, c, at) >= 0 && mesh.Turn(c, a, at) >= 0
}

// lay drapes a convex face, anticlockwise, on the earth. What is beyond the quilt's area is left out.
func (b *builder) lay(paint groundPaint, ranges render.Range, corners ...vec) {
	q := b.quilt
	q.draped = mesh.Mesh{Vertices: q.draped.Vertices[:0], Indices: q.draped.Indices[:0]}
	b.Land.Drape(&q.draped, mesh.Paint{}, corners...)
	first := q.corners.count
	for _, v := range q.draped.Vertices {
		q.corners.add(terrain.Corner{Position: v.Position, Normal: v.Normal})
	}
	var under *patch
	for triangle := range slices.Chunk(q.draped.Indices, 3) {
		indices := [3]uint32{first + triangle[0], first + triangle[1], first + triangle[2]}
		laid := piece{corners: indices, coat: coat{paint: paint, ranges: ranges}}
		ring := q.ringOf(laid)
		middle := ring[0].Add(ring[1]).Add(ring[2]).Mul(1.0 / 3)
		if under == nil || !under.contains(middle) {
			near := q.index.near(middle)
			found := slices.IndexFunc(near, func(p *patch) bool { return p.contains(middle) })
			if found < 0 {
				continue
			}
			under = near[found]
		}
		under.pieces = append(under.pieces, laid)
	}
}

// layBand lays a straight band that is seen from nearby.
func (b *builder) layBand(paint groundPaint, s segment, width float32) {
	corners := s.band(width)
	b.lay(paint, nearby, corners[:]...)
}

func (q *quilt) ringOf(p piece) (ring [3]vec) {
	for i, index := range p.corners {
		ring[i] = q.corners.at(index).Position
	}
	return ring
}

// layEarth puts the earth and all that lies on it into the tiles. Nothing may be laid after it.
func (b *builder) layEarth() {
	q := b.quilt
	b.quilt = nil
	type placed struct {
		tile  *mesh.Mesh
		index uint32
	}
	places := make([]placed, q.corners.count)
	earthVertices := welder{}
	bases := make([]groundPaint, len(q.patches))
	faces := make([][]groundFace, len(q.patches))
	parallel.For(len(q.patches), func(i int) { bases[i], faces[i] = q.sew(q.patches[i]) })
	var indices []uint32
	for i, p := range q.patches {
		base, visible := bases[i], faces[i]
		earthVertices.addTriangle(b.meshUnder(render.Earth, render.Always, p.ring[:]), onLayer(base, earthLayer).Pack(), p.corners)
		for _, f := range visible {
			tile := b.meshUnder(render.Ground, f.coat.ranges, q.positionsOf(f.corners))
			paint := f.coat.paint.Pack()
			indices = indices[:0]
			for _, corner := range f.corners {
				if places[corner].tile != tile {
					at := q.corners.at(corner)
					places[corner] = placed{tile: tile, index: tile.Add(at.Position, at.Normal, mgl32.Vec2{}, paint)}
				}
				indices = append(indices, places[corner].index)
			}
			tile.Join(indices...)
		}
	}
}

// steepestPaved is the cosine of the steepest bank that the old town paves.
const steepestPaved = 0.85

// groundFace is convex, and lies in the plane of a patch.
type groundFace struct {
	corners []uint32
	coat    coat
}

// sew returns the paint of the cover that lies on the whole of a patch, and the faces that show on it. What lies on top comes first, so
// that no pixel is shaded twice.
func (q *quilt) sew(p *patch) (base groundPaint, visible []groundFace) {
	slices.SortStableFunc(p.pieces, func(a, b piece) int {
		if a.coat.paint.Layer != b.coat.paint.Layer {
			return cmp.Compare(b.coat.paint.Layer, a.coat.paint.Layer)
		}
		return cmp.Compare(a.coat.ranges, b.coat.ranges)
	})
	base = earth
	if mesh.PlaneOf(p.ring[0], p.ring[1], p.ring[2]).Normal.Y() < steepestPaved {
		p.pieces = slices.DeleteFunc(p.pieces, func(laid piece) bool { return laid.coat.paint.Layer == apronLayer })
	}
	for rest := p.pieces; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].coat == rest[0].coat {
			count++
		}
		faces := q.join(rest[:count])
		// Only a cover may become the earth: what package works lays has to stay under the roads.
		isCover := rest[0].coat.ranges == render.Always && rest[0].coat.paint.Layer <= squareLayer
		if isCover && len(faces) == 1 && isSameArea(mesh.Area(q.positionsOf(faces[0].corners)), mesh.Area(p.ring[:])) {
			base = rest[0].coat.paint
			break
		}
		visible = append(visible, faces...)
		rest = rest[count:]
	}
	// A footway across paving looks like more paving.
	for len(visible) > 0 && onLayer(visible[len(visible)-1].coat.paint, base.Layer) == base {
		visible = visible[:len(visible)-1]
	}
	return base, visible
}

// join makes one face of pieces of one coat, if together they are convex.
func (q *quilt) join(pieces []piece) []groundFace {
	const straightEnough = 0.002
	if len(pieces) == 1 {
		return []groundFace{{corners: pieces[0].corners[:], coat: pieces[0].coat}}
	}
	points := make([]vec, 0, 3*len(pieces))
	var area float32
	for _, p := range pieces {
		ring := q.ringOf(p)
		points = append(points, ring[:]...)
		area += mesh.Area(ring[:])
	}
	hull := withoutSlivers(hullOf(slices.Clone(points)...), straightEnough)
	if len(hull) >= 3 && isSameArea(area, mesh.Area(hull)) {
		whole := groundFace{coat: pieces[0].coat}
		for _, at := range hull {
			i := slices.Index(points, at)
			whole.corners = append(whole.corners, pieces[i/3].corners[i%3])
		}
		return []groundFace{whole}
	}
	faces := make([]groundFace, len(pieces))
	for i := range pieces {
		faces[i] = groundFace{corners: pieces[i].corners[:], coat: pieces[i].coat}
	}
	return faces
}

// isSameArea allows for the slivers that draping leaves out.
func isSameArea(a, b float32) bool { return mgl32.Abs(a-b) < 0.0005*max(a, b) }

func (q *quilt) positionsOf(corners []uint32) []vec {
	positions := make([]vec, len(corners))
	for i, corner := range corners {
		positions[i] = q.corners.at(corner).Position
	}
	return positions
}
