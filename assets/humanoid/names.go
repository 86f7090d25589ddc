package humanoid

import (
	"fmt"
	"regexp"
	"strings"
)

// The names of bones: Mixamo's first, then those of 3ds Max's Biped and others.
var (
	trunkNames = [trunkBones][]string{
		Hips:       {"Hips", "pelvis", "hip"},
		Spine:      {"Spine", "spine01"},
		Chest:      {"Spine1", "spine02", "chest"},
		UpperChest: {"Spine2", "spine03", "upperchest"},
		Neck:       {"Neck", "neck01"},
		Head:       {"Head"},
	}
	limbNames = [firstFinger][]string{
		Clavicle: {"Shoulder", "clavicle"},
		UpperArm: {"Arm", "upperarm"},
		Forearm:  {"ForeArm", "lowerarm"},
		Hand:     {"Hand"},
		Thigh:    {"UpLeg", "thigh", "upperleg"},
		Shin:     {"Leg", "calf", "shin", "lowerleg"},
		Foot:     {"Foot"},
		Toes:     {"ToeBase", "toe0", "toes", "toe", "ball"},
		Eye:      {"Eye"},
		Eyelid:   {"EyeBlinkTop"},
	}
	sideNames = [len(Sides)][]string{
		Left:  {"Left", "l"},
		Right: {"Right", "r"},
	}
	fingerNames = [Fingers]string{"Thumb", "Index", "Middle", "Ring", "Pinky"}
)

func (l Limb) names() []string {
	if l < firstFinger {
		return limbNames[l]
	}
	finger, knuckle := l.fingerAndKnuckle()
	bipedName := fmt.Sprint("finger", finger)
	if knuckle > 0 {
		bipedName += fmt.Sprint(knuckle)
	}
	name := fingerNames[finger]
	number := knuckle + 1
	return []string{fmt.Sprint("Hand", name, number), bipedName, fmt.Sprint(name, number), fmt.Sprint(name, "0", number)}
}

// String is the bone's name in Mixamo's style.
func (b Bone) String() string {
	if b < trunkBones {
		return trunkNames[b][0]
	}
	side, limb := b.sideAndLimb()
	return sideNames[side][0] + limb.names()[0]
}

// allNames has every name of a bone. A side may come before or after the limb.
func (b Bone) allNames() []string {
	if b < trunkBones {
		return trunkNames[b]
	}
	side, limb := b.sideAndLimb()
	var names []string
	for _, limbName := range limb.names() {
		for _, sideName := range sideNames[side] {
			names = append(names, sideName+limbName, limbName+sideName)
		}
	}
	return names
}

var (
	// decoration is what exporters put around a bone's name.
	decoration = regexp.MustCompile(`^(.*[:|]|mixamorig\d*|bip\d+|j_bip_c?|cc_base|def-)|[^a-z0-9]`)
	// bonesByName has its names in lower case.
	bonesByName = indexBonesByName()
)

func indexBonesByName() map[string]Bone {
	bones := map[string]Bone{}
	for bone := range Bones {
		for _, name := range bone.allNames() {
			bones[strings.ToLower(name)] = bone
		}
	}
	return bones
}

// boneNamed recognises the name of a model's node.
func boneNamed(name string) (bone Bone, known bool) {
	plain := decoration.ReplaceAllString(strings.ToLower(name), "")
	bone, known = bonesByName[plain]
	return bone, known
}
