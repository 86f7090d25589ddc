package terrain

import (
	"slices"

	"stiny/engine/district"
	"stiny/scene/mesh"
)

// A deck is wider than its ways, so another way may run through it at an awkward height: too far from it to step onto, and too close
// to pass under. This file makes way for those.

const (
	// highestStep is the most that anyone steps up or down.
	highestStep = 0.2
	// highestLip is the most that the edge of a deck may stand above another way.
	highestLip = 0.12
	// aisle is the room that a walker needs to each side.
	aisle = 0.6
	// leastHeadroom is from one floor up to the earth or the next floor, if there is to be a way between them.
	leastHeadroom = 2.4
)

// makeWayFor takes a stretch of another level than the deck's.
func (l *Land) makeWayFor(s *stretch, d *Deck) {
	l.cutNotch(s, d)
	if s.way.level == district.OnGround {
		l.layLid(s, d)
	}
}

// cutNotch takes the deck away where someone on a stretch would walk into it, or fall onto it.
func (l *Land) cutNotch(s *stretch, d *Deck) {
	isGround := s.way.level == district.OnGround
	clashes := func(at vec) bool {
		if !d.extent.touches(at) {
			return false
		}
		deck := l.network.deckAt(at, d.Level)
		under := deck.height - at.Y()
		if !isGround {
			under = deck.height - l.network.deckAt(at, s.way.level).height
		}
		hitsDeck := under > highestLip && under < leastHeadroom+BridgeThickness/2
		fallsIntoCutting := isGround && -under > highestLip && -under < lowestHeadroom && d.cuttings.touches(at)
		return (hitsDeck || fallsIntoCutting) && deck.distance > aisle+fineSpacing
	}
	if from, to, found := s.partWhere(clashes); found {
		d.notches.add(s.patch(from, to, aisle))
	}
}

// layLid keeps the earth over a cutting, where a stretch on the ground passes high enough over it.
func (l *Land) layLid(s *stretch, d *Deck) {
	passesOver := func(at vec) bool {
		if !d.cuttings.touches(at) {
			return false
		}
		deck := l.network.deckAt(at, d.Level)
		return at.Y()-deck.height >= lowestHeadroom
	}
	from, to, found := s.partWhere(passesOver)
	if !found {
		return
	}
	halfWidth := s.way.HalfWidth + verge
	if l.hasHeadroomUnder(s, halfWidth, d.Level) {
		d.lids.add(s.patch(0, s.length, halfWidth))
	} else {
		d.lids.add(s.patch(from, to, aisle))
	}
}

// hasHeadroomUnder reports whether the earth within a distance of a stretch stays high above the tunnels of a level.
func (l *Land) hasHeadroomUnder(s *stretch, distance float32, level district.Level) bool {
	isLow := func(at vec) bool { return s.isWithin(distance+aisle, at) && l.gradedHeight(at) < at.Y()+leastHeadroom }
	return !slices.ContainsFunc(l.network.near(s.from.at), func(tunnel *stretch) bool {
		if tunnel.way.level != level {
			return false
		}
		_, _, found := tunnel.partWhere(isLow)
		return found
	})
}

// isCut reports whether the earth has been taken away over a tunnel's floor.
func (d *Deck) isCut(p district.Point) bool {
	return d.cuttings.contains(p) && !d.lids.contains(p) && !d.notches.contains(p)
}

// partWhere returns the distances along a stretch of the first and the last of its points that pass a test. They have their heights.
func (s *stretch) partWhere(passes func(vec) bool) (from, to float32, found bool) {
	for _, at := range slices.Insert(subdivide(s.from.position(), s.to.position(), fineSpacing), 0, s.from.position()) {
		if !passes(at) {
			continue
		}
		to = mesh.LevelDistance(s.from.at, at)
		if !found {
			from = to
		}
		found = true
	}
	return from, to, found
}

// patch is a rectangle around a part of a stretch, a little longer than that.
func (s *stretch) patch(from, to, halfWidth float32) district.Ring {
	start := s.from.at.Add(s.ahead.Mul(from - fineSpacing))
	end := s.from.at.Add(s.ahead.Mul(to + fineSpacing))
	aside := s.ahead.Cross(mesh.Up).Mul(halfWidth)
	return ringOf(start.Sub(aside), start.Add(aside), end.Add(aside), end.Sub(aside))
}
