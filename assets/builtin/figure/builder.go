package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/assets/tufts"
)

// standardHeight is the size that every figure is built at, and then scaled from.
const standardHeight = 1.8

// materialID is an index into a figure's materials. They are all white, and the vertices carry the colours.
type materialID int

const (
	wool materialID = iota
	// trousers are a part of their own, which lies under the wool.
	trousers
	skin
	leather
	eye
	mouth
	hair
	// brows has the lashes too. They are a part of their own, so that lighter copies of a figure keep them.
	brows
	brass
	// looseHair is the tufts on the hair.
	looseHair
	materialCount
)

func materials() []model.Material {
	list := []model.Material{
		wool:      model.Matte("wool", 0.9),
		trousers:  model.Matte("trousers", 0.85),
		skin:      model.Matte("skin", 0.6),
		leather:   model.Matte("leather", 0.45),
		eye:       model.Matte("eye", 0.2),
		mouth:     model.Matte("mouth", 0.5),
		hair:      model.Matte("hair", 0.75),
		brows:     model.Matte("brows", 0.75),
		brass:     model.Matte("brass", 0.35),
		looseHair: tufts.Material(2),
	}
	list[brass].Metallic = 0.8
	list[wool].NormalMap = &model.Texture{WrapU: model.Repeat, WrapV: model.Repeat}
	list[trousers].NormalMap = list[wool].NormalMap
	list[wool].Grain = model.Woven
	list[trousers].Grain = model.Woven
	list[hair].ColorMap = &model.Texture{Image: 1, WrapU: model.Repeat, WrapV: model.Repeat}
	list[brows].ColorMap = list[hair].ColorMap
	for i := range list {
		list[i].TwoSided = true
	}
	return list
}

// builder collects the surfaces of one figure.
type builder struct {
	Look
	body Measures
	// parts has the triangles of each material.
	parts [materialCount]model.Primitive
	// trunk and skull are the shapes that clothes and features are laid on.
	trunk, skull profile
}

// Model makes a figure.
func (l Look) Model() *model.Model {
	b := l.builderFor(l.measures())
	b.addClothes()
	b.addHead()
	b.addMouth()
	b.addHair()
	for _, side := range humanoid.Sides {
		b.addHand(side)
		b.addFeatures(side)
	}
	scale := l.Height / standardHeight
	bones, skeleton := l.skeleton(scale)
	return &model.Model{
		Nodes:     append(bones, b.bodyNode(scale)),
		Skins:     []model.Skin{skeleton},
		Materials: materials(),
		Images:    []model.Image{creasesImage(), strandsImage(), tufts.Picture()},
	}
}

// bySex returns a man's value or a woman's.
func (l *Look) bySex(man, woman float32) float32 {
	if l.Woman {
		return woman
	}
	return man
}

func (b *builder) bodyNode(scale float32) model.Node {
	body := model.NewNode("Body", model.None)
	body.Skin = 0
	for material, part := range b.parts {
		if len(part.Indices) == 0 {
			continue
		}
		for i := range part.Vertices {
			part.Vertices[i].Position = part.Vertices[i].Position.Mul(scale)
		}
		for _, morph := range part.Morphs {
			for i := range morph.Moves {
				morph.Moves[i].Position = morph.Moves[i].Position.Mul(scale)
			}
		}
		part.Material = material
		body.Primitives = append(body.Primitives, part)
	}
	return body
}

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
