package sound

import "stiny/scene/weather"

// Place is where the listener is.
type Place int

// The places.
const (
	// Town is a district.
	Town Place = iota
	// Grounds is the castle out of doors, with no fire.
	Grounds
	// Hall is indoors at the castle.
	Hall
	// Fire is beside the bonfire, at night.
	Fire
	// Studio is quiet, and has no score.
	Studio
)

// Surface is what someone walks on.
type Surface int

// The surfaces.
const (
	Asphalt Surface = iota
	Cobbles
	Gravel
	Grass
	Wood
	// Stone is a floor under a roof, which echoes: a passage, a tunnel or a hall.
	Stone
)

// Pace is how someone moves. The zero value makes no sound.
type Pace int

// The paces.
const (
	Still Pace = iota
	Sneaking
	Walking
	Running
)

// Steps are those of one person.
type Steps struct {
	Surface Surface
	Pace    Pace
}

// MostWalkers is how many people's steps are heard at once.
const MostWalkers = 6

// Ambience is all that goes on sounding. It is comparable, and its zero value is a calm town from above.
// A screen must make it only from what the viewer knows.
type Ambience struct {
	Place Place
	// Weather is heard out of doors.
	Weather weather.Weather
	// Nearness is 1 for a camera among the people, and 0 for one high above them. See [NearnessAt].
	Nearness float32
	// Tension runs from 0 to 1, and the score follows it.
	Tension float32
	// Steps are those in view.
	Steps [MostWalkers]Steps
}

// AddSteps adds someone's steps, unless they stand still or enough are heard already.
func (a *Ambience) AddSteps(surface Surface, pace Pace) {
	if pace == Still {
		return
	}
	for i, steps := range a.Steps {
		if steps.Pace == Still {
			a.Steps[i] = Steps{Surface: surface, Pace: pace}
			return
		}
	}
}

// NearnessAt is the nearness of a camera that is so many metres from what it looks at.
func NearnessAt(metres float32) float32 {
	const amongThePeople = 12
	return amongThePeople / max(metres, amongThePeople)
}
