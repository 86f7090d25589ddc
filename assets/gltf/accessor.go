package gltf

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"stiny/assets/model"
)

var (
	widths         = map[string]int{"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
	componentSizes = map[component]int{signedByte: 1, unsignedByte: 1, signedShort: 2, unsignedShort: 2, unsignedInt: 4, float: 4}
)

// table is an accessor's numbers. Whole numbers are exact up to 2²⁴, which is
// more than any index may be.
type table struct {
	values []float32
	width  int
}

func (t table) count() int { return len(t.values) / max(t.width, 1) }

func (t table) row(i int) []float32 { return t.values[i*t.width : (i+1)*t.width] }

// table unpacks an accessor whose rows are from narrowest to widest wide. With no
// index it returns an empty table.
func (r *reader) table(index *int, narrowest, widest int) (table, error) {
	if index == nil {
		return table{}, nil
	}
	a, err := at(r.Accessors, *index, "accessor")
	if width := widths[a.Type]; err != nil || width < narrowest || width > widest {
		return table{}, cmp.Or(err, fmt.Errorf("accessor %d has the wrong type, %q", *index, a.Type))
	}
	t, err := r.unpack(a)
	if err == nil && a.Sparse != nil {
		err = r.patch(t, a)
	}
	if err != nil && !errors.Is(err, model.ErrTooLarge) {
		return table{}, fmt.Errorf("accessor %d: %w", *index, err)
	}
	return t, err
}

func (r *reader) patch(t table, a accessor) error {
	where, what := a.Sparse.Indices, a.Sparse.Values
	where.Count, where.Type = a.Sparse.Count, "SCALAR"
	what.Count, what.Type, what.Component, what.Normalized = a.Sparse.Count, a.Type, a.Component, a.Normalized
	rows, rowsErr := r.unpack(where)
	values, valuesErr := r.unpack(what)
	if err := cmp.Or(rowsErr, valuesErr); err != nil {
		return err
	}
	for i, row := range rows.values {
		if !(row >= 0 && row < float32(t.count())) {
			return errors.New("a sparse index is out of range")
		}
		copy(t.row(int(row)), values.row(i))
	}
	return nil
}

func (r *reader) unpack(a accessor) (table, error) {
	width, size := widths[a.Type], componentSizes[a.Component]
	if size == 0 || a.Count < 1 {
		return table{}, errors.New("it has no elements, or an unknown component type")
	}
	if a.Count > r.numbers/width {
		return table{}, model.ErrTooLarge
	}
	r.numbers -= a.Count * width
	if a.BufferView == nil {
		return table{make([]float32, a.Count*width), width}, nil
	}
	data, stride, err := r.view(*a.BufferView)
	if stride = cmp.Or(stride, width*size); err != nil || a.ByteOffset < 0 || a.ByteOffset > len(data)-(a.Count-1)*stride-width*size {
		return table{}, cmp.Or(err, errors.New("it runs past the end of its data"))
	}
	t := table{make([]float32, a.Count*width), width}
	for i := range t.values {
		t.values[i] = a.number(data[a.ByteOffset+i/width*stride+i%width*size:])
	}
	return t, nil
}

func (a *accessor) number(data []byte) float32 {
	var value, full float32
	switch a.Component {
	case float:
		return math.Float32frombits(binary.LittleEndian.Uint32(data))
	case unsignedInt:
		return float32(binary.LittleEndian.Uint32(data))
	case signedByte:
		value, full = float32(int8(data[0])), math.MaxInt8
	case unsignedByte:
		value, full = float32(data[0]), math.MaxUint8
	case signedShort:
		value, full = float32(int16(binary.LittleEndian.Uint16(data))), math.MaxInt16
	case unsignedShort:
		value, full = float32(binary.LittleEndian.Uint16(data)), math.MaxUint16
	}
	if a.Normalized {
		return max(value/full, -1)
	}
	return value
}

func (r *reader) view(index int) (data []byte, stride int, err error) {
	const widestStride = 252
	v, err := at(r.BufferViews, index, "buffer view")
	if err == nil {
		data, err = at(r.buffers, v.Buffer, "buffer")
	}
	if err != nil || min(v.ByteOffset, v.ByteLength, v.ByteStride) < 0 || v.ByteOffset > len(data)-v.ByteLength || v.ByteStride > widestStride {
		return nil, 0, cmp.Or(err, fmt.Errorf("buffer view %d does not fit its buffer", index))
	}
	return data[v.ByteOffset:][:v.ByteLength], v.ByteStride, nil
}
