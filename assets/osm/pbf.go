package osm

import (
	"context"
	"io"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/paulmach/orb"
	"github.com/paulmach/osm"
	"github.com/paulmach/osm/osmpbf"
)

// mostDecoders is about as many as one reader can keep up with.
const mostDecoders = 4

// block says which elements of one kind a block of a PBF file has, so that later passes need not unpack the others.
type block struct {
	span
	kind            elementType
	lowest, highest int64
}

// span is the bytes of a file from start, up to but not including end.
type span struct {
	start, end int64
}

func (s *source) scanPBF(file *watchedFile, p pass) error {
	isFirstPass := s.blocks == nil
	wanted := &excerpt{file: file, spans: s.spansFor(p)}
	if len(wanted.spans) == 0 {
		return nil
	}
	// The scanner races with itself if its context ends, so it is stopped through its reader.
	scanner := osmpbf.New(context.Background(), wanted, min(runtime.GOMAXPROCS(0), mostDecoders))
	defer scanner.Close()
	var scanned element
	var err error
	for scanner.Scan() {
		if err != nil || !scanned.setTo(scanner.Object()) {
			continue
		}
		if isFirstPass {
			s.noteBlock(scanner.FullyScannedBytes(), &scanned)
		}
		err = p.visit(&scanned)
		if err != nil {
			wanted.stopped.Store(true)
		}
	}
	if err == nil && scanner.Err() != nil {
		return damaged(scanner.Err())
	}
	return err
}

// setTo reports whether the object is on the map now, as opposed to deleted.
func (e *element) setTo(object osm.Object) (visible bool) {
	switch object := object.(type) {
	case *osm.Node:
		*e = element{kind: nodeType, id: int64(object.ID), point: pointAt(object.Lon, object.Lat), tags: object.Tags}
		return object.Visible
	case *osm.Way:
		*e = element{kind: wayType, id: int64(object.ID), tags: object.Tags, nodes: make([]int64, len(object.Nodes))}
		for i, node := range object.Nodes {
			e.nodes[i] = int64(node.ID)
		}
		e.geometry = positionsInPlace(object.Nodes)
		return object.Visible
	case *osm.Relation:
		*e = element{kind: relationType, id: int64(object.ID), tags: object.Tags}
		for _, part := range object.Members {
			e.members = append(e.members, member{kind: elementTypes[string(part.Type)], role: part.Role, ref: part.Ref})
		}
		return object.Visible
	default:
		return false
	}
}

// positionsInPlace is nil unless the file keeps positions on its ways. Such a file has only the nodes that have tags.
func positionsInPlace(nodes osm.WayNodes) []orb.Point {
	hasPosition := func(node osm.WayNode) bool { return node.Lat != 0 || node.Lon != 0 }
	if !slices.ContainsFunc(nodes, hasPosition) {
		return nil
	}
	points := make([]orb.Point, len(nodes))
	for i, node := range nodes {
		points[i] = pointAt(node.Lon, node.Lat)
	}
	return points
}

// noteBlock records that an element is in the block that starts at an offset.
func (s *source) noteBlock(start int64, e *element) {
	for i := len(s.blocks) - 1; i >= 0 && s.blocks[i].end == s.size; i-- {
		latest := &s.blocks[i]
		if latest.start != start {
			latest.end = start
		} else if latest.kind == e.kind {
			latest.lowest = min(latest.lowest, e.id)
			latest.highest = max(latest.highest, e.id)
			return
		}
	}
	s.blocks = append(s.blocks, block{span: span{start: start, end: s.size}, kind: e.kind, lowest: e.id, highest: e.id})
}

// spansFor returns the parts of the file that may have what a pass looks for.
func (s *source) spansFor(p pass) []span {
	if p.ids == nil {
		return []span{{end: s.size}}
	}
	var spans []span
	for _, b := range s.blocks {
		first, _ := slices.BinarySearch(p.ids, b.lowest)
		if b.kind == p.kind && first < len(p.ids) && p.ids[first] <= b.highest {
			spans = append(spans, b.span)
		}
	}
	return spans
}

// excerpt reads some spans of a PBF file as if they were all of it.
type excerpt struct {
	file    *watchedFile
	spans   []span
	stopped atomic.Bool
}

// Read lets the file end only between blocks. The scanner takes an end of file anywhere for a clean one,
// but between blocks it asks for the four bytes of a length.
func (x *excerpt) Read(buffer []byte) (int, error) {
	const blockLengthSize = 4
	for len(x.spans) > 0 && x.file.position.Load() >= x.spans[0].end {
		x.spans = x.spans[1:]
	}
	switch {
	case x.stopped.Load():
		return 0, errEnough
	case len(x.spans) == 0 && len(buffer) == blockLengthSize:
		return 0, io.EOF
	case len(x.spans) == 0:
		return 0, io.ErrUnexpectedEOF
	}
	current := x.spans[0]
	if x.file.position.Load() < current.start {
		if err := x.file.skipTo(current.start); err != nil {
			return 0, err
		}
	}
	left := current.end - x.file.position.Load()
	return x.file.Read(buffer[:min(int64(len(buffer)), left)])
}
