package fbx

import (
	"errors"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// defaultRoughness is given to every material, since only their names are read.
const defaultRoughness = 0.8

var errBadMesh = errors.New("a mesh refers to a point, normal, joint or material that it does not have")

// addMeshes gives each mesh a root node of its own, with its vertices where the file's pose puts them.
func (s *scene) addMeshes() error {
	worlds := s.model.Worlds(s.model.Rest())
	for _, owner := range s.nodeObjects {
		for _, geometry := range owner.linked("Geometry") {
			offset := model.Transform{
				Translation: owner.vectorSetting("GeometricTranslation", 0).Mul(s.metresPerUnit),
				Rotation:    eulerRotation(owner.vectorSetting("GeometricRotation", 0)),
				Scale:       owner.vectorSetting("GeometricScaling", 1).Mul(s.metresPerUnit),
			}
			placement := worlds[owner.node].Mul4(offset.Matrix())
			if err := s.addMesh(owner, geometry, placement); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *scene) addMesh(owner, geometry *object, placement mgl32.Mat4) error {
	coordinates := geometry.childArray("Vertices")
	corners := geometry.childArray("PolygonVertexIndex")
	if err := s.allowance.Spend(len(coordinates) + 2*len(corners) + len(owner.links) + 1); err != nil {
		return err
	}
	points := placePoints(coordinates, placement)
	skin, err := s.addSkin(geometry, points)
	if err != nil {
		return err
	}
	materials := owner.linked("Material")
	builder := meshBuilder{
		points:       points,
		normalMatrix: placement.Mat3().Inv().Transpose(),
		normals:      readLayer(geometry, normalLayer),
		uvs:          readLayer(geometry, uvLayer),
		materials:    readLayer(geometry, materialLayer),
		parts:        make([]model.Welder, max(len(materials), 1)),
	}
	if err := builder.addPolygons(corners); err != nil {
		return err
	}
	node := model.NewNode(owner.title()+" mesh", model.None)
	node.Skin = skin
	for i, part := range builder.parts {
		if len(part.Indices) == 0 {
			continue
		}
		material := model.Matte("", defaultRoughness)
		if len(materials) > 0 {
			material.Name = materials[i].title()
		}
		part.Material = len(s.model.Materials)
		s.model.Materials = append(s.model.Materials, material)
		node.Primitives = append(node.Primitives, part.Primitive)
	}
	s.model.Nodes = append(s.model.Nodes, node)
	return nil
}

func placePoints(coordinates []float64, placement mgl32.Mat4) []model.Vertex {
	points := make([]model.Vertex, len(coordinates)/3)
	for i := range points {
		position := vec3(coordinates[3*i:]).Vec4(1)
		points[i] = model.Vertex{Position: placement.Mul4x1(position).Vec3(), Color: model.White}
	}
	return points
}

// meshBuilder turns a geometry's polygons into triangles.
type meshBuilder struct {
	// points have their positions and weights. A corner adds its normal and texture coordinates.
	points                  []model.Vertex
	normalMatrix            mgl32.Mat3
	normals, uvs, materials layer
	// parts has the triangles of each material.
	parts []model.Welder
}

// addPolygons takes the index of each corner's point. That of a polygon's last corner has its bits flipped.
func (b *meshBuilder) addPolygons(corners []float64) error {
	var outline []model.Vertex
	polygon := 0
	for corner, stored := range corners {
		point := max(int(stored), ^int(stored))
		vertex, part, err := b.readCorner(cornerID{corner: corner, point: point, polygon: polygon})
		if err != nil {
			return err
		}
		outline = append(outline, vertex)
		if stored >= 0 {
			continue
		}
		addFan(part, outline)
		outline = outline[:0]
		polygon++
	}
	return nil
}

// readCorner returns a corner's vertex, and the part of its material.
func (b *meshBuilder) readCorner(id cornerID) (model.Vertex, *model.Welder, error) {
	normal := b.normals.valueAt(id)
	uv := b.uvs.valueAt(id)
	material := b.materials.valueAt(id)
	if id.point >= len(b.points) || normal == nil || uv == nil || material == nil || !isIndex(material[0], len(b.parts)) {
		return model.Vertex{}, nil, errBadMesh
	}
	vertex := b.points[id.point]
	vertex.Normal = model.Unit(b.normalMatrix.Mul3x1(vec3(normal)))
	// FBX counts V from the bottom of a texture, and a model from the top.
	vertex.UV = mgl32.Vec2{float32(uv[0]), float32(1 - uv[1])}
	return vertex, &b.parts[int(material[0])], nil
}

func addFan(part *model.Welder, outline []model.Vertex) {
	for i := 2; i < len(outline); i++ {
		part.Add(outline[0])
		part.Add(outline[i-1])
		part.Add(outline[i])
	}
}

// isIndex reports whether a number from the file can index a list of a length. NaN cannot.
func isIndex(number float64, length int) bool { return number >= 0 && number < float64(length) }

func vec3(values []float64) mgl32.Vec3 {
	return mgl32.Vec3{float32(values[0]), float32(values[1]), float32(values[2])}
}
