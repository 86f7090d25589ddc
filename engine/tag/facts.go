package tag

import (
	"stiny/engine"
	"stiny/engine/district"
)

// Spotted is the last glimpse that one player had of the other in a turn.
type Spotted struct {
	Who  engine.SeatID    `json:"who"`
	Area district.PlaceID `json:"area"`
}

func (Spotted) Kind() engine.Kind     { return "spotted" }
func (Spotted) Source() engine.Source { return engine.Seen }

// Tagged is public, and ends the match.
type Tagged struct {
	By engine.SeatID `json:"by"`
}

func (Tagged) Kind() engine.Kind     { return "tagged" }
func (Tagged) Source() engine.Source { return engine.Confirmed }

// measure counts a tag as a goal.
func measure(history engine.History) engine.Scorecard {
	card := engine.Score(history.Seats, history.Events)
	for _, event := range history.Events {
		if tagged, isTag := event.Fact.(Tagged); isTag {
			card.Of(tagged.By).Add(engine.Goals, 1, 0)
		}
	}
	return card
}
