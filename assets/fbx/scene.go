// Package fbx reads binary FBX files, versions 7100 to 7700, into models: the
// node tree, skinned meshes, material names, and the first animation. Textures
// are left to the caller.
//
// The bytes are parsed into a tree of records, the records are linked into
// objects, and the objects become the model.
package fbx

import (
	"errors"
	"fmt"

	"stiny/assets/model"
)

// The settings that place a node in its parent.
const (
	translationSetting = "Lcl Translation"
	rotationSetting    = "Lcl Rotation"
	scaleSetting       = "Lcl Scaling"
)

// unsupportedSettings must be zero, or nearly, on every node.
var unsupportedSettings = []string{"RotationOrder", "RotationPivot", "RotationOffset", "ScalingPivot", "ScalingOffset"}

// scene is a model that is being made from a file's objects.
type scene struct {
	model         *model.Model
	metresPerUnit float32
	// nodeObjects holds the object that each node was made from.
	nodeObjects []*object
	// allowance is shared by corners, weights and keys.
	allowance model.Allowance
}

// Decode reads a file's contents.
func Decode(data []byte) (*model.Model, error) {
	file, err := parse(data)
	if err != nil {
		return nil, err
	}
	settings := file.child("GlobalSettings")
	if settings.numberSetting("UpAxis", model.Y) != model.Y {
		return nil, errors.New("its up axis is not Y; export it with Y up")
	}
	centimetresPerUnit := settings.numberSetting("UnitScaleFactor", 1)
	s := &scene{model: &model.Model{}, metresPerUnit: centimetresPerUnit / 100, allowance: 2 * model.MaxVertices}
	if err := s.addNodesUnder(connectObjects(file), model.None); err != nil {
		return nil, err
	}
	if err := s.addAnimation(); err != nil {
		return nil, err
	}
	if err := s.addMeshes(); err != nil {
		return nil, err
	}
	return s.model, s.model.Check()
}

func (s *scene) addNodesUnder(parent *object, parentNode int) error {
	for _, child := range parent.linked("Model") {
		if child.node != model.None || len(s.nodeObjects) >= model.MaxNodes {
			return errors.New("its nodes are too many, or do not form a tree")
		}
		for _, setting := range unsupportedSettings {
			if child.vectorSetting(setting, 0).Len() > 1e-4 {
				return fmt.Errorf("the node %q has a %s, which this version cannot read; export it as GLB", child.title(), setting)
			}
		}
		node := model.NewNode(child.title(), parentNode)
		node.Transform = model.Transform{
			Translation: child.vectorSetting(translationSetting, 0).Mul(s.metresPerUnit),
			Rotation:    child.rotation(child.vectorSetting(rotationSetting, 0)),
			Scale:       child.vectorSetting(scaleSetting, 1),
		}
		child.node = len(s.model.Nodes)
		s.model.Nodes = append(s.model.Nodes, node)
		s.nodeObjects = append(s.nodeObjects, child)
		if err := s.addNodesUnder(child, child.node); err != nil {
			return err
		}
	}
	return nil
}
