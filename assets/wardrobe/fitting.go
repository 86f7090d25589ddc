package wardrobe

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/figure"
	"stiny/assets/face"
	"stiny/assets/humanoid"
	"stiny/assets/model"
)

// region is a part of the body.
type region int

const (
	trunk region = iota
	neck
	head
	arm
	hand
	leg
	foot
	regionCount
)

func regionOf(bone humanoid.Bone) region {
	for ; bone > humanoid.Hips; bone = bone.Parent() {
		switch bone {
		case humanoid.Head:
			return head
		case humanoid.Neck:
			return neck
		}
		for limb, found := range regionOfLimb {
			if bone == humanoid.Left.Of(limb) || bone == humanoid.Right.Of(limb) {
				return found
			}
		}
	}
	return trunk
}

var regionOfLimb = map[humanoid.Limb]region{humanoid.UpperArm: arm, humanoid.Hand: hand, humanoid.Thigh: leg, humanoid.Foot: foot}

// fitting is a model that stands to be fitted. Its space is that of [figure.Measures].
type fitting struct {
	model  *model.Model
	rig    *humanoid.Rig
	joints [humanoid.Bones]mgl32.Vec3
	// worlds places each node.
	worlds []mgl32.Mat4
	pieces []piece
	// decoded has the textures whose colours have been sampled, as [model.Model.Decoded] does.
	decoded map[int]*image.RGBA
}

// piece is a primitive, with a spot for each vertex.
type piece struct {
	node      int
	primitive *model.Primitive
	spots     []spot
}

type spot struct {
	at mgl32.Vec3
	// region is the one whose bones move it most. Hair belongs to the head, whatever moves it.
	region                                 region
	isHair, isHood, isHeadscarf, isInMouth bool
	// isCollar is true of the model's own. Color is linear, and is known only in a piece that may have one.
	isCollar bool
	color    mgl32.Vec3
}

// stand poses a model with its arms some degrees below level.
func stand(m *model.Model, armDrop float32) (*fitting, error) {
	rig, err := humanoid.NewRig(m)
	if err != nil {
		return nil, err
	}
	pose := humanoid.TPose()
	for _, side := range humanoid.Sides {
		pose.Turns[side.Of(humanoid.UpperArm)] = model.RotationAbout(model.Z, -side.Sign()*armDrop)
	}
	skeleton := rig.FitUpright(&pose)
	scale := figure.ShouldersY / skeleton.At[humanoid.Left.Of(humanoid.UpperArm)].Y()
	f := &fitting{model: m, rig: rig, worlds: rig.Worlds(skeleton), decoded: map[int]*image.RGBA{}}
	for bone, at := range skeleton.At {
		f.joints[bone] = at.Mul(scale)
	}
	for i, world := range f.worlds {
		f.worlds[i] = mgl32.Scale3D(scale, scale, scale).Mul4(world)
	}
	f.findSpots()
	return f, nil
}

func (f *fitting) findSpots() {
	regions := f.regionsOfNodes()
	faceRig := face.NewRig(f.model, f.rig)
	for node := range f.model.Nodes {
		for i := range f.model.Nodes[node].Primitives {
			p := piece{node: node, primitive: &f.model.Nodes[node].Primitives[i]}
			tissueOf := faceRig.Tissues(node, p.primitive)
			for _, vertex := range p.primitive.Vertices {
				found := spot{at: f.model.Place(node, vertex, f.worlds), region: f.strongestRegion(node, vertex, regions)}
				// A fringed shawl may be made as hair is, but does not come near the neck.
				if tissueOf(&vertex).Hair > 0 && found.region <= head && found.at.Y() > figure.RibsY {
					found.isHair = true
					found.region = head
				}
				p.spots = append(p.spots, found)
			}
			f.findHood(p)
			f.pieces = append(f.pieces, p)
		}
	}
}

// findHood marks what lies behind the neck, in a piece that is clothes: one that has legs and no face.
func (f *fitting) findHood(p piece) {
	eyes := f.eyes()
	isFace := func(s spot) bool { return s.region == head && s.at.Y() < eyes.Y()-0.02 && s.at.Z() > eyes.Z() }
	if !p.hasLegs() || slices.ContainsFunc(p.spots, isFace) {
		return
	}
	joint := f.joints[humanoid.Head]
	for i, s := range p.spots {
		if s.region <= head && s.at.Z() < joint.Z()-0.02 && s.at.Y() < joint.Y()+0.04 {
			p.spots[i].isHood = true
			p.spots[i].region = trunk
		}
	}
}

func (p piece) hasLegs() bool {
	return slices.ContainsFunc(p.spots, func(s spot) bool { return s.region == leg })
}

// findHeadscarf marks the part of a robe that goes over the head. Some of it follows the head and some the shoulders, so it must be
// tucked in by where it lies, or its edge would be notched. It reports whether there is one.
func (f *fitting) findHeadscarf() (found bool) {
	if !f.wearsRobe() {
		return false
	}
	eyes := f.eyes()
	isCrown := func(s spot) bool { return s.at.Y() > eyes.Y()+0.05 }
	isNose := func(s spot) bool { return s.at.Sub(mgl32.Vec3{0, eyes.Y() - 0.025, eyes.Z() + 0.03}).Len() < 0.02 }
	for _, p := range f.pieces {
		if !p.hasLegs() || !slices.ContainsFunc(p.spots, isCrown) || slices.ContainsFunc(p.spots, isNose) {
			continue
		}
		found = true
		for i, s := range p.spots {
			p.spots[i].isHeadscarf = s.region <= head && s.at.Y() > figure.ChestY
		}
	}
	return found
}

// regionsOfNodes has a node that is no bone in the region of its parent.
func (f *fitting) regionsOfNodes() []region {
	ofBone := map[int]region{}
	for bone := range humanoid.Bones {
		ofBone[f.rig.NodeOf(bone)] = regionOf(bone)
	}
	regions := make([]region, len(f.model.Nodes))
	for i, node := range f.model.Nodes {
		found, isBone := ofBone[i]
		if !isBone && node.Parent != model.None {
			found = regions[node.Parent]
		}
		regions[i] = found
	}
	return regions
}

func (f *fitting) strongestRegion(node int, vertex model.Vertex, regions []region) region {
	skin := f.model.Nodes[node].Skin
	if skin == model.None {
		return regions[node]
	}
	var shares [regionCount]float32
	for i, weight := range vertex.Weights {
		shares[regions[f.model.Skins[skin].Joints[vertex.Joints[i]]]] += weight
	}
	return region(slices.Index(shares[:], slices.Max(shares[:])))
}

func (f *fitting) joint(limb humanoid.Limb) mgl32.Vec3 { return f.joints[humanoid.Left.Of(limb)] }

// folded mirrors a point of the right side onto the left.
func folded(at mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{mgl32.Abs(at.X()), at.Y(), at.Z()} }
