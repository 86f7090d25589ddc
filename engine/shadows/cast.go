package shadows

import "stiny/engine"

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
		hunters[i].Team, hunted[i].Team = Detectives, Shadows
	}
	return append(hunters, hunted...)
}
