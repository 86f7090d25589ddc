// Package fault makes the errors that a player can meet in the window. Such an error keeps its English format apart from its facts,
// so that it can be told in another language; game/locale/faults has the translations, under the English formats.
package fault

import "fmt"

// Error reads and unwraps as if [fmt.Errorf] had made it.
type Error struct {
	Format string
	Facts  []any

	english error
}

// New is [fmt.Errorf] for an error that is translated. The format must be a constant.
// A fact that is itself English, such as a piece of advice, must be made by New too.
func New(format string, facts ...any) error {
	return &Error{Format: format, Facts: facts, english: fmt.Errorf(format, facts...)}
}

func (e *Error) Error() string { return e.english.Error() }

func (e *Error) Unwrap() error { return e.english }

// Worded is an error with a type of its own, whose message is made by [New].
type Worded interface {
	error
	Words() error
}
