package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/engine/district"
)

// spot is a point of a way, between two nodes.
type spot struct {
	from, to *node
	share    float32
}

func spotAt(n *node) spot { return spot{from: n, to: n} }

func (s *stretch) spotAt(share float32) spot { return spot{from: s.from, to: s.to, share: share} }

func (s spot) height() float32  { return curve.Lerp(s.from.height, s.to.height, s.share) }
func (s spot) natural() float32 { return curve.Lerp(s.from.natural, s.to.natural, s.share) }

func (s spot) nearerNode() *node {
	if s.share < 0.5 {
		return s.from
	}
	return s.to
}

// mobility is how far the spot moves for a push of 1.
func (s spot) mobility() float32 {
	return s.from.mobility*(1-s.share)*(1-s.share) + s.to.mobility*s.share*s.share
}

// push moves the nearer node more.
func (s spot) push(force float32) {
	s.from.moveBy(force * s.from.mobility * (1 - s.share))
	s.to.moveBy(force * s.to.mobility * s.share)
}

// limit bounds how far one spot is above another.
type limit struct {
	upper, lower spot
	least, most  float32
}

func (l *limit) difference() float32 { return l.upper.height() - l.lower.height() }

func (l *limit) isRoom() bool { return l.most == unbounded }

// enforce pushes the spots of each limit equally and oppositely, so that limits which conflict cannot drive a road away. The last win.
func enforce(lists ...[]limit) {
	for _, limits := range lists {
		for i := range limits {
			l := &limits[i]
			difference := l.difference()
			if difference >= l.least && difference <= l.most {
				continue
			}
			force := (mgl32.Clamp(difference, l.least, l.most) - difference) / (l.upper.mobility() + l.lower.mobility())
			l.upper.push(force)
			l.lower.push(-force)
		}
	}
}

// slopeLimits returns those that a way would like, by which it is as steep as a ramp or as its land, and those that it must keep.
func (n *network) slopeLimits() (ramps, steepest []limit) {
	const slack, usualShare = 1.2, 0.75
	ramps = make([]limit, 0, len(n.stretches))
	steepest = make([]limit, 0, len(n.stretches))
	for _, s := range n.stretches {
		slopes := s.way.slopes()
		ofLand := slack * mgl32.Abs(s.to.natural-s.from.natural) / s.length
		ramps = append(ramps, s.slopeLimit(mgl32.Clamp(ofLand, slopes.ramp, usualShare*slopes.steepest)))
		steepest = append(steepest, s.slopeLimit(slopes.steepest))
	}
	return ramps, steepest
}

func (s *stretch) slopeLimit(slope float32) limit {
	return limit{upper: spotAt(s.to), lower: spotAt(s.from), least: -slope * s.length, most: slope * s.length}
}

// canRise is false if two spots are so closely joined that the ways between them could not climb a height.
func canRise(from, to spot, height float32) bool {
	const margin = 0.8
	rises := map[*node]float32{}
	var climb func(n *node, rise float32)
	climb = func(n *node, rise float32) {
		if least, known := rises[n]; rise >= height || known && least <= rise {
			return
		}
		rises[n] = rise
		for _, s := range n.stretches {
			climb(s.otherEnd(n), rise+margin*s.length*s.way.slopes().steepest)
		}
	}
	climb(from.nearerNode(), 0)
	_, joined := rises[to.nearerNode()]
	return !joined
}

// roomBetween takes two ways of different levels, in either order.
func roomBetween(a *Way, onA spot, b *Way, onB spot) limit {
	const overFootway, overRoad = 3.7, 4.6
	if a.level < b.level {
		return roomBetween(b, onB, a, onA)
	}
	room := limit{upper: onA, lower: onB, least: overRoad, most: unbounded}
	if !b.Driven && !b.isRailway() {
		room.least = overFootway
	}
	return room
}

// overlapLimits looks at every node that lies on or beside another way.
func (n *network) overlapLimits() (ties, rooms []limit) {
	for _, own := range n.stretches {
		ends := []*node{own.to}
		if own.from == own.way.nodes[0] {
			ends = append(ends, own.from)
		}
		for _, end := range ends {
			for _, other := range n.near(end.at) {
				l, overlaps := overlapLimit(own, end, other, n.hasLevels)
				switch {
				case !overlaps:
				case !l.isRoom():
					ties = append(ties, l)
				case !n.isTramway(own) && !n.isTramway(other):
					rooms = append(rooms, l)
				}
			}
		}
	}
	return ties, rooms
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
	here := spotAt(end)
	there := other.spotAt(along / other.length)
	above := here.height() - there.height()
	naturallyAbove := here.natural() - there.natural()
	switch {
	case own.way.level != other.way.level && hasLevels:
		inOrder := (above > 0) == (own.way.level > other.way.level)
		if inOrder && mgl32.Abs(above) > apart {
			room := roomBetween(own.way, here, other.way, there)
			return room, canRise(here, there, room.least)
		}
	case own.way.level == district.OnGround:
		if mgl32.Abs(above-naturallyAbove) > parted || mgl32.Abs(naturallyAbove) > steepestTied {
			return limit{}, false
		}
	}
	return limit{upper: here, lower: there, least: -crossfall * distance, most: crossfall * distance}, true
}

// overlapReach is how far from another stretch one counts as lying on it. Steps may climb right beside a road.
func overlapReach(own, other *stretch) float32 {
	reach := other.way.Reach() + verge
	sameLevel := own.way.level == other.way.level
	if sameLevel && own.way.level != district.OnGround {
		return reach + own.way.Reach() + WidestClosedGap
	}
	if !sameLevel || own.way.Road.Class == district.Steps || other.way.Road.Class == district.Steps {
		return reach
	}
	return reach + own.way.Reach()*mgl32.Abs(own.ahead.Dot(other.ahead))
}
