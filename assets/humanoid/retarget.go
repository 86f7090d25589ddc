package humanoid

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// Skeleton is a pose on one body, in metres.
type Skeleton struct {
	// At is where each bone is, and Turned its rotation from the T-pose.
	At     [Bones]mgl32.Vec3
	Turned [Bones]mgl32.Quat
	blink  float32
}

// Fit puts a pose on the rig's body. The standard hierarchy is followed whatever
// the model's own, so thighs that hang from the spine still move with the hips.
func (r *Rig) Fit(p *Pose) *Skeleton {
	s := &Skeleton{Turned: p.Turned(), blink: p.Blink}
	standing := r.between(Thigh)
	s.At[Hips] = standing.Add(p.Hips.Mul(r.Leg)).Add(s.Turned[Hips].Rotate(r.at[Hips].Sub(standing)))
	r.follow(s)
	var ankles [2]mgl32.Vec3
	var sink float32
	for _, side := range Sides {
		ball := p.Feet[side].Mul(r.Leg).Add(up.Mul(r.ball(side)[1]))
		ankles[side] = ball.Sub(s.Turned[side.Of(Foot)].Rotate(r.ball(side).Sub(r.at[side.Of(Foot)])))
		// The hips sink a little rather than drag a foot that is out of reach.
		way, leg := ankles[side].Sub(s.At[side.Of(Thigh)]), 0.999*r.Leg
		sink = max(sink, -way[1]-float32(math.Sqrt(float64(max(leg*leg-way[0]*way[0]-way[2]*way[2], 0)))))
	}
	s.At[Hips][1] -= min(sink, 0.06*r.Leg)
	r.follow(s)
	for _, side := range Sides {
		r.bendLeg(s, side, ankles[side])
	}
	r.follow(s)
	return s
}

// ball is where the ball of a foot rests.
func (r *Rig) ball(side Side) mgl32.Vec3 {
	if ankle := r.at[side.Of(Foot)]; !r.Has(side.Of(Toes)) {
		return mgl32.Vec3{ankle[0], 0, ankle[2] + 0.15*r.Leg}
	}
	return r.at[side.Of(Toes)]
}

// follow places every bone from its parent.
func (r *Rig) follow(s *Skeleton) {
	for b := Hips + 1; b < Bones; b++ {
		s.At[b] = s.At[b.Parent()].Add(r.swing(s, b.Parent()).Rotate(r.reach(b)))
	}
}

// swing is a bone's rotation from its rest. A missing bone moves as its parent.
func (r *Rig) swing(s *Skeleton, b Bone) mgl32.Quat {
	for !r.Has(b) {
		b = b.Parent()
	}
	return s.Turned[b].Mul(r.toT[b])
}

// bendLeg brings the ankle to a goal, with the knee the way that it points.
func (r *Rig) bendLeg(s *Skeleton, side Side, goal mgl32.Vec3) {
	thigh, shin, foot := side.Of(Thigh), side.Of(Shin), side.Of(Foot)
	hip, upper, lower := s.At[thigh], r.reach(shin).Len(), r.reach(foot).Len()
	axis, span := model.Unit(goal.Sub(hip)), mgl32.Clamp(goal.Sub(hip).Len(), mgl32.Abs(upper-lower)+1e-3, upper+lower)
	along := (upper*upper - lower*lower + span*span) / (2 * span)
	forward := model.Unit(axis.Cross(s.Turned[thigh].Rotate(mgl32.Vec3{1, 0, 0})))
	knee := hip.Add(axis.Mul(along)).Add(forward.Mul(float32(math.Sqrt(float64(max(upper*upper-along*along, 0))))))
	s.Turned[thigh] = Arc(s.At[shin].Sub(hip), knee.Sub(hip)).Mul(s.Turned[thigh])
	s.Turned[shin] = Arc(s.Turned[shin].Rotate(up.Mul(-1)), goal.Sub(knee)).Mul(s.Turned[shin])
}

// Worlds returns the matrix of each of the model's nodes. A node that is no bone
// keeps its place on its parent.
func (r *Rig) Worlds(s *Skeleton) []mgl32.Mat4 {
	worlds := make([]mgl32.Mat4, len(r.rest))
	for i, node := range r.model.Nodes {
		switch b := r.bone[i]; {
		case b != model.None:
			worlds[i] = r.swing(s, b).Mat4().Mul4(r.blinking(b, s.blink)).Mul4(r.rest[i].Mat3().Mat4())
			worlds[i].SetCol(3, worlds[i].Col(3).Add(s.At[b].Vec4(0)))
		case node.Parent == model.None:
			worlds[i] = r.rest[i]
		default:
			worlds[i] = worlds[node.Parent].Mul4(node.Matrix())
		}
	}
	return worlds
}

// blinking lowers a lid, if the model has a bone for it.
func (r *Rig) blinking(b Bone, blink float32) mgl32.Mat4 {
	const travel = 0.011
	if b == Left.Of(Eyelid) || b == Right.Of(Eyelid) {
		return mgl32.Translate3D(0, -travel*blink, 0.15*travel*blink)
	}
	return mgl32.Ident4()
}

// Capture is the inverse of Fit and Worlds: it reads a pose from the matrices of
// the model's nodes, as the model's own file would place them.
func (r *Rig) Capture(worlds []mgl32.Mat4) Pose {
	p := TPose()
	var s Skeleton
	for b := range Bones {
		if !r.Has(b) {
			s.Turned[b] = s.Turned[b.Parent()]
			continue
		}
		now, rest := model.Decompose(r.stand.Mul4(worlds[r.node[b]])), model.Decompose(r.rest[r.node[b]])
		s.At[b], s.Turned[b] = now.Translation, now.Rotation.Mul(r.toT[b].Mul(rest.Rotation).Conjugate())
		if p.Turns[b] = s.Turned[b]; b != Hips {
			p.Turns[b] = s.Turned[b.Parent()].Conjugate().Mul(s.Turned[b]).Normalize()
		}
	}
	p.Hips = lerp(s.At[Left.Of(Thigh)], s.At[Right.Of(Thigh)], 0.5).Sub(r.between(Thigh)).Mul(1 / r.Leg)
	for _, side := range Sides {
		foot := side.Of(Foot)
		p.Feet[side] = s.At[foot].Add(s.Turned[foot].Rotate(r.ball(side).Sub(r.at[foot]))).Sub(up.Mul(r.ball(side)[1])).Mul(1 / r.Leg)
		// Faces differ too much to share their motion.
		p.Turns[side.Of(Eye)], p.Turns[side.Of(Eyelid)] = mgl32.QuatIdent(), mgl32.QuatIdent()
	}
	return p
}
