package fbx

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

const numbersPerMatrix = 16

// addSkin weights a geometry's points, and returns the index of its skin or model.None.
func (s *scene) addSkin(geometry *object, points []model.Vertex) (int, error) {
	var skin model.Skin
	for _, deformer := range geometry.linked("Deformer") {
		for _, cluster := range deformer.linked("Deformer") {
			if err := s.addCluster(&skin, cluster, points); err != nil {
				return model.None, err
			}
		}
	}
	if len(skin.Joints) == 0 {
		return model.None, nil
	}
	for i := range points {
		points[i].NormalizeWeights()
	}
	s.model.Skins = append(s.model.Skins, skin)
	return len(s.model.Skins) - 1, nil
}

// addCluster adds one joint to a skin. A cluster lists the points that the joint moves, with their weights.
func (s *scene) addCluster(skin *model.Skin, cluster *object, points []model.Vertex) error {
	joints := cluster.linked("Model")
	bind := cluster.childArray("TransformLink")
	indices := cluster.childArray("Indexes")
	weights := cluster.childArray("Weights")
	if err := s.allowance.Spend(len(indices) + numbersPerMatrix); err != nil {
		return err
	}
	if len(indices) == 0 || len(joints) == 0 {
		return nil
	}
	jointNode := joints[0].node
	if len(bind) != numbersPerMatrix || len(indices) != len(weights) || slices.Contains(skin.Joints, jointNode) {
		return errBadMesh
	}
	for i, index := range indices {
		if !isIndex(index, len(points)) {
			return errBadMesh
		}
		points[int(index)].AddJoint(len(skin.Joints), float32(weights[i]))
	}
	skin.Joints = append(skin.Joints, jointNode)
	skin.InverseBinds = append(skin.InverseBinds, s.inverseBind(bind))
	return nil
}

func (s *scene) inverseBind(bind []float64) mgl32.Mat4 {
	xAxis := vec3(bind[0:]).Vec4(0)
	yAxis := vec3(bind[4:]).Vec4(0)
	zAxis := vec3(bind[8:]).Vec4(0)
	origin := vec3(bind[12:]).Mul(s.metresPerUnit).Vec4(1)
	inverse := mgl32.Mat4FromCols(xAxis, yAxis, zAxis, origin).Inv()
	// glTF demands exactly this row, which rounding may have spoilt.
	inverse.SetRow(3, mgl32.Vec4{0, 0, 0, 1})
	return inverse
}
