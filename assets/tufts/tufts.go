// Package tufts grows loose hairs on a head, which break the outline of hair that is modelled or painted as a solid.
// Triangles and a way to comb them go in. Small cards come out, which follow the bones and the morphs of the spot that they grow from.
package tufts

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

type vec = mgl32.Vec3

// most is the limit for one head, whatever its size.
const most = 1200

// Root is a spot that a tuft grows from.
type Root struct {
	At vec
	// Along is the way in which the scalp's V rises.
	Along vec
	// Vertex is the scalp's nearest.
	Vertex uint32
}

// Tuft is a few hairs. Its lengths are in metres.
type Tuft struct {
	// Flow is the way that they are combed, and Color is linear.
	Flow, Color   vec
	Length, Width float32
	// Tousle is 0 for hair that lies flat and parallel, and 1 for hair that stands up every way.
	Tousle float32
}

// Head collects the tufts of one scalp.
type Head struct {
	scalp *model.Primitive
	// place gives the matrix that takes a vertex to a space in metres, in which centre lies within the head.
	place  func(*model.Vertex) mgl32.Mat4
	centre vec
	dice   *rand.Rand

	cards model.Primitive
	// sources has a vertex of the scalp for each of the cards'.
	sources []uint32
	count   int
}

// NewHead takes a function that places each vertex of the scalp in a space in metres, and the middle of the head in that space.
func NewHead(scalp *model.Primitive, place func(*model.Vertex) mgl32.Mat4, centre vec) *Head {
	return &Head{scalp: scalp, place: place, centre: centre, dice: rand.New(rand.NewPCG(3, 3))}
}

// Grow covers some of the scalp's triangles with tufts that are about a spacing apart. One of no length is left out.
func (h *Head) Grow(indices []uint32, spacing float32, comb func(Root) Tuft) {
	var owed float32
	for corners := range slices.Chunk(indices, 3) {
		var at [3]vec
		for i, corner := range corners {
			vertex := &h.scalp.Vertices[corner]
			at[i] = mgl32.TransformCoordinate(vertex.Position, h.place(vertex))
		}
		area := at[1].Sub(at[0]).Cross(at[2].Sub(at[0])).Len() / 2
		owed = min(owed+area/(spacing*spacing), most)
		for ; owed >= 1 && h.count < most; owed-- {
			root := h.rootIn(corners, at)
			if tuft := comb(root); tuft.Length > 0 {
				h.addCard(root, tuft)
			}
		}
	}
}

// Cards returns all that has grown. It needs [Material].
func (h *Head) Cards() model.Primitive {
	cards := h.cards
	cards.Morphs = h.scalp.MorphsOfCopies(h.sources)
	return cards
}

// rootIn picks any spot of a triangle.
func (h *Head) rootIn(corners []uint32, at [3]vec) Root {
	first, second := h.dice.Float32(), h.dice.Float32()
	shares := []float32{min(first, second), mgl32.Abs(first - second), 1 - max(first, second)}
	root := Root{Vertex: corners[slices.Index(shares, slices.Max(shares))]}
	for i, share := range shares {
		root.At = root.At.Add(at[i].Mul(share))
	}
	origin := h.scalp.Vertices[corners[0]].UV
	toSecond, toThird := h.scalp.Vertices[corners[1]].UV.Sub(origin), h.scalp.Vertices[corners[2]].UV.Sub(origin)
	along := at[2].Sub(at[0]).Mul(toSecond.X()).Sub(at[1].Sub(at[0]).Mul(toThird.X()))
	if toSecond.X()*toThird.Y() < toThird.X()*toSecond.Y() {
		along = along.Mul(-1)
	}
	root.Along = model.Unit(along)
	return root
}

// either is from -1 to 1.
func (h *Head) either() float32 { return 2*h.dice.Float32() - 1 }

// addCard bends it round the head. Each is turned and rolled a little, so that some show their faces at the outline.
func (h *Head) addCard(root Root, tuft Tuft) {
	const rows, headRadius, clearance, shareOfPicture = 3, 0.1, 0.0012, 0.25
	vertex := h.scalp.Vertices[root.Vertex]
	toScene := h.place(&vertex)
	fromScene := toScene.Inv()
	out := model.Unit(mgl32.TransformNormal(vertex.Normal, toScene))
	if out.Dot(root.At.Sub(h.centre)) < 0 {
		out = out.Mul(-1)
	}
	combed := model.Unit(tuft.Flow.Sub(out.Mul(tuft.Flow.Dot(out))))
	flow := mgl32.QuatRotate(0.5*tuft.Tousle*h.either(), out).Rotate(combed)
	across := mgl32.QuatRotate((0.25+0.7*tuft.Tousle)*h.either(), flow).Rotate(flow.Cross(out))
	length := tuft.Length * (1 + 0.3*h.either())
	rise := tuft.Tousle * (0.36 + 0.3*h.either())
	curl := 0.3 * tuft.Tousle * h.either()
	left := h.dice.Float32()
	vertex.Color = tuft.Color.Mul(1 + 0.45*h.either()).Vec4(1)
	vertex.Normal = model.Unit(toScene.Mat3().Transpose().Mul3x1(out.Add(flow.Mul(0.25 * h.either()))))

	for row := range rows {
		part := float32(row) / (rows - 1)
		distance := part * length
		lift := clearance + rise*distance*(1.3-0.6*part) - distance*distance/(2*headRadius)
		middle := root.At.Add(flow.Mul(distance)).Add(out.Mul(lift)).Add(across.Mul(curl * distance * part))
		for _, side := range []float32{-0.5, 0.5} {
			vertex.Position = mgl32.TransformCoordinate(middle.Add(across.Mul(side*tuft.Width*(1-0.2*part*part))), fromScene)
			vertex.UV = mgl32.Vec2{left + side*shareOfPicture, part}
			h.cards.Vertices = append(h.cards.Vertices, vertex)
			h.sources = append(h.sources, root.Vertex)
		}
		if last := uint32(len(h.cards.Vertices) - 1); row > 0 {
			h.cards.Indices = append(h.cards.Indices, last-3, last-2, last, last-3, last, last-1)
		}
	}
	h.count++
}
