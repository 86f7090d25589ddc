package gl

import "unsafe"

// Block is a uniform block. Layout is sent byte for byte, so it must have the shader's fields in their order, padded as std140 asks.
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
	replaceBuffer(uniformBuffer, b.buffer, unsafe.Slice(values, 1), streamDraw)
	bindBufferBase(uniformBuffer, b.binding, b.buffer)
}
