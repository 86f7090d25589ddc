package figure

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// standardHeight is the size that every figure is cut at, and then scaled from.
const standardHeight = 1.8

// Lengths and directions of the left arm, which hangs in an A-pose.
const (
	upperArm = 0.29
	forearm  = 0.255
)

var (
	armAlong = vec{0.5, -0.866, 0}
	// armOut is the back of the hand.
	armOut = vec{0.866, 0.5, 0}
	ahead  = vec{0, 0, 1}
)

type tailor struct {
	Look
	joints [humanoid.Bones]vec
	parts  [fabrics]model.Primitive
	trunk  profile
	skull  profile
}

// Model makes a figure.
func (l Look) Model() *model.Model {
	t := &tailor{Look: l}
	t.cutTrunk()
	t.cutSkull()
	t.placeJoints()
	t.sewCoat()
	t.sewNeckwear()
	t.sewHead()
	t.sewHair()
	t.sewHat()
	for _, side := range humanoid.Sides {
		t.sewArm(side)
		t.sewHand(side)
		t.sewLeg(side)
		t.sewFeatures(side)
	}
	return t.finish()
}

func (t *tailor) shoulder() vec { return vec{t.pick(0.178, 0.15) + 0.012*t.Girth, 1.408, -0.012} }

func (t *tailor) wrist() vec { return t.shoulder().Add(armAlong.Mul(upperArm + forearm)) }

func (t *tailor) placeJoints() {
	copy(t.joints[:], []vec{{0, 0.98, 0}, {0, 1.08, 0}, {0, 1.2, 0}, {0, 1.33, 0}, {0, 1.49, -0.02}, {0, 1.585, -0.01}})
	left := map[humanoid.Limb]vec{
		humanoid.Clavicle: {0.03, 1.44, -0.01}, humanoid.UpperArm: t.shoulder(), humanoid.Forearm: t.shoulder().Add(armAlong.Mul(upperArm)), humanoid.Hand: t.wrist(),
		humanoid.Thigh: {legSpread, 0.93, 0}, humanoid.Shin: {legSpread, 0.51, 0.008}, humanoid.Foot: {legSpread, 0.085, -0.01}, humanoid.Toes: {legSpread, 0.02, 0.115},
		humanoid.Eye: {eyeX, eyeY, 0.07}, humanoid.Eyelid: {eyeX, eyeY, 0.07},
	}
	for finger := range humanoid.Fingers {
		base, along, length := t.finger(finger)
		for knuckle := range humanoid.Knuckles {
			left[humanoid.Finger(finger, knuckle)] = base.Add(along.Mul(length * float32(knuckle) * 0.36))
		}
	}
	for limb, at := range left {
		t.joints[humanoid.Left.Of(limb)], t.joints[humanoid.Right.Of(limb)] = at, vec{-at[0], at[1], at[2]}
	}
}

func (t *tailor) finish() *model.Model {
	scale := t.Height / standardHeight
	m := &model.Model{Materials: materials(), Skins: make([]model.Skin, 1)}
	for b := range humanoid.Bones {
		node, at := model.NewNode(b.String(), int(b.Parent())), t.joints[b].Mul(scale)
		if node.Translation = at; b != humanoid.Hips {
			node.Translation = at.Sub(t.joints[b.Parent()].Mul(scale))
		}
		m.Nodes, m.Skins[0].Joints = append(m.Nodes, node), append(m.Skins[0].Joints, int(b))
		m.Skins[0].InverseBinds = append(m.Skins[0].InverseBinds, mgl32.Translate3D(-at[0], -at[1], -at[2]))
	}
	body := model.NewNode("Body", model.None)
	body.Skin = 0
	for f, p := range t.parts {
		for i := range p.Vertices {
			p.Vertices[i].Position = p.Vertices[i].Position.Mul(scale)
		}
		if p.Material = f; len(p.Indices) > 0 {
			body.Primitives = append(body.Primitives, p)
		}
	}
	m.Nodes = append(m.Nodes, body)
	return m
}
