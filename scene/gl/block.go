package gl

import (
	"slices"
	"unsafe"
)

// Block is a uniform block. Layout is sent byte for byte, so it must have the shader's fields in their order, padded as std140 asks.
type Block[Layout any] struct {
	buffer, binding uint32
	// sent is a copy on the heap, so that the caller's values need not be moved there.
	sent *Layout
}

// NewBlock makes the block for a binding point.
func NewBlock[Layout any](binding uint32) Block[Layout] {
	b := Block[Layout]{binding: binding, sent: new(Layout)}
	genBuffers(1, &b.buffer)
	return b
}

// Set changes the values for the draws that follow.
func (b Block[Layout]) Set(values *Layout) {
	*b.sent = *values
	replaceBuffer(uniformBuffer, b.buffer, unsafe.Slice(b.sent, 1), streamDraw)
	bindBufferBase.call(uniformBuffer, uintptr(b.binding), uintptr(b.buffer))
}

// BlockList is many values of one uniform block, which are sent together. Each is sent only as far as it is used, so a shader must
// not read the rest.
type BlockList[Layout any] struct {
	block Block[Layout]
	data  []byte
	// last is the offset of the value that was added last.
	last     int
	selected BlockOffset
}

// BlockOffset names one value in a list.
type BlockOffset int

// NewBlockList makes the list for a binding point.
func NewBlockList[Layout any](binding uint32) *BlockList[Layout] {
	return &BlockList[Layout]{block: NewBlock[Layout](binding)}
}

// Add copies the first bytes of a value.
func (l *BlockList[Layout]) Add(values *Layout, bytes int) BlockOffset {
	l.last = len(l.data)
	l.data = append(l.data, unsafe.Slice((*byte)(unsafe.Pointer(values)), unsafe.Sizeof(*values))[:bytes]...)
	alignment := int(driver.blockAlignment)
	l.data = append(l.data, make([]byte, (alignment-bytes%alignment)%alignment)...)
	return BlockOffset(l.last)
}

// Send uploads what has been added since the last time, and selects the first value.
func (l *BlockList[Layout]) Send() {
	// A whole block must fit after every offset.
	size := l.last + bytesOf[Layout](1)
	l.data = slices.Grow(l.data, size)
	replaceBuffer(uniformBuffer, l.block.buffer, l.data[:size], streamDraw)
	l.data = l.data[:0]
	l.last = 0
	l.bindRange(0)
}

// Select chooses the value for the draws that follow.
func (l *BlockList[Layout]) Select(offset BlockOffset) {
	if offset != l.selected {
		l.bindRange(offset)
	}
}

func (l *BlockList[Layout]) bindRange(offset BlockOffset) {
	l.selected = offset
	bindBufferRange.call(uniformBuffer, uintptr(l.block.binding), uintptr(l.block.buffer), uintptr(offset), uintptr(bytesOf[Layout](1)))
}
