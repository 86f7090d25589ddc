package shadows

import (
	"slices"

	"stiny/engine"
)

// The two teams.
const (
	Detectives engine.Team = "detectives"
	Shadows    engine.Team = "shadows"
)

// Cast lists the six characters, detectives first. With swap, the two trios
// exchange sides.
func Cast(swap bool) []engine.Seat {
	hunters := []engine.Seat{{ID: "ada", Name: "Ada"}, {ID: "viktor", Name: "Viktor"}, {ID: "nora", Name: "Nora"}}
	hunted := []engine.Seat{{ID: "ela", Name: "Ela"}, {ID: "hugo", Name: "Hugo"}, {ID: "oskar", Name: "Oskar"}}
	if swap {
		hunters, hunted = hunted, hunters
	}
	for i := range hunters {
		hunters[i].Team = Detectives
		hunted[i].Team = Shadows
	}
	return append(hunters, hunted...)
}

func inCast(id engine.SeatID) bool {
	return slices.ContainsFunc(Cast(false), func(seat engine.Seat) bool { return seat.ID == id })
}

// Opponents is the other team.
func Opponents(team engine.Team) engine.Team {
	if team == Shadows {
		return Detectives
	}
	return Shadows
}
