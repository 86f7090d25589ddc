// Package model is a 3D model in memory: what the readers give and the writer
// takes. It follows glTF's conventions: metres, Y up, facing +Z, and texture
// coordinates from the top left.
package model

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// None is the index of something absent.
const None = -1

// Model is a tree of nodes and what hangs on them. One that passes
// [Model.Check] is safe to pose and draw.
type Model struct {
	// Nodes come after their parents.
	Nodes      []Node
	Skins      []Skin
	Materials  []Material
	Images     []Image
	Animations []Animation
	Origin     Origin
	// Warnings say what of a file was left out.
	Warnings []string
	// Decoded has the opaque pixels of some images, by their numbers and at up to [ColorSide], so that [Model.Pixels] need not decode
	// them again. It may be nil. Copies of a model share it, so it is never changed, only replaced.
	Decoded map[int]*image.RGBA
}

// DropSurfaces lets go of its primitives and images. A model that shares its lists keeps them.
func (m *Model) DropSurfaces() {
	m.Images = nil
	m.Decoded = nil
	m.Nodes = slices.Clone(m.Nodes)
	for i := range m.Nodes {
		m.Nodes[i].Primitives = nil
	}
}

// Origin is what this program notes in the files that it writes. It is zero in
// any other file.
type Origin struct {
	Format int `json:"format"`
	// Conversion is the revision of the converter that made the file from its source.
	Conversion int `json:"conversion,omitempty"`
	// Kind says how the file came to be, such as "rocketbox".
	Kind      string `json:"kind,omitempty"`
	Source    string `json:"source,omitempty"`
	Copyright string `json:"-"`
}

// Node is a joint, a part or a group.
type Node struct {
	Name string
	// Bone is the part of a human that the file says the node is, named as in VRM 1.0. Most files do not say.
	Bone   string
	Parent int
	Transform
	Primitives []Primitive
	Skin       int
}

// NewNode returns a node at its parent's origin.
func NewNode(name string, parent int) Node {
	return Node{Name: name, Parent: parent, Transform: identity(), Skin: None}
}

// Primitive is anticlockwise triangles of one material.
type Primitive struct {
	Vertices []Vertex
	Indices  []uint32
	Material int
	Morphs   []Morph
}

// Morph is a shape that a primitive can be blended toward, such as a smile. It lists only the vertices that it moves.
type Morph struct {
	Name  string
	Moves []Move
}

// Move is what a morph adds to one vertex at full weight.
type Move struct {
	Vertex           uint32
	Position, Normal mgl32.Vec3
}

// Vertex is a corner. Its colour is linear, and its joints index its node's skin.
type Vertex struct {
	Position, Normal mgl32.Vec3
	UV               mgl32.Vec2
	Color            mgl32.Vec4
	Joints           [4]uint16
	Weights          mgl32.Vec4
}

// White is the colour that changes nothing.
var White = mgl32.Vec4{1, 1, 1, 1}

// Skin binds vertices to nodes.
type Skin struct {
	Joints       []int
	InverseBinds []mgl32.Mat4
}

// AlphaMode is what a material's alpha means.
type AlphaMode string

// The alpha modes.
const (
	Opaque AlphaMode = "OPAQUE"
	Mask   AlphaMode = "MASK"
	Blend  AlphaMode = "BLEND"
)

// Material is metallic-roughness PBR. Its colours are linear.
type Material struct {
	Name                string
	Color               mgl32.Vec4
	Emissive            mgl32.Vec3
	Metallic, Roughness float32
	Alpha               AlphaMode
	Cutoff              float32
	TwoSided            bool
	Grain               Grain
	// The textures are nil where there is none. MetalRoughMap has roughness in green
	// and metal in blue.
	ColorMap, NormalMap, MetalRoughMap, EmissiveMap *Texture
}

// Matte returns a plain white material that is not metal.
func Matte(name string, roughness float32) Material {
	return Material{Name: name, Color: White, Roughness: roughness, Alpha: Opaque, Cutoff: 0.5}
}

// Maps lists a material's textures, in the order of its fields.
func (m Material) Maps() [4]*Texture {
	return [4]*Texture{m.ColorMap, m.NormalMap, m.MetalRoughMap, m.EmissiveMap}
}

// Wrap is what lies beyond a texture's edge. The values are OpenGL's.
type Wrap int32

// The ways to wrap.
const (
	Repeat Wrap = 10497
	Clamp  Wrap = 33071
	Mirror Wrap = 33648
)

// Texture is an image and how it wraps.
type Texture struct {
	Image        int
	WrapU, WrapV Wrap
}

// NodesByName returns each node's index under its name. Of nodes that share a name, it has the last.
func (m *Model) NodesByName() map[string]int {
	indexes := map[string]int{}
	for i, node := range m.Nodes {
		indexes[node.Name] = i
	}
	return indexes
}

// Triangles counts the model's triangles.
func (m *Model) Triangles() int {
	count := 0
	for _, node := range m.Nodes {
		for _, primitive := range node.Primitives {
			count += len(primitive.Indices) / 3
		}
	}
	return count
}
