package cases

import (
	"slices"

	"stiny/engine"
)

// GoalCount is how many goals a case has, and so the most stars that it gives.
const GoalCount = 3

// Standing is how a goal stands.
type Standing string

// The standings. None is open once the match is over.
const (
	Open   Standing = "open"
	Met    Standing = "met"
	Failed Standing = "failed"
	// Unearned is a goal that has not failed, but gives no star because the first has.
	Unearned Standing = "unearned"
)

// Goal is worth one star.
type Goal struct {
	Text Text
	// Judge relies only on what the human's team is told, so a standing gives no secret away.
	Judge func(engine.Standpoint) Standing
}

// Standings has how each goal of a case stands.
type Standings [GoalCount]Standing

// Stars counts the goals that are met. There are none without the first.
func (s Standings) Stars() int {
	if s[0] != Met {
		return 0
	}
	stars := 0
	for _, standing := range s {
		if standing == Met {
			stars++
		}
	}
	return stars
}

// Standings judges the goals by what a seat of the human's team knows, or a spectator. None is met without the first.
func (c Case) Standings(known engine.Standpoint) Standings {
	var standings Standings
	for i, goal := range c.Goals {
		standings[i] = goal.Judge(known)
		if standings[0] == Failed && standings[i] != Failed {
			standings[i] = Unearned
		}
	}
	return standings
}

// StandingsAfter judges the goals by the history of a match of the case.
func (c Case) StandingsAfter(history engine.History) Standings {
	known := engine.Standpoint{Viewer: c.Seats[0], Team: c.Team, Played: history.Played, Outcome: history.Outcome()}
	for _, event := range history.Events {
		if slices.Contains(event.Audience, known.Viewer) {
			known.Memories = append(known.Memories, event.AsMemory())
		}
	}
	return c.Standings(known)
}
