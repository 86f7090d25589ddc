package fbx

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math"

	"stiny/engine/fault"
)

// Limits of a file.
const (
	maxFileSize = 64 << 20
	// maxValues bounds records, properties and array elements together.
	maxValues = 24 << 20
	// valuesPerEntry is how many values a record or a property counts for, by the memory that it takes.
	valuesPerEntry = 16
	maxDepth       = 32
)

const magic = "Kaydara FBX Binary  \x00\x1a\x00"

const (
	oldestVersion = 7100
	newestVersion = 7700
	// firstWideVersion is the first whose offsets have 64 bits.
	firstWideVersion = 7500
)

var (
	errDamaged  = fault.New("the FBX file is cut short or damaged; copy or download it again")
	errTooLarge = fault.New("the FBX file is over %d MiB, or unpacks to over %d million values", maxFileSize>>20, maxValues>>20)
)

// typeCode is the letter that begins a property. That of a number in lower case marks an array of such numbers.
type typeCode byte

const (
	boolType    typeCode = 'C'
	byteType    typeCode = 'B'
	int16Type   typeCode = 'Y'
	int32Type   typeCode = 'I'
	int64Type   typeCode = 'L'
	float32Type typeCode = 'F'
	float64Type typeCode = 'D'
	stringType  typeCode = 'S'
	rawType     typeCode = 'R'
)

// size is the bytes that a number of the type takes. It is zero for any other type.
func (t typeCode) size() uint64 {
	switch t {
	case boolType, byteType:
		return 1
	case int16Type:
		return 2
	case int32Type, float32Type:
		return 4
	case int64Type, float64Type:
		return 8
	default:
		return 0
	}
}

func (t typeCode) elementType() typeCode { return t - ('a' - 'A') }

func (t typeCode) number(bits uint64) float64 {
	switch t {
	case float32Type:
		return float64(math.Float32frombits(uint32(bits)))
	case float64Type:
		return math.Float64frombits(bits)
	case int32Type:
		return float64(int32(bits))
	case int16Type:
		return float64(int16(bits))
	default:
		return float64(int64(bits))
	}
}

// parser reads a file into records. It keeps its first error, and from then on every read gives zero.
type parser struct {
	data     []byte
	position uint64
	// offsetSize is the bytes of each number in a record's header.
	offsetSize uint64
	valuesLeft uint64
	err        error
}

// parse returns a record whose children are the file's top records.
func parse(data []byte) (*record, error) {
	if len(data) > maxFileSize {
		return nil, errTooLarge
	}
	if !bytes.HasPrefix(data, []byte(magic)) {
		return nil, fault.New("it is not a binary FBX file; export it as binary FBX")
	}
	p := &parser{data: data, position: uint64(len(magic)), offsetSize: 4, valuesLeft: maxValues}
	version := p.readUint(4)
	if p.err != nil {
		return nil, p.err
	}
	if version < oldestVersion || version > newestVersion {
		return nil, fault.New("it is FBX %d, and this version reads %d to %d", version, oldestVersion, newestVersion)
	}
	if version >= firstWideVersion {
		p.offsetSize = 8
	}
	root := &record{}
	for {
		child := p.readRecord(0)
		if child == nil {
			return root, p.err
		}
		root.children = append(root.children, child)
	}
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *parser) readBytes(count uint64) []byte {
	if p.err != nil || count > uint64(len(p.data))-p.position {
		p.fail(errDamaged)
		return nil
	}
	start := p.position
	p.position += count
	return p.data[start:p.position]
}

func (p *parser) readUint(size uint64) uint64 { return littleEndian(p.readBytes(size)) }

// readSized reads bytes that come after their own count, which takes countSize bytes.
func (p *parser) readSized(countSize uint64) []byte { return p.readBytes(p.readUint(countSize)) }

// littleEndian reads a number of up to eight bytes.
func littleEndian(data []byte) uint64 {
	var padded [8]byte
	copy(padded[:], data)
	return binary.LittleEndian.Uint64(padded[:])
}

// spend counts values against the limit, and reports whether parsing can go on.
func (p *parser) spend(values uint64) bool {
	if values > p.valuesLeft {
		p.fail(errTooLarge)
		return false
	}
	p.valuesLeft -= values
	return p.err == nil
}

// readRecord returns nil at the end of a list of records, or on an error.
func (p *parser) readRecord(depth int) *record {
	end := p.readUint(p.offsetSize)
	propertyCount := p.readUint(p.offsetSize)
	p.readBytes(p.offsetSize) // The properties' total length is not needed.
	result := &record{name: string(p.readSized(1))}
	if end == 0 || !p.spend(valuesPerEntry) {
		return nil
	}
	for range propertyCount {
		if !p.spend(valuesPerEntry) {
			return nil
		}
		result.properties = append(result.properties, p.readProperty())
	}
	for p.position < end && depth < maxDepth {
		child := p.readRecord(depth + 1)
		if child == nil {
			break
		}
		result.children = append(result.children, child)
	}
	if p.err != nil || p.position != end {
		p.fail(errDamaged)
		return nil
	}
	return result
}

func (p *parser) readProperty() property {
	code := typeCode(p.readUint(1))
	switch {
	case code == stringType:
		return property{text: string(p.readSized(4))}
	case code == rawType:
		p.readSized(4)
		return property{}
	case code.size() != 0:
		bits := p.readUint(code.size())
		return property{integer: int64(bits), number: code.number(bits)}
	case code.elementType().size() != 0:
		return property{array: p.readArray(code.elementType())}
	default:
		p.fail(errDamaged)
		return property{}
	}
}

func (p *parser) readArray(elementType typeCode) []float64 {
	count := p.readUint(4)
	compressed := p.readUint(4) != 0
	data := p.readSized(4)
	if !p.spend(count) {
		return nil
	}
	size := elementType.size()
	var err error
	if compressed {
		data, err = inflate(data, count*size)
	}
	if err != nil || uint64(len(data)) < count*size {
		p.fail(errDamaged)
		return nil
	}
	values := make([]float64, count)
	for i := range values {
		values[i] = elementType.number(littleEndian(data[:size]))
		data = data[size:]
	}
	return values
}

// inflate unpacks at most a length of bytes.
func inflate(compressed []byte, length uint64) ([]byte, error) {
	reader, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, int64(length)))
}
