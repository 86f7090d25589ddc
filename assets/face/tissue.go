package face

import (
	"regexp"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// Tissue says what a vertex is made of, in shares from 0 to 1. The zero value is anything else, such as cloth.
type Tissue struct {
	// Skin means only that it may be skin: many models have their gloves, hats and skin in one texture, and only its colour tells.
	Skin, Eye, Hair float32
	// Mouth is the teeth and the tongue, which little light reaches.
	Mouth float32
}

var browNames = regexp.MustCompile(`(eye|^|[^a-z])(lash|brow([^n]|$))|eyeline`)

// tissueNames are looked for in this order, in the name of a material and then in that of its mesh.
var tissueNames = []struct {
	pattern *regexp.Regexp
	tissue  Tissue
}{
	{regexp.MustCompile(`hair|wig|beard|^[fm]\d{3}_opacity$`), Tissue{Hair: 1}},
	{browNames, Tissue{Hair: 1}},
	{regexp.MustCompile(`teeth|tongue|^mouth$`), Tissue{Mouth: 1}},
	{regexp.MustCompile(`eye(s|ball|white|left|right)?([^a-z]|$)|iris|cornea`), Tissue{Eye: 1}},
	{regexp.MustCompile(`skin([^a-z]|$)`), Tissue{Skin: 1}},
}

// Tissues returns a function that tells the tissue of each vertex of a node's primitive. Names decide if they can, and then bones.
func (r *Rig) Tissues(node int, primitive *model.Primitive) func(*model.Vertex) Tissue {
	material := &r.model.Materials[primitive.Material]
	if tissue, isNamed := r.namedTissue(node, primitive); isNamed {
		return func(*model.Vertex) Tissue { return tissue }
	}
	skin := r.model.Nodes[node].Skin
	return func(v *model.Vertex) Tissue {
		if skin == model.None {
			return Tissue{Eye: r.tissueOfNode[node].Eye}
		}
		var sum Tissue
		for i, weight := range v.Weights {
			ofJoint := r.tissueOfNode[r.model.Skins[skin].Joints[v.Joints[i]]]
			sum.Skin += weight * ofJoint.Skin
			sum.Eye += weight * ofJoint.Eye
		}
		if material.ColorMap == nil {
			// A plain colour on the head is as likely to be a hat.
			sum.Skin = 0
		}
		return sum
	}
}

// Features returns a function that tells whether a vertex of a node's primitive is skin of the face, from the brows to the lips.
func (r *Rig) Features(node int, primitive *model.Primitive) func(*model.Vertex) bool {
	const halfWidth, above, below, behind = 0.058, 0.03, 0.095, 0.02
	if r.IsFineDetail(node, primitive) {
		return func(*model.Vertex) bool { return false }
	}
	tissueOf := r.Tissues(node, primitive)
	worlds := r.model.Worlds(r.model.Rest())
	toRig := r.toScene(worlds).Inv()
	return func(v *model.Vertex) bool {
		if tissueOf(v).Skin < 0.5 {
			return false
		}
		left, up, ahead := mgl32.TransformCoordinate(r.model.Place(node, *v, worlds), toRig).Sub(r.eyes).Elem()
		return mgl32.Abs(left) < halfWidth && up < above && up > -below && ahead > -behind
	}
}

// IsFineDetail reports whether a node's primitive is only teeth, a tongue, brows or lashes, which a far figure can do without.
func (r *Rig) IsFineDetail(node int, primitive *model.Primitive) bool {
	tissue, _ := r.namedTissue(node, primitive)
	return tissue.Mouth > 0 || browNames.MatchString(strings.ToLower(r.model.Materials[primitive.Material].Name))
}

func (r *Rig) namedTissue(node int, primitive *model.Primitive) (tissue Tissue, isNamed bool) {
	for _, name := range []string{r.model.Materials[primitive.Material].Name, r.model.Nodes[node].Name} {
		for _, known := range tissueNames {
			if known.pattern.MatchString(strings.ToLower(name)) {
				return known.tissue, true
			}
		}
	}
	return Tissue{}, false
}

// tissuesOfNodes has skin from the neck up and from the elbows down.
func tissuesOfNodes(m *model.Model, body *humanoid.Rig) []Tissue {
	ofBone := map[int]Tissue{body.NodeOf(humanoid.Neck): {Skin: 1}, body.NodeOf(humanoid.Head): {Skin: 1}}
	for _, side := range humanoid.Sides {
		// Rocketbox hangs its arms from the neck.
		ofBone[body.NodeOf(side.Of(humanoid.Clavicle))] = Tissue{}
		ofBone[body.NodeOf(side.Of(humanoid.Forearm))] = Tissue{Skin: 1}
		ofBone[body.NodeOf(side.Of(humanoid.Eye))] = Tissue{Eye: 1}
	}
	tissues := make([]Tissue, len(m.Nodes))
	for i, node := range m.Nodes {
		tissue, isListed := ofBone[i]
		if !isListed && node.Parent != model.None {
			tissue = tissues[node.Parent]
		}
		tissues[i] = tissue
	}
	return tissues
}
