package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"stiny/assets/builtin/curve"
	"stiny/assets/model"
	"stiny/engine/district"
	"stiny/scene/mesh"
)

// contact is where the middles of two ways cross, or all but touch. There they must be at one height, or have room between them.
type contact struct {
	limit
	at          vec
	over, under *Way
	// distance is that between the two middles.
	distance float32
}

// makeLevel allows a step between ways that are a little apart.
func (c *contact) makeLevel() {
	const slope = 0.2
	c.least, c.most = -slope*c.distance, slope*c.distance
}

func limitsOf(contacts []contact) []limit {
	limits := make([]limit, len(contacts))
	for i, c := range contacts {
		limits[i] = c.limit
	}
	return limits
}

func (n *network) findContacts() []contact {
	var contacts []contact
	for _, own := range n.stretches {
		if own.way.level == district.OnGround && !n.detailed.Contains(pointOf(own.from.at)) {
			continue
		}
		for _, other := range n.near(own.from.at) {
			here, there, distance, touches := own.touch(other)
			if !touches || n.isTramway(own) || n.isTramway(other) {
				continue
			}
			c := contact{
				limit:    roomBetween(own.way, own.spotAt(here), other.way, other.spotAt(there)),
				at:       model.Lerp(own.from.at, own.to.at, here),
				over:     own.way,
				under:    other.way,
				distance: distance,
			}
			if c.over.level < c.under.level {
				c.over, c.under = c.under, c.over
			}
			if !n.hasLevels || c.over.level == c.under.level || !canRise(c.lower, c.upper, c.least) {
				c.makeLevel()
			}
			contacts = append(contacts, c)
		}
	}
	return contacts
}

// isTramway is true of rails that lie in a road. They go where it goes, and ask for no room of their own.
func (n *network) isTramway(s *stretch) bool {
	return s.way.isRailway() && slices.ContainsFunc(n.near(s.from.at), func(road *stretch) bool {
		return road.way.Driven && road.way.level == s.way.level && road.isWithin(road.way.Reach(), s.from.at)
	})
}

// touch returns the shares of two stretches at which they cross, or at which the end of the first is very near the second.
// Stretches do not touch at a node that they share.
func (s *stretch) touch(other *stretch) (here, there, distance float32, touches bool) {
	const veryNear = 1.1
	if other.way == s.way {
		return 0, 0, 0, false
	}
	sharesFrom := s.from == other.from || s.from == other.to
	sharesTo := s.to == other.from || s.to == other.to
	fromAlong, fromRight := other.measure(s.from.at)
	toAlong, toRight := other.measure(s.to.at)
	if !sharesFrom && !sharesTo && fromRight*toRight < 0 {
		here = fromRight / (fromRight - toRight)
		if along := curve.Lerp(fromAlong, toAlong, here); along >= 0 && along <= other.length {
			return here, along / other.length, 0, true
		}
	}
	if !sharesTo && mgl32.Abs(toRight) < veryNear && toAlong >= 0 && toAlong <= other.length {
		return 1, toAlong / other.length, mgl32.Abs(toRight), true
	}
	return 0, 0, 0, false
}

// spreadLevelling levels each contact that is near a level one of the same two ways, since ways cannot part while one runs over the
// other.
func spreadLevelling(contacts []contact) {
	const near = 7
	var parted, levelled []*contact
	for i := range contacts {
		c := &contacts[i]
		switch {
		case c.isRoom():
			parted = append(parted, c)
		case c.over.level != c.under.level:
			levelled = append(levelled, c)
		}
	}
	for i := 0; i < len(levelled); i++ {
		level := levelled[i]
		for _, c := range parted {
			sameWays := c.over == level.over && c.under == level.under
			if c.isRoom() && sameWays && mesh.LevelDistance(c.at, level.at) < near {
				c.makeLevel()
				levelled = append(levelled, c)
			}
		}
	}
}

// levelCramped levels each contact that has too little room, and reports whether there was any.
func levelCramped(contacts []contact) bool {
	const leastRoom = 3.2
	found := false
	for i := range contacts {
		c := &contacts[i]
		if c.isRoom() && c.difference() < leastRoom {
			c.makeLevel()
			found = true
		}
	}
	return found
}
