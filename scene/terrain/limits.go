package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// spot is a point of a way, between two nodes.
type spot struct {
	from, to *node
	share    float32
}

func spotAt(n *node) spot { return spot{from: n, to: n} }

func (s *stretch) spotAt(share float32) spot { return spot{from: s.from, to: s.to, share: share} }

func (s spot) height() float32  { return mix(s.from.height, s.to.height, s.share) }
func (s spot) natural() float32 { return mix(s.from.natural, s.to.natural, s.share) }

func (s spot) moveBy(rise float32) {
	if s.from == s.to {
		s.from.moveBy(rise)
		return
	}
	// The nearer node moves more, and both together move the spot by the whole rise.
	scale := rise / (s.share*s.share + (1-s.share)*(1-s.share))
	s.from.moveBy(scale * (1 - s.share))
	s.to.moveBy(scale * s.share)
}

// limit bounds how far one spot is above another.
type limit struct {
	upper, lower spot
	least, most  float32
	// upperShare is how much of a correction the upper spot makes.
	upperShare float32
}

func (l *limit) enforce() {
	difference := l.upper.height() - l.lower.height()
	if difference >= l.least && difference <= l.most {
		return
	}
	correction := mgl32.Clamp(difference, l.least, l.most) - difference
	l.upper.moveBy(correction * l.upperShare)
	l.lower.moveBy(correction * (l.upperShare - 1))
}

// slopeLimits lets a way be as steep as the land under it, within reason.
func (n *network) slopeLimits() []limit {
	const slack = 1.2
	limits := make([]limit, len(n.stretches))
	for i, s := range n.stretches {
		slopes := s.way.slopes()
		ofLand := slack * mgl32.Abs(s.to.natural-s.from.natural) / s.length
		rise := s.length * mgl32.Clamp(ofLand, slopes.ramp, slopes.steepest)
		limits[i] = limit{upper: spotAt(s.to), lower: spotAt(s.from), least: -rise, most: rise, upperShare: 0.5}
	}
	return limits
}

// crossingLimits makes room wherever one way passes over another.
func (n *network) crossingLimits() []limit {
	var limits []limit
	for _, decked := range n.stretches {
		if decked.way.level == district.OnGround {
			continue
		}
		for _, other := range n.near(decked.from.at) {
			if other.way.level == decked.way.level || !mesh.Crosses(decked.from.at, decked.to.at, other.from.at, other.to.at) {
				continue
			}
			// Both ends of each stretch keep clear, so that there is room across the whole width.
			for _, share := range []float32{0, 1} {
				limits = append(limits, roomBetween(decked.way, decked.spotAt(share), other.way, other.spotAt(0.5)))
			}
		}
	}
	return limits
}

// roomBetween takes two ways of different levels, in either order. The one that is off the ground gives way most.
func roomBetween(a *Way, onA spot, b *Way, onB spot) limit {
	const overFootway, overRoad, deckShare = 3.5, 4.6, 0.8
	if a.level < b.level {
		return roomBetween(b, onB, a, onA)
	}
	room := limit{upper: onA, lower: onB, least: overRoad, most: unbounded, upperShare: 0.5}
	switch {
	case b.level == district.OnGround:
		room.upperShare = deckShare
		if !b.Driven && b.Road.Class != district.Railway {
			room.least = overFootway
		}
	case a.level == district.OnGround:
		room.upperShare = 1 - deckShare
	}
	return room
}

// overlapLimits looks at every node that lies on or beside another way.
func (n *network) overlapLimits() []limit {
	var ties, rooms []limit
	for _, own := range n.stretches {
		ends := []*node{own.to}
		if own.from == own.way.nodes[0] {
			ends = append(ends, own.from)
		}
		for _, end := range ends {
			for _, other := range n.near(end.at) {
				l, overlaps := overlapLimit(own, end, other, n.hasLevels)
				switch {
				case overlaps && l.most == unbounded:
					rooms = append(rooms, l)
				case overlaps:
					ties = append(ties, l)
				}
			}
		}
	}
	return append(ties, rooms...)
}

// overlapLimit ties an end of a stretch level with another way that it lies on, or parts them if they are already far apart.
func overlapLimit(own *stretch, end *node, other *stretch, hasLevels bool) (l limit, overlaps bool) {
	const crossfall, apart, parted, steepestTied = 0.03, 2, 1.2, 3
	along, right := other.measure(end.at)
	if other.way == own.way || along < 0 || along > other.length || end == other.from || end == other.to {
		return limit{}, false
	}
	distance := mgl32.Abs(right)
	if distance > overlapReach(own, other) {
		return limit{}, false
	}
	here, there := spotAt(end), other.spotAt(along/other.length)
	above := here.height() - there.height()
	naturallyAbove := here.natural() - there.natural()
	switch {
	case own.way.level != other.way.level && hasLevels:
		inOrder := (above > 0) == (own.way.level > other.way.level)
		if inOrder && mgl32.Abs(above) > apart {
			return roomBetween(own.way, here, other.way, there), true
		}
	case own.way.level == district.OnGround:
		if mgl32.Abs(above-naturallyAbove) > parted || mgl32.Abs(naturallyAbove) > steepestTied {
			return limit{}, false
		}
	}
	// The narrower way gives way more.
	ownShare := other.way.Reach() / (own.way.Reach() + other.way.Reach())
	return limit{upper: here, lower: there, least: -crossfall * distance, most: crossfall * distance, upperShare: ownShare}, true
}

// overlapReach is how far from another stretch one counts as lying on it. Steps may climb right beside a road.
func overlapReach(own, other *stretch) float32 {
	reach := other.way.Reach() + verge
	sameLevel := own.way.level == other.way.level
	if sameLevel && own.way.level != district.OnGround {
		return reach + own.way.Reach() + widestClosedGap
	}
	if !sameLevel || own.way.Road.Class == district.Steps || other.way.Road.Class == district.Steps {
		return reach
	}
	return reach + own.way.Reach()*mgl32.Abs(own.ahead.Dot(other.ahead))
}
