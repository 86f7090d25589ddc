package chances

import (
	"fmt"
	"slices"

	"stiny/engine"
	"stiny/engine/games"
)

// Turn is one that was played.
type Turn struct {
	Decisions Decisions
	// Attended lists the seats that the human or an outside agent played.
	Attended []engine.SeatID
}

// Match is one that was played, to its end or not. It is for one goroutine at a time.
type Match struct {
	// Turns is read only.
	Turns []Turn
	// Budget is in matches between planners, and 0 means [DefaultBudget]. With less there are fewer playouts, and less is told.
	Budget int
	// Workers is how many goroutines play, and 0 means one for each core. It changes no result.
	Workers int
	// Sketched, if set, is given the points so far each time that an analysis has found one more.
	Sketched func([]Point)
	// Progress, if set, is told what share of an analysis or a comparison is done. Either may end before the share is 1.
	Progress func(share float64)

	setup engine.Setup
	// kept has the position after every stride turns, from the deal on.
	kept   []*Position
	stride int
	last   *Position
	// telling lists the turns after which the position is.
	telling []int
	// plannerMatch is the unit of a budget, as it was measured for the budget measuredFor.
	plannerMatch work
	measuredFor  int
}

// mostKept bounds the memory that a long match takes.
const mostKept = 128

// NewMatch plays the turns again, once.
func NewMatch(setup engine.Setup, turns []Turn) (*Match, error) {
	game, err := games.Deal(setup)
	if err != nil {
		return nil, err
	}
	// This position alone moves, and is copied wherever it is kept.
	position, err := PositionOf(setup, game)
	if err != nil {
		return nil, err
	}
	m := &Match{Turns: turns, setup: setup, stride: len(turns)/mostKept + 1, last: position}
	for played := 0; ; played++ {
		if played%m.stride == 0 {
			m.kept = append(m.kept, position.after())
		}
		if position.IsTelling() || played == len(turns) {
			m.telling = append(m.telling, played)
		}
		if played == len(turns) {
			return m, nil
		}
		if position.game.Outcome() != nil {
			return nil, fmt.Errorf("the match ends in turn %d, and has %d", played, len(turns))
		}
		position.game.Resolve(turns[played].Decisions)
	}
}

// Finished reports whether a team has won.
func (m *Match) Finished() bool { return m.last.game.Outcome() != nil }

// History is all that has happened in the match.
func (m *Match) History() engine.History { return engine.HistoryOf(m.setup, m.last.game) }

// WasAttended reports whether the human or an outside agent played any turn.
func (m *Match) WasAttended() bool {
	return slices.ContainsFunc(m.Turns, func(turn Turn) bool { return len(turn.Attended) > 0 })
}

// positionAfter charges the turns that it has to play again.
func (m *Match) positionAfter(played int, e *effort) *Position {
	if played == len(m.Turns) {
		return m.last
	}
	position := m.kept[played/m.stride]
	var turns []Decisions
	for _, turn := range m.Turns[position.Played():played] {
		turns = append(turns, turn.Decisions)
	}
	if len(turns) == 0 {
		return position
	}
	e.spent += work(len(turns)) * position.workOfTurn()
	return position.after(turns...)
}

func (m *Match) teams() [2]engine.Team { return games.MustFind(m.last.bots.Game).Teams }

// teamOf is empty for a seat that is not in the match.
func (m *Match) teamOf(seat engine.SeatID) engine.Team {
	return m.History().TeamOf(seat)
}
