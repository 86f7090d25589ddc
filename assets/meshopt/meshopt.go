// Package meshopt unpacks the buffer views of glTF's extension EXT_meshopt_compression.
// Compressed bytes and their description go in, and the plain elements come out.
package meshopt

import (
	"fmt"

	"stiny/engine/fault"
)

// Mode is how elements were compressed.
type Mode string

// The modes.
const (
	Attributes Mode = "ATTRIBUTES"
	Triangles  Mode = "TRIANGLES"
	Indices    Mode = "INDICES"
)

// Layout describes compressed data. Its fields are named as in the extension.
type Layout struct {
	Mode   Mode   `json:"mode"`
	Filter Filter `json:"filter"`
	// Count is how many elements there are, and Stride the size of each in bytes.
	Count  int `json:"count"`
	Stride int `json:"byteStride"`
}

// maxStride is the extension's own limit.
const maxStride = 256

// maxExpansion is the most bytes that one byte can stand for: it describes four groups of sixteen zeros.
const maxExpansion = 64

var errDamaged = fault.New("its compressed data is damaged; export it again")

// Decode returns Count × Stride bytes, which are never more than 64 times as many as it is given.
func Decode(data []byte, layout Layout) ([]byte, error) {
	if !layout.isValid() {
		const unknown = "it is compressed in an unknown way: mode %.20q, filter %.20q, stride %d"
		return nil, fmt.Errorf(unknown, layout.Mode, layout.Filter, layout.Stride)
	}
	if layout.Count < 0 || layout.Count > maxExpansion*len(data)/layout.Stride {
		return nil, errDamaged
	}
	switch layout.Mode {
	case Triangles:
		return decodeTriangles(data, layout)
	case Indices:
		return decodeIndices(data, layout)
	}
	elements, err := decodeAttributes(data, layout)
	if err != nil {
		return nil, err
	}
	layout.Filter.apply(elements, layout.Stride)
	return elements, nil
}

func (l Layout) isValid() bool {
	switch l.Mode {
	case Attributes:
		return l.Stride > 0 && l.Stride <= maxStride && l.Stride%4 == 0 && l.Filter.allows(l.Stride)
	case Triangles, Indices:
		return (l.Stride == 2 || l.Stride == 4) && l.Filter.isNone()
	default:
		return false
	}
}

// stream gives zeros once it has run out, and remembers that it did.
type stream struct {
	data    []byte
	overran bool
}

// split checks the first byte of some data, and returns what follows it, apart from a tail of a size.
func split(data []byte, header byte, tailSize int) (body *stream, tail []byte, err error) {
	if len(data) <= tailSize || data[0] != header {
		return nil, nil, errDamaged
	}
	end := len(data) - tailSize
	return &stream{data: data[1:end]}, data[end:], nil
}

func (s *stream) take(count int) []byte {
	if count > len(s.data) {
		s.overran = true
		return make([]byte, count)
	}
	taken := s.data[:count]
	s.data = s.data[count:]
	return taken
}

func (s *stream) next() byte { return s.take(1)[0] }

// number reads up to five bytes of seven bits each, the lowest first.
func (s *stream) number() uint32 {
	const more = 0x80
	var value uint32
	for shift := 0; shift < 32; shift += 7 {
		part := s.next()
		value |= uint32(part&^more) << shift
		if part&more == 0 {
			break
		}
	}
	return value
}

// finish reports damage unless exactly all of the stream was read.
func (s *stream) finish() error {
	if s.overran || len(s.data) > 0 {
		return errDamaged
	}
	return nil
}

// unzigzag turns 0, 1, 2, 3… into 0, −1, 1, −2…, in two's complement.
func unzigzag[T byte | uint32](value T) T { return (value >> 1) ^ -(value & 1) }
