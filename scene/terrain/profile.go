package terrain

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
)

// This file finds the height of every node. A road lies on the land, and a bridge or tunnel runs straight between its ends. From there
// they give way to each other, until none is too steep, those side by side are level, and those that cross have room between them.

const (
	// BridgeThickness is from a bridge's deck down to its underside.
	BridgeThickness = 0.7
	// TunnelHeight is from a tunnel's floor up to its roof.
	TunnelHeight = 3.3
	// tunnelDepth is how far under the land a tunnel tries to stay.
	tunnelDepth = 5.2
	unbounded   = math.MaxFloat32
)

// slopes are a way's rise in a metre: that of a ramp, and the most that a hill or a crossing may force on it.
type slopes struct {
	ramp, steepest float32
}

func (w *Way) slopes() slopes {
	switch {
	case w.Road.Class == district.Steps:
		return slopes{ramp: 0.5, steepest: 0.68}
	case w.isRailway():
		return slopes{ramp: 0.06, steepest: 0.18}
	case w.Driven:
		return slopes{ramp: 0.08, steepest: 0.25}
	default:
		return slopes{ramp: 0.12, steepest: 0.45}
	}
}

// setHeights gives every node its height.
func (n *network) setHeights(land *relief, water *waters) {
	const mostTries = 8
	for _, node := range n.nodes {
		node.lieOn(land, water)
	}
	n.spanDecks(water)
	contacts := n.findContacts()
	ramps, steepest := n.slopeLimits()
	// A map can ask for more room than its ramps can make. Such ways are made to cross at one height, and all is done again.
	for try := 1; ; try++ {
		spreadLevelling(contacts)
		n.solve(ramps, steepest, limitsOf(contacts))
		if try == mostTries || !levelCramped(contacts) {
			return
		}
	}
}

func (n *network) solve(ramps, steepest, contacts []limit) {
	const partingRounds, settlingRounds, finalRounds = 40, 50, 40
	for _, node := range n.nodes {
		node.height = mgl32.Clamp(node.natural, node.lowest, node.highest)
	}
	for range partingRounds {
		n.smooth()
		enforce(ramps, contacts, steepest)
	}
	// Only now is it known which ways that overlap have been parted by a crossing, and which belong side by side.
	ties, rooms := n.overlapLimits()
	for range settlingRounds {
		n.smooth()
		enforce(ramps, ties, rooms, contacts, steepest)
	}
	// What matters least is let go first.
	for range finalRounds {
		enforce(rooms, contacts, steepest)
	}
	for range finalRounds / 4 {
		enforce(steepest)
	}
}

func (n *node) lieOn(land *relief, water *waters) {
	const leastFreeboard, nearWater, deckMobility = 0.5, 6, 2
	n.natural = land.at(n.at)
	n.lowest, n.highest = -unbounded, unbounded
	// A narrow way gives way to a wide one, and a bridge or tunnel to the ground.
	n.mobility = deckMobility
	for _, s := range n.stretches {
		if s.way.level == district.OnGround {
			n.mobility = min(n.mobility, 1/s.way.Reach())
		}
	}
	if n.level.IsTunnel() {
		n.highest = n.natural
	}
	for _, offset := range []vec{{}, {nearWater, 0, 0}, {-nearWater, 0, 0}, {0, 0, nearWater}, {0, 0, -nearWater}} {
		body := water.bodyAt(pointOf(n.at.Add(offset)))
		if body == nil {
			continue
		}
		level := body.LevelAt(n.at)
		if n.level.IsTunnel() {
			n.highest = min(n.highest, level)
		} else {
			n.lowest = level + min(leastFreeboard, body.freeboard())
		}
		if offset == (vec{}) {
			n.natural = level + body.freeboard()
		}
		break
	}
}

// spanDecks runs each bridge and tunnel between the nodes where it meets the ground.
func (n *network) spanDecks(water *waters) {
	type pull struct {
		weightedHeights, weights float32
		// rise is how far a ramp from the nearest end could have climbed.
		rise float32
		ends int
	}
	pulls := map[*node]pull{}
	for _, end := range n.nodes {
		if !end.isDeckEnd(water) {
			continue
		}
		for _, r := range deckNodesFrom(end) {
			p, known := pulls[r.node]
			if !known {
				p.rise = unbounded
			}
			p.weightedHeights += end.natural / r.distance
			p.weights += 1 / r.distance
			p.rise = min(p.rise, r.rise)
			p.ends++
			pulls[r.node] = p
		}
	}
	for _, node := range n.nodes {
		p, hasEnd := pulls[node]
		if hasEnd {
			node.natural = p.weightedHeights / p.weights
		} else {
			p.rise = unbounded
		}
		if node.level.IsBridge() && p.ends < 2 {
			// It is a jetty, and stays low.
			p.rise = 0
		}
		if n.hasLevels {
			node.boundDeck(water, p.rise)
		}
	}
}

// boundDeck has a bridge arch over water, and a tunnel dive under the land, as far as a ramp's rise allows.
func (n *node) boundDeck(water *waters, rise float32) {
	const highestArch, archShareOfRamp, depthAtMouth = 6.5, 0.6, 2
	if n.level.IsTunnel() {
		n.highest -= min(depthAtMouth+rise, tunnelDepth)
	}
	if body := water.bodyAt(pointOf(n.at)); body != nil && n.level.IsBridge() {
		n.lowest = body.LevelAt(n.at) + min(body.freeboard()+archShareOfRamp*rise, highestArch)
	}
}

// isDeckEnd is true where a bridge or tunnel meets a road on the ground, and where a bridge just stops on land.
func (n *node) isDeckEnd(water *waters) bool {
	if n.level.IsBridge() {
		return len(n.stretches) == 1 && !water.contains(pointOf(n.at))
	}
	leavesGround := func(s *stretch) bool { return s.way.level != district.OnGround }
	return n.level == district.OnGround && slices.ContainsFunc(n.stretches, leavesGround)
}

type reached struct {
	node           *node
	distance, rise float32
}

// deckNodesFrom returns the nodes off the ground that are reached from one, by the shortest way.
func deckNodesFrom(end *node) []reached {
	var found []reached
	done := map[*node]bool{}
	queue := []reached{{node: end}}
	for len(queue) > 0 {
		here := slices.MinFunc(queue, func(a, b reached) int { return cmp.Compare(a.distance, b.distance) })
		queue = slices.DeleteFunc(queue, func(r reached) bool { return r.node == here.node })
		done[here.node] = true
		if here.node != end {
			found = append(found, here)
		}
		for _, s := range here.node.stretches {
			next := s.otherEnd(here.node)
			if next.level != district.OnGround && !done[next] {
				rise := here.rise + s.length*s.way.slopes().ramp
				queue = append(queue, reached{node: next, distance: here.distance + s.length, rise: rise})
			}
		}
	}
	return found
}

// smooth evens out what has been added to the natural heights, and lets it shrink.
func (n *network) smooth() {
	const smoothing, keeping = 0.2, 0.995
	for _, s := range n.stretches {
		fromOffset := s.from.height - s.from.natural
		toOffset := s.to.height - s.to.natural
		evening := (toOffset - fromOffset) * smoothing
		s.from.moveBy(fromOffset*(keeping-1) + evening)
		s.to.moveBy(toOffset*(keeping-1) - evening)
	}
}

func (n *node) moveBy(rise float32) { n.height = mgl32.Clamp(n.height+rise, n.lowest, n.highest) }
