package humanoid

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/engine/fault"
)

// The directions of the standard skeleton.
var (
	up       = mgl32.Vec3{0, 1, 0}
	down     = up.Mul(-1)
	ahead    = mgl32.Vec3{0, 0, 1}
	leftward = mgl32.Vec3{1, 0, 0}
)

// A model outside this range of heights is in some other unit than metres, and is scaled to the usual height.
const (
	minHeight   = 1.2
	maxHeight   = 2.3
	usualHeight = 1.75
)

// shortestLeg is a share of the height. A cartoon's leg may be a seventh, but a skeleton in other units than its mesh has far less.
const shortestLeg = 0.08

// Rig is a model's skeleton, matched to the standard one. It stands the model on
// the origin, facing +Z, at a human size.
type Rig struct {
	// LegLength and Height are in metres.
	LegLength, Height float32
	// Rear is how many metres the body and its clothes stand out behind the hip joints, where they would meet the back of a chair.
	Rear float32

	model *model.Model
	// nodeOfBone and boneOfNode hold model.None where there is no match.
	nodeOfBone matching
	boneOfNode []Bone
	strays     []stray
	// placement stands the model up, and restWorlds is each node's matrix once it has.
	placement  mgl32.Mat4
	restWorlds []mgl32.Mat4
	// restLocals is each node's matrix within its parent.
	restLocals []mgl32.Mat4
	// restAt is where each bone rests. A missing one is at its parent.
	restAt [Bones]mgl32.Vec3
	// restToTPose turns each bone from its rest to the T-pose.
	restToTPose [Bones]mgl32.Quat
	// flank is half the width of the body where the hands hang, in metres.
	flank float32
	// fronts is how far it stands out ahead of the hip joints, in bands from their height up.
	fronts [5]float32
}

// NewRig finds the bones by VRM's table or by their names. Its error lists those that are missing.
func NewRig(m *model.Model) (*Rig, error) {
	r := &Rig{model: m}
	for i := range m.Nodes {
		r.restLocals = append(r.restLocals, m.Nodes[i].Matrix())
	}
	movesSkin := nodesThatMoveSkin(m)
	r.matchBones(movesSkin)
	if err := r.checkBones(); err != nil {
		return nil, err
	}
	r.standUp()
	legFits := r.LegLength > shortestLeg*r.Height && r.LegLength < r.Height
	if !legFits {
		return nil, fault.New("its skeleton does not fit its mesh; export it in an A- or T-pose with its transforms applied")
	}
	r.findTPose()
	r.measureBulk()
	r.adoptStrays(movesSkin)
	return r, nil
}

// Has reports whether the model has a bone.
func (r *Rig) Has(bone Bone) bool { return r.nodeOfBone[bone] != model.None }

// NodeOf returns the index of a bone's node in the model, or model.None.
func (r *Rig) NodeOf(bone Bone) int { return r.nodeOfBone[bone] }

func (r *Rig) matchBones(movesSkin []bool) {
	r.nodeOfBone = findBones(r.model, movesSkin)
	r.boneOfNode = slices.Repeat([]Bone{model.None}, len(r.model.Nodes))
	for bone, node := range r.nodeOfBone {
		if node != model.None {
			r.boneOfNode[node] = Bone(bone)
		}
	}
}

func (r *Rig) checkBones() error {
	missing := r.nodeOfBone.lacking()
	if len(missing) > len(neededBones)/2 || len(r.model.Skins) == 0 || r.model.Triangles() == 0 {
		return fault.New("it is not a skinned human with VRM's table of bones, or with bones named as Mixamo, Bip01 or Rigify does")
	}
	if len(missing) > 0 {
		return fault.New("its skeleton has no bone for %s; name the bones as Mixamo or Bip01 does", strings.Join(missing, ", "))
	}
	return nil
}

// standUp turns the model by right angles only, so that a lean is kept. Then it sets it on the origin, and measures it.
func (r *Rig) standUp() {
	r.setPlacement(mgl32.Ident4())
	modelUp := nearestAxis(r.restAt[Head].Sub(r.restMidpoint(Foot)))
	modelLeft := nearestAxis(r.restAt[Left.Of(Thigh)].Sub(r.restAt[Right.Of(Thigh)]))
	upright := mgl32.Mat3FromRows(modelLeft, modelUp, modelLeft.Cross(modelUp)).Mat4()
	r.setPlacement(upright)

	low, high := r.model.Bounds(r.restWorlds)
	r.Height = high.Y() - low.Y()
	scale := float32(1)
	if r.Height < minHeight || r.Height > maxHeight {
		scale = usualHeight / r.Height
		r.Height = usualHeight
	}
	hips := r.restMidpoint(Thigh)
	toOrigin := mgl32.Translate3D(-hips.X(), -low.Y(), -hips.Z())
	r.setPlacement(mgl32.Scale3D(scale, scale, scale).Mul4(toOrigin).Mul4(upright))
	r.LegLength = r.restOffset(Left.Of(Shin)).Len() + r.restOffset(Left.Of(Foot)).Len()
}

func (r *Rig) setPlacement(placement mgl32.Mat4) {
	r.placement = placement
	r.restWorlds = r.model.Worlds(r.model.Rest())
	for i, world := range r.restWorlds {
		r.restWorlds[i] = placement.Mul4(world)
	}
	for bone := range Bones {
		if r.Has(bone) {
			r.restAt[bone] = r.restWorlds[r.nodeOfBone[bone]].Col(3).Vec3()
		} else {
			r.restAt[bone] = r.restAt[bone.Parent()]
		}
	}
}

func nearestAxis(direction mgl32.Vec3) mgl32.Vec3 {
	longest := 0
	for i := range direction {
		if mgl32.Abs(direction[i]) > mgl32.Abs(direction[longest]) {
			longest = i
		}
	}
	var axis mgl32.Vec3
	axis[longest] = float32(math.Copysign(1, float64(direction[longest])))
	return axis
}

// restMidpoint lies halfway between a limb's left and right joints.
func (r *Rig) restMidpoint(limb Limb) mgl32.Vec3 {
	return model.Lerp(r.restAt[Left.Of(limb)], r.restAt[Right.Of(limb)], 0.5)
}

// restOffset leads from a bone's parent to the bone.
func (r *Rig) restOffset(bone Bone) mgl32.Vec3 { return r.restAt[bone].Sub(r.restAt[bone.Parent()]) }

// restBall is where the ball of a foot rests. It is guessed for a model with no toes.
func (r *Rig) restBall(side Side) mgl32.Vec3 {
	const legsAheadOfAnkle = 0.15
	if r.Has(side.Of(Toes)) {
		return r.restAt[side.Of(Toes)]
	}
	ankle := r.restAt[side.Of(Foot)]
	return mgl32.Vec3{ankle.X(), 0, ankle.Z() + legsAheadOfAnkle*r.LegLength}
}
