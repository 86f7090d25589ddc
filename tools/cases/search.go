package main

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/cases"
)

// poolSize is how many of the best lines the search goes on from.
const poolSize = 24

// search repeats the start of a good line, changes one action at random, and lets a simple policy play the rest.
// It stops at the first line with three stars. An earlier solution, which may be nil, is the first that it tries.
func search(c cases.Case, earlier cases.Moves) cases.Trial {
	dice := c.Seed.Dice("search", 0)
	pool := []cases.Trial{must(c.Try(allowed(earlier.Then(anyPolicy(c, dice)))))}
	for try := 0; try < *tries && pool[0].Standings.Stars() < cases.GoalCount; try++ {
		line := anyPolicy(c, dice)
		if startsAfresh := try < poolSize || dice.IntN(10) == 0; !startsAfresh {
			line = varied(pool[dice.IntN(len(pool))].Moves, c, dice)
		}
		// A new line goes before its equals, so that the search drifts where no line is better.
		pool = slices.Insert(pool, 0, must(c.Try(allowed(line))))
		slices.SortStableFunc(pool, func(a, b cases.Trial) int { return b.Standings.Stars() - a.Standings.Stars() })
		pool = pool[:min(len(pool), poolSize)]
	}
	return pool[0]
}

// anyPolicy is one of the simple policies. Half of the time it saves its sprints.
func anyPolicy(c cases.Case, dice engine.Dice) cases.Policy {
	choose := policies[dice.IntN(len(policies))].make(c, engine.Seed(dice.Uint64()))
	walks := dice.IntN(2) == 0
	return func(o engine.Observation) (engine.Action, error) {
		action, err := choose(o)
		if walks && shadows.Sprints(action) {
			action.Details = ""
		}
		return action, err
	}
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
