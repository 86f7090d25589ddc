package wardrobe

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
)

// features says where the parts of a face are.
type features struct {
	// eye is the left one.
	eye mgl32.Vec3
	// These are heights. That of the nose is its tip's.
	nose, mouth, chin float32
}

// findFeatures follows the profile down from the eyes: it stands out furthest at the nose, and falls back to the throat under the chin.
func (f *fitting) findFeatures() features {
	const step, mouthFromNoseToChin = 0.002, 0.41
	found := features{eye: f.eyes()}
	var tip float32
	for y := found.eye.Y() - 0.02; y > found.eye.Y()-0.056; y -= step {
		if front := f.frontOfFace(y); front > tip {
			tip, found.nose = front, y
		}
	}
	found.chin = found.eye.Y() - 0.1
	for found.chin > found.eye.Y()-0.135 && f.frontOfFace(found.chin) > found.eye.Z()-0.012 {
		found.chin -= step
	}
	found.mouth = f.grooveNear(curve.Lerp(found.nose, found.chin, mouthFromNoseToChin))
	return found
}

// grooveNear returns the height at which the profile is most sharply drawn in, which is between the lips.
func (f *fitting) grooveNear(guess float32) float32 {
	const step, reach, lip = 0.002, 5, 2
	var fronts []float32
	for i := -reach; i <= reach; i++ {
		fronts = append(fronts, f.frontOfFace(guess+float32(i)*step))
	}
	groove, deepest := guess, float32(0)
	for i := lip; i < len(fronts)-lip; i++ {
		if depth := fronts[i-lip] + fronts[i+lip] - 2*fronts[i]; depth > deepest {
			groove, deepest = guess+float32(i-reach)*step, depth
		}
	}
	return groove
}

// turnOf is how far round the head a point is, from 0 at the nose to a half at the nape. The ears are at about a quarter.
func (h *features) turnOf(at mgl32.Vec3) float32 {
	const eyesToAxis = 0.075
	return float32(math.Atan2(float64(mgl32.Abs(at.X())), float64(at.Z()-h.eye.Z()+eyesToAxis)) / (2 * math.Pi))
}

// markMouth finds the teeth and the gums of a piece, which are the spots about the mouth that have skin in front of them.
func (h *features) markMouth(p piece) {
	isNear := func(s spot) bool {
		return mgl32.Abs(s.at.X()) < 0.04 && mgl32.Abs(s.at.Y()-h.mouth) < 0.028 && s.at.Z() > h.eye.Z()-0.06
	}
	var lips [][3]mgl32.Vec3
	for corners := range slices.Chunk(p.primitive.Indices, 3) {
		if slices.ContainsFunc(corners, func(i uint32) bool { return isNear(p.spots[i]) }) {
			lips = append(lips, [3]mgl32.Vec3{p.spots[corners[0]].at, p.spots[corners[1]].at, p.spots[corners[2]].at})
		}
	}
	for i, s := range p.spots {
		p.spots[i].isInMouth = isNear(s) && slices.ContainsFunc(lips, func(triangle [3]mgl32.Vec3) bool { return hides(triangle, s.at) })
	}
}

// hides is true if a triangle lies in front of a point.
func hides(triangle [3]mgl32.Vec3, at mgl32.Vec3) bool {
	const thinnestLip = 0.004
	weights := weightsIn([3]mgl32.Vec2{triangle[0].Vec2(), triangle[1].Vec2(), triangle[2].Vec2()}, at.Vec2())
	depths := mgl32.Vec3{triangle[0].Z(), triangle[1].Z(), triangle[2].Z()}
	return min(weights[0], weights[1], weights[2]) >= 0 && weights.Dot(depths) > at.Z()+thinnestLip
}

// scalp says how likely a point is to be hair by its place alone, from -1 for never to 1 for always. At 0 its colour decides, as it
// does for the brows, the hairline, the ears and the nape.
func (h *features) scalp(at mgl32.Vec3) float32 {
	above := at.Y() - h.eye.Y()
	turn := h.turnOf(at)
	lowest := curve.Lerp(0.008, -0.045, curve.Smoothstep(0.13, 0.19, turn)) - 0.12*curve.Smoothstep(0.27, 0.33, turn)
	// Locks may hang beside the jaw.
	lowest -= 0.2 * curve.Smoothstep(0.068, 0.078, mgl32.Abs(at.X()))
	surely := curve.Lerp(0.085, 0.04, curve.Smoothstep(0.12, 0.24, turn)) - 0.06*curve.Smoothstep(0.28, 0.38, turn)
	return curve.Smoothstep(surely-0.025, surely+0.01, above) - curve.Smoothstep(lowest+0.004, lowest-0.003, above)
}

// moustache is 1 in the thick of it, and fades to 0 at its edge.
func (h *features) moustache(at mgl32.Vec3) float32 {
	across := at.X() / 0.034
	middle := h.mouth + 0.0135 - 0.013*across*across
	halfHeight := 0.0075 * curve.Sqrt(1.1-across*across)
	return curve.Smoothstep(0.002, -0.003, mgl32.Abs(at.Y()-middle)-halfHeight) *
		curve.Smoothstep(1.15, 0.9, mgl32.Abs(across)) * curve.Smoothstep(0.2, 0.15, h.turnOf(at))
}

// beard is like moustache. It runs from under the lip round to the ears, and a little way under the jaw.
func (h *features) beard(at mgl32.Vec3) float32 {
	turn := h.turnOf(at)
	x := mgl32.Abs(at.X())
	top := h.mouth - 0.014 + 0.024*curve.Smoothstep(0.014, 0.038, x) + (h.eye.Y()-h.mouth-0.015)*curve.Smoothstep(0.12, 0.22, turn)
	bottom := h.chin - 0.016 + 0.035*curve.Smoothstep(0.1, 0.26, turn)
	return curve.Smoothstep(top+0.005, top-0.006, at.Y()) * curve.Smoothstep(bottom-0.006, bottom+0.008, at.Y()) *
		curve.Smoothstep(0.235, 0.21, turn)
}

// wrinkles is 1 in the deepest line of an old face: across the forehead, under and beside the eyes, and from the nose to the mouth.
func (h *features) wrinkles(at mgl32.Vec3) float32 {
	x, above := mgl32.Abs(at.X()), at.Y()-h.eye.Y()
	forehead := curve.Bell(above-0.044, 0.014) * curve.Bell(x, 0.045) * max(curve.Sin(above/0.0105+60*x*x), 0)
	fromEye := mgl32.Vec2{(x - h.eye.X()) / 1.5, above}.Len()
	bags := curve.Bell(fromEye-0.0155, 0.002) * curve.Smoothstep(-0.004, -0.012, above)
	beside := x - h.eye.X()
	crowsFeet := curve.Bell(beside-0.025, 0.007) * curve.Bell(above, 0.01) * max(curve.Cos(above/(0.22*max(beside, 0.01))), 0)
	down := (h.nose - at.Y()) / (h.nose - h.mouth)
	smile := curve.Bell(x-0.021-0.013*curve.Sqrt(down), 0.0028) * curve.Bell(down-0.65, 0.65)
	return (0.7*forehead + 0.7*bags + 0.6*crowsFeet + smile) * curve.Smoothstep(0.2, 0.15, h.turnOf(at))
}
