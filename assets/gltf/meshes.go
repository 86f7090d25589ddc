package gltf

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// The modes of a primitive that make triangles. Those before them make points and lines.
const (
	triangleList  = 4
	triangleStrip = 5
	triangleFan   = 6
)

var errMismatchedMesh = errors.New("a mesh lacks positions, or its attributes and indices do not match them")

// readMesh takes a node that has a mesh.
func (r *reader) readMesh(node int) ([]model.Primitive, error) {
	mesh, err := lookUp(r.Meshes, *r.Nodes[node].Mesh, "mesh")
	if err != nil {
		return nil, err
	}
	if err := r.verticesLeft.Spend(len(mesh.Primitives)); err != nil {
		return nil, err
	}
	shapes := r.morphingOf(node, mesh)
	var primitives []model.Primitive
	for _, source := range mesh.Primitives {
		if !slices.Contains([]int{triangleList, triangleStrip, triangleFan}, source.mode()) {
			r.warn("points and lines are left out")
			continue
		}
		converted, err := r.readPrimitive(source, shapes)
		if err != nil {
			return nil, err
		}
		if len(converted.Indices) > 0 {
			primitives = append(primitives, converted)
		}
	}
	return primitives, nil
}

func (p primitive) mode() int { return valueOr(p.Mode, triangleList) }

func (r *reader) readPrimitive(source primitive, shapes morphing) (model.Primitive, error) {
	material := valueOr(source.Material, r.defaultMaterial())
	textures, err := lookUp(r.mappings, material, "material")
	if err != nil {
		return model.Primitive{}, err
	}
	vertices, err := r.readVertices(source.Attributes, textures)
	if err != nil {
		return model.Primitive{}, err
	}
	if err := r.applyDefaultWeights(vertices, source.Targets, shapes); err != nil {
		return model.Primitive{}, err
	}
	indices, err := r.readTriangles(source, len(vertices))
	if err != nil {
		return model.Primitive{}, err
	}
	converted := model.Primitive{Vertices: vertices, Indices: indices, Material: material}
	r.addMorphs(&converted, source.Targets, shapes)
	converted.DropUnusedVertices()
	if source.Attributes.Normal == nil {
		if err := r.verticesLeft.Spend(len(indices)); err != nil {
			return model.Primitive{}, err
		}
		// Flat normals copy each vertex for all its triangles, and its moves with it.
		if r.movesLeft.Spend(len(converted.Morphs)*len(indices)) != nil && len(converted.Morphs) > 0 {
			r.warn(tooManyMorphs)
			converted.Morphs = nil
		}
		converted.UseFlatNormals()
	}
	return converted, nil
}

func (r *reader) readVertices(source attributes, textures mapping) ([]model.Vertex, error) {
	vertices, err := r.readPositions(source.Position)
	if err != nil {
		return nil, err
	}
	if err := r.readAttribute(vertices, source.Normal, setNormal, vec3); err != nil {
		return nil, err
	}
	if err := r.readAttribute(vertices, textures.accessor(source), textures.setUV, vec2); err != nil {
		return nil, err
	}
	if err := r.readAttribute(vertices, source.Color, setColor, vec3, vec4); err != nil {
		return nil, err
	}
	if err := r.readAttribute(vertices, source.Joints, setJoints, vec4); err != nil {
		return nil, err
	}
	if err := r.readAttribute(vertices, source.Weights, setWeights, vec4); err != nil {
		return nil, err
	}
	if source.MoreWeights != nil {
		r.warn("each vertex follows only its first four joints")
	}
	return vertices, nil
}

func (r *reader) readPositions(index *int) ([]model.Vertex, error) {
	if index == nil {
		return nil, errMismatchedMesh
	}
	positions, err := r.readAccessor(index, vec3)
	if err != nil {
		return nil, err
	}
	if err := r.verticesLeft.Spend(positions.rows()); err != nil {
		return nil, err
	}
	vertices := make([]model.Vertex, positions.rows())
	for i := range vertices {
		vertices[i] = model.Vertex{Position: mgl32.Vec3(positions.row(i)), Color: model.White}
	}
	return vertices, nil
}

// readAttribute calls set with each vertex and its row of an accessor. With no index it does nothing.
func (r *reader) readAttribute(vertices []model.Vertex, index *int, set func(*model.Vertex, []float32), allowed ...elementType) error {
	if index == nil {
		return nil
	}
	values, err := r.readAccessor(index, allowed...)
	if err != nil {
		return err
	}
	if values.rows() != len(vertices) {
		return errMismatchedMesh
	}
	for i := range vertices {
		set(&vertices[i], values.row(i))
	}
	return nil
}

func setNormal(vertex *model.Vertex, row []float32) { vertex.Normal = model.Unit(mgl32.Vec3(row)) }

// setColor leaves the alpha as it is if the row has none.
func setColor(vertex *model.Vertex, row []float32) { copy(vertex.Color[:], row) }

func setJoints(vertex *model.Vertex, row []float32) {
	for i, joint := range row {
		vertex.Joints[i] = uint16(joint)
	}
}

func setWeights(vertex *model.Vertex, row []float32) {
	vertex.Weights = mgl32.Vec4(row)
	vertex.NormalizeWeights()
}

// readTriangles returns three indices for each triangle, whatever the primitive's mode.
func (r *reader) readTriangles(source primitive, vertexCount int) ([]uint32, error) {
	order, err := r.readVertexOrder(source.Indices, vertexCount)
	if err != nil {
		return nil, err
	}
	if source.mode() == triangleList {
		wholeTriangles := len(order) / 3
		return order[:3*wholeTriangles], r.cornersLeft.Spend(len(order))
	}
	if err := r.cornersLeft.Spend(3 * len(order)); err != nil {
		return nil, err
	}
	var indices []uint32
	for i := 2; i < len(order); i++ {
		switch {
		case source.mode() == triangleFan:
			indices = append(indices, order[0], order[i-1], order[i])
		case i%2 == 0:
			indices = append(indices, order[i-2], order[i-1], order[i])
		default:
			// Every other triangle of a strip is listed clockwise.
			indices = append(indices, order[i-1], order[i-2], order[i])
		}
	}
	return indices, nil
}

// readVertexOrder returns a primitive's indices. If it has none, its vertices are used in turn.
func (r *reader) readVertexOrder(index *int, vertexCount int) ([]uint32, error) {
	if index == nil {
		order := make([]uint32, vertexCount)
		for i := range order {
			order[i] = uint32(i)
		}
		return order, nil
	}
	listed, err := r.readAccessor(index, scalar)
	if err != nil {
		return nil, err
	}
	order := make([]uint32, listed.rows())
	for i, vertex := range listed.values {
		if !isIndex(vertex, vertexCount) {
			return nil, errMismatchedMesh
		}
		order[i] = uint32(vertex)
	}
	return order, nil
}
