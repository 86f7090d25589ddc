package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// skeleton returns a node for each bone of the standard skeleton, and the skin that binds vertices to them.
func (l *Look) skeleton(scale float32) ([]model.Node, model.Skin) {
	joints := l.joints()
	var nodes []model.Node
	var binding model.Skin
	for bone := range humanoid.Bones {
		position := joints[bone].Mul(scale)
		node := model.NewNode(bone.String(), int(bone.Parent()))
		node.Translation = position
		if bone != humanoid.Hips {
			node.Translation = position.Sub(joints[bone.Parent()].Mul(scale))
		}
		nodes = append(nodes, node)
		binding.Joints = append(binding.Joints, int(bone))
		binding.InverseBinds = append(binding.InverseBinds, mgl32.Translate3D(-position.X(), -position.Y(), -position.Z()))
	}
	return nodes, binding
}

// joints returns where each bone begins.
func (l *Look) joints() [humanoid.Bones]vec {
	joints := [humanoid.Bones]vec{
		humanoid.Hips:       {0, 0.98, 0},
		humanoid.Spine:      {0, 1.08, 0},
		humanoid.Chest:      {0, 1.2, 0},
		humanoid.UpperChest: {0, 1.33, 0},
		humanoid.Neck:       {0, 1.49, -0.02},
		humanoid.Head:       {0, 1.585, -0.01},
	}
	left := map[humanoid.Limb]vec{
		humanoid.Clavicle: {0.03, 1.44, -0.01},
		humanoid.UpperArm: l.shoulder(),
		humanoid.Forearm:  l.shoulder().Add(armAlong.Mul(upperArmLength)),
		humanoid.Hand:     l.wrist(),
		humanoid.Thigh:    {legX, HipsY, 0},
		humanoid.Shin:     {legX, kneeY, 0.008},
		humanoid.Foot:     {legX, ankleY, -0.01},
		humanoid.Toes:     {legX, 0.02, 0.115},
		humanoid.Eye:      {eyeX, eyeY, eyeZ},
		humanoid.Eyelid:   {eyeX, eyeY, eyeZ},
	}
	for index := range humanoid.Fingers {
		finger := l.finger(index)
		for knuckle := range humanoid.Knuckles {
			distance := finger.length * float32(knuckle) * knuckleSpacing
			left[humanoid.Finger(index, knuckle)] = finger.base.Add(finger.direction.Mul(distance))
		}
	}
	for limb, position := range left {
		joints[humanoid.Left.Of(limb)] = position
		joints[humanoid.Right.Of(limb)] = mirror(position)
	}
	return joints
}
