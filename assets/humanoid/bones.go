// Package humanoid moves any human skeleton with one set of clips. A [Pose] is
// written for a standard skeleton in a T-pose, facing +Z with its left at +X; a
// [Rig] carries poses to and from a model's own skeleton.
package humanoid

// Bone is a joint of the standard skeleton. The trunk comes first, then the left side, then the right,
// and parents come before children.
type Bone int

// The bones of the trunk.
const (
	Hips Bone = iota
	Spine
	Chest
	UpperChest
	Neck
	Head
	trunkBones
)

// Limb is a bone that each side has.
type Limb int

// The bones of a side. Fingers follow them: see [Finger].
const (
	Clavicle Limb = iota
	UpperArm
	Forearm
	Hand
	Thigh
	Shin
	Foot
	Toes
	Eye
	Eyelid
	firstFinger
	limbsPerSide = firstFinger + Fingers*Knuckles
)

// The fingers of a hand, from the thumb, and the joints of each.
const (
	Fingers  = 5
	Knuckles = 3
)

// The fingers, as [Finger] counts them.
const (
	Thumb = iota
	IndexFinger
	MiddleFinger
	RingFinger
	LittleFinger
)

// Bones is how many bones there are.
const Bones = trunkBones + 2*Bone(limbsPerSide)

// Side is left or right.
type Side int

// The sides.
const (
	Left Side = iota
	Right
)

// Sides lists both.
var Sides = [2]Side{Left, Right}

// Sign is the direction of a side along X.
func (s Side) Sign() float32 { return float32(1 - 2*s) }

// Of returns a side's bone.
func (s Side) Of(limb Limb) Bone { return trunkBones + Bone(s)*Bone(limbsPerSide) + Bone(limb) }

// Finger returns a joint of a finger, counted from the thumb and from the palm.
func Finger(finger, knuckle int) Limb { return firstFinger + Limb(finger*Knuckles+knuckle) }

// fingerAndKnuckle is the inverse of Finger.
func (l Limb) fingerAndKnuckle() (finger, knuckle int) {
	index := int(l - firstFinger)
	return index / Knuckles, index % Knuckles
}

// sideAndLimb is the inverse of [Side.Of].
func (b Bone) sideAndLimb() (Side, Limb) {
	index := Limb(b - trunkBones)
	return Side(index / limbsPerSide), index % limbsPerSide
}

// Parent returns the bone above. The parent of the hips is -1.
func (b Bone) Parent() Bone { return parents[b] }

var parents = func() (all [Bones]Bone) {
	for bone := range Bones {
		all[bone] = bone.findParent()
	}
	return all
}()

func (b Bone) findParent() Bone {
	if b < trunkBones {
		return b - 1
	}
	side, limb := b.sideAndLimb()
	switch limb {
	case Clavicle:
		return UpperChest
	case Thigh:
		return Hips
	case Eye, Eyelid:
		return Head
	}
	if limb >= firstFinger {
		_, knuckle := limb.fingerAndKnuckle()
		if knuckle == 0 {
			return side.Of(Hand)
		}
	}
	return b - 1
}
