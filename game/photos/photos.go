// Package photos takes photographs of a recorded match, with no window. A run's folder and some subjects go in, the game stages
// each, and pictures come out. They show what a spectator saw.
package photos

import (
	"fmt"
	"image"
	"math"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/fault"
	"stiny/engine/record"
	"stiny/game/brief"
	"stiny/game/moment"
	"stiny/game/session"
	"stiny/game/stage"
	"stiny/scene/weather"
)

// ErrSecret is why a match is not shown while someone could still use what they saw of it.
var ErrSecret = fault.New("a human or an outside agent has yet to finish it, and would learn its secrets")

// Match is a run that has been played again.
type Match struct {
	Rules engine.Rules
	// District is nil for a game with no map.
	District *district.District
	Weather  weather.Weather
	// Views has what a spectator sees of the deal, and then of each turn.
	Views []engine.View
}

// Open plays a run again as far as its last whole turn. It writes nothing.
func Open(dir string) (Match, error) {
	var match Match
	run, err := record.Walk(dir, func(run *record.Run, _ []record.Entry) {
		match.Views = append(match.Views, run.Game.Show(engine.Spectator, false))
	})
	if err != nil {
		return Match{}, err
	}
	seating := record.Script{Protocol: run.Protocol, Takeovers: run.Takeovers}
	if run.Game.Outcome() == nil && len(seating.AttendedIn(math.MaxInt)) > 0 {
		command := session.CommandToFinish(dir, run.Protocol)
		return Match{}, fault.New("the run %s is not shown: %w; finish it with `%s`", dir, ErrSecret, command)
	}
	match.Rules = run.Protocol.Rules
	match.District = run.District
	match.Weather = weather.Of(run.Protocol.Seed, run.Protocol.Case)
	return match, nil
}

// Played is the number of its whole turns.
func (m Match) Played() int { return len(m.Views) - 1 }

// Framing is what sort of picture of a turn is wanted.
type Framing int

// The framings.
const (
	// Staged is the subject's moment or its first seat. With neither it is the best moment of the turn, or else the turn's scene.
	Staged Framing = iota
	// Overview has the routes that were walked up to the turn. It needs a map.
	Overview
	// Cover stands for the whole match: its winners, or how it stands.
	Cover
)

// Subject is what a photograph is to show.
type Subject struct {
	// Turn is 0 for the deal.
	Turn    int
	Framing Framing
	// Kind and Seats are those of a brief's moment, and may be empty.
	Kind  moment.Kind
	Seats []engine.SeatID
}

// SubjectOf is that of a brief's moment.
func SubjectOf(m brief.Moment) Subject { return Subject{Turn: m.Turn, Kind: m.Kind, Seats: m.Seats} }

// SubjectsOf has one for each moment of a brief.
func SubjectsOf(b brief.Brief) []Subject {
	var subjects []Subject
	for _, m := range b.Moments {
		subjects = append(subjects, SubjectOf(m))
	}
	return subjects
}

// FileName has no extension, and sorts by an index in a list. It holds no text from a player or a map.
func (s Subject) FileName(index int) string {
	return fmt.Sprintf("%02d-turn-%02d-%s", index+1, s.Turn, s.Kind)
}

// Clock is a time for the people and the weather, in seconds, so that no two turns have them in the same pose.
func (s Subject) Clock() float64 {
	const secondsInTurn = 7
	return float64(secondsInTurn * (s.Turn + 1))
}

// Staging is a game's answer to a subject.
type Staging struct {
	// Scenes ends with the one that is photographed. Those before it set the people moving.
	Scenes []stage.Scene
	// Labelled is true if people and places are named in the picture.
	Labelled bool
	// Caption says what is really in it, which may be less than the subject.
	Caption string
}

// Stager stages a subject whose turn has been played, for a picture of a size.
type Stager func(Match, Subject, image.Point) Staging
