package face

import (
	"regexp"
	"slices"
	"strings"

	"stiny/assets/model"
)

// MostMorphs is how many morph targets of one model a rig can move.
const MostMorphs = 48

// recipe is the morph targets that make a shape together. A model must have the first of them, and may lack the others.
type recipe []ingredient

type ingredient struct {
	name   string
	weight float32
}

// bothSides is an ARKit pair.
func bothSides(name string, weight float32) recipe {
	return recipe{{name + "Left", weight}, {name + "Right", weight}}
}

// bothHalves is a VALID pair.
func bothHalves(name string, weight float32) recipe {
	return recipe{{"L" + name, weight}, {"R" + name, weight}}
}

// withTeeth is a VALID mouth, and the target by which its lower teeth follow.
func withTeeth(name string, weight float32) recipe {
	return recipe{{name, weight}, {"t_" + name, weight}}
}

// recipes lists the ways to make each shape, the best first: Oculus visemes, ARKit, VALID, VRM 1 and VRM 0.
// VRM has whole moods in place of their parts, so each is given to the shape that marks it best.
// VALID's targets are faint, so most are overdone. It has none for the inner brows, which rise by their lowering run backward.
// Its smile is a level stretch, so its frown is run backward too, and its "aa" alone bares the teeth like a snarl.
var recipes = [ShapeCount][]recipe{
	JawOpen: {
		{{"viseme_aa", 0.7}}, {{"jawOpen", 0.55}},
		slices.Concat(withTeeth("AE_AA_h", 0.22), withTeeth("AO_a_h", 0.75)),
		{{"aa", 1}}, {{"a", 1}},
	},
	Pucker: {
		{{"viseme_U", 0.9}}, {{"mouthPucker", 0.7}, {"mouthFunnel", 0.35}}, withTeeth("UW_U_h", 0.9), {{"ou", 0.8}}, {{"u", 0.8}},
	},
	Stretch:    {{{"viseme_I", 0.8}}, bothSides("mouthStretch", 0.5), withTeeth("S_h", 1.1), {{"ih", 0.7}}, {{"i", 0.7}}},
	SmileLeft:  {{{"mouthSmileLeft", 0.75}}, {{"LsmileClose_h", 1.2}, {"LmouthSad_h", -0.7}}, {{"relaxed", 0.45}}, {{"fun", 0.45}}},
	SmileRight: {{{"mouthSmileRight", 0.75}}, {{"RsmileClose_h", 1.2}, {"RmouthSad_h", -0.7}}, {{"relaxed", 0.45}}, {{"fun", 0.45}}},
	Grin:       {bothSides("mouthUpperUp", 0.3), withTeeth("TD_I_h", 0.85), {{"happy", 0.4}}, {{"joy", 0.4}}},
	Frown:      {bothSides("mouthFrown", 0.9), bothHalves("mouthSad_h", 1.6)},

	BlinkLeft:  {{{"eyeBlinkLeft", 1}}, {{"LeyeClose_h", 1.06}}, {{"blinkLeft", 1}}, {{"blink", 0.5}}},
	BlinkRight: {{{"eyeBlinkRight", 1}}, {{"ReyeClose_h", 1.06}}, {{"blinkRight", 1}}, {{"blink", 0.5}}},
	EyesWide:   {bothSides("eyeWide", 0.8), bothHalves("eyeClose_h", -0.35)},
	Squint: {
		slices.Concat(bothSides("eyeSquint", 0.6), bothSides("cheekSquint", 0.6)), bothHalves("squint_h", 0.45),
	},

	InnerBrowsUp: {
		{{"browInnerUp", 1.2}},
		slices.Concat(bothHalves("browDown_h", -1.7), bothHalves("browUp_h", 0.15)),
		{{"sad", 0.6}}, {{"sorrow", 0.6}},
	},
	BrowUpLeft:  {{{"browOuterUpLeft", 0.9}}, {{"LbrowUp_h", 1.3}}, {{"surprised", 0.35}}},
	BrowUpRight: {{{"browOuterUpRight", 0.9}}, {{"RbrowUp_h", 1.3}}, {{"surprised", 0.35}}},
	BrowsDown:   {bothSides("browDown", 1.2), bothHalves("browDown_h", 2.3), {{"angry", 0.9}}},

	LookLeft:  {{{"eyeLookOutLeft", 0.8}, {"eyeLookInRight", 0.8}}, {{"lookLeft", 0.8}}},
	LookRight: {{{"eyeLookInLeft", 0.8}, {"eyeLookOutRight", 0.8}}, {{"lookRight", 0.8}}},
	LookUp:    {bothSides("eyeLookUp", 0.7), {{"lookUp", 0.7}}},
	LookDown:  {bothSides("eyeLookDown", 0.7), {{"lookDown", 0.7}}},
}

var (
	// morphDecoration is the name of the mesh that exporters put before a target's, and all punctuation.
	morphDecoration = regexp.MustCompile(`^.*[.:]|[^a-z0-9]`)
	sideLetters     = strings.NewReplacer("_l$", "left", "_r$", "right")
)

// plainMorphName makes one name of the ways in which exporters spell it, such as eyeBlink_L and Face.EyeBlinkLeft.
func plainMorphName(name string) string {
	spelledOut := sideLetters.Replace(strings.ToLower(name) + "$")
	return morphDecoration.ReplaceAllString(spelledOut, "")
}

// morphNamesOf lists a model's morph targets under their plain names.
func morphNamesOf(m *model.Model) map[string][]string {
	names := map[string][]string{}
	for _, node := range m.Nodes {
		for _, primitive := range node.Primitives {
			for _, morph := range primitive.Morphs {
				plain := plainMorphName(morph.Name)
				if len(morph.Moves) > 0 && !slices.Contains(names[plain], morph.Name) {
					names[plain] = append(names[plain], morph.Name)
				}
			}
		}
	}
	return names
}

// morphDrive is what a shape at its fullest adds to the weight of one of [Rig.Morphs].
type morphDrive struct {
	shape  Shape
	morph  int
	weight float32
}

// driveByMorphs uses the best recipe for a shape that the model has, and reports false if it has none.
func (r *Rig) driveByMorphs(shape Shape, names map[string][]string) bool {
	exact := recipe{{shape.MorphName(), 1}}
	for _, candidate := range append([]recipe{exact}, recipes[shape]...) {
		if names[plainMorphName(candidate[0].name)] == nil {
			continue
		}
		for _, part := range candidate {
			spellings := names[plainMorphName(part.name)]
			if slices.Contains(spellings, part.name) {
				// A VRM expression is often made of a target of nearly its name, which must not be added to it.
				spellings = []string{part.name}
			}
			for _, name := range spellings {
				r.addMorphDrive(shape, name, part.weight)
			}
		}
		return true
	}
	return false
}

func (r *Rig) addMorphDrive(shape Shape, name string, weight float32) {
	if !slices.Contains(r.Morphs, name) && len(r.Morphs) < MostMorphs {
		r.Morphs = append(r.Morphs, name)
	}
	if morph := slices.Index(r.Morphs, name); morph >= 0 {
		r.morphDrives = append(r.morphDrives, morphDrive{shape: shape, morph: morph, weight: weight})
	}
}

// hasVRMMouth is true of a model whose vowels have VRM's names.
func hasVRMMouth(names map[string][]string) bool { return names["ou"] != nil || names["u"] != nil }
