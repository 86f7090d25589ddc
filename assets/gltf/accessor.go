package gltf

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/model"
)

// table is an accessor's numbers, with a row for each element. Whole numbers are exact up to 2²⁴, which is
// more than any index may be.
type table struct {
	values []float32
	width  int
}

func newTable(rows, width int) table {
	return table{values: make([]float32, rows*width), width: width}
}

func (t table) rows() int { return len(t.values) / max(t.width, 1) }

func (t table) row(i int) []float32 { return t.values[i*t.width : (i+1)*t.width] }

// vec3OrZero reads a row of a table that may be empty.
func (t table) vec3OrZero(i int) mgl32.Vec3 {
	if len(t.values) == 0 {
		return mgl32.Vec3{}
	}
	return mgl32.Vec3(t.row(i))
}

// isIndex reports whether a number from a table can index a list of a length. NaN cannot.
func isIndex(number float32, length int) bool { return number >= 0 && number < float32(length) }

// readAccessor unpacks an accessor, which must have one of the allowed types. With no index it returns an empty table.
func (r *reader) readAccessor(index *int, allowed ...elementType) (table, error) {
	return r.readAccessorWithin(&r.numbersLeft, index, allowed...)
}

// readAccessorWithin is readAccessor that counts the numbers against an allowance.
func (r *reader) readAccessorWithin(numbersLeft *model.Allowance, index *int, allowed ...elementType) (table, error) {
	if index == nil {
		return table{}, nil
	}
	source, err := lookUp(r.Accessors, *index, "accessor")
	if err != nil {
		return table{}, err
	}
	if !slices.Contains(allowed, source.Type) {
		return table{}, fmt.Errorf("accessor %d has the wrong type, %q", *index, source.Type)
	}
	unpacked, err := r.unpack(source, numbersLeft)
	if err == nil && source.Sparse != nil {
		err = r.applySparse(unpacked, source, numbersLeft)
	}
	if err != nil && !errors.Is(err, model.ErrTooLarge) {
		return table{}, fmt.Errorf("accessor %d: %w", *index, err)
	}
	return unpacked, err
}

// applySparse replaces the rows that a sparse accessor lists.
func (r *reader) applySparse(unpacked table, source accessor, numbersLeft *model.Allowance) error {
	indices, err := r.unpack(source.Sparse.Indices.accessor(source.Sparse.Count, scalar), numbersLeft)
	if err != nil {
		return err
	}
	valueSource := source.Sparse.Values.accessor(source.Sparse.Count, source.Type)
	valueSource.Component = source.Component
	valueSource.Normalized = source.Normalized
	values, err := r.unpack(valueSource, numbersLeft)
	if err != nil {
		return err
	}
	for i, index := range indices.values {
		if !isIndex(index, unpacked.rows()) {
			return errors.New("a sparse index is out of range")
		}
		copy(unpacked.row(int(index)), values.row(i))
	}
	return nil
}

// unpack gives zeros for an accessor that has no buffer view.
func (r *reader) unpack(source accessor, numbersLeft *model.Allowance) (table, error) {
	width := source.Type.width()
	numberSize := source.Component.size()
	if numberSize == 0 || source.Count < 1 {
		return table{}, errors.New("it has no elements, or an unknown component type")
	}
	// Dividing keeps an absurd count from overflowing.
	if source.Count > int(*numbersLeft)/width {
		return table{}, model.ErrTooLarge
	}
	*numbersLeft -= model.Allowance(source.Count * width)
	if source.BufferView == nil {
		return newTable(source.Count, width), nil
	}
	data, stride, err := r.readBufferView(*source.BufferView)
	if err != nil {
		return table{}, err
	}
	rowSize := width * numberSize
	if stride == 0 {
		stride = rowSize
	}
	length := (source.Count-1)*stride + rowSize
	if source.ByteOffset < 0 || source.ByteOffset > len(data)-length {
		return table{}, errors.New("it runs past the end of its data")
	}
	unpacked := newTable(source.Count, width)
	for i := range source.Count {
		row := unpacked.row(i)
		rowData := data[source.ByteOffset+i*stride:]
		for column := range row {
			row[column] = source.decodeNumber(rowData[column*numberSize:])
		}
	}
	return unpacked, nil
}

func (a *accessor) decodeNumber(data []byte) float32 {
	switch a.Component {
	case signedByte:
		return a.normalize(float32(int8(data[0])), math.MaxInt8)
	case unsignedByte:
		return a.normalize(float32(data[0]), math.MaxUint8)
	case signedShort:
		return a.normalize(float32(int16(binary.LittleEndian.Uint16(data))), math.MaxInt16)
	case unsignedShort:
		return a.normalize(float32(binary.LittleEndian.Uint16(data)), math.MaxUint16)
	case unsignedInt:
		return float32(binary.LittleEndian.Uint32(data))
	default:
		return math.Float32frombits(binary.LittleEndian.Uint32(data))
	}
}

// normalize brings a whole number into the range from -1 to 1, if the accessor asks for that.
func (a *accessor) normalize(value, greatest float32) float32 {
	if a.Normalized {
		return max(value/greatest, -1)
	}
	return value
}
