package castle

// Room is where free time is spent.
type Room string

// The rooms.
const (
	Courtyard Room = "courtyard"
	Library   Room = "library"
	Garden    Room = "garden"
)

// Rooms lists them.
var Rooms = []Room{Courtyard, Library, Garden}

// Wing is where a guest sleeps, all through a match.
type Wing string

// The wings.
const (
	East  Wing = "east"
	North Wing = "north"
	West  Wing = "west"
)

// Wings lists them.
var Wings = []Wing{East, North, West}
