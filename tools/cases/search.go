package main

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/cases"
)

// freshLines is how many lines of simple policies the search begins with.
const freshLines = 24

// search repeats the start of a good line, changes one action at random, and lets a simple policy play the rest.
// It stops at the first line with three stars. An earlier solution, which may be nil, is the first that it tries.
func search(c cases.Case, earlier cases.Moves) cases.Trial {
	dice := c.Seed.Dice("search", 0)
	var lines archive
	best := must(c.Try(allowed(earlier.Then(anyPolicy(c, dice)))))
	lines.add(c, best)
	for try := 0; try < *tries && best.Standings.Stars() < cases.GoalCount; try++ {
		line := anyPolicy(c, dice)
		if try >= freshLines {
			line = varied(lines.promising(dice).Moves, c, dice)
		}
		trial := must(c.Try(allowed(line)))
		lines.add(c, trial)
		if trial.Standings.Stars() > best.Standings.Stars() {
			best = trial
		}
	}
	return best
}

// archive keeps the latest line of each course, so that lines which meet different goals do not crowd each other out.
type archive struct {
	courses []course
	lines   []cases.Trial
}

// course is how a line ended for each goal, and the turn in which that was settled.
type course struct {
	standings cases.Standings
	settled   [cases.GoalCount]int
}

func (a *archive) add(c cases.Case, trial cases.Trial) {
	own := courseOf(c, trial)
	if i := slices.Index(a.courses, own); i >= 0 {
		a.lines[i] = trial
		return
	}
	a.courses = append(a.courses, own)
	a.lines = append(a.lines, trial)
}

// promising is the one with most stars of a few that are drawn.
func (a *archive) promising(dice engine.Dice) cases.Trial {
	const drawn = 3
	best := a.lines[dice.IntN(len(a.lines))]
	for range drawn - 1 {
		if other := a.lines[dice.IntN(len(a.lines))]; other.Standings.Stars() > best.Standings.Stars() {
			best = other
		}
	}
	return best
}

func courseOf(c cases.Case, trial cases.Trial) course {
	found := course{standings: trial.Standings}
	past := trial.History
	for ; past.Played > 0; past.Played-- {
		for len(past.Events) > 0 && past.Events[len(past.Events)-1].Turn > past.Played {
			past.Events = past.Events[:len(past.Events)-1]
		}
		for i, standing := range c.StandingsAfter(past) {
			if standing != cases.Open {
				found.settled[i] = past.Played
			}
		}
	}
	return found
}

// anyPolicy is one of the simple policies. Half of the time it saves its sprints.
func anyPolicy(c cases.Case, dice engine.Dice) cases.Policy {
	choose := policies[dice.IntN(len(policies))].make(c, engine.Seed(dice.Uint64()))
	if dice.IntN(2) == 0 {
		return walking(choose)
	}
	return choose
}

// varied keeps the moves before a random turn. One seat then acts at random, and may go on with that for a few turns.
func varied(moves cases.Moves, c cases.Case, dice engine.Dice) cases.Policy {
	const mostTurnsToGoOn = 3
	turn := 1 + dice.IntN(len(moves))
	seat := c.Seats[dice.IntN(len(c.Seats))]
	goesOnUntil := turn + dice.IntN(mostTurnsToGoOn+1)
	if keepsLaterMoves := dice.IntN(3) == 0; !keepsLaterMoves {
		moves = moves[:turn]
	}
	usual := moves.Then(anyPolicy(c, dice))
	return func(o engine.Observation) (engine.Action, error) {
		switch {
		case o.Seat != seat || o.Turn < turn || o.Turn > goesOnUntil:
			return usual(o)
		case o.Turn == turn:
			return anyAction(o, dice), nil
		}
		return cases.StandStill(o)
	}
}

// anyAction is a move half of the time. Otherwise each type of legal action is as likely as any other.
func anyAction(o engine.Observation, dice engine.Dice) engine.Action {
	ofType := map[engine.ActionType][]engine.Action{}
	var types []engine.ActionType
	for _, action := range o.Legal {
		if ofType[action.Type] == nil {
			types = append(types, action.Type)
		}
		ofType[action.Type] = append(ofType[action.Type], action)
	}
	anyOf := func(verb engine.ActionType) engine.Action { return ofType[verb][dice.IntN(len(ofType[verb]))] }
	situation := o.Situation.(shadows.Situation)
	if dice.IntN(2) == 0 {
		move := anyOf(shadows.Move)
		move.Details = shadows.SprintIf(situation.You.Tokens > 0 && dice.IntN(3) == 0)
		return move
	}
	action := anyOf(types[dice.IntN(len(types))])
	if situation.Rules.Steers(action.Type) && dice.IntN(2) == 0 {
		action.Details = shadows.ActionDetails{Toward: anyOf(shadows.Move).Target}.Encode()
	}
	return action
}
