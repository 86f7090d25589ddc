package street

import "stiny/engine/district"

// Spot is a position, with the point and the level that it stands for.
type Spot struct {
	district.Location
	Position district.Position
}

// SpotAt returns the spot of a position.
func SpotAt(d *district.District, position district.Position) Spot {
	return Spot{Location: d.LocationOf(position), Position: position}
}

// Track is where a walker was at each tick of a turn, from tick 0. It ends where the walker left the streets.
type Track []Step

// Step is one tick of a track.
type Step struct {
	Spot
	// Watchers is for the game to fill in, if it shows each player only the steps that they saw.
	Watchers Watchers
}

// Watchers is a set of walkers, by their indexes, which must be below 64.
type Watchers uint64

// Add puts a walker in the set.
func (w *Watchers) Add(walker int) { *w |= 1 << walker }

// Has reports whether a walker is in the set.
func (w Watchers) Has(walker int) bool { return w&(1<<walker) != 0 }
