package osm

import (
	"context"
	"slices"

	"github.com/paulmach/orb"
)

// cutter picks from a file of any size what touches a box. A way may cross the box, and a forest surround it,
// with no node inside, so it remembers on which sides of the box each node and each way lies.
type cutter struct {
	file  *source
	found *assembler
	box   orb.Bound

	nodeSides, waySides sideTable
	// inOrder says that the file has its nodes, then its ways, and then its relations.
	inOrder bool
}

// noType comes after every type of element.
const noType = relationType + 1

// gatherWithin reads a file in the usual order once through, and then only as far as it must to complete what reaches out of the box.
func gatherWithin(ctx context.Context, file *source, found *assembler, box orb.Bound) error {
	// The margin of about a metre keeps what lies on the very edge, however it is rounded.
	c := &cutter{file: file, found: found, box: box.Pad(1e-5)}
	for first := nodeType; first != noType; {
		tooEarly, err := c.choose(ctx, first)
		if err != nil {
			return err
		}
		c.inOrder = first == nodeType && tooEarly == noType
		first = tooEarly
	}
	c.nodeSides, c.waySides = sideTable{}, sideTable{}
	if err := c.fetch(ctx, wayType, c.lackingWays()); err != nil {
		return err
	}
	return c.fetch(ctx, nodeType, c.lackingNodes())
}

// choose adds the elements that touch the box, from one type on. It returns the first type that came before
// all of its parts were known, which must be chosen again.
func (c *cutter) choose(ctx context.Context, first elementType) (tooEarly elementType, err error) {
	if first == wayType {
		c.waySides = sideTable{}
	}
	tooEarly = noType
	latest := first
	visit := func(e *element) error {
		if first == nodeType {
			c.found.observe(e)
		}
		if e.kind < first {
			return nil
		}
		if e.kind < latest {
			tooEarly = min(tooEarly, e.kind+1)
		}
		latest = max(latest, e.kind)
		if e.kind >= tooEarly {
			return nil
		}
		return c.addIfNear(e)
	}
	err = c.file.scan(ctx, pass{visit: visit, share: 0.6})
	return tooEarly, err
}

func (c *cutter) addIfNear(e *element) error {
	var beyond sides
	var err error
	switch e.kind {
	case nodeType:
		beyond = sidesOf(c.box, e.point)
		err = c.nodeSides.add(e.id, beyond)
	case wayType:
		beyond = c.sidesOfWay(e)
		err = c.waySides.add(e.id, beyond)
	default:
		beyond = c.sidesOfRelation(e)
	}
	if err != nil || beyond != 0 {
		return err
	}
	return c.found.add(e)
}

func (c *cutter) sidesOfWay(way *element) sides {
	shared := sidesOf(c.box, way.geometry...)
	for _, id := range way.nodes {
		shared &= c.nodeSides.of(id)
	}
	return shared
}

func (c *cutter) sidesOfRelation(relation *element) sides {
	shared := nowhere
	for _, part := range relation.members {
		if part.kind == wayType {
			shared &= sidesOf(c.box, part.geometry...) & c.waySides.of(part.ref)
		}
	}
	return shared
}

func (c *cutter) lackingWays() []int64 {
	var ids []int64
	for _, relation := range c.found.relations {
		for _, part := range relation.members {
			if part.kind == wayType && c.found.ways[part.ref] == nil && len(part.geometry) == 0 {
				ids = append(ids, part.ref)
			}
		}
	}
	return ids
}

func (c *cutter) lackingNodes() []int64 {
	var ids []int64
	for _, way := range c.found.ways {
		for _, id := range way.nodes {
			if _, known := c.found.nodes[id]; !known && len(way.geometry) == 0 {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// fetch adds the elements of a type that have some ids.
func (c *cutter) fetch(ctx context.Context, kind elementType, ids []int64) error {
	if len(ids) == 0 {
		return nil
	}
	slices.Sort(ids)
	visit := func(e *element) error {
		if c.inOrder && e.kind > kind {
			return errEnough
		}
		if _, isWanted := slices.BinarySearch(ids, e.id); isWanted && e.kind == kind {
			return c.found.add(e)
		}
		return nil
	}
	return c.file.scan(ctx, pass{visit: visit, kind: kind, ids: ids, share: 0.5})
}
