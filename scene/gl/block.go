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

// BlockList is many values of one uniform block, which are sent together. Each is sent only as far as it is used, so a shader must
// not read the rest.
type BlockList[Layout any] struct {
	block Block[Layout]
	data  []byte
}

// BlockOffset names one value in a list.
type BlockOffset int

// NewBlockList makes the list for a binding point.
func NewBlockList[Layout any](binding uint32) *BlockList[Layout] {
	return &BlockList[Layout]{block: NewBlock[Layout](binding)}
}

// Add copies the first bytes of a value.
func (l *BlockList[Layout]) Add(values *Layout, bytes int) BlockOffset {
	offset := len(l.data)
	l.data = append(l.data, unsafe.Slice((*byte)(unsafe.Pointer(values)), unsafe.Sizeof(*values))[:bytes]...)
	alignment := int(driver.blockAlignment)
	l.data = append(l.data, make([]byte, (alignment-bytes%alignment)%alignment)...)
	return BlockOffset(offset)
}

// Send uploads what has been added since the last time, and selects the first value.
func (l *BlockList[Layout]) Send() {
	// A whole block must fit after every offset.
	l.data = append(l.data, make([]byte, bytesOf[Layout](1))...)
	replaceBuffer(uniformBuffer, l.block.buffer, l.data, streamDraw)
	l.data = l.data[:0]
	l.Select(0)
}

// Select chooses the value for the draws that follow.
func (l *BlockList[Layout]) Select(offset BlockOffset) {
	bindBufferRange.call(uniformBuffer, uintptr(l.block.binding), uintptr(l.block.buffer), uintptr(offset), uintptr(bytesOf[Layout](1)))
}
