package humanoid

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
)

// These lengths are in legs.
const (
	// fullReach stops just short of a straight knee, which would have no side to bend to.
	fullReach = 0.999
	// maxSink is how far the hips come down rather than drag a foot that is out of reach.
	maxSink = 0.06
)

// Skeleton is a pose on one body, in metres.
type Skeleton struct {
	// At is where each bone is, and Turned its rotation from the T-pose.
	At     [Bones]mgl32.Vec3
	Turned [Bones]mgl32.Quat
}

// Fit puts a pose on the rig's body. The standard hierarchy is followed whatever
// the model's own, so thighs that hang from the spine still move with the hips.
func (r *Rig) Fit(pose *Pose) *Skeleton {
	// This is short enough to be inlined, so a skeleton that is not kept is not allocated.
	skeleton := &Skeleton{}
	r.fit(skeleton, pose)
	return skeleton
}

func (r *Rig) fit(skeleton *Skeleton, pose *Pose) {
	skeleton.Turned = pose.Turned()
	restPivot := r.restMidpoint(Thigh)
	pivot := restPivot.Add(pose.Hips.Mul(r.LegLength))
	pivotToHips := skeleton.Turned[Hips].Rotate(r.restAt[Hips].Sub(restPivot))
	skeleton.At[Hips] = pivot.Add(pivotToHips)
	r.placeBones(skeleton)

	var ankles [len(Sides)]mgl32.Vec3
	var sink float32
	for _, side := range Sides {
		ball := pose.Feet[side].Mul(r.LegLength).Add(r.ballOffset(side))
		ankles[side] = ball.Sub(r.ankleToBall(skeleton, side))
		sink = max(sink, r.sinkToReach(skeleton.At[side.Of(Thigh)], ankles[side]))
	}
	sink = min(sink, maxSink*r.LegLength)
	for bone := range Bones {
		skeleton.At[bone][model.Y] -= sink
	}

	for _, side := range Sides {
		r.bendLeg(skeleton, side, ankles[side])
		r.placeSomeBones(skeleton, side.Of(Shin), side.Of(Toes)+1)
	}
}

// FitUpright is Fit with the hips at rest and the legs left as the pose turns them, wherever that puts the feet.
func (r *Rig) FitUpright(pose *Pose) *Skeleton {
	skeleton := &Skeleton{Turned: pose.Turned()}
	skeleton.At[Hips] = r.restAt[Hips]
	r.placeBones(skeleton)
	return skeleton
}

// HipHeight is how many metres the hip joints are above the ground at rest.
func (r *Rig) HipHeight() float32 { return r.restMidpoint(Thigh).Y() }

// TrunkLength is how many metres the shoulder joints are above the hip joints at rest.
func (r *Rig) TrunkLength() float32 { return r.restMidpoint(UpperArm).Y() - r.HipHeight() }

// ballOffset leads from where a pose puts a foot on the ground to where the ball of this body's foot goes. That is up to its
// resting height, and for a body whose hips are wide for its legs also outward, or its feet would tread on each other.
func (r *Rig) ballOffset(side Side) mgl32.Vec3 {
	const widestUsualHip = 0.14
	outward := max(side.Sign()*r.restAt[side.Of(Thigh)].X()-widestUsualHip*r.LegLength, 0)
	return mgl32.Vec3{side.Sign() * outward, r.restBall(side).Y(), 0}
}

func (r *Rig) ankleToBall(skeleton *Skeleton, side Side) mgl32.Vec3 {
	foot := side.Of(Foot)
	return skeleton.Turned[foot].Rotate(r.restBall(side).Sub(r.restAt[foot]))
}

// sinkToReach is how far a hip must come down for its leg to reach an ankle. It is negative if there is leg to spare.
func (r *Rig) sinkToReach(hip, ankle mgl32.Vec3) float32 {
	x, y, z := ankle.Sub(hip).Elem()
	reach := fullReach * r.LegLength
	reachDown := curve.Sqrt(reach*reach - x*x - z*z)
	return -y - reachDown
}

// placeBones works out where every bone is, from the hips and the turns.
func (r *Rig) placeBones(skeleton *Skeleton) { r.placeSomeBones(skeleton, Hips+1, Bones) }

// placeSomeBones does so from first up to but not including end.
func (r *Rig) placeSomeBones(skeleton *Skeleton, first, end Bone) {
	for bone := first; bone < end; bone++ {
		parent := bone.Parent()
		rest, parentsRest, from := &r.restAt[bone], &r.restAt[parent], &skeleton.At[parent]
		x, y, z := r.turnFromRest(skeleton, parent).Rotate(rest[0]-parentsRest[0], rest[1]-parentsRest[1], rest[2]-parentsRest[2])
		skeleton.At[bone] = mgl32.Vec3{from[0] + x, from[1] + y, from[2] + z}
	}
}

// turnFromRest has a missing bone move as its parent does.
func (r *Rig) turnFromRest(skeleton *Skeleton, bone Bone) model.Turn {
	for !r.Has(bone) {
		bone = bone.Parent()
	}
	return model.TurnOf(&skeleton.Turned[bone]).After(model.TurnOf(&r.restToTPose[bone]))
}

// bendLeg brings the ankle to a goal.
func (r *Rig) bendLeg(skeleton *Skeleton, side Side, goal mgl32.Vec3) {
	thigh := side.Of(Thigh)
	shin := side.Of(Shin)
	hip := skeleton.At[thigh]
	knee := r.findKnee(skeleton, side, goal)
	thighDirection := skeleton.At[shin].Sub(hip)
	skeleton.Turned[thigh] = shortestTurn(thighDirection, knee.Sub(hip)).Mul(skeleton.Turned[thigh])
	shinDirection := skeleton.Turned[shin].Rotate(down)
	skeleton.Turned[shin] = shortestTurn(shinDirection, goal.Sub(knee)).Mul(skeleton.Turned[shin])
}

// findKnee solves the triangle of hip, knee and ankle, with the knee on the side that the thigh faces.
func (r *Rig) findKnee(skeleton *Skeleton, side Side, ankle mgl32.Vec3) mgl32.Vec3 {
	thighLength := r.restOffset(side.Of(Shin)).Len()
	shinLength := r.restOffset(side.Of(Foot)).Len()
	hip := skeleton.At[side.Of(Thigh)]
	hipToAnkle := ankle.Sub(hip)
	along, off := jointBetween(thighLength, shinLength, hipToAnkle.Len())
	line := model.Unit(hipToAnkle)
	hinge := skeleton.Turned[side.Of(Thigh)].Rotate(leftward)
	forward := model.Unit(line.Cross(hinge))
	return hip.Add(line.Mul(along)).Add(forward.Mul(off))
}

// Worlds returns the matrix of each of the model's nodes. A node that is no bone
// keeps its place on its parent.
func (r *Rig) Worlds(skeleton *Skeleton) []mgl32.Mat4 {
	worlds := make([]mgl32.Mat4, r.Nodes())
	r.FillWorlds(worlds, skeleton)
	return worlds
}

// Nodes counts those of the model.
func (r *Rig) Nodes() int { return len(r.restWorlds) }

// FillWorlds is Worlds for a caller that has the room.
func (r *Rig) FillWorlds(worlds []mgl32.Mat4, skeleton *Skeleton) {
	for i := range r.model.Nodes {
		world, rest := &worlds[i], &r.restWorlds[i]
		bone, parent := r.boneOfNode[i], r.model.Nodes[i].Parent
		switch {
		case bone != model.None:
			turn := r.turnFromRest(skeleton, bone)
			at := &skeleton.At[bone]
			*world = mgl32.Mat4{12: at[0], 13: at[1], 14: at[2], 15: 1}
			world[0], world[1], world[2] = turn.Rotate(rest[0], rest[1], rest[2])
			world[4], world[5], world[6] = turn.Rotate(rest[4], rest[5], rest[6])
			world[8], world[9], world[10] = turn.Rotate(rest[8], rest[9], rest[10])
		case parent == model.None:
			*world = *rest
		default:
			model.Compose(world, &worlds[parent], &r.restLocals[i])
		}
	}
	r.carryStrays(worlds)
}

// Capture is the inverse of Fit and Worlds: it reads a pose from the matrices of
// the model's nodes, as the model's own file would place them.
func (r *Rig) Capture(worlds []mgl32.Mat4) Pose {
	skeleton := r.skeletonOf(worlds)
	pose := TPose()
	pose.Turns[Hips] = skeleton.Turned[Hips]
	for bone := Hips + 1; bone < Bones; bone++ {
		if r.Has(bone) {
			undoParent := skeleton.Turned[bone.Parent()].Conjugate()
			pose.Turns[bone] = undoParent.Mul(skeleton.Turned[bone]).Normalize()
		}
	}
	legsPerMetre := 1 / r.LegLength
	pivot := model.Lerp(skeleton.At[Left.Of(Thigh)], skeleton.At[Right.Of(Thigh)], 0.5)
	pose.Hips = pivot.Sub(r.restMidpoint(Thigh)).Mul(legsPerMetre)
	for _, side := range Sides {
		ball := skeleton.At[side.Of(Foot)].Add(r.ankleToBall(skeleton, side))
		pose.Feet[side] = ball.Sub(r.ballOffset(side)).Mul(legsPerMetre)
		// Faces differ too much to share their motion.
		pose.Turns[side.Of(Eye)] = mgl32.QuatIdent()
		pose.Turns[side.Of(Eyelid)] = mgl32.QuatIdent()
	}
	return pose
}

func (r *Rig) skeletonOf(worlds []mgl32.Mat4) *Skeleton {
	skeleton := &Skeleton{}
	for bone := range Bones {
		if !r.Has(bone) {
			skeleton.Turned[bone] = skeleton.Turned[bone.Parent()]
			continue
		}
		node := r.nodeOfBone[bone]
		now := model.Decompose(r.placement.Mul4(worlds[node]))
		rest := model.Decompose(r.restWorlds[node])
		inTPose := r.restToTPose[bone].Mul(rest.Rotation)
		skeleton.At[bone] = now.Translation
		skeleton.Turned[bone] = now.Rotation.Mul(inTPose.Conjugate())
	}
	return skeleton
}
