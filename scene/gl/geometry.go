package gl

import (
	"reflect"
	"unsafe"
)

// Geometry is indexed triangles. Each field of Vertex is an array of up to four float32, uint8 or int8, and is the attribute with the
// field's index. A uint8 reaches the shader as 0 to 1, an int8 as -1 to 1, and an empty array as zeros.
type Geometry[Vertex any] struct {
	array, vertexBuffer, indexBuffer uint32
	// recordBuffer is 0 unless [Geometry.Record] has filled it.
	recordBuffer uint32
	// The counts are how much of the buffers is filled.
	vertexCount, indexCount int
}

var attributeTypes = map[reflect.Kind]uint32{reflect.Float32: float, reflect.Uint8: unsignedByte, reflect.Int8: signedByte}

// NewGeometry uploads triangles that will not change.
func NewGeometry[Vertex any](vertices []Vertex, indices []uint32) *Geometry[Vertex] {
	g := &Geometry[Vertex]{}
	genVertexArrays(1, &g.array)
	genBuffers(1, &g.vertexBuffer)
	genBuffers(1, &g.indexBuffer)
	g.upload(vertices, indices, staticDraw)
	describeAttributes(reflect.TypeFor[Vertex]())
	return g
}

// describeAttributes tells the vertex array that is bound where each field of a vertex lies.
func describeAttributes(vertex reflect.Type) {
	stride := int32(vertex.Size())
	for i := range vertex.NumField() {
		field := vertex.Field(i)
		components := int32(field.Type.Len())
		if components == 0 {
			continue
		}
		componentType := attributeTypes[field.Type.Elem().Kind()]
		normalized := componentType != float
		enableVertexAttribArray(uint32(i))
		vertexAttribPointer(uint32(i), components, componentType, normalized, stride, field.Offset)
	}
}

// Reserve empties the geometry, and makes room for all that will be appended.
func (g *Geometry[Vertex]) Reserve(vertices, indices int) {
	g.bindBuffers()
	bufferData.call(arrayBuffer, uintptr(bytesOf[Vertex](vertices)), 0, staticDraw)
	bufferData.call(elementArrayBuffer, uintptr(bytesOf[uint32](indices)), 0, staticDraw)
	g.vertexCount = 0
	g.indexCount = 0
}

// Append adds triangles whose indices count from their own first vertex.
func (g *Geometry[Vertex]) Append(vertices []Vertex, indices []uint32) {
	shifted := make([]uint32, len(indices))
	for i, index := range indices {
		shifted[i] = index + uint32(g.vertexCount)
	}
	g.bindBuffers()
	writeBuffer(arrayBuffer, g.vertexCount, vertices)
	writeBuffer(elementArrayBuffer, g.indexCount, shifted)
	g.vertexCount += len(vertices)
	g.indexCount += len(indices)
}

// bindBuffers relies on the vertex array to remember the index buffer.
func (g *Geometry[Vertex]) bindBuffers() {
	bindVertexArray.call(uintptr(g.array))
	bindBuffer.call(arrayBuffer, uintptr(g.vertexBuffer))
}

// Stream replaces the triangles with ones that last a frame.
func (g *Geometry[Vertex]) Stream(vertices []Vertex, indices []uint32) {
	g.upload(vertices, indices, streamDraw)
}

func (g *Geometry[Vertex]) upload(vertices []Vertex, indices []uint32, usage uint32) {
	bindVertexArray.call(uintptr(g.array))
	replaceBuffer(arrayBuffer, g.vertexBuffer, vertices, usage)
	replaceBuffer(elementArrayBuffer, g.indexBuffer, indices, usage)
	g.vertexCount = len(vertices)
	g.indexCount = len(indices)
}

// Indices counts the corners of the triangles.
func (g *Geometry[Vertex]) Indices() int { return g.indexCount }

// Draw draws a run of indices with the current program.
func (g *Geometry[Vertex]) Draw(first, count int) {
	bindVertexArray.call(uintptr(g.array))
	for count > 0 {
		portion := count
		if driver.software {
			portion = min(count, indicesPerFlush())
			makeRoomInQueue(portion)
		}
		drawElements.call(triangles, uintptr(portion), unsignedInt, uintptr(bytesOf[uint32](first)))
		first += portion
		count -= portion
	}
}

// Runs is several runs of indices, which take one draw call. It keeps its room when it is emptied.
type Runs struct {
	counts  []int32
	offsets []uintptr
	// Indices is the sum of their lengths.
	Indices int
}

// Add appends a run, or lengthens the last if it follows on from that.
func (r *Runs) Add(first, count int) {
	r.Indices += count
	offset := uintptr(bytesOf[uint32](first))
	if last := len(r.counts) - 1; last >= 0 && r.offsets[last]+uintptr(bytesOf[uint32](int(r.counts[last]))) == offset {
		r.counts[last] += int32(count)
		return
	}
	r.counts = append(r.counts, int32(count))
	r.offsets = append(r.offsets, offset)
}

// Empty takes them all out.
func (r *Runs) Empty() { *r = Runs{counts: r.counts[:0], offsets: r.offsets[:0]} }

// DrawRuns draws them in their order. There must be at least one.
func (g *Geometry[Vertex]) DrawRuns(runs *Runs) {
	if len(runs.counts) == 1 || driver.software && runs.Indices > indicesPerFlush() {
		for i, count := range runs.counts {
			g.Draw(int(runs.offsets[i])/bytesOf[uint32](1), int(count))
		}
		return
	}
	bindVertexArray.call(uintptr(g.array))
	if driver.software {
		makeRoomInQueue(runs.Indices)
	}
	counts, offsets := unsafe.Pointer(&runs.counts[0]), unsafe.Pointer(&runs.offsets[0])
	multiDrawElements.callWithPointers(triangles, uintptr(counts), unsignedInt, uintptr(offsets), uintptr(len(runs.counts)), 0, 0)
}

// SetConstant gives all vertices one value from 0 to 1, for an attribute that their geometry lacks. It is 0 until it is set.
func SetConstant(attribute uint32, value float32) {
	vertexAttrib4Nub.call(uintptr(attribute), uintptr(255*value+0.5), 0, 0, 0)
}

// DrawCopies draws all the triangles so many times. The shader tells the copies apart by gl_InstanceID.
func (g *Geometry[Vertex]) DrawCopies(count int) {
	bindVertexArray.call(uintptr(g.array))
	if driver.software {
		makeRoomInQueue(count * g.indexCount)
	}
	drawElementsInstanced.call(triangles, uintptr(g.indexCount), unsignedInt, 0, uintptr(count))
}

// Record runs the current program once on each vertex, and draws nothing. Its [ProgramSource.Recorded] becomes another attribute: two
// numbers from 0 to 1, of which the first is the lower 16 bits. It may be called once.
func (g *Geometry[Vertex]) Record(attribute uint32) {
	genBuffers(1, &g.recordBuffer)
	bindVertexArray.call(uintptr(g.array))
	bindBuffer.call(arrayBuffer, uintptr(g.recordBuffer))
	bufferData.call(arrayBuffer, uintptr(bytesOf[uint32](g.vertexCount)), 0, staticDraw)

	bindBufferBase.call(transformFeedbackBuffer, 0, uintptr(g.recordBuffer))
	enable.call(rasterizerDiscard)
	beginTransformFeedback(points)
	drawArrays(points, 0, int32(g.vertexCount))
	endTransformFeedback()
	disable.call(rasterizerDiscard)
	bindBufferBase.call(transformFeedbackBuffer, 0, 0)

	enableVertexAttribArray(attribute)
	vertexAttribPointer(attribute, 2, unsignedShort, true, 0, 0)
}

// Delete frees the geometry.
func (g *Geometry[Vertex]) Delete() {
	deleteBuffers(1, &g.vertexBuffer)
	deleteBuffers(1, &g.indexBuffer)
	deleteBuffers(1, &g.recordBuffer)
	deleteVertexArrays(1, &g.array)
}

func bytesOf[T any](count int) int {
	var element T
	return count * int(unsafe.Sizeof(element))
}

// replaceBuffer binds a buffer to a target, and gives it new storage with the data in it.
func replaceBuffer[T any](target, buffer uint32, data []T, usage uint32) {
	bindBuffer.call(uintptr(target), uintptr(buffer))
	first := unsafe.Pointer(unsafe.SliceData(data))
	bufferData.callWithPointers(uintptr(target), uintptr(bytesOf[T](len(data))), uintptr(first), uintptr(usage), 0, 0, 0)
}

// writeBuffer overwrites elements of the buffer that is bound to a target.
func writeBuffer[T any](target uint32, first int, data []T) {
	bufferSubData(target, bytesOf[T](first), bytesOf[T](len(data)), unsafe.Pointer(unsafe.SliceData(data)))
}
