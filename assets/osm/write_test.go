package osm

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
	"iter"
	"math"

	"stiny/tools/testenv"
)

var typeNames = map[elementType]string{nodeType: "node", wayType: "way", relationType: "relation"}

func writeXML(file io.Writer, elements iter.Seq[element]) {
	write := func(format string, values ...any) { testenv.Must(fmt.Fprintf(file, format, values...)) }
	write("<osm>\n")
	for e := range elements {
		write(`<%s id="%d"`, typeNames[e.kind], e.id)
		if e.kind == nodeType {
			write(` lat="%.7f" lon="%.7f"`, e.point.Lat(), e.point.Lon())
		}
		write(">")
		for _, id := range e.nodes {
			write(`<nd ref="%d"/>`, id)
		}
		for _, part := range e.members {
			write(`<member type="way" ref="%d" role="%s"/>`, part.ref, part.role)
		}
		for _, tag := range e.tags {
			write(`<tag k="%s" v="%s"/>`, tag.Key, tag.Value)
		}
		write("</%s>\n", typeNames[e.kind])
	}
	write("</osm>")
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	testenv.Must(packer.Write(data))
	testenv.Must(0, packer.Close())
	return packed.Bytes()
}

// message is a protocol buffer. The numbers of its fields are those of OpenStreetMap's fileformat.proto and osmformat.proto.
type message []byte

func (m message) number(field, value uint64) message {
	return binary.AppendUvarint(binary.AppendUvarint(m, field<<3), value)
}

func (m message) bytes(field uint64, value []byte) message {
	const lengthDelimited = 2
	m = binary.AppendUvarint(m, field<<3|lengthDelimited)
	return append(binary.AppendUvarint(m, uint64(len(value))), value...)
}

// deltas is a packed list in which each number is stored as its difference from the one before.
type deltas struct {
	packed []byte
	last   int64
}

func (d *deltas) add(values ...int64) {
	for _, value := range values {
		d.packed = binary.AppendVarint(d.packed, value-d.last)
		d.last = value
	}
}

// stringTable numbers the strings of a block. The first is always empty.
type stringTable struct {
	table   message
	numbers map[string]uint64
}

func (s *stringTable) appendNumber(packed []byte, text string) []byte {
	if _, known := s.numbers[text]; !known {
		s.numbers[text] = uint64(len(s.numbers))
		s.table = s.table.bytes(1, []byte(text))
	}
	return binary.AppendUvarint(packed, s.numbers[text])
}

// writePBF begins a new block when one is full, or the type changes.
func writePBF(file io.Writer, elements iter.Seq[element], perBlock int) {
	writeBlob(file, "OSMHeader", message{}.bytes(4, []byte("OsmSchema-V0.6")).bytes(4, []byte("DenseNodes")))
	var pending []element
	for e := range elements {
		if len(pending) == perBlock || len(pending) > 0 && pending[0].kind != e.kind {
			writeBlob(file, "OSMData", blockOf(pending))
			pending = pending[:0]
		}
		pending = append(pending, e)
	}
	writeBlob(file, "OSMData", blockOf(pending))
}

func writeBlob(file io.Writer, kind string, data message) {
	var packed bytes.Buffer
	packer := testenv.Must(zlib.NewWriterLevel(&packed, zlib.BestSpeed))
	testenv.Must(packer.Write(data))
	testenv.Must(0, packer.Close())
	blob := message{}.number(2, uint64(len(data))).bytes(3, packed.Bytes())
	header := message{}.bytes(1, []byte(kind)).number(3, uint64(len(blob)))
	for _, part := range [][]byte{binary.BigEndian.AppendUint32(nil, uint32(len(header))), header, blob} {
		testenv.Must(file.Write(part))
	}
}

func blockOf(elements []element) message {
	texts := &stringTable{numbers: map[string]uint64{}}
	texts.appendNumber(nil, "")
	var group message
	if elements[0].kind == nodeType {
		group = group.bytes(2, denseNodes(elements, texts))
	} else {
		for _, e := range elements {
			group = group.bytes(1+uint64(e.kind), wayOrRelation(e, texts))
		}
	}
	return message{}.bytes(1, texts.table).bytes(2, group)
}

func denseNodes(nodes []element, texts *stringTable) message {
	var ids, lats, lons deltas
	var tags []byte
	for _, node := range nodes {
		ids.add(node.id)
		lats.add(int64(math.Round(node.point.Lat() * 1e7)))
		lons.add(int64(math.Round(node.point.Lon() * 1e7)))
		for _, tag := range node.tags {
			tags = texts.appendNumber(texts.appendNumber(tags, tag.Key), tag.Value)
		}
		tags = append(tags, 0)
	}
	return message{}.bytes(1, ids.packed).bytes(8, lats.packed).bytes(9, lons.packed).bytes(10, tags)
}

func wayOrRelation(e element, texts *stringTable) message {
	var keys, values, roles, types []byte
	var refs deltas
	for _, tag := range e.tags {
		keys = texts.appendNumber(keys, tag.Key)
		values = texts.appendNumber(values, tag.Value)
	}
	head := message{}.number(1, uint64(e.id)).bytes(2, keys).bytes(3, values)
	if e.kind == wayType {
		refs.add(e.nodes...)
		way := head.bytes(8, refs.packed)
		if e.geometry == nil {
			return way
		}
		var lats, lons deltas
		for _, point := range e.geometry {
			lats.add(int64(math.Round(point.Lat() * 1e7)))
			lons.add(int64(math.Round(point.Lon() * 1e7)))
		}
		return way.bytes(9, lats.packed).bytes(10, lons.packed)
	}
	const wayMember = 1
	for _, part := range e.members {
		roles = texts.appendNumber(roles, part.role)
		types = append(types, wayMember)
		refs.add(part.ref)
	}
	return head.bytes(8, roles).bytes(9, refs.packed).bytes(10, types)
}
