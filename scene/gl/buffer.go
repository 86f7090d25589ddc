package gl

import (
	"reflect"
	"sync/atomic"
	"unsafe"
)

// Geometry is indexed triangles. Each field of Vertex is an array of up to four
// float32, uint8 or int8, and is the attribute with its index. Bytes reach the shader
// as 0 or -1 to 1, and an empty array as zeros.
type Geometry[Vertex any] struct {
	array   uint32
	buffers [2]uint32
	// count and vertices are how much of the buffers is filled.
	count, vertices int
}

// NewGeometry uploads triangles that will not change.
func NewGeometry[Vertex any](vertices []Vertex, indices []uint32) *Geometry[Vertex] {
	g := &Geometry[Vertex]{}
	genVertexArrays(1, &g.array)
	genBuffers(int32(len(g.buffers)), &g.buffers[0])
	g.upload(vertices, indices, staticDraw)
	layout := reflect.TypeFor[Vertex]()
	for i := range layout.NumField() {
		if field := layout.Field(i); field.Type.Len() > 0 {
			kind := map[reflect.Kind]uint32{reflect.Float32: float, reflect.Uint8: unsignedByte, reflect.Int8: signedByte}[field.Type.Elem().Kind()]
			enableVertexAttribArray(uint32(i))
			vertexAttribPointer(uint32(i), int32(field.Type.Len()), kind, kind != float, int32(layout.Size()), field.Offset)
		}
	}
	return g
}

// Reserve empties the geometry, and makes room for all that will be appended.
func (g *Geometry[Vertex]) Reserve(vertices, indices int) {
	bindVertexArray(g.array)
	bindBuffer(arrayBuffer, g.buffers[0])
	bufferData(arrayBuffer, bytesOf[Vertex](vertices), nil, staticDraw)
	bufferData(elementArrayBuffer, bytesOf[uint32](indices), nil, staticDraw)
	g.count, g.vertices = 0, 0
}

// Append adds triangles whose indices count from their own first vertex.
func (g *Geometry[Vertex]) Append(vertices []Vertex, indices []uint32) {
	shifted := make([]uint32, len(indices))
	for i, index := range indices {
		shifted[i] = index + uint32(g.vertices)
	}
	bindVertexArray(g.array)
	bindBuffer(arrayBuffer, g.buffers[0])
	bufferSubData(arrayBuffer, bytesOf[Vertex](g.vertices), bytesOf[Vertex](len(vertices)), unsafe.Pointer(unsafe.SliceData(vertices)))
	bufferSubData(elementArrayBuffer, bytesOf[uint32](g.count), bytesOf[uint32](len(shifted)), unsafe.Pointer(unsafe.SliceData(shifted)))
	g.count, g.vertices = g.count+len(indices), g.vertices+len(vertices)
}

func bytesOf[T any](count int) int { return count * int(unsafe.Sizeof(*new(T))) }

// Stream replaces the triangles with ones that last a frame.
func (g *Geometry[Vertex]) Stream(vertices []Vertex, indices []uint32) {
	g.upload(vertices, indices, streamDraw)
}

func (g *Geometry[Vertex]) upload(vertices []Vertex, indices []uint32, usage uint32) {
	bindVertexArray(g.array)
	fill(arrayBuffer, g.buffers[0], vertices, usage)
	fill(elementArrayBuffer, g.buffers[1], indices, usage)
	g.count, g.vertices = len(indices), len(vertices)
}

func fill[T any](target, buffer uint32, data []T, usage uint32) {
	bindBuffer(target, buffer)
	bufferData(target, bytesOf[T](len(data)), unsafe.Pointer(unsafe.SliceData(data)), usage)
}

// Indices counts the corners of the triangles.
func (g *Geometry[Vertex]) Indices() int { return g.count }

// Draw draws a run of corners with the current program.
func (g *Geometry[Vertex]) Draw(first, count int) {
	bindVertexArray(g.array)
	for count > 0 {
		part := count
		if software {
			part = min(count, longestQueue)
			if queued.Add(int64(part)) > longestQueue {
				finish()
				queued.Store(int64(part))
			}
		}
		drawElements(triangles, int32(part), unsignedInt, uintptr(4*first))
		first, count = first+part, count-part
	}
}

// longestQueue bounds the corners that wait to be drawn in software, where the memory of the longest
// queue there has been is never given back.
const longestQueue = 3 * 50_000

var queued atomic.Int64

// Delete frees the geometry.
func (g *Geometry[Vertex]) Delete() {
	deleteBuffers(int32(len(g.buffers)), &g.buffers[0])
	deleteVertexArrays(1, &g.array)
}

// Block is a uniform block. Layout must be made of vec4 and mat4 fields only,
// in the shader's order.
type Block[Layout any] struct {
	buffer, binding uint32
}

// NewBlock makes the block for a binding point.
func NewBlock[Layout any](binding uint32) Block[Layout] {
	b := Block[Layout]{binding: binding}
	genBuffers(1, &b.buffer)
	return b
}

// Set changes the values for the draws that follow.
func (b Block[Layout]) Set(values *Layout) {
	fill(uniformBuffer, b.buffer, unsafe.Slice(values, 1), streamDraw)
	bindBufferBase(uniformBuffer, b.binding, b.buffer)
}
