package main

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/scene/camera"
	"stiny/scene/export"
	"stiny/scene/mesh"
	"stiny/scene/render"
)

// piece is one mesh of the page.
type piece struct {
	style
	// Offset is where its vertices begin in geometry.bin, in bytes. Its indices follow them.
	Offset, VertexCount, IndexCount int
	// Copies is empty for a piece that is already in its place.
	Copies []instance

	vertices []vertex
	indices  []uint32
}

type instance struct {
	Place mgl32.Mat4
	Tint  mgl32.Vec3
}

// group is what may share a piece: either the copies of a mesh, or all that lies in a square of the ground.
type group struct {
	instanced *mesh.Mesh
	side      float32
	square    image.Point
}

func squareAt(at mgl32.Vec3, side float32) group {
	cell := func(metres float32) int { return int(math.Floor(float64(metres / side))) }
	return group{side: side, square: image.Pt(cell(at.X()), cell(at.Z()))}
}

// The sides of the squares, in metres. Far tiles are merged to save draws.
const cardsSide, nearSide, farSide = 30, 100, 400

type pieceKey struct {
	group
	style
}

// pieces gathers those of one scene of the page.
type pieces struct {
	converter
	list   []*piece
	byKey  map[pieceKey]*piece
	ofMesh map[*mesh.Mesh][]*piece
}

func newPieces(world *render.World, view camera.Camera, detail render.Detail, groundMaterials bool) *pieces {
	p := &pieces{
		converter: converter{camera: view, detail: detail},
		byKey:     map[pieceKey]*piece{},
		ofMesh:    map[*mesh.Mesh][]*piece{},
	}
	for i := range world.Layers {
		layer := &world.Layers[i]
		isFloor := slices.Contains([]render.Surface{render.Earth, render.Ground, render.Deck}, layer.Surface)
		for _, tile := range layer.Tiles {
			drawn, far := detail.Draws(layer, tile)
			if !drawn {
				continue
			}
			square := squareAt(tile.Centre, nearSide)
			if far {
				square = squareAt(tile.Centre, farSide)
			}
			p.add(square, tile.Mesh, p.ofSurface(layer.Surface, far || isFloor && !groundMaterials))
		}
	}
	for _, c := range world.Copies {
		if form := detail.FormOf(c); form != nil {
			p.addCopy(c, form)
		}
	}
	return p
}

func (p *pieces) addCopy(c render.Copy, form *render.Form) {
	placed := instance{Place: c.Place, Tint: export.LinearColor(c.Tint)}
	p.addInstance(&form.Solid, placed, solidOf)
	p.addInstance(&form.Wood, placed, woodOf)
	if slices.ContainsFunc(form.Leaves.Vertices, facesTheView) {
		p.add(squareAt(c.Place.Col(3).Vec3(), cardsSide), &form.Leaves, p.facingLeavesOf(placed))
	} else {
		p.addInstance(&form.Leaves, placed, leavesOf)
	}
}

// addFrame adds what a frame has beside its set and its figures. On the page it stands still.
func (p *pieces) addFrame(frame *render.Frame) {
	for _, landmark := range frame.Landmarks {
		p.addInstance(landmark.Mesh, instance{Place: landmark.Place}, solidOf)
	}
	for _, thing := range frame.Life.Things {
		p.addInstance(thing.Mesh, instance{Place: thing.Place}, solidOf)
	}
	p.add(group{}, &frame.Pieces, solidOf)
	p.add(group{}, &frame.Props, solidOf)
	p.add(group{}, &frame.Marks, markOf)
	p.add(group{}, &frame.Overlay, markOf)
	p.add(group{}, &frame.Life.Glows, p.haloOf)
}

func (p *pieces) addInstance(m *mesh.Mesh, placed instance, convert conversion) {
	if _, known := p.ofMesh[m]; !known {
		first := len(p.list)
		p.add(group{instanced: m}, m, convert)
		p.ofMesh[m] = slices.Clone(p.list[first:])
	}
	for _, part := range p.ofMesh[m] {
		part.Copies = append(part.Copies, placed)
	}
}

// add gives each triangle of a mesh to the piece that has the style of its first corner.
func (p *pieces) add(to group, m *mesh.Mesh, convert conversion) {
	// A vertex is added once, unless the triangles that share it take turns between styles.
	owners := make([]*piece, len(m.Vertices))
	places := make([]uint32, len(m.Vertices))
	for corners := range slices.Chunk(m.Indices, 3) {
		s, _ := convert(m.Vertices[corners[0]])
		if s.Look == unseen {
			continue
		}
		into := p.pieceOf(pieceKey{group: to, style: s})
		for _, corner := range corners {
			if owners[corner] != into {
				_, v := convert(m.Vertices[corner])
				owners[corner] = into
				places[corner] = uint32(len(into.vertices))
				into.vertices = append(into.vertices, v)
			}
			into.indices = append(into.indices, places[corner])
		}
	}
}

func (p *pieces) pieceOf(key pieceKey) *piece {
	if p.byKey[key] == nil {
		p.byKey[key] = &piece{style: key.style}
		p.list = append(p.list, p.byKey[key])
	}
	return p.byKey[key]
}

// appendTo adds their vertices and indices to a file, and returns where each has them.
func (p *pieces) appendTo(file *[]byte) (written []piece) {
	for _, part := range p.list {
		part.Offset = len(*file)
		part.VertexCount = len(part.vertices)
		part.IndexCount = len(part.indices)
		*file = must(binary.Append(*file, binary.NativeEndian, part.vertices))
		*file = must(binary.Append(*file, binary.NativeEndian, part.indices))
		written = append(written, *part)
	}
	return written
}
