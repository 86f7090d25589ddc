package district

import "slices"

// Shortcuts returns, for each quarter of the compass that has one, the node across the block that saves the most walking.
// It lies within a reach, over no water, and the walk round is at least a quarter longer than that reach.
// Stored runs depend on the choice. Read only.
func (d *District) Shortcuts(from NodeID, reach Length) []NodeID {
	return d.ofStreets.shortcuts.answer(walkFrom{node: from, length: reach}, func() []NodeID { return d.findShortcuts(from, reach) })
}

func (d *District) findShortcuts(from NodeID, reach Length) []NodeID {
	if !d.isOnGround(from) {
		return nil
	}
	type candidate struct {
		node NodeID
		walk Length
	}
	var best [(eastward | northward) + 1]candidate
	start := d.Nodes[from]
	walks := d.WalksFrom(from)
	for i, point := range d.Nodes {
		if !start.Within(reach, point) {
			continue
		}
		node := NodeID(i)
		walk := walks.To(node)
		leader := &best[octantOf(start, point)&^nearerEastOrWest]
		if 4*walk >= 5*reach && walk > leader.walk && d.isOnGround(node) && !d.shores.crosses(start, point) {
			*leader = candidate{node: node, walk: walk}
		}
	}
	var nodes []NodeID
	for _, leader := range best {
		if leader.walk > 0 {
			nodes = append(nodes, leader.node)
		}
	}
	return nodes
}

func (d *District) indexShores() {
	d.shores = newSideIndex(d.Area)
	for _, ground := range d.Grounds {
		if ground.Cover.IsWater() && ground.Outline.Bounds().Overlaps(d.Area) {
			d.shores.add(slices.Collect(ground.Outline.Sides())...)
		}
	}
}
