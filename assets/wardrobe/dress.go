package wardrobe

import (
	"slices"

	"stiny/assets/builtin/figure"
	"stiny/assets/humanoid"
	"stiny/assets/model"
	"stiny/engine"
)

// Dress returns a human model in a character's cut of an outfit, and leaves the original as it is. Someone who comes in a long robe keeps
// it for everyday wear. A built-in figure is not dressed, but made anew from [Outfit.On].
func Dress(m *model.Model, outfit Outfit, seat engine.SeatID) (*model.Model, error) {
	if outfit == AsMade {
		return m, nil
	}
	f, err := stand(m, figure.ArmDrop)
	if err != nil {
		return nil, err
	}
	look := outfit.On(seat)
	look.Glasses = false
	if outfit == Everyday {
		if f.wearsRobe() {
			return m, nil
		}
		look.HatStyle = ""
	}
	dressed := f.dress(look, f.measure())
	face := f.findFeatures()
	for _, p := range f.pieces {
		if !p.isWig() && slices.ContainsFunc(p.spots, face.isCheek) {
			barber := f.barberFor(p, face)
			barber.growHair(look)
			barber.addTo(dressed)
		}
	}
	return dressed, nil
}

// dress returns a copy of the model in a look's clothes, cut to some measures.
func (f *fitting) dress(look figure.Look, body figure.Measures) *model.Model {
	if f.findHeadscarf() && look.Scarf == 0 {
		// It ends in a scarf, since a shirt's collar is too thin to hide its folds.
		look.Scarf = look.Shirt
	}
	garments := look.ClothesFor(body)
	c := &cover{body: &body, crown: garments.Crown}
	if c.crown != nil {
		c.toCrown = c.crown.Inv()
	}
	dressed := f.bareSkeleton()
	face := f.findFeatures()
	for _, p := range f.pieces {
		f.findOwnCollar(p, &body)
		left := f.uncovered(p, c)
		bared := bareNeck(p, &left)
		mouth := face.partMouth(p, &left)
		node := &dressed.Nodes[p.node]
		if len(left.Indices) > 0 {
			node.Primitives = append(node.Primitives, withoutLooseVertices(left))
		}
		addAs := func(part model.Primitive, material model.Material) {
			if len(part.Indices) > 0 {
				part.Material = len(dressed.Materials)
				dressed.Materials = append(dressed.Materials, material)
				node.Primitives = append(node.Primitives, withoutLooseVertices(part))
			}
		}
		material := f.model.Materials[left.Material]
		addAs(bared, plainSkin(material))
		material.Name = "mouth"
		addAs(mouth, material)
	}
	f.putOn(dressed, garments)
	dressed.Decoded = f.decoded
	return dressed
}

// Cloak returns a model of only a traitor's cloak, which goes over whatever a human model wears. It is drawn with that model's matrices.
func Cloak(m *model.Model) (*model.Model, error) {
	const greenVelvet, crimson = 0x1c4432, 0x7c1820
	f, err := stand(m, figure.CloakArmDrop)
	if err != nil {
		return nil, err
	}
	cloak := f.bareSkeleton()
	body := f.measure()
	// A shawl may stand out further than the arm.
	const roomInCloak = 0.04
	widest := sectionOf(f.slice(up, body.Height(figure.RibsY), trunk, arm)).HalfWidth
	body.UpperArm = max(body.UpperArm, widest-body.Shoulders.HalfWidth-roomInCloak)
	f.putOn(cloak, figure.CloakFor(body, greenVelvet, crimson))
	return cloak, nil
}

// bareSkeleton is a copy of the model with no triangles, which can be added to.
func (f *fitting) bareSkeleton() *model.Model {
	bare := *f.model
	bare.Nodes = slices.Clone(bare.Nodes)
	bare.Skins = slices.Clone(bare.Skins)
	bare.Materials = slices.Clone(bare.Materials)
	bare.Images = slices.Clone(bare.Images)
	for i := range bare.Nodes {
		bare.Nodes[i].Primitives = nil
	}
	return &bare
}

// putOn binds garments to a model's bones as they stand. The nearest bone above stands in for one that is missing.
func (f *fitting) putOn(m *model.Model, garments figure.Garments) {
	var skin model.Skin
	for bone := range humanoid.Bones {
		present := bone
		for !f.rig.Has(present) {
			present = present.Parent()
		}
		joint := f.rig.NodeOf(present)
		skin.Joints = append(skin.Joints, joint)
		skin.InverseBinds = append(skin.InverseBinds, f.worlds[joint].Inv())
	}
	node := model.NewNode("Garments", model.None)
	node.Skin = len(m.Skins)
	for i, part := range garments.Parts {
		material := garments.Materials[i]
		if material.NormalMap != nil {
			material.NormalMap = &model.Texture{Image: len(m.Images), WrapU: model.Repeat, WrapV: model.Repeat}
		}
		part.Material = len(m.Materials)
		m.Materials = append(m.Materials, material)
		node.Primitives = append(node.Primitives, part)
	}
	m.Images = append(m.Images, garments.Creases)
	m.Skins = append(m.Skins, skin)
	m.Nodes = append(m.Nodes, node)
}
