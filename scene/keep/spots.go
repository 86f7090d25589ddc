package keep

// Seats is how many chairs the table has. The lord stands in the gap at its north.
const Seats = 10

// seatRing is from the middle of the table to the chairs, and benchRing from the middle of the courtyard to the benches.
const seatRing, benchRing = tableRadius + 0.36, 3.7

// Spot is where someone is, and the bearing that they face.
type Spot struct {
	At      vec
	Bearing float32
}

func seatBearing(seat int) float32 { return turn(float32(seat+1) / (Seats + 1)) }

// Ring is a spot at a distance from a place's centre, facing it. Seat -1 is the lord's.
func (p Place) Ring(seat int, distance float32) Spot {
	return Spot{p.Centre().Add(around(seatBearing(seat), distance)), seatBearing(seat) + turn(0.5)}
}

// Huddle is where the first, second and further people in a place stand, so that a camera to the south sees them all.
func (p Place) Huddle(rank int) Spot {
	bearing := (0.3 + 0.6*float32(rank/2)) * float32(1-rank%2*2)
	return Spot{p.Centre().Add(around(bearing, 1.85)), bearing + turn(0.5)}
}

// Chair is a seat at the round table.
func Chair(seat int) Spot { return Hall.Ring(seat, seatRing) }

// benches are the bearings of the mission's.
var benches = []float32{turn(0.085), turn(0.21), turn(0.79), turn(0.915)}

// Bench is where a guest works: behind a bench, facing the middle of the courtyard.
func Bench(seat int) Spot {
	bench := seat * len(benches) / Seats
	first := (bench*Seats + len(benches) - 1) / len(benches)
	along := 0.85*float32(seat-first) - []float32{0.85, 0.42}[bench%2]
	return Spot{around(benches[bench], benchRing+0.72).Add(around(benches[bench]+turn(0.25), along)), benches[bench] + turn(0.5)}
}

// Dais is where the lord stands at the fire, clear of its flames.
var Dais = Spot{vec{1.2, 0, -3.4}, turn(0.54)}

// Plotter is where each of some traitors stands in the turret.
func Plotter(index, of int) Spot {
	bearing := turn(0.3) * (float32(index) - float32(of-1)/2) / float32(max(of-1, 1))
	return Spot{Turret.Centre().Add(around(bearing, 0.95)), bearing + turn(0.5)}
}

// Desk is the chair in the library where diaries are written.
var Desk = Spot{Library.Centre().Add(around(turn(0.13), 4.7)), turn(0.63)}

var deskCandle = raised(around(turn(0.107), 3.9), 0.78)

// Door is the way in and out of a place.
func (p Place) Door() vec {
	return p.Centre().Add([...]vec{Courtyard: {halfWidth, 0, 0}, Garden: {-9, 0, 0}, Hall: {0, 0, hallRadius}, Library: {0, 0, 6}, Turret: {0, 0, 4}}[p])
}

// Reach is the farthest that a camera may be from the centre, and still see the place well.
func (p Place) Reach() float32 {
	return [...]float32{Courtyard: 90, Garden: 40, Hall: 10, Library: 7.5, Turret: 5}[p]
}
