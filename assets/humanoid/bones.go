// Package humanoid moves any human skeleton with one set of clips. A [Pose] is
// written for a standard skeleton in a T-pose, facing +Z with its left at +X; a
// [Rig] carries poses to and from a model's own skeleton.
package humanoid

import (
	"fmt"
	"regexp"
	"strings"
)

// Bone is a joint of the standard skeleton. Parents come before children.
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
	limbs = firstFinger + Fingers*Knuckles
)

// The fingers of a hand, from the thumb, and the joints of each.
const (
	Fingers  = 5
	Knuckles = 3
)

// Bones is how many bones there are.
const Bones = trunkBones + 2*Bone(limbs)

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
func (s Side) Of(limb Limb) Bone { return trunkBones + Bone(s)*Bone(limbs) + Bone(limb) }

// Finger returns a joint of a finger, counted from the thumb and from the palm.
func Finger(finger, knuckle int) Limb { return firstFinger + Limb(finger*Knuckles+knuckle) }

func (b Bone) split() (Side, Limb) {
	return Side((b - trunkBones) / Bone(limbs)), Limb(b-trunkBones) % limbs
}

// Parent returns the bone above. The parent of the hips is -1.
func (b Bone) Parent() Bone {
	if b < trunkBones {
		return b - 1
	}
	switch side, limb := b.split(); {
	case limb == Clavicle:
		return UpperChest
	case limb == Thigh:
		return Hips
	case limb == Eye || limb == Eyelid:
		return Head
	case limb >= firstFinger && (limb-firstFinger)%Knuckles == 0:
		return side.Of(Hand)
	}
	return b - 1
}

// The names of bones: Mixamo's first, then those of 3ds Max's Biped and others.
var (
	trunkNames = [trunkBones][]string{
		{"Hips", "pelvis", "hip"}, {"Spine", "spine01"}, {"Spine1", "spine02", "chest"}, {"Spine2", "spine03", "upperchest"}, {"Neck", "neck01"}, {"Head"},
	}
	limbNames = [firstFinger][]string{
		{"Shoulder", "clavicle"}, {"Arm", "upperarm"}, {"ForeArm", "lowerarm"}, {"Hand"},
		{"UpLeg", "thigh", "upperleg"}, {"Leg", "calf", "shin", "lowerleg"}, {"Foot"}, {"ToeBase", "toe0", "toes", "toe", "ball"},
		{"Eye"}, {"EyeBlinkTop"},
	}
	fingerNames = [Fingers]string{"Thumb", "Index", "Middle", "Ring", "Pinky"}
)

func (l Limb) names() []string {
	if l < firstFinger {
		return limbNames[l]
	}
	finger, knuckle := int(l-firstFinger)/Knuckles, int(l-firstFinger)%Knuckles
	biped := fmt.Sprint("finger", finger)
	if knuckle > 0 {
		biped += fmt.Sprint(knuckle)
	}
	name := fingerNames[finger]
	return []string{fmt.Sprint("Hand", name, knuckle+1), biped, fmt.Sprint(name, knuckle+1), fmt.Sprint(name, "0", knuckle+1)}
}

// String is the bone's name in Mixamo's style.
func (b Bone) String() string {
	if b < trunkBones {
		return trunkNames[b][0]
	}
	side, limb := b.split()
	return []string{"Left", "Right"}[side] + limb.names()[0]
}

var (
	// decoration is what exporters put around a bone's name.
	decoration = regexp.MustCompile(`^(.*[:|]|mixamorig\d*|bip\d+|j_bip_c?|cc_base|def-)|[^a-z0-9]`)
	boneNamed  = boneNames()
)

func boneNames() map[string]Bone {
	named := map[string]Bone{}
	for b := range trunkBones {
		for _, name := range trunkNames[b] {
			named[strings.ToLower(name)] = b
		}
	}
	for side, words := range [][]string{Left: {"left", "l"}, Right: {"right", "r"}} {
		for limb := range limbs {
			for _, name := range limb.names() {
				for _, word := range words {
					named[word+strings.ToLower(name)], named[strings.ToLower(name)+word] = Side(side).Of(limb), Side(side).Of(limb)
				}
			}
		}
	}
	return named
}

func boneOf(name string) (Bone, bool) {
	b, known := boneNamed[decoration.ReplaceAllString(strings.ToLower(name), "")]
	return b, known
}
