package chances

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"stiny/engine"
)

// unanimousPlanners is how many planners, each with hunches of its own, must choose one and the same action.
const unanimousPlanners = 8

// Consequence is what a decision changed within its own turn. A later one is the graver.
type Consequence int

// The consequences.
const (
	// OtherTarget is the same kind of action, and OtherAction another kind.
	OtherTarget Consequence = iota
	OtherAction
	// OtherActors means that other characters act in the next turn, as after an arrest or a banishment.
	OtherActors
	// OtherOutcome means that only one of the two actions ends the match, or that they give it to different teams.
	OtherOutcome
)

// Departure is an action in whose place planners, who were given the same observation, all took one other.
type Departure struct {
	Turn            int
	Seat            engine.SeatID
	Action, Instead engine.Action
	Consequence     Consequence
	// WinnerInstead would have won in that very turn. It is empty if the match would have gone on.
	WinnerInstead engine.Team
	// Replaced is the match up to the end of that turn, had the planners' action been taken.
	Replaced engine.History
	// Swing is the turning point that holds the turn, if one is known. The decision need not be its cause.
	Swing *TurningPoint
}

// SwingSize is 0 with no swing.
func (d Departure) SwingSize() float64 {
	if d.Swing == nil {
		return 0
	}
	return d.Swing.Size()
}

// DepartureSearch says which departures are wanted.
type DepartureSearch struct {
	// Examines chooses among the recorded actions. It is also asked about the planners' action.
	Examines func(turn int, seat engine.SeatID, action engine.Action) bool
	// Swings may be empty.
	Swings []TurningPoint
	Most   int
}

// Departures plays nothing on, so it is cheap beside an analysis. It returns those in the largest swings
// first, then those of the gravest consequence, and then the latest. It has one of a turn, and none that a seat merely repeats.
func (m *Match) Departures(ctx context.Context, search DepartureSearch) (found []Departure, err error) {
	// A bot's fault must not take a window down.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a planner failed to decide: %v", cause)
		}
	}()
	candidates, err := m.departuresFromOnePlanner(ctx, search)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(candidates, func(a, b Departure) int {
		return cmp.Or(cmp.Compare(b.SwingSize(), a.SwingSize()), cmp.Compare(b.Consequence, a.Consequence), cmp.Compare(b.Turn, a.Turn))
	})
	for _, candidate := range candidates {
		if len(found) == search.Most {
			break
		}
		if slices.ContainsFunc(found, candidate.repeats) {
			continue
		}
		unanimous, err := m.isUnanimous(ctx, candidate)
		if err != nil {
			return nil, err
		}
		if unanimous {
			candidate.Replaced = engine.HistoryOf(m.setup, m.playedInstead(m.positionAfter(candidate.Turn-1, &effort{}), candidate))
			found = append(found, candidate)
		}
	}
	return found, nil
}

func (d Departure) repeats(other Departure) bool {
	return d.Turn == other.Turn || d.Seat == other.Seat && isSameChoice(d.Instead, other.Instead)
}

// isSameChoice leaves out the details, such as a sprint or the grounds of a vote.
func isSameChoice(a, b engine.Action) bool { return a.Type == b.Type && a.Target == b.Target }

func (m *Match) departuresFromOnePlanner(ctx context.Context, search DepartureSearch) ([]Departure, error) {
	var all []Departure
	for played, turn := range m.Turns {
		position := m.positionAfter(played, &effort{})
		for _, seat := range position.game.Actors() {
			ruling := position.game.Judge(seat, turn.Decisions[seat])
			if ruling.Refusal != "" || !search.Examines(played+1, seat, ruling.Action) {
				continue
			}
			instead, err := position.suggestion(ctx, position.game.Observe(seat), 0)
			if err != nil {
				return nil, err
			}
			if isSameChoice(ruling.Action, instead) || !search.Examines(played+1, seat, instead) {
				continue
			}
			departure := Departure{Turn: played + 1, Seat: seat, Action: ruling.Action, Instead: instead}
			departure.Swing = swingThatHolds(search.Swings, departure.Turn)
			replaced := m.playedInstead(position, departure)
			departure.WinnerInstead = winnerOf(replaced)
			var matters bool
			departure.Consequence, matters, err = consequenceOf(departure, m.positionAfter(departure.Turn, &effort{}).game, replaced)
			if err != nil {
				return nil, err
			}
			if matters {
				all = append(all, departure)
			}
		}
	}
	return all, nil
}

func swingThatHolds(swings []TurningPoint, turn int) *TurningPoint {
	for _, swing := range swings {
		if swing.Holds(turn) {
			return &swing
		}
	}
	return nil
}

// playedInstead plays the turn with the planners' action, and all else as it was decided.
func (m *Match) playedInstead(position *Position, d Departure) engine.Game {
	decision := m.Turns[d.Turn-1].Decisions[d.Seat]
	decision.Action = d.Instead
	return position.after(m.sampleWith(position, d.Seat, decision).held).game
}

// consequenceOf compares the games after the turn. A departure does not matter if it leads to the same state, as walking on
// does beside being sent to the same place again.
func consequenceOf(d Departure, recorded, replaced engine.Game) (consequence Consequence, matters bool, err error) {
	switch {
	case winnerOf(recorded) != winnerOf(replaced):
		return OtherOutcome, true, nil
	case recorded.Outcome() == nil && !slices.Equal(recorded.Actors(), replaced.Actors()):
		return OtherActors, true, nil
	}
	recordedState, err := recorded.Snapshot()
	if err != nil {
		return 0, false, err
	}
	replacedState, err := replaced.Snapshot()
	if err != nil {
		return 0, false, err
	}
	consequence = OtherTarget
	if d.Action.Type != d.Instead.Type {
		consequence = OtherAction
	}
	return consequence, !bytes.Equal(recordedState, replacedState), nil
}

// winnerOf is empty until the match is over.
func winnerOf(game engine.Game) engine.Team {
	if outcome := game.Outcome(); outcome != nil {
		return outcome.Winner
	}
	return ""
}

// isUnanimous asks the planners after the first.
func (m *Match) isUnanimous(ctx context.Context, d Departure) (bool, error) {
	position := m.positionAfter(d.Turn-1, &effort{})
	observation := position.game.Observe(d.Seat)
	for number := 1; number < unanimousPlanners; number++ {
		action, err := position.suggestion(ctx, observation, number)
		if err != nil || !isSameChoice(action, d.Instead) {
			return false, err
		}
	}
	return true, nil
}
