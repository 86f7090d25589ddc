// Package gltf reads .glb, .gltf and .vrm files into models, and writes models as GLB.
package gltf

import (
	"encoding/json"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/meshopt"
	"stiny/assets/model"
)

// document is the JSON of glTF 2.0, as far as it is used here.
type document struct {
	Asset              asset        `json:"asset"`
	ExtensionsUsed     []extension  `json:"extensionsUsed,omitempty"`
	ExtensionsRequired []extension  `json:"extensionsRequired,omitempty"`
	Scene              int          `json:"scene"`
	Scenes             []scene      `json:"scenes,omitempty"`
	Nodes              []node       `json:"nodes,omitempty"`
	Meshes             []mesh       `json:"meshes,omitempty"`
	Skins              []skin       `json:"skins,omitempty"`
	Materials          []material   `json:"materials,omitempty"`
	Textures           []texture    `json:"textures,omitempty"`
	Samplers           []sampler    `json:"samplers,omitempty"`
	Images             []picture    `json:"images,omitempty"`
	Animations         []animation  `json:"animations,omitempty"`
	Accessors          []accessor   `json:"accessors,omitempty"`
	BufferViews        []bufferView `json:"bufferViews,omitempty"`
	Buffers            []buffer     `json:"buffers,omitempty"`

	Extensions map[extension]json.RawMessage `json:"extensions,omitempty"`
}

type asset struct {
	Version   string `json:"version"`
	Generator string `json:"generator,omitempty"`
	Copyright string `json:"copyright,omitempty"`
	// Extras can be any JSON in another program's file.
	Extras json.RawMessage `json:"extras,omitempty"`
}

// extras is what this program keeps in extras.
type extras struct {
	Origin model.Origin `json:"stiny,omitzero"`
	Stride float32      `json:"stride,omitempty"`
	Bone   string       `json:"stinyBone,omitempty"`
}

// decodeExtras finds nothing in JSON of any other shape.
func decodeExtras(raw json.RawMessage) extras {
	var decoded extras
	_ = json.Unmarshal(raw, &decoded)
	return decoded
}

// encodeExtras returns nil if there is nothing to keep.
func encodeExtras(kept extras) json.RawMessage {
	if kept == (extras{}) {
		return nil
	}
	data, _ := json.Marshal(kept)
	return data
}

type scene struct {
	Nodes []int `json:"nodes"`
}

type node struct {
	Name        string          `json:"name,omitempty"`
	Children    []int           `json:"children,omitempty"`
	Matrix      *mgl32.Mat4     `json:"matrix,omitempty"`
	Translation mgl32.Vec3      `json:"translation,omitzero"`
	Rotation    *mgl32.Vec4     `json:"rotation,omitempty"`
	Scale       *mgl32.Vec3     `json:"scale,omitempty"`
	Mesh        *int            `json:"mesh,omitempty"`
	Skin        *int            `json:"skin,omitempty"`
	Weights     []float32       `json:"weights,omitempty"`
	Extras      json.RawMessage `json:"extras,omitempty"`
}

type mesh struct {
	Primitives []primitive     `json:"primitives"`
	Weights    []float32       `json:"weights,omitempty"`
	Extras     json.RawMessage `json:"extras,omitempty"`
}

type attributes struct {
	Position *int `json:"POSITION,omitempty"`
	Normal   *int `json:"NORMAL,omitempty"`
	UV       *int `json:"TEXCOORD_0,omitempty"`
	SecondUV *int `json:"TEXCOORD_1,omitempty"`
	Color    *int `json:"COLOR_0,omitempty"`
	Joints   *int `json:"JOINTS_0,omitempty"`
	Weights  *int `json:"WEIGHTS_0,omitempty"`
	// MoreWeights are those of a vertex's fifth to eighth joints, which are not read.
	MoreWeights *int `json:"WEIGHTS_1,omitempty"`
}

type primitive struct {
	Attributes attributes      `json:"attributes"`
	Indices    *int            `json:"indices,omitempty"`
	Material   *int            `json:"material,omitempty"`
	Mode       *int            `json:"mode,omitempty"`
	Targets    []attributes    `json:"targets,omitempty"`
	Extras     json.RawMessage `json:"extras,omitempty"`
}

type skin struct {
	Joints       []int `json:"joints"`
	InverseBinds *int  `json:"inverseBindMatrices,omitempty"`
}

type material struct {
	Name string `json:"name,omitempty"`
	PBR  struct {
		Color         *mgl32.Vec4  `json:"baseColorFactor,omitempty"`
		Metallic      *float32     `json:"metallicFactor,omitempty"`
		Roughness     *float32     `json:"roughnessFactor,omitempty"`
		ColorMap      *textureInfo `json:"baseColorTexture,omitempty"`
		MetalRoughMap *textureInfo `json:"metallicRoughnessTexture,omitempty"`
	} `json:"pbrMetallicRoughness"`
	NormalMap   *textureInfo    `json:"normalTexture,omitempty"`
	EmissiveMap *textureInfo    `json:"emissiveTexture,omitempty"`
	Emissive    mgl32.Vec3      `json:"emissiveFactor,omitzero"`
	Alpha       model.AlphaMode `json:"alphaMode,omitempty"`
	Cutoff      *float32        `json:"alphaCutoff,omitempty"`
	TwoSided    bool            `json:"doubleSided,omitempty"`
	Extensions  struct {
		Glossy *glossyMaterial `json:"KHR_materials_pbrSpecularGlossiness"`
		Unlit  *struct{}       `json:"KHR_materials_unlit"`
	} `json:"extensions,omitzero"`
}

type glossyMaterial struct {
	Diffuse       *mgl32.Vec4  `json:"diffuseFactor"`
	Specular      *mgl32.Vec3  `json:"specularFactor"`
	Glossiness    *float32     `json:"glossinessFactor"`
	DiffuseMap    *textureInfo `json:"diffuseTexture"`
	GlossinessMap *textureInfo `json:"specularGlossinessTexture"`
}

type textureInfo struct {
	Index      int `json:"index"`
	TexCoord   int `json:"texCoord,omitempty"`
	Extensions struct {
		Transform *textureTransform `json:"KHR_texture_transform"`
	} `json:"extensions,omitzero"`
}

type textureTransform struct {
	Offset   mgl32.Vec2  `json:"offset"`
	Rotation float32     `json:"rotation"`
	Scale    *mgl32.Vec2 `json:"scale"`
	TexCoord *int        `json:"texCoord"`
}

type texture struct {
	Sampler    *int `json:"sampler,omitempty"`
	Source     *int `json:"source,omitempty"`
	Extensions struct {
		WebP struct {
			Source *int `json:"source"`
		} `json:"EXT_texture_webp"`
	} `json:"extensions,omitzero"`
}

type sampler struct {
	WrapS model.Wrap `json:"wrapS,omitempty"`
	WrapT model.Wrap `json:"wrapT,omitempty"`
}

type picture struct {
	URI        string `json:"uri,omitempty"`
	BufferView *int   `json:"bufferView,omitempty"`
	MimeType   string `json:"mimeType,omitempty"`
}

type animation struct {
	Name     string             `json:"name,omitempty"`
	Channels []channel          `json:"channels"`
	Samplers []animationSampler `json:"samplers"`
	Extras   json.RawMessage    `json:"extras,omitempty"`
}

type channel struct {
	Sampler int `json:"sampler"`
	Target  struct {
		Node *int       `json:"node"`
		Path model.Path `json:"path"`
	} `json:"target"`
}

type animationSampler struct {
	Input         int                 `json:"input"`
	Output        int                 `json:"output"`
	Interpolation model.Interpolation `json:"interpolation,omitempty"`
}

// component is the type of the numbers of an accessor.
type component int

const (
	signedByte    component = 5120
	unsignedByte  component = 5121
	signedShort   component = 5122
	unsignedShort component = 5123
	unsignedInt   component = 5125
	float         component = 5126
)

// size is in bytes, and zero for an unknown type.
func (c component) size() int {
	switch c {
	case signedByte, unsignedByte:
		return 1
	case signedShort, unsignedShort:
		return 2
	case unsignedInt, float:
		return 4
	default:
		return 0
	}
}

// elementType is the shape of an element of an accessor.
type elementType string

const (
	scalar elementType = "SCALAR"
	vec2   elementType = "VEC2"
	vec3   elementType = "VEC3"
	vec4   elementType = "VEC4"
	mat4   elementType = "MAT4"
)

var elementWidths = map[elementType]int{scalar: 1, vec2: 2, vec3: 3, vec4: 4, mat4: 16}

// width is how many numbers an element has.
func (e elementType) width() int { return elementWidths[e] }

type accessor struct {
	BufferView *int        `json:"bufferView,omitempty"`
	ByteOffset int         `json:"byteOffset,omitempty"`
	Component  component   `json:"componentType"`
	Normalized bool        `json:"normalized,omitempty"`
	Count      int         `json:"count"`
	Type       elementType `json:"type"`
	Min        []float64   `json:"min,omitempty"`
	Max        []float64   `json:"max,omitempty"`
	Sparse     *sparse     `json:"sparse,omitempty"`
}

type sparse struct {
	Count   int        `json:"count"`
	Indices sparsePart `json:"indices"`
	Values  sparsePart `json:"values"`
}

type sparsePart struct {
	BufferView *int      `json:"bufferView,omitempty"`
	ByteOffset int       `json:"byteOffset,omitempty"`
	Component  component `json:"componentType,omitempty"`
}

// accessor describes the part's rows.
func (p sparsePart) accessor(count int, element elementType) accessor {
	return accessor{BufferView: p.BufferView, ByteOffset: p.ByteOffset, Component: p.Component, Count: count, Type: element}
}

type bufferView struct {
	Buffer     int `json:"buffer"`
	ByteOffset int `json:"byteOffset,omitempty"`
	ByteLength int `json:"byteLength"`
	ByteStride int `json:"byteStride,omitempty"`
	Target     int `json:"target,omitempty"`
	Extensions struct {
		Packed *packedView `json:"EXT_meshopt_compression"`
	} `json:"extensions,omitzero"`
}

// packedView says where a buffer view's compressed bytes are.
type packedView struct {
	Buffer     int `json:"buffer"`
	ByteOffset int `json:"byteOffset"`
	ByteLength int `json:"byteLength"`
	meshopt.Layout
}

type buffer struct {
	URI        string `json:"uri,omitempty"`
	ByteLength int    `json:"byteLength"`
}

// valueOr reads an optional field.
func valueOr[T any](field *T, absent T) T {
	if field == nil {
		return absent
	}
	return *field
}
