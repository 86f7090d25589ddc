package osm

import (
	"bytes"
	"context"
	"io"

	"github.com/paulmach/osm"
	"github.com/paulmach/osm/osmpbf"
)

// mostObjects is more than a real file within the limit holds.
const mostObjects = 8_000_000

func readPBF(data []byte) (*Map, error) {
	scanner, o := osmpbf.New(context.Background(), strictEnd{bytes.NewReader(data)}, 1), newObjects()
	defer scanner.Close()
	for count := 0; scanner.Scan(); count++ {
		if count > mostObjects {
			return nil, errTooLarge
		}
		switch object := scanner.Object().(type) {
		case *osm.Node:
			if object.Visible {
				o.add(element{Type: "node", ID: int64(object.ID), position: position{&object.Lat, &object.Lon}, Tags: tagsOf(object.Tags)})
			}
		case *osm.Way:
			way := element{Type: "way", ID: int64(object.ID), Tags: tagsOf(object.Tags)}
			for _, node := range object.Nodes {
				way.Nodes = append(way.Nodes, int64(node.ID))
			}
			if object.Visible {
				o.add(way)
			}
		case *osm.Relation:
			relation := element{Type: "relation", ID: int64(object.ID), Tags: tagsOf(object.Tags)}
			for _, m := range object.Members {
				relation.Members = append(relation.Members, member{Type: string(m.Type), Role: m.Role, Ref: m.Ref})
			}
			if object.Visible {
				o.add(relation)
			}
		}
	}
	if err := scanner.Err(); err != nil {
		return nil, damaged(err)
	}
	return o.assemble(), nil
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

func (r strictEnd) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err == io.EOF && len(p) != 4 {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}
