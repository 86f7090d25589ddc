// Package speech has people say their lines. A [Line] goes in, and sound and the shape of the lips come out.
//
// A [Service] does that for a window, and never makes it wait. [LipsAt] and [ReadingTime] need only the text, so they
// also serve shots and films.
package speech

import (
	"stiny/assets/face"
	"stiny/engine"
)

// Line is something that one person says. Its text may come from anyone.
type Line struct {
	Speaker  engine.SeatID
	Text     string
	Language engine.Language
	// OtherSex is true if a woman sits in what is usually a man's seat, or the reverse.
	OtherSex bool
}

// State is speech at one instant. The zero value is silence.
type State struct {
	// Line is the one under way. It is zero once that is over.
	Line
	Lips face.Lips
	// Aloud is true while the line is being heard, or is about to be. It is false if only the lips move.
	Aloud bool
}

// Over reports whether the last line has ended.
func (s State) Over() bool { return s.Line == Line{} }

// LipsOf is a closed mouth for all but the speaker.
func (s State) LipsOf(seat engine.SeatID) face.Lips {
	if seat != s.Speaker {
		return face.Lips{}
	}
	return s.Lips
}
