package humanoid

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

var (
	up    = mgl32.Vec3{0, 1, 0}
	ahead = mgl32.Vec3{0, 0, 1}
)

// Rig is a model's skeleton, matched to the standard one. It stands the model on
// the origin, facing +Z, at a human size.
type Rig struct {
	// Leg and Height are in metres.
	Leg, Height float32

	model *model.Model
	// node is each bone's node, and bone each node's bone; -1 where there is none.
	node [Bones]int
	bone []Bone
	// stand places the model, and rest is each node's matrix once it has.
	stand mgl32.Mat4
	rest  []mgl32.Mat4
	// at is where each bone rests; a missing one is at its parent.
	at [Bones]mgl32.Vec3
	// toT turns each bone from its rest to the T-pose.
	toT [Bones]mgl32.Quat
}

// NewRig finds the bones by their names. Its error lists those that are missing.
func NewRig(m *model.Model) (*Rig, error) {
	r := &Rig{model: m, bone: make([]Bone, len(m.Nodes))}
	for b := range r.node {
		r.node[b] = model.None
	}
	for i, node := range m.Nodes {
		r.bone[i] = model.None
		if b, known := boneOf(node.Name); known && !r.Has(b) && len(node.Primitives) == 0 {
			r.node[b], r.bone[i] = i, b
		}
	}
	if err := r.checkBones(); err != nil {
		return nil, err
	}
	r.standUp()
	if !(r.Leg > r.Height/5 && r.Leg < r.Height) {
		return nil, errors.New("its skeleton does not fit its mesh; export it in an A- or T-pose with its transforms applied")
	}
	r.findTPose()
	return r, nil
}

// Has reports whether the model has a bone.
func (r *Rig) Has(b Bone) bool { return r.node[b] != model.None }

func (r *Rig) checkBones() error {
	needed := []Bone{Hips, Spine, Head}
	for _, side := range Sides {
		for _, limb := range []Limb{UpperArm, Forearm, Hand, Thigh, Shin, Foot} {
			needed = append(needed, side.Of(limb))
		}
	}
	var missing []string
	for _, b := range needed {
		if !r.Has(b) {
			missing = append(missing, b.String())
		}
	}
	switch {
	case len(missing) > len(needed)/2 || len(r.model.Skins) == 0 || r.model.Triangles() == 0:
		return errors.New("it is not a skinned human with Mixamo or Bip01 bone names")
	case len(missing) > 0:
		return fmt.Errorf("its skeleton has no bone for %s; name the bones as Mixamo or Bip01 does", strings.Join(missing, ", "))
	}
	return nil
}

func (r *Rig) place(stand mgl32.Mat4) {
	r.stand, r.rest = stand, r.model.Worlds(r.model.Rest())
	for i := range r.rest {
		r.rest[i] = stand.Mul4(r.rest[i])
	}
	for b := range Bones {
		if r.Has(b) {
			r.at[b] = r.rest[r.node[b]].Col(3).Vec3()
		} else {
			r.at[b] = r.at[b.Parent()]
		}
	}
}

func (r *Rig) between(limb Limb) mgl32.Vec3 {
	return lerp(r.at[Left.Of(limb)], r.at[Right.Of(limb)], 0.5)
}

// standUp turns the model by right angles only, so that a lean is kept.
func (r *Rig) standUp() {
	const shortest, tallest, usual = 1.2, 2.3, 1.75
	r.place(mgl32.Ident4())
	y, x := nearestAxis(r.at[Head].Sub(r.between(Foot))), nearestAxis(r.at[Left.Of(Thigh)].Sub(r.at[Right.Of(Thigh)]))
	r.place(mgl32.Mat3FromRows(x, y, x.Cross(y)).Mat4())
	low, high := r.model.Bounds(r.rest)
	scale, middle := float32(1), r.between(Thigh)
	if r.Height = high[1] - low[1]; r.Height < shortest || r.Height > tallest {
		scale, r.Height = usual/r.Height, usual
	}
	r.place(mgl32.Scale3D(scale, scale, scale).Mul4(mgl32.Translate3D(-middle[0], -low[1], -middle[2])).Mul4(r.stand))
	r.Leg = r.reach(Left.Of(Shin)).Len() + r.reach(Left.Of(Foot)).Len()
}

func nearestAxis(v mgl32.Vec3) (axis mgl32.Vec3) {
	longest := 0
	for i := range v {
		if mgl32.Abs(v[i]) > mgl32.Abs(v[longest]) {
			longest = i
		}
	}
	axis[longest] = float32(math.Copysign(1, float64(v[longest])))
	return axis
}

// reach is the way from a bone's parent to the bone, at rest.
func (r *Rig) reach(b Bone) mgl32.Vec3 { return r.at[b].Sub(r.at[b.Parent()]) }

// findTPose straightens the arms sideways, palms down, and the legs downward. The
// trunk, feet and thumbs keep their rest, which is how this body stands.
func (r *Rig) findTPose() {
	for b := range Bones {
		r.toT[b] = mgl32.QuatIdent()
		if b < trunkBones {
			continue
		}
		side, limb := b.split()
		out, turn := mgl32.Vec3{side.Sign(), 0, 0}, r.toT[b.Parent()]
		aim := func(child Bone, goal mgl32.Vec3) {
			if r.Has(b) && r.Has(child) {
				turn = Arc(turn.Rotate(r.at[child].Sub(r.at[b])), goal).Mul(turn)
			}
		}
		switch {
		case limb == Clavicle && r.Has(b):
			// A body that rests with level arms has its shoulders raised for it.
			const drop = 0.2
			arm := model.Unit(r.reach(side.Of(Forearm)))
			turn = mgl32.QuatRotate(-side.Sign()*drop*mgl32.Clamp(1+2*arm[1], 0, 1), ahead)
		case limb == UpperArm || limb == Forearm || limb >= Finger(1, 0) && (limb-firstFinger)%Knuckles < Knuckles-1:
			aim(b+1, out)
		case limb == Thigh || limb == Shin:
			aim(b+1, up.Mul(-1))
		case limb == Foot:
			turn = mgl32.QuatIdent()
		case limb == Hand:
			aim(side.Of(Finger(2, 0)), out)
			if index, little := side.Of(Finger(1, 0)), side.Of(Finger(4, 0)); r.Has(index) && r.Has(little) {
				across := turn.Rotate(r.at[index].Sub(r.at[little]))
				turn = Arc(mgl32.Vec3{0, across[1], across[2]}, ahead).Mul(turn)
			}
		}
		r.toT[b] = turn
	}
}

// Arc is the shortest turn from one direction to another.
func Arc(from, to mgl32.Vec3) mgl32.Quat {
	from, to = model.Unit(from), model.Unit(to)
	return mgl32.Quat{W: 1 + from.Dot(to), V: from.Cross(to)}.Normalize()
}
