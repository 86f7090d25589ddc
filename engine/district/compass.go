package district

// Compass is one of eight directions.
type Compass string

// The directions.
const (
	North     Compass = "north"
	NorthEast Compass = "north-east"
	East      Compass = "east"
	SouthEast Compass = "south-east"
	South     Compass = "south"
	SouthWest Compass = "south-west"
	West      Compass = "west"
	NorthWest Compass = "north-west"
)

// Compasses lists them clockwise from the north.
var Compasses = []Compass{North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest}

// CompassTo is the direction in which q lies. A point lies north of itself.
func (p Point) CompassTo(q Point) Compass {
	// 5/12 is close to the tangent of half the angle between two directions.
	const narrow, wide = 5, 12
	east, north := q.X-p.X, q.Y-p.Y
	sideways, upright := max(east, -east), max(north, -north)
	isUpright := wide*sideways <= narrow*upright
	isSideways := wide*upright <= narrow*sideways
	switch {
	case isUpright && north >= 0:
		return North
	case isUpright:
		return South
	case isSideways && east > 0:
		return East
	case isSideways:
		return West
	case east > 0 && north > 0:
		return NorthEast
	case east > 0:
		return SouthEast
	case north > 0:
		return NorthWest
	}
	return SouthWest
}
