// Package street is walking, reach and sight, for any game on a map. A district and some walkers go in.
// Their tracks come out, and from those who met or saw whom. What comes of a meeting is up to the game.
//
// A game that only needs to know afterwards calls [Walk], and then [Met] or [Eyesight.LastSaw].
// One in which a meeting changes the rest of the turn loops over [WalkByTick].
package street

import (
	"iter"

	"stiny/engine/district"
)

// Ticks is how many steps a turn's movement is cut into. Two people who each cover 221 m in
// a turn close on each other by 8.5 m a tick, so a reach of more than that misses no meeting.
const Ticks = 52

// Walker is one person in one turn. The game sets the first four fields, and the walk fills in the rest.
type Walker struct {
	Position district.Position
	Goal     district.NodeID
	// Pace is the most ground that the walker covers in a whole turn. At 0 the walker stands.
	Pace district.Length
	// Absent is true of someone who is off the streets, and so neither moves nor leaves a track.
	Absent bool

	// Walked is the ground covered so far.
	Walked district.Length
	Track  Track
}

// Arrived reports whether the walker stands on the goal.
func (w *Walker) Arrived() bool { return w.Position == district.At(w.Goal) }

// Walk moves all the walkers through a whole turn, each by the shortest route to its goal.
func Walk(d *district.District, walkers []Walker) {
	for range WalkByTick(d, walkers) {
	}
}

// WalkByTick is [Walk], but yields each tick once everyone has made it, from tick 0, at which nobody has moved.
// Between two ticks the caller may change a walker's goal or pace, or make it absent for the rest of the turn.
func WalkByTick(d *district.District, walkers []Walker) iter.Seq[int] {
	return func(yield func(int) bool) {
		for tick := range Ticks + 1 {
			for i := range walkers {
				walkers[i].step(d, tick)
			}
			if !yield(tick) {
				return
			}
		}
	}
}

func (w *Walker) step(d *district.District, tick int) {
	if tick == 0 {
		w.Walked = 0
		w.Track = nil
	}
	if w.Absent {
		return
	}
	if tick == 0 {
		w.Track = make(Track, 0, Ticks+1)
	} else if w.Pace > 0 && !w.Arrived() {
		w.advance(d, strideAt(w.Pace, tick))
	}
	w.Track = append(w.Track, Step{Spot: w.spot(d)})
}

// spot is not worked out again for someone who has stood still.
func (w *Walker) spot(d *district.District) Spot {
	if last := len(w.Track) - 1; last >= 0 && w.Track[last].Position == w.Position {
		return w.Track[last].Spot
	}
	return SpotAt(d, w.Position)
}

// advance makes a stride, or the part of it that leads to the goal.
func (w *Walker) advance(d *district.District, stride district.Length) {
	before := w.Position
	w.Position = d.Advance(before, w.Goal, stride)
	if w.Arrived() {
		stride = min(stride, d.Walk(before, w.Goal))
	}
	w.Walked += stride
}

// strideAt shares out a pace so that the strides of a turn add up to it exactly.
func strideAt(pace district.Length, tick int) district.Length {
	before := pace * district.Length(tick-1) / Ticks
	after := pace * district.Length(tick) / Ticks
	return after - before
}

// TurnsToWalk is how many turns a route takes, at one pace in the first turn and at another from then on.
// The later pace must be more than 0.
func TurnsToWalk(route, firstPace, laterPace district.Length) int {
	if route == 0 {
		return 0
	}
	rest := max(route-firstPace, 0)
	laterTurns := (rest + laterPace - 1) / laterPace
	return 1 + int(laterTurns)
}
