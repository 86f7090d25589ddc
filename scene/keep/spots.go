package keep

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

// benchBearings place the mission's benches round the courtyard.
var benchBearings = []float32{turn(0.085), turn(0.21), turn(0.79), turn(0.915)}

// Bench is where a guest works: behind a bench, facing the middle of the courtyard.
func Bench(seat int) Spot {
	const elbowRoom = 0.85
	benches := len(benchBearings)
	bench := seat * benches / Seats
	firstSeat := (bench*Seats + benches - 1) / benches
	// The benches take three guests and two in turn, and each group is centred.
	halfGroup := float32(elbowRoom)
	if bench%2 == 1 {
		halfGroup = 0.42
	}
	right := elbowRoom*float32(seat-firstSeat) - halfGroup
	bearing := benchBearings[bench]
	return Spot{At: aroundAndRight(bearing, benchRing+0.72, right), Bearing: opposite(bearing)}
}

// Dais is where the lord stands at the fire, clear of its flames.
var Dais = Spot{At: vec{1.2, 0, -3.4}, Bearing: turn(0.54)}

// TraitorSpot is where each of some traitors stands in the turret: evenly on an arc to the north of its table.
func TraitorSpot(index, count int) Spot {
	fromMiddle := float32(index) - float32(count-1)/2
	gaps := float32(max(count-1, 1))
	return Turret.facingCentre(turn(0.3)*fromMiddle/gaps, 0.95)
}

// Desk is the chair in the library where diaries are written.
var Desk = Spot{At: Library.Centre().Add(around(turn(0.13), 4.7)), Bearing: turn(0.63)}
