package engine

import "stiny/engine/district"

// History is what has happened in a match, secrets included. It is enough to tell and to measure
// the match, and can be read from a run's files without playing it again.
type History struct {
	Rules Rules
	// District is nil for a game with no map.
	District *district.District
	Seats    []Seat
	// Played is the number of whole turns.
	Played int
	Events []Event
	// Labels are there only if a model has been asked to read the match's messages.
	Labels []Label
}

// HistoryOf returns the history so far of a game that was dealt from a set-up.
func HistoryOf(setup Setup, game Game) History {
	return History{
		Rules:    setup.Rules,
		District: setup.District,
		Seats:    game.Seats(),
		Played:   game.Turn() - 1,
		Events:   game.Events(),
	}
}

// Outcome is nil unless the match is over.
func (h History) Outcome() *Outcome {
	for _, event := range h.Events {
		if ended, isEnd := event.Fact.(Ended); isEnd {
			return &ended.Outcome
		}
	}
	return nil
}

// TeamOf is empty for a seat that is not in the match.
func (h History) TeamOf(id SeatID) Team {
	for _, seat := range h.Seats {
		if seat.ID == id {
			return seat.Team
		}
	}
	return ""
}
