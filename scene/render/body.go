package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/face"
	"stiny/assets/model"
	"stiny/engine/fault"
	"stiny/scene/gl"
)

// mostJoints is what fits in the smallest uniform block that OpenGL allows.
const mostJoints = 250

// Body is a model that has been loaded.
type Body struct {
	renderer *Renderer
	// face is nil unless it is human.
	face     *face.Rig
	parts    []part
	textures map[textureKey]gl.Texture
	// nearestMipmaps is how the textures are filtered at present.
	nearestMipmaps bool
	// gathered is empty once it has been loaded.
	gathered silhouettes
}

// part is one primitive, with the joints that it uses.
type part struct {
	material model.Material
	joints   []joint
	levels   [levelCount]partLevel
	use      partUse
}

// partLevel is a part at one level of detail.
type partLevel struct {
	geometry *gl.Geometry[skinnedVertex]
	// morphs is zero if the face moves nothing of it, as at the coarsest level.
	morphs gl.Texture
}

type joint struct {
	node        int
	inverseBind mgl32.Mat4
}

// skinnedVertex is a vertex as figure.vert.glsl reads it.
type skinnedVertex struct {
	Position, Normal mgl32.Vec3
	UV               mgl32.Vec2
	Color            mgl32.Vec4
	// Joints count in the part's own joints.
	Joints  [4]uint8
	Weights mgl32.Vec4
	// Tissue is the fields of [face.Tissue].
	Tissue [4]uint8
}

// A material's maps, in the order of [model.Material.Maps].
const (
	colorSlot = iota
	normalSlot
	metalRoughSlot
	emissiveSlot
)

// textureKey is a texture, and how it is decoded for the map that it serves as.
type textureKey struct {
	model.Texture
	side     int
	hasAlpha bool
}

// textureKeyOf reports false if the material lacks that map.
func textureKeyOf(m model.Material, slot int) (textureKey, bool) {
	maps := m.Maps()
	switch {
	case maps[slot] == nil:
		return textureKey{}, false
	case slot == colorSlot:
		return textureKey{Texture: *maps[slot], side: model.ColorSide, hasAlpha: m.Alpha != model.Opaque}, true
	default:
		return textureKey{Texture: *maps[slot], side: model.DataSide}, true
	}
}

// LoadBody uploads a checked model, with lighter copies for the distance. The rig of its face is nil unless it is human.
func (r *Renderer) LoadBody(m *model.Model, faceRig *face.Rig) (*Body, error) {
	b := &Body{renderer: r, face: faceRig, textures: map[textureKey]gl.Texture{}}
	if err := b.load(m); err != nil {
		b.Free()
		return nil, err
	}
	if r.OnLoadBody != nil {
		r.OnLoadBody(b, m)
	}
	// Parts that blend are drawn last, over the rest.
	drawOrder := func(p part) int { return oneIf[int](p.material.Alpha == model.Blend) }
	slices.SortStableFunc(b.parts, func(p, q part) int { return cmp.Compare(drawOrder(p), drawOrder(q)) })
	return b, nil
}

func (b *Body) load(m *model.Model) error {
	shares := sharesOfBody(m)
	for node := range m.Nodes {
		for i, primitive := range m.Nodes[node].Primitives {
			if err := b.addTextures(m, m.Materials[primitive.Material]); err != nil {
				return err
			}
			if err := b.addPart(m, node, primitive, shares[node][i]); err != nil {
				return err
			}
		}
	}
	return b.addSilhouettes()
}

func (b *Body) addTextures(m *model.Model, material model.Material) error {
	// A body with few images has all of itself in one colour map, which cannot spare any pixels.
	manyImages := len(m.Images) > 4
	for slot := range material.Maps() {
		key, hasMap := textureKeyOf(material, slot)
		_, loaded := b.textures[key]
		if !hasMap || loaded {
			continue
		}
		side := key.side
		if b.renderer.saveMemory && (slot != colorSlot || manyImages) {
			side /= 2
		}
		img, err := m.Pixels(key.Image, side, key.hasAlpha)
		if err != nil {
			return fmt.Errorf("a texture of %q: %w", material.Name, err)
		}
		err = b.renderer.run(func() {
			texture := gl.NewTexture(img.Rect.Size(), img.Pix, gl.Wrap{U: int32(key.WrapU), V: int32(key.WrapV)})
			texture.Filter(1)
			b.textures[key] = texture
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// addPart uploads a primitive at every level. Each level is simplified from the one before.
func (b *Body) addPart(m *model.Model, node int, primitive model.Primitive, shareOfBody float64) error {
	// Simplifying a mesh far heavier than a person would take too long.
	const heaviestSimplified = 150_000
	// The part is added at once, so that Free finds what has been uploaded if a level fails.
	b.parts = append(b.parts, part{material: m.Materials[primitive.Material]})
	added := &b.parts[len(b.parts)-1]
	skinner := skinner{model: m, node: node, slots: map[uint16]int{}}
	for level := range levelCount {
		if level != finestLevel && added.material.Grain == model.Strands {
			break
		}
		if level != finestLevel && m.Triangles() <= heaviestSimplified {
			primitive = b.lighten(node, primitive, level, trianglesAt(level, shareOfBody, m))
		}
		if level == coarsestLevel && b.face != nil && b.face.IsFineDetail(node, &primitive) {
			// It is too small to see, or would poke through so coarse a face.
			primitive.Indices = nil
		}
		vertices := skinner.convert(primitive.Vertices)
		if len(skinner.joints) > mostJoints {
			return fault.New("the mesh %q uses %d joints, and the limit is %d", m.Nodes[node].Name, len(skinner.joints), mostJoints)
		}
		if level == coarsestLevel {
			b.gather(vertices, primitive.Indices, skinner.joints)
		}
		var morphs [][4]float32
		var err error
		if b.face != nil {
			addTissues(vertices, primitive.Vertices, b.face.Tissues(node, &primitive))
		}
		if b.face != nil && level != coarsestLevel {
			if morphs, err = morphTable(&primitive, b.face.Morphs); err != nil {
				return err
			}
		}
		err = b.renderer.run(func() { added.levels[level].upload(vertices, primitive.Indices, morphs) })
		if err != nil {
			return err
		}
	}
	added.joints = skinner.joints
	return nil
}

func (l *partLevel) upload(vertices []skinnedVertex, indices []uint32, morphs [][4]float32) {
	l.geometry = gl.NewGeometry(vertices, indices)
	if morphs != nil {
		l.morphs = gl.NewTable(morphs)
	}
}

func addTissues(skinned []skinnedVertex, vertices []model.Vertex, tissueOf func(*model.Vertex) face.Tissue) {
	toByte := func(share float32) uint8 { return uint8(255 * mgl32.Clamp(share, 0, 1)) }
	for i := range skinned {
		tissue := tissueOf(&vertices[i])
		skinned[i].Tissue = [4]uint8{toByte(tissue.Skin), toByte(tissue.Eye), toByte(tissue.Hair), toByte(tissue.Mouth)}
	}
}

// skinner gathers the joints that one part uses, and renumbers its vertices' joints to count in those.
type skinner struct {
	model  *model.Model
	node   int
	joints []joint
	// slots maps a joint's index in the skin to its index in joints.
	slots map[uint16]int
}

func (s *skinner) convert(vertices []model.Vertex) []skinnedVertex {
	rigid := s.model.Nodes[s.node].Skin == model.None
	skinned := make([]skinnedVertex, len(vertices))
	for i, v := range vertices {
		if rigid {
			v.Joints = [4]uint16{}
			v.Weights = mgl32.Vec4{1, 0, 0, 0}
		}
		skinned[i] = skinnedVertex{Position: v.Position, Normal: v.Normal, UV: v.UV, Color: v.Color, Weights: v.Weights}
		for k, index := range v.Joints {
			if v.Weights[k] > 0 {
				s.include(index)
			}
			skinned[i].Joints[k] = uint8(s.slots[index])
		}
	}
	return skinned
}

// include adds a joint of the skin, unless it is known. A mesh with no skin has its own node as its one joint.
func (s *skinner) include(index uint16) {
	if _, known := s.slots[index]; known {
		return
	}
	j := joint{node: s.node, inverseBind: mgl32.Ident4()}
	if skin := s.model.Nodes[s.node].Skin; skin != model.None {
		j = joint{node: s.model.Skins[skin].Joints[index], inverseBind: s.model.Skins[skin].InverseBinds[index]}
	}
	s.slots[index] = len(s.joints)
	s.joints = append(s.joints, j)
}

// Free releases a body.
func (b *Body) Free() {
	_ = b.renderer.run(func() {
		for _, p := range b.parts {
			for _, level := range p.levels {
				if level.geometry != nil {
					level.geometry.Delete()
				}
				if level.morphs != (gl.Texture{}) {
					level.morphs.Delete()
				}
			}
		}
		for _, texture := range b.textures {
			texture.Delete()
		}
	})
}
