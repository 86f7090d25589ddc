package osm

import (
	"bytes"
	"context"
	"io"

	"github.com/paulmach/osm"
	"github.com/paulmach/osm/osmpbf"
)

// maxObjects is more than a real file within the limit holds.
const maxObjects = 8_000_000

func readPBF(data []byte) (*Map, error) {
	const decoders = 1
	scanner := osmpbf.New(context.Background(), strictEnd{Reader: bytes.NewReader(data)}, decoders)
	defer scanner.Close()
	found := newAssembler()
	for count := 0; scanner.Scan(); count++ {
		if count > maxObjects {
			return nil, errTooLarge
		}
		scanned, visible := elementOf(scanner.Object())
		if visible {
			found.add(scanned)
		}
	}
	if err := scanner.Err(); err != nil {
		return nil, damaged(err)
	}
	return found.assemble(), nil
}

// elementOf also reports whether the object is on the map now, as opposed to deleted.
func elementOf(object osm.Object) (converted element, visible bool) {
	switch object := object.(type) {
	case *osm.Node:
		at := position{Lat: &object.Lat, Lon: &object.Lon}
		return element{Type: nodeType, ID: int64(object.ID), position: at, Tags: tagsOf(object.Tags)}, object.Visible
	case *osm.Way:
		way := element{Type: wayType, ID: int64(object.ID), Tags: tagsOf(object.Tags)}
		for _, node := range object.Nodes {
			way.Nodes = append(way.Nodes, int64(node.ID))
		}
		return way, object.Visible
	case *osm.Relation:
		relation := element{Type: relationType, ID: int64(object.ID), Tags: tagsOf(object.Tags)}
		for _, part := range object.Members {
			relation.Members = append(relation.Members, member{Type: elementType(part.Type), Role: part.Role, Ref: part.Ref})
		}
		return relation, object.Visible
	default:
		return element{}, false
	}
}

func tagsOf(tags osm.Tags) Tags {
	if len(tags) == 0 {
		return nil
	}
	return tags.Map()
}

// strictEnd lets a PBF file end only between blocks. The scanner takes an end
// of file anywhere for a clean one, but between blocks it asks for the four
// bytes of a length.
type strictEnd struct {
	io.Reader
}

func (r strictEnd) Read(buffer []byte) (int, error) {
	const blockLengthSize = 4
	count, err := r.Reader.Read(buffer)
	if err == io.EOF && len(buffer) != blockLengthSize {
		err = io.ErrUnexpectedEOF
	}
	return count, err
}
