package keep

import (
	"math"

	"stiny/scene/mesh"
)

// Seats is how many chairs the table has. The lord stands in the gap at its north.
const Seats = 10

const (
	// chairRing is from the middle of the table to the chairs.
	chairRing = tableRadius + 0.36
	// benchRing is from the middle of the courtyard to the benches.
	benchRing = 3.7
)

// Spot is where someone is, and the bearing that they face.
type Spot struct {
	At      vec
	Bearing float32
}

func seatBearing(seat int) float32 { return turn(float32(seat+1) / (Seats + 1)) }

// facingCentre is the spot at a bearing and a distance from a place's centre.
func (p Place) facingCentre(bearing, distance float32) Spot {
	return Spot{At: p.Centre().Add(around(bearing, distance)), Bearing: opposite(bearing)}
}

// Ring is a spot at a distance from a place's centre, facing it. Seat -1 is the lord's.
func (p Place) Ring(seat int, distance float32) Spot {
	return p.facingCentre(seatBearing(seat), distance)
}

// Huddle is where the first, second and further people in a place stand. They fill an arc from the north outward, to the east and the
// west in turn, so that a camera to the south sees them all.
func (p Place) Huddle(rank int) Spot {
	bearing := 0.3 + 0.6*float32(rank/2)
	if rank%2 == 1 {
		bearing = -bearing
	}
	return p.facingCentre(bearing, 1.85)
}

// Chair is a seat at the round table.
func Chair(seat int) Spot { return Hall.Ring(seat, chairRing) }

// benchBearings place the mission's benches round the courtyard, from the north outward.
var benchBearings = []float32{turn(0.075), turn(0.925), turn(0.19), turn(0.81), turn(0.305), turn(0.695)}

// Bench is where the first, second and further guests work: two behind each bench, facing the middle of the courtyard.
func Bench(rank int) Spot {
	const halfApart = 0.52
	right := halfApart * mesh.BothSides[rank%2]
	bearing := benchBearings[rank/2]
	return Spot{At: aroundAndRight(bearing, benchRing+0.72, right), Bearing: opposite(bearing)}
}

// ByTheChest is where the first, second and further people stand at the lock: to its west and its east in turn, half facing it.
func ByTheChest(rank int) Spot {
	outward := float32(rank / 2)
	side := mesh.BothSides[rank%2]
	offset := vec{side * (0.86 + 0.56*outward), 0, 0.3*outward - 0.1}
	return Spot{At: Chest.Add(offset), Bearing: turn(0.5 + 0.09*side)}
}

// BehindTheChest is the lord's place at a mission.
var BehindTheChest = Spot{At: Chest.Sub(vec{0, 0, 0.95}), Bearing: turn(0.5)}

// HeadOfTheTable is where the lord stands, until he gives it up to a banished guest and goes BesideTheHead.
var (
	HeadOfTheTable = Hall.Ring(-1, 2.9)
	BesideTheHead  = Spot{At: Hall.Centre().Add(vec{1.15, 0, -3.5}), Bearing: turn(0.6)}
)

// BehindChair is on the way round the table, clear of the chairs. It is so many metres clockwise from right behind one.
func BehindChair(seat int, metres float32) Spot {
	const ring = chairRing + 0.68
	return Hall.facingCentre(seatBearing(seat)+metres/ring, ring)
}

// Mourners is how many guests can stand behind an empty chair, beside the lord.
const Mourners = 4

// ByTheEmptyChair is where the lord stands, whose rank is -1, and the first, second and further guests. Nobody hides another from a camera
// across the table that has been swung to a side: 1 for clockwise, or -1.
func ByTheEmptyChair(seat, rank int, side float32) Spot {
	offsets := [1 + Mourners]struct{ clockwise, back float32 }{{0.92, 0}, {-0.24, 0.1}, {1.78, 0.15}, {-0.78, 0.3}, {2.4, 0.45}}
	offset := offsets[rank+1]
	spot := BehindChair(seat, offset.clockwise*side)
	spot.At = spot.At.Sub(mesh.Bearing(spot.Bearing).Mul(offset.back))
	return spot
}

// Dais is where the lord stands at the fire: clear of its flames, and before the benches.
var Dais = Courtyard.facingCentre(0.34, 2.95)

// FewAtTheFire is the most guests who can stand close to it.
const FewAtTheFire = 6

// ByTheFire is where each of some guests stands. They make a crescent, to the west and the east in turn, in which nobody hides another
// from the south.
func ByTheFire(rank, count int) Spot {
	if count <= FewAtTheFire {
		bearings := [...]float32{-0.68, 0.85, -1.12, 1.3, -1.7, 1.85}
		return Courtyard.facingCentre(bearings[rank], 2.15)
	}
	bearings := [Seats]float32{-0.48, 0.68, -0.8, 0.98, -1.14, 1.3, -1.52, 1.66, -1.85, 1.95}
	if isAtAnEnd := rank >= Seats-2; isAtAnEnd {
		return Courtyard.facingCentre(bearings[rank], 2.75)
	}
	return Courtyard.facingCentre(bearings[rank], 2.4)
}

// WayFromTheFire leads from a spot of the crescent toward the gate, between the others and the flames.
func WayFromTheFire(from Spot) []vec { return Courtyard.waySouth(from, 1.45) }

// WayFromHuddle leads from a spot of one out of the picture, between the others and the furniture.
func (p Place) WayFromHuddle(from Spot) []vec { return p.waySouth(from, 2.7) }

// waySouth goes the shorter way round a ring about the centre, and then leaves it.
func (p Place) waySouth(from Spot, ring float32) []vec {
	const step, last = 0.3, 2.6
	offset := from.At.Sub(p.Centre())
	side := float32(math.Copysign(1, float64(offset.X())))
	fromNorth := mesh.BearingOf(vec{side * offset.X(), 0, offset.Z()})
	var way []vec
	for turned := fromNorth + step/2; turned < last; turned += step {
		way = append(way, p.Centre().Add(around(side*turned, ring)))
	}
	return append(way, p.Centre().Add(vec{0.8 * side, 0, 3.6}), p.Centre().Add(vec{0.5 * side, 0, 5.8}))
}

// TraitorSpot is where each of some traitors stands in the turret: evenly on an arc to the north of its table.
func TraitorSpot(index, count int) Spot {
	fromMiddle := float32(index) - float32(count-1)/2
	gaps := float32(max(count-1, 1))
	return Turret.facingCentre(turn(0.3)*fromMiddle/gaps, 0.85)
}

// Desk is the chair in the library where diaries are written.
var Desk = Spot{At: Library.Centre().Add(around(turn(0.13), 4.7)), Bearing: turn(0.63)}
