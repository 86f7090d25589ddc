package humanoid

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
)

// frontBand is the height of each of a rig's fronts, in metres.
const frontBand = 0.08

// FrontAt is how many metres the body and its clothes stand out ahead of the hip joints, at a height above those.
func (r *Rig) FrontAt(height float32) float32 {
	return r.fronts[min(max(int(height/frontBand), 0), len(r.fronts)-1)]
}

// measureBulk finds the flank, the rear and the fronts. Arms that rest beside the body are told apart by the nearness of their bones.
func (r *Rig) measureBulk() {
	var flank, rear float32
	// These are in metres.
	const (
		// The flank is measured within handBand of where the hands hang, and the fronts within frontHalfWidth of the middle.
		handBand, frontHalfWidth  = 0.1, 0.1
		handHalfWidth, backHeight = 0.06, 0.35
		widestFlank, deepestRear  = 0.27, 0.32
	)
	hips := r.restMidpoint(Thigh)
	level := hips.Y() - handBand
	armsBegin := r.restAt[Left.Of(Hand)].X() - handHalfWidth
	for i, node := range r.model.Nodes {
		for _, primitive := range node.Primitives {
			for _, vertex := range primitive.Vertices {
				at := r.model.Place(i, vertex, r.restWorlds)
				if x := mgl32.Abs(at.X()); mgl32.Abs(at.Y()-level) < handBand && x < armsBegin {
					flank = max(flank, x)
				}
				if at.Y() > level && at.Y() < hips.Y()+backHeight {
					rear = max(rear, hips.Z()-at.Z())
				}
				above := (at.Y() - hips.Y()) / frontBand
				if above >= 0 && above < float32(len(r.fronts)) && mgl32.Abs(at.X()) < frontHalfWidth {
					r.fronts[int(above)] = max(r.fronts[int(above)], at.Z()-hips.Z())
				}
			}
		}
	}
	r.flank = min(flank, widestFlank)
	r.Rear = min(rear, deepestRear)
}

// ClearFlanks swings hanging arms out, just far enough that the hands do not sink into wide hips or a coat.
func (r *Rig) ClearFlanks(pose *Pose) {
	const room, mostRadians = 0.02, 0.25
	s := r.Fit(pose)
	toHips := s.Turned[Hips].Conjugate()
	for _, side := range Sides {
		palm := toHips.Rotate(s.Palm(side).Sub(s.At[Hips]))
		// The body is round, so a hand has room before and behind it. One that is raised is not beside it at all.
		beside := curve.Sqrt(1-palm.Z()*palm.Z()/(r.flank*r.flank+room)) * mgl32.Clamp((0.05-palm.Y())/0.1, 0, 1)
		sunk := (r.flank + room - side.Sign()*palm.X()) * beside
		radians := mgl32.Clamp(sunk/s.ArmLength(side), 0, mostRadians)
		pose.Rotate(side.Of(UpperArm), mgl32.QuatRotate(side.Sign()*radians, s.Turned[Hips].Rotate(ahead)))
	}
}
