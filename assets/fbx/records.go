// Package fbx reads binary FBX files, versions 7100 to 7700, into models: the
// node tree, skinned meshes, material names, and the first animation. Textures
// are left to the caller.
package fbx

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// Limits of a file.
const (
	LargestFile = 64 << 20
	// mostValues bounds records, properties and array elements together. A record
	// or a property counts for several, by the memory that it takes.
	mostValues = 24 << 20
	deepest    = 32
)

const magic = "Kaydara FBX Binary  \x00\x1a\x00"

var (
	errCut      = errors.New("the FBX file is cut short or damaged; copy or download it again")
	errTooLarge = fmt.Errorf("the FBX file is over %d MiB, or unpacks to over %d million values", LargestFile>>20, mostValues>>20)
)

// record is a node of the file's own tree.
type record struct {
	name       string
	properties []property
	children   []*record
}

// property holds whichever of its fields the file gave it.
type property struct {
	whole  int64
	number float64
	text   string
	array  []float64
}

// child returns the first child with a name, or an empty record.
func (r *record) child(name string) *record {
	for _, c := range r.children {
		if c.name == name {
			return c
		}
	}
	return &record{}
}

// at returns a property, or an empty one.
func (r *record) at(i int) property {
	if i < len(r.properties) {
		return r.properties[i]
	}
	return property{}
}

type parser struct {
	data []byte
	at   int
	// wide is true where offsets have 64 bits.
	wide bool
	room int
	err  error
}

func parse(data []byte) (*record, error) {
	switch {
	case len(data) > LargestFile:
		return nil, errTooLarge
	case !bytes.HasPrefix(data, []byte(magic)):
		return nil, errors.New("it is not a binary FBX file; export it as binary FBX")
	}
	p := &parser{data: data, at: len(magic), room: mostValues}
	version := p.unsigned(4)
	if p.wide = version >= 7500; p.err == nil && (version < 7100 || version > 7700) {
		return nil, fmt.Errorf("it is FBX %d, and this version reads 7100 to 7700", version)
	}
	root := &record{}
	for r := p.record(0); r != nil; r = p.record(0) {
		root.children = append(root.children, r)
	}
	return root, p.err
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) take(count uint64) []byte {
	if p.err != nil || count > uint64(len(p.data)-p.at) {
		p.fail(errCut)
		return nil
	}
	p.at += int(count)
	return p.data[p.at-int(count) : p.at]
}

func (p *parser) unsigned(size uint64) uint64 {
	var wide [8]byte
	copy(wide[:], p.take(size))
	return binary.LittleEndian.Uint64(wide[:])
}

func (p *parser) spend(values uint64) bool {
	if values > uint64(p.room) {
		p.fail(errTooLarge)
	} else {
		p.room -= int(values)
	}
	return p.err == nil
}

// record returns nil at the end of a list, or on an error.
func (p *parser) record(depth int) *record {
	size := uint64(4)
	if p.wide {
		size = 8
	}
	end, count, _ := p.unsigned(size), p.unsigned(size), p.unsigned(size)
	r := &record{name: string(p.take(p.unsigned(1)))}
	if end == 0 || !p.spend(16) {
		return nil
	}
	for ; count > 0 && p.spend(16); count-- {
		r.properties = append(r.properties, p.property())
	}
	for uint64(p.at) < end && depth < deepest {
		child := p.record(depth + 1)
		if child == nil {
			break
		}
		r.children = append(r.children, child)
	}
	if p.err != nil || uint64(p.at) != end {
		p.fail(errCut)
		return nil
	}
	return r
}

var sizes = map[byte]uint64{'C': 1, 'B': 1, 'Y': 2, 'I': 4, 'F': 4, 'D': 8, 'L': 8}

func (p *parser) property() property {
	const lowerCase = 0x20
	switch kind := byte(p.unsigned(1)); {
	case kind == 'S':
		return property{text: string(p.take(p.unsigned(4)))}
	case kind == 'R':
		p.take(p.unsigned(4))
	case sizes[kind] != 0:
		bits := p.unsigned(sizes[kind])
		return property{whole: int64(bits), number: numberOf(kind, bits)}
	case sizes[kind-lowerCase] != 0:
		return property{array: p.array(kind - lowerCase)}
	default:
		p.fail(errCut)
	}
	return property{}
}

func numberOf(kind byte, bits uint64) float64 {
	switch kind {
	case 'F':
		return float64(math.Float32frombits(uint32(bits)))
	case 'D':
		return math.Float64frombits(bits)
	case 'I':
		return float64(int32(bits))
	case 'Y':
		return float64(int16(bits))
	}
	return float64(int64(bits))
}

func (p *parser) array(kind byte) []float64 {
	count, packed := p.unsigned(4), p.unsigned(4) != 0
	var source io.Reader = bytes.NewReader(p.take(p.unsigned(4)))
	if !p.spend(count) {
		return nil
	}
	var err error
	if packed {
		source, err = zlib.NewReader(source)
	}
	var raw []byte
	size := sizes[kind]
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(source, int64(count*size)))
	}
	if err != nil || uint64(len(raw)) != count*size {
		p.fail(errCut)
		return nil
	}
	values := make([]float64, count)
	for i := range count {
		var wide [8]byte
		copy(wide[:size], raw[i*size:])
		values[i] = numberOf(kind, binary.LittleEndian.Uint64(wide[:]))
	}
	return values
}
