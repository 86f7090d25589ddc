package figure

import (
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

// The images of a figure. The creases come first, since they are the only one of [Garments].
const (
	creasesTexture = iota
	strandsTexture
	tuftsTexture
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
		looseHair: tufts.Material(tuftsTexture),
	}
	list[brass].Metallic = 0.8
	list[wool].NormalMap = &model.Texture{Image: creasesTexture, WrapU: model.Repeat, WrapV: model.Repeat}
	list[trousers].NormalMap = list[wool].NormalMap
	list[wool].Grain = model.Woven
	list[trousers].Grain = model.Woven
	list[hair].ColorMap = &model.Texture{Image: strandsTexture, WrapU: model.Repeat, WrapV: model.Repeat}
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
		b.addEye(side)
		b.addEar(side)
	}
	scale := l.Height / standardHeight
	bones, skeleton := l.skeleton(scale)
	return &model.Model{
		Nodes:     append(bones, b.bodyNode(scale)),
		Skins:     []model.Skin{skeleton},
		Materials: materials(),
		Images:    []model.Image{creasesTexture: creasesImage(), strandsTexture: strandsImage(), tuftsTexture: tufts.Picture()},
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
