package fbx

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

var errBadMesh = errors.New("a mesh refers to a point, normal, joint or material that it does not have")

// addMeshes gives each mesh a root node of its own, with its vertices where the
// file's pose puts them.
func (s *scene) addMeshes() error {
	worlds := s.model.Worlds(s.model.Rest())
	for _, o := range s.objects {
		for _, geometry := range o.linked("Geometry") {
			offset := model.Transform{
				Translation: o.vector("GeometricTranslation", 0).Mul(s.metres),
				Rotation:    euler(o.vector("GeometricRotation", 0)),
				Scale:       o.vector("GeometricScaling", 1).Mul(s.metres),
			}
			if err := s.addMesh(o, geometry, worlds[o.node].Mul4(offset.Matrix())); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *scene) addMesh(o, geometry *object, placement mgl32.Mat4) error {
	coordinates, corners := geometry.child("Vertices").at(0).array, geometry.child("PolygonVertexIndex").at(0).array
	if s.room -= len(coordinates) + 2*len(corners) + len(o.links) + 1; s.room < 0 {
		return model.ErrTooLarge
	}
	points := make([]model.Vertex, len(coordinates)/3)
	for i := range points {
		points[i] = model.Vertex{Position: placement.Mul4x1(vec3(coordinates[3*i:]).Vec4(1)).Vec3(), Color: model.White}
	}
	node := model.NewNode(o.title()+" mesh", model.None)
	var err error
	if node.Skin, err = s.addSkin(geometry, points); err != nil {
		return err
	}
	parts := make([]model.Welder, max(len(o.linked("Material")), 1))
	if err := triangulate(geometry, corners, points, placement.Mat3().Inv().Transpose(), parts); err != nil {
		return err
	}
	for i, part := range parts {
		if len(part.Indices) == 0 {
			continue
		}
		material := model.Matte("", 0.8)
		if named := o.linked("Material"); len(named) > 0 {
			material.Name = named[i].title()
		}
		part.Material, s.model.Materials = len(s.model.Materials), append(s.model.Materials, material)
		node.Primitives = append(node.Primitives, part.Primitive)
	}
	s.model.Nodes = append(s.model.Nodes, node)
	return nil
}

// triangulate fans each polygon into the part of its material.
func triangulate(geometry *object, corners []float64, points []model.Vertex, turn mgl32.Mat3, parts []model.Welder) error {
	normals := layerOf(geometry.child("LayerElementNormal"), "Normals", "NormalsIndex", 3)
	uvs := layerOf(geometry.child("LayerElementUV"), "UV", "UVIndex", 2)
	materials := layerOf(geometry.child("LayerElementMaterial"), "Materials", "", 1)
	var ring []model.Vertex
	polygon := 0
	for corner, value := range corners {
		// The last corner of a polygon has its bits flipped.
		point := max(int(value), ^int(value))
		normal, uv, material := normals.at(corner, point, polygon), uvs.at(corner, point, polygon), materials.at(corner, point, polygon)
		if point >= len(points) || normal == nil || uv == nil || material == nil || !(material[0] >= 0 && material[0] < float64(len(parts))) {
			return errBadMesh
		}
		v := points[point]
		v.Normal, v.UV = model.Unit(turn.Mul3x1(vec3(normal))), mgl32.Vec2{float32(uv[0]), float32(1 - uv[1])}
		if ring = append(ring, v); value >= 0 {
			continue
		}
		for i, part := 2, &parts[int(material[0])]; i < len(ring); i++ {
			part.Add(ring[0])
			part.Add(ring[i-1])
			part.Add(ring[i])
		}
		ring, polygon = ring[:0], polygon+1
	}
	return nil
}

func vec3(v []float64) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

// layer is values that belong to corners, points or polygons.
type layer struct {
	mapping         string
	values, indices []float64
	width           int
}

func layerOf(r *record, values, indices string, width int) layer {
	l := layer{r.child("MappingInformationType").at(0).text, r.child(values).at(0).array, nil, width}
	if r.child("ReferenceInformationType").at(0).text != "Direct" {
		l.indices = r.child(indices).at(0).array
	}
	if l.values == nil {
		return layer{mapping: "AllSame", values: make([]float64, width), width: width}
	}
	return l
}

// at returns nil for a value that is missing.
func (l layer) at(corner, point, polygon int) []float64 {
	var i int
	switch l.mapping {
	case "ByPolygonVertex":
		i = corner
	case "ByVertice", "ByVertex":
		i = point
	case "ByPolygon":
		i = polygon
	}
	if l.indices != nil {
		if i >= len(l.indices) {
			return nil
		}
		i = int(l.indices[i])
	}
	if i < 0 || i >= len(l.values)/l.width {
		return nil
	}
	return l.values[i*l.width:][:l.width]
}

// addSkin weights the points, and returns the skin's index if there is one.
func (s *scene) addSkin(geometry *object, points []model.Vertex) (int, error) {
	var skin model.Skin
	for _, deformer := range geometry.linked("Deformer") {
		for _, cluster := range deformer.linked("Deformer") {
			joints, bind := cluster.linked("Model"), cluster.child("TransformLink").at(0).array
			indices, weights := cluster.child("Indexes").at(0).array, cluster.child("Weights").at(0).array
			if s.room -= len(indices) + 16; s.room < 0 {
				return model.None, model.ErrTooLarge
			}
			if len(indices) == 0 || len(joints) == 0 {
				continue
			}
			if len(bind) != 16 || len(indices) != len(weights) || slices.Contains(skin.Joints, joints[0].node) {
				return model.None, errBadMesh
			}
			for i, index := range indices {
				if !(index >= 0 && index < float64(len(points))) {
					return model.None, errBadMesh
				}
				points[int(index)].Influence(len(skin.Joints), float32(weights[i]))
			}
			inverse := mgl32.Mat4FromCols(vec3(bind).Vec4(0), vec3(bind[4:]).Vec4(0), vec3(bind[8:]).Vec4(0), vec3(bind[12:]).Mul(s.metres).Vec4(1)).Inv()
			inverse.SetRow(3, mgl32.Vec4{0, 0, 0, 1})
			skin.Joints, skin.InverseBinds = append(skin.Joints, joints[0].node), append(skin.InverseBinds, inverse)
		}
	}
	if len(skin.Joints) == 0 {
		return model.None, nil
	}
	for i := range points {
		points[i].Balance()
	}
	s.model.Skins = append(s.model.Skins, skin)
	return len(s.model.Skins) - 1, nil
}
