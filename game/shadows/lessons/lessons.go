// Package lessons chooses what to explain to a player, and when. What the player knows and plans goes in; out comes one lesson at a
// time, about a rule that has just bitten or about what to do next.
package lessons

import (
	"slices"

	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/shadows"
	"stiny/game/locale"
	"stiny/game/stage/ways"
)

// Lesson is one thing to explain.
type Lesson struct {
	ID   locale.ID
	Args locale.Args
	Kind Kind
}

// Kind says how long a lesson holds.
type Kind int

// The kinds of lessons.
const (
	// Hint is about the controls. It leaves when its moment has passed, and gives way to any other kind.
	Hint Kind = iota
	// Chance is about something that can be done now, and leaves with it.
	Chance
	// Bite is about a rule that has just had its effect. It stays until it has been read.
	Bite
)

// Title is empty for a hint.
func (l Lesson) Title() string {
	if l.Kind == Hint {
		return ""
	}
	return locale.Text(l.ID + "_title")
}

// Text is the lesson in the language of the process.
func (l Lesson) Text() string { return locale.Fill(l.ID, l.Args) }

// Standing is all that decides which lessons apply.
type Standing struct {
	Rules shadows.Rules
	// Views has one for each seat that the player holds, and is not empty.
	Views []*shadows.View
	// Before is the first seat's view of the turn before, or nil.
	Before *shadows.View
	// Planning is true while the player is to decide, and Planned once they have chosen something.
	Planning, Planned bool
	// Ways has the kinds of those that a planned walk takes, such as a bridge.
	Ways []ways.Kind
}

// Applying lists the lessons that apply, the most pressing first.
func (s Standing) Applying() []Lesson {
	var lessons []Lesson
	if s.Planning {
		lessons = s.chances()
	}
	lessons = append(lessons, s.bites()...)
	if s.Planning {
		lessons = append(lessons, s.warnings()...)
	}
	for _, way := range s.Ways {
		lessons = append(lessons, Lesson{ID: locale.Of("guide", way)})
	}
	return append(lessons, s.hints()...)
}

func (s Standing) team() engine.Team { return s.Views[0].Team }

// holds reports whether the player plays a seat.
func (s Standing) holds(seat engine.SeatID) bool {
	return slices.ContainsFunc(s.Views, func(view *shadows.View) bool { return view.Viewer == seat })
}

func can(view *shadows.View, verb engine.ActionType) bool {
	isOpen := func(option shadows.Option) bool { return option.Action.Type == verb && option.Refusal == "" }
	return view.Choice != nil && slices.ContainsFunc(view.Choice.Options, isOpen)
}

// freshOpponentWithin reports whether an opponent is near the viewer, or was in the last turn.
func freshOpponentWithin(view *shadows.View, distance district.Length) bool {
	me := view.Figure(view.Viewer).Location
	if me == nil {
		return false
	}
	return slices.ContainsFunc(view.Figures, func(figure shadows.Figure) bool {
		switch {
		case figure.Team == view.Team:
			return false
		case figure.Location != nil:
			return figure.Location.Point.Within(distance, me.Point)
		}
		return figure.LastSeen != nil && figure.LastSeen.Turn == view.Played && figure.LastSeen.Point.Within(distance, me.Point)
	})
}

// isOpponentNear goes by the viewer's own ears too.
func (s Standing) isOpponentNear(view *shadows.View) bool {
	return view.HearsFootsteps() || freshOpponentWithin(view, max(s.Rules.Sight, s.Rules.Earshot))
}
