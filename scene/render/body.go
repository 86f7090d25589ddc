package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
	"stiny/scene/gl"
)

// mostJoints is what fits in the smallest uniform block that OpenGL allows.
const mostJoints = 250

// levels gives the most triangles of a body at each level of detail, and its
// least height in pixels.
var levels = [...]struct {
	triangles int
	pixels    float32
}{{6 * model.MostVertices, 330}, {5000, 110}, {1100, 0}}

// Body is a model that has been loaded.
type Body struct {
	renderer *Renderer
	parts    []part
	textures map[textureUse]gl.Texture
}

// part is one primitive, with the joints that it uses.
type part struct {
	material model.Material
	joints   []joint
	levels   [len(levels)]*gl.Geometry[skinned]
}

type joint struct {
	node int
	bind mgl32.Mat4
}

// textureUse is a texture as one of a material's four maps.
type textureUse struct {
	model.Texture
	side  int
	alpha bool
}

func useOf(m model.Material, slot int) textureUse {
	if slot > 0 {
		return textureUse{*m.Maps()[slot], model.DataSide, false}
	}
	return textureUse{*m.ColorMap, model.ColorSide, m.Alpha != model.Opaque}
}

// skinned is a vertex as figure.vert.glsl reads it.
type skinned struct {
	Position, Normal mgl32.Vec3
	UV               mgl32.Vec2
	Color            mgl32.Vec4
	Joints           [4]uint8
	Weights          mgl32.Vec4
}

// LoadBody uploads a checked model, with lighter copies for the distance.
func (r *Renderer) LoadBody(m *model.Model) (*Body, error) {
	b := &Body{renderer: r, textures: map[textureUse]gl.Texture{}}
	for node := range m.Nodes {
		for _, p := range m.Nodes[node].Primitives {
			if err := cmp.Or(b.addTextures(m, m.Materials[p.Material]), b.addPart(m, node, p)); err != nil {
				b.Free()
				return nil, err
			}
		}
	}
	blends := map[model.AlphaMode]int{model.Blend: 1}
	slices.SortStableFunc(b.parts, func(p, q part) int { return blends[p.material.Alpha] - blends[q.material.Alpha] })
	return b, nil
}

func (b *Body) addTextures(m *model.Model, material model.Material) error {
	for slot, texture := range material.Maps() {
		if texture == nil {
			continue
		}
		use := useOf(material, slot)
		if _, loaded := b.textures[use]; loaded {
			continue
		}
		// A body with few images has all of itself in each, and cannot spare any of their pixels.
		side := use.side
		if b.renderer.frugal && (slot > 0 || len(m.Images) > 4) {
			side /= 2
		}
		img, err := m.Images[use.Image].Decode(side, use.alpha)
		if err != nil {
			return fmt.Errorf("a texture of %q: %w", material.Name, err)
		}
		if err := b.renderer.context.Do(func() error { return b.upload(use, img) }); err != nil {
			return err
		}
	}
	return nil
}

func (b *Body) upload(use textureUse, img *image.RGBA) error {
	b.textures[use] = gl.NewTexture(img.Rect.Size(), img.Pix, gl.Wrap{int32(use.WrapU), int32(use.WrapV)})
	b.textures[use].Filter(1)
	return nil
}

func (b *Body) addPart(m *model.Model, node int, p model.Primitive) error {
	// Simplifying a mesh far heavier than a person would take too long.
	const heaviest = 150_000
	out, slots, share := part{material: m.Materials[p.Material]}, map[uint16]int{}, float64(len(p.Indices)/3)/float64(m.Triangles())
	defer func() { b.parts = append(b.parts, out) }()
	for level := range levels {
		if m.Triangles() <= heaviest && level > 0 {
			p = p.Simplify(max(int(share*float64(levels[level].triangles)), 24))
		}
		vertices := make([]skinned, len(p.Vertices))
		for i, v := range p.Vertices {
			if m.Nodes[node].Skin == model.None {
				v.Joints, v.Weights = [4]uint16{}, mgl32.Vec4{1}
			}
			vertices[i] = skinned{v.Position, v.Normal, v.UV, v.Color, [4]uint8{}, v.Weights}
			for k, index := range v.Joints {
				if _, known := slots[index]; !known && v.Weights[k] > 0 {
					slots[index], out.joints = len(out.joints), append(out.joints, jointOf(m, node, index))
				}
				vertices[i].Joints[k] = uint8(slots[index])
			}
		}
		if len(out.joints) > mostJoints {
			return fmt.Errorf("the mesh %q uses %d joints, and the limit is %d", m.Nodes[node].Name, len(out.joints), mostJoints)
		}
		if err := b.renderer.context.Do(func() error {
			out.levels[level] = gl.NewGeometry(vertices, p.Indices)
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

func jointOf(m *model.Model, node int, index uint16) joint {
	if skin := m.Nodes[node].Skin; skin != model.None {
		return joint{m.Skins[skin].Joints[index], m.Skins[skin].InverseBinds[index]}
	}
	return joint{node, mgl32.Ident4()}
}

// Free releases a body.
func (b *Body) Free() {
	_ = b.renderer.context.Do(func() error {
		for _, p := range b.parts {
			for _, geometry := range p.levels {
				if geometry != nil {
					geometry.Delete()
				}
			}
		}
		for _, texture := range b.textures {
			texture.Delete()
		}
		return nil
	})
}
