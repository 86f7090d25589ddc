package gltf

import (
	"cmp"
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// The modes of a primitive that make triangles.
const (
	triangleList = 4 + iota
	triangleStrip
	triangleFan
)

var errRagged = errors.New("a mesh lacks positions, or its attributes and indices do not match them")

func (r *reader) readMesh(index int) ([]model.Primitive, error) {
	m, err := at(r.Meshes, index, "mesh")
	if r.vertices -= len(m.Primitives); err != nil || r.vertices < 0 {
		return nil, cmp.Or(err, model.ErrTooLarge)
	}
	var primitives []model.Primitive
	for _, p := range m.Primitives {
		if mode := valueOr(p.Mode, triangleList); mode < triangleList || mode > triangleFan {
			r.warn("points and lines are left out")
			continue
		}
		// The last material is the default one.
		out := model.Primitive{Material: valueOr(p.Material, len(r.Materials))}
		if out.Vertices, err = r.readVertices(p, m.Weights); err != nil {
			return nil, err
		}
		if out.Indices, err = r.readTriangles(p, len(out.Vertices)); err != nil {
			return nil, err
		}
		if p.Attributes.Normal == nil {
			if r.vertices -= len(out.Indices); r.vertices < 0 {
				return nil, model.ErrTooLarge
			}
			out.Facet()
		}
		if len(out.Indices) > 0 {
			primitives = append(primitives, out)
		}
	}
	return primitives, nil
}

func (r *reader) readVertices(p primitive, morphs []float32) ([]model.Vertex, error) {
	positions, err := r.table(p.Attributes.Position, 3, 3)
	if r.vertices -= positions.count(); err != nil || r.vertices < 0 {
		return nil, cmp.Or(err, model.ErrTooLarge)
	}
	vertices := make([]model.Vertex, positions.count())
	for i := range vertices {
		vertices[i] = model.Vertex{Position: mgl32.Vec3(positions.row(i)), Color: model.White}
	}
	read := func(index *int, narrowest, widest int, set func(*model.Vertex, []float32)) {
		t, tableErr := r.table(index, narrowest, widest)
		if err = cmp.Or(err, tableErr); err == nil && index != nil && t.count() != len(vertices) {
			err = errRagged
		}
		for i := 0; i < t.count() && err == nil; i++ {
			set(&vertices[i], t.row(i))
		}
	}
	a := p.Attributes
	read(a.Normal, 3, 3, func(v *model.Vertex, row []float32) { v.Normal = model.Unit(mgl32.Vec3(row)) })
	read(a.UV, 2, 2, func(v *model.Vertex, row []float32) { v.UV = mgl32.Vec2(row) })
	read(a.Color, 3, 4, func(v *model.Vertex, row []float32) { copy(v.Color[:], row) })
	read(a.Joints, 4, 4, func(v *model.Vertex, row []float32) {
		v.Joints = [4]uint16{uint16(row[0]), uint16(row[1]), uint16(row[2]), uint16(row[3])}
	})
	read(a.Weights, 4, 4, func(v *model.Vertex, row []float32) {
		v.Weights = mgl32.Vec4(row)
		v.Balance()
	})
	// Morph targets are applied once, at their default weights.
	for i, weight := range morphs[:min(len(morphs), len(p.Targets))] {
		if weight != 0 {
			read(p.Targets[i].Position, 3, 3, func(v *model.Vertex, row []float32) { v.Position = v.Position.Add(mgl32.Vec3(row).Mul(weight)) })
		}
	}
	if len(vertices) == 0 {
		return nil, errRagged
	}
	return vertices, err
}

func (r *reader) readTriangles(p primitive, vertices int) ([]uint32, error) {
	listed, err := r.table(p.Indices, 1, 1)
	if err != nil {
		return nil, err
	}
	order := make([]uint32, cmp.Or(listed.count(), vertices))
	for i := range order {
		if order[i] = uint32(i); p.Indices != nil {
			if !(listed.values[i] >= 0 && listed.values[i] < float32(vertices)) {
				return nil, errRagged
			}
			order[i] = uint32(listed.values[i])
		}
	}
	mode := valueOr(p.Mode, triangleList)
	if mode == triangleList {
		r.corners -= len(order)
	} else {
		r.corners -= 3 * len(order)
	}
	if r.corners < 0 {
		return nil, model.ErrTooLarge
	}
	if mode == triangleList {
		return order[:len(order)/3*3], nil
	}
	var indices []uint32
	for i := 2; i < len(order); i++ {
		if mode == triangleFan {
			indices = append(indices, order[0], order[i-1], order[i])
		} else {
			indices = append(indices, order[i-2+i%2], order[i-1-i%2], order[i])
		}
	}
	return indices, nil
}
