package gltf

import (
	"encoding/binary"
	"encoding/json"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// What a buffer view is bound to, by OpenGL's numbers.
const (
	noTarget     = 0
	vertexTarget = 34962
	indexTarget  = 34963
)

// layout says how the rows of an accessor are stored.
type layout struct {
	component component
	element   elementType
	target    int
}

var (
	vertexVec2Layout   = layout{component: float, element: vec2, target: vertexTarget}
	vertexVec3Layout   = layout{component: float, element: vec3, target: vertexTarget}
	vertexVec4Layout   = layout{component: float, element: vec4, target: vertexTarget}
	vertexJointsLayout = layout{component: unsignedShort, element: vec4, target: vertexTarget}
	indexLayout        = layout{component: unsignedInt, element: scalar, target: indexTarget}
	matrixLayout       = layout{component: float, element: mat4}
	keyTimeLayout      = layout{component: float, element: scalar}
	keyVec3Layout      = layout{component: float, element: vec3}
	keyVec4Layout      = layout{component: float, element: vec4}
)

// writer turns a model into a document and its one buffer.
type writer struct {
	document
	model *model.Model
	bin   []byte
}

// Encode returns a model as a GLB file.
func Encode(m *model.Model) ([]byte, error) {
	if err := m.Check(); err != nil {
		return nil, err
	}
	w := &writer{model: m}
	w.Asset = asset{Version: "2.0", Generator: "stiny", Copyright: m.Origin.Copyright, Extras: encodeExtras(extras{Origin: m.Origin})}
	for _, image := range m.Images {
		w.addImage(image)
	}
	for _, material := range m.Materials {
		w.addMaterial(material)
	}
	w.addNodes()
	for _, skin := range m.Skins {
		w.addSkin(skin)
	}
	for _, animation := range m.Animations {
		w.addAnimation(animation)
	}
	if len(w.bin) > 0 {
		w.Buffers = []buffer{{ByteLength: len(w.bin)}}
	}
	text, err := json.Marshal(w.document)
	if err != nil {
		return nil, err
	}
	return joinGLB(text, w.bin), nil
}

// addBufferView returns the view's index, as the document's optional fields hold it.
func (w *writer) addBufferView(data []byte, target int) *int {
	w.BufferViews = append(w.BufferViews, bufferView{ByteOffset: len(w.bin), ByteLength: len(data), Target: target})
	w.bin = append(w.bin, data...)
	w.bin = align(w.bin, 0)
	return new(len(w.BufferViews) - 1)
}

// addAccessor returns the accessor's index. A row must be a number or an array of numbers.
func addAccessor[Row any](w *writer, rows []Row, format layout) *int {
	view := w.addBufferView(packRows(rows), format.target)
	added := accessor{BufferView: view, Component: format.component, Count: len(rows), Type: format.element}
	w.Accessors = append(w.Accessors, added)
	return new(len(w.Accessors) - 1)
}

func packRows[Row any](rows []Row) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, rows)
	return data
}

// column returns one field of every row.
func column[Row, Field any](rows []Row, field func(Row) Field) []Field {
	fields := make([]Field, len(rows))
	for i, row := range rows {
		fields[i] = field(row)
	}
	return fields
}

// addRange notes the least and greatest values of an accessor's next column. glTF demands them of positions and times.
func (w *writer) addRange(index int, values []float32) {
	bounded := &w.Accessors[index]
	bounded.Min = append(bounded.Min, float64(slices.Min(values)))
	bounded.Max = append(bounded.Max, float64(slices.Max(values)))
}

func (w *writer) addRanges(index int, positions []mgl32.Vec3) {
	w.addRange(index, column(positions, mgl32.Vec3.X))
	w.addRange(index, column(positions, mgl32.Vec3.Y))
	w.addRange(index, column(positions, mgl32.Vec3.Z))
}

func (w *writer) addNodes() {
	var roots []int
	for i, source := range w.model.Nodes {
		w.addNode(source)
		if source.Parent == model.None {
			roots = append(roots, i)
		} else {
			parent := &w.Nodes[source.Parent]
			parent.Children = append(parent.Children, i)
		}
	}
	w.Scenes = []scene{{Nodes: roots}}
}

func (w *writer) addNode(source model.Node) {
	rotation := model.XYZW(source.Rotation.Normalize())
	converted := node{Name: source.Name, Translation: source.Translation, Rotation: &rotation, Scale: &source.Scale}
	converted.Extras = encodeExtras(extras{Bone: source.Bone})
	if len(source.Primitives) > 0 {
		skinned := source.Skin != model.None
		converted.Mesh = w.addMesh(source, skinned)
		if skinned {
			converted.Skin = &source.Skin
		}
	}
	w.Nodes = append(w.Nodes, converted)
}

func (w *writer) addMesh(owner model.Node, skinned bool) *int {
	var converted mesh
	names := owner.MorphNames()
	if len(names) > 0 {
		converted.Extras, _ = json.Marshal(meshExtras{TargetNames: names})
	}
	for _, source := range owner.Primitives {
		converted.Primitives = append(converted.Primitives, primitive{
			Attributes: w.addAttributes(source, skinned),
			Indices:    addAccessor(w, source.Indices, indexLayout),
			Material:   &source.Material,
			Targets:    w.addTargets(source, names),
		})
	}
	w.Meshes = append(w.Meshes, converted)
	return new(len(w.Meshes) - 1)
}

// addAttributes leaves out texture coordinates and colours that would change nothing.
func (w *writer) addAttributes(source model.Primitive, skinned bool) attributes {
	var added attributes
	positions := column(source.Vertices, func(v model.Vertex) mgl32.Vec3 { return v.Position })
	added.Position = addAccessor(w, positions, vertexVec3Layout)
	w.addRanges(*added.Position, positions)

	normals := column(source.Vertices, func(v model.Vertex) mgl32.Vec3 { return model.Unit(v.Normal) })
	added.Normal = addAccessor(w, normals, vertexVec3Layout)

	textured := w.model.Materials[source.Material].Maps() != [4]*model.Texture{}
	hasUVs := slices.ContainsFunc(source.Vertices, func(v model.Vertex) bool { return v.UV != mgl32.Vec2{} })
	if textured || hasUVs {
		uvs := column(source.Vertices, func(v model.Vertex) mgl32.Vec2 { return v.UV })
		added.UV = addAccessor(w, uvs, vertexVec2Layout)
	}
	hasColors := slices.ContainsFunc(source.Vertices, func(v model.Vertex) bool { return v.Color != model.White })
	if hasColors {
		colors := column(source.Vertices, func(v model.Vertex) mgl32.Vec4 { return v.Color })
		added.Color = addAccessor(w, colors, vertexVec4Layout)
	}
	if skinned {
		joints := column(source.Vertices, func(v model.Vertex) [4]uint16 { return v.Joints })
		added.Joints = addAccessor(w, joints, vertexJointsLayout)
		weights := column(source.Vertices, func(v model.Vertex) mgl32.Vec4 { return v.Weights })
		added.Weights = addAccessor(w, weights, vertexVec4Layout)
	}
	return added
}

func (w *writer) addSkin(source model.Skin) {
	binds := addAccessor(w, source.InverseBinds, matrixLayout)
	w.Skins = append(w.Skins, skin{Joints: source.Joints, InverseBinds: binds})
}

func (w *writer) addImage(image model.Image) {
	_, format, _ := image.Config()
	view := w.addBufferView(image, noTarget)
	w.Images = append(w.Images, picture{BufferView: view, MimeType: "image/" + format})
}

func (w *writer) addMaterial(source model.Material) {
	converted := material{Name: source.Name, Emissive: source.Emissive, Alpha: source.Alpha, TwoSided: source.TwoSided}
	converted.NormalMap = w.addTexture(source.NormalMap)
	converted.EmissiveMap = w.addTexture(source.EmissiveMap)
	converted.PBR.ColorMap = w.addTexture(source.ColorMap)
	converted.PBR.MetalRoughMap = w.addTexture(source.MetalRoughMap)
	converted.PBR.Color = &source.Color
	converted.PBR.Metallic = &source.Metallic
	converted.PBR.Roughness = &source.Roughness
	if source.Alpha == model.Mask {
		converted.Cutoff = &source.Cutoff
	}
	w.Materials = append(w.Materials, converted)
}

// addTexture returns nil if there is no texture.
func (w *writer) addTexture(source *model.Texture) *textureInfo {
	if source == nil {
		return nil
	}
	w.Samplers = append(w.Samplers, sampler{WrapS: source.WrapU, WrapT: source.WrapV})
	added := texture{Sampler: new(len(w.Samplers) - 1)}
	if w.Images[source.Image].MimeType == "image/webp" {
		w.require(webPExtension)
		added.Extensions.WebP.Source = &source.Image
	} else {
		added.Source = &source.Image
	}
	w.Textures = append(w.Textures, added)
	return &textureInfo{Index: len(w.Textures) - 1}
}

func (w *writer) addAnimation(source model.Animation) {
	converted := animation{Name: source.Name, Extras: encodeExtras(extras{Stride: source.Stride})}
	for i, keys := range source.Channels {
		converted.Samplers = append(converted.Samplers, w.addKeys(keys))
		added := channel{Sampler: i}
		added.Target.Node = &keys.Node
		added.Target.Path = keys.Path
		converted.Channels = append(converted.Channels, added)
	}
	w.Animations = append(w.Animations, converted)
}

func (w *writer) addKeys(keys model.Channel) animationSampler {
	times := addAccessor(w, keys.Times, keyTimeLayout)
	w.addRange(*times, keys.Times)
	var values *int
	if keys.Path == model.Rotation {
		values = addAccessor(w, keys.Values, keyVec4Layout)
	} else {
		values = addAccessor(w, column(keys.Values, mgl32.Vec4.Vec3), keyVec3Layout)
	}
	return animationSampler{Input: *times, Output: *values, Interpolation: keys.Interpolation}
}
