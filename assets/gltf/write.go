package gltf

import (
	"encoding/binary"
	"encoding/json"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// What a buffer view is bound to.
const (
	vertexTarget = 34962
	indexTarget  = 34963
)

type writer struct {
	document
	bin []byte
}

// Encode returns a model as a GLB file.
func Encode(m *model.Model) ([]byte, error) {
	if err := m.Check(); err != nil {
		return nil, err
	}
	w := &writer{}
	w.Asset = asset{Version: "2.0", Generator: "stiny", Copyright: m.Origin.Copyright, Extras: encodeExtras(extras{Origin: m.Origin})}
	for _, img := range m.Images {
		_, format, _ := img.Config()
		w.Images = append(w.Images, picture{BufferView: w.addView(img, 0), MimeType: "image/" + format})
	}
	for _, material := range m.Materials {
		w.addMaterial(material)
	}
	w.addNodes(m)
	for _, s := range m.Skins {
		w.Skins = append(w.Skins, skin{Joints: s.Joints, InverseBinds: addAccessor(w, s.InverseBinds, float, "MAT4", 0)})
	}
	for _, a := range m.Animations {
		w.addAnimation(a)
	}
	return w.file()
}

func encodeExtras(e extras) json.RawMessage {
	if e == (extras{}) {
		return nil
	}
	data, _ := json.Marshal(e)
	return data
}

func (w *writer) file() ([]byte, error) {
	if len(w.bin) > 0 {
		w.Buffers = []buffer{{ByteLength: len(w.bin)}}
	}
	text, err := json.Marshal(w.document)
	if err != nil {
		return nil, err
	}
	file := []byte(magic + "\x02\x00\x00\x00....")
	for i, chunk := range [][]byte{padded(text, ' '), w.bin} {
		if len(chunk) > 0 {
			file = append(append(binary.LittleEndian.AppendUint32(file, uint32(len(chunk))), []string{jsonChunk, binChunk}[i]...), chunk...)
		}
	}
	binary.LittleEndian.PutUint32(file[8:], uint32(len(file)))
	return file, nil
}

func padded(data []byte, with byte) []byte {
	return append(data, slices.Repeat([]byte{with}, -len(data)&3)...)
}

func (w *writer) addView(data []byte, target int) *int {
	w.BufferViews = append(w.BufferViews, bufferView{ByteOffset: len(w.bin), ByteLength: len(data), Target: target})
	w.bin = padded(append(w.bin, data...), 0)
	return new(len(w.BufferViews) - 1)
}

func addAccessor[Row any](w *writer, rows []Row, c component, kind string, target int) *int {
	data, _ := binary.Append(nil, binary.LittleEndian, rows)
	w.Accessors = append(w.Accessors, accessor{BufferView: w.addView(data, target), Component: c, Count: len(rows), Type: kind})
	return new(len(w.Accessors) - 1)
}

func column[Row, Field any](rows []Row, field func(Row) Field) []Field {
	fields := make([]Field, len(rows))
	for i, row := range rows {
		fields[i] = field(row)
	}
	return fields
}

// bound adds a component's range to an accessor.
func (w *writer) bound(index int, values []float32) {
	a := &w.Accessors[index]
	a.Min, a.Max = append(a.Min, float64(slices.Min(values))), append(a.Max, float64(slices.Max(values)))
}

func (w *writer) addNodes(m *model.Model) {
	var roots []int
	for i, n := range m.Nodes {
		out := node{Name: n.Name, Translation: n.Translation, Rotation: new(model.XYZW(n.Rotation.Normalize())), Scale: &n.Scale}
		if len(n.Primitives) > 0 {
			w.Meshes = append(w.Meshes, mesh{Primitives: column(n.Primitives, func(p model.Primitive) primitive { return w.addPrimitive(m, p, n.Skin != model.None) })})
			if out.Mesh = new(len(w.Meshes) - 1); n.Skin != model.None {
				out.Skin = &n.Skin
			}
		}
		if w.Nodes = append(w.Nodes, out); n.Parent == model.None {
			roots = append(roots, i)
		} else {
			w.Nodes[n.Parent].Children = append(w.Nodes[n.Parent].Children, i)
		}
	}
	w.Scenes = []scene{{roots}}
}

func (w *writer) addPrimitive(m *model.Model, p model.Primitive, skinned bool) primitive {
	type vertex = model.Vertex
	a := attributes{
		Position: addAccessor(w, column(p.Vertices, func(v vertex) mgl32.Vec3 { return v.Position }), float, "VEC3", vertexTarget),
		Normal:   addAccessor(w, column(p.Vertices, func(v vertex) mgl32.Vec3 { return model.Unit(v.Normal) }), float, "VEC3", vertexTarget),
	}
	for axis := range 3 {
		w.bound(*a.Position, column(p.Vertices, func(v vertex) float32 { return v.Position[axis] }))
	}
	if m.Materials[p.Material].Maps() != [4]*model.Texture{} || slices.ContainsFunc(p.Vertices, func(v vertex) bool { return v.UV != mgl32.Vec2{} }) {
		a.UV = addAccessor(w, column(p.Vertices, func(v vertex) mgl32.Vec2 { return v.UV }), float, "VEC2", vertexTarget)
	}
	if slices.ContainsFunc(p.Vertices, func(v vertex) bool { return v.Color != model.White }) {
		a.Color = addAccessor(w, column(p.Vertices, func(v vertex) mgl32.Vec4 { return v.Color }), float, "VEC4", vertexTarget)
	}
	if skinned {
		a.Joints = addAccessor(w, column(p.Vertices, func(v vertex) [4]uint16 { return v.Joints }), unsignedShort, "VEC4", vertexTarget)
		a.Weights = addAccessor(w, column(p.Vertices, func(v vertex) mgl32.Vec4 { return v.Weights }), float, "VEC4", vertexTarget)
	}
	return primitive{Attributes: a, Indices: addAccessor(w, p.Indices, unsignedInt, "SCALAR", indexTarget), Material: &p.Material}
}

func (w *writer) addMaterial(m model.Material) {
	info := func(t *model.Texture) *textureInfo {
		if t == nil {
			return nil
		}
		w.Samplers = append(w.Samplers, sampler{t.WrapU, t.WrapV})
		w.Textures = append(w.Textures, texture{Sampler: new(len(w.Samplers) - 1), Source: &t.Image})
		return &textureInfo{Index: len(w.Textures) - 1}
	}
	out := material{Name: m.Name, NormalMap: info(m.NormalMap), EmissiveMap: info(m.EmissiveMap), Emissive: m.Emissive, Alpha: m.Alpha, TwoSided: m.TwoSided}
	out.PBR.Color, out.PBR.Metallic, out.PBR.Roughness = &m.Color, &m.Metallic, &m.Roughness
	out.PBR.ColorMap, out.PBR.MetalRoughMap = info(m.ColorMap), info(m.MetalRoughMap)
	if m.Alpha == model.Mask {
		out.Cutoff = &m.Cutoff
	}
	w.Materials = append(w.Materials, out)
}

func (w *writer) addAnimation(a model.Animation) {
	out := animation{Name: a.Name, Extras: encodeExtras(extras{Stride: a.Stride})}
	for i, c := range a.Channels {
		s := animationSampler{Input: *addAccessor(w, c.Times, float, "SCALAR", 0), Interpolation: c.Interpolation}
		w.bound(s.Input, c.Times)
		if c.Path == model.Rotation {
			s.Output = *addAccessor(w, c.Values, float, "VEC4", 0)
		} else {
			s.Output = *addAccessor(w, column(c.Values, mgl32.Vec4.Vec3), float, "VEC3", 0)
		}
		target := channel{Sampler: i}
		target.Target.Node, target.Target.Path = &c.Node, c.Path
		out.Samplers, out.Channels = append(out.Samplers, s), append(out.Channels, target)
	}
	w.Animations = append(w.Animations, out)
}
