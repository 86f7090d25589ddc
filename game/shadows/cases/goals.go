package cases

import (
	"slices"

	"stiny/engine"
	"stiny/engine/shadows"
	"stiny/game/cases"
	"stiny/game/locale"
)

// condition is a word of the vocabulary of goals. It is also the id of its text.
type condition string

// The conditions. Those about deeds count only the seats that the human plays.
const (
	deliver      condition = "deliver"
	holdOut      condition = "hold_out"
	winBy        condition = "win_by"
	catch        condition = "catch"
	arrest       condition = "arrest"
	noSealLost   condition = "no_seal_lost"
	mark         condition = "mark"
	markedTheft  condition = "marked_theft"
	mostSearches condition = "most_searches"
	carryOut     condition = "carry_out"
	stayFree     condition = "stay_free"
	unwitnessed  condition = "unwitnessed"
	mostHides    condition = "most_hides"
	readPlaque   condition = "read_plaque"
	noSprint     condition = "no_sprint"
)

// goal is a condition, with its number if it takes one.
type goal struct {
	Condition condition
	Count     int
}

// evidence is what a goal is judged by.
type evidence struct {
	engine.Standpoint
	team  engine.Team
	seats []engine.SeatID
	// count is the goal's number.
	count int
}

// conditions read only facts that the whole team is told. A spectator's memories give the same standing as a
// player's, since a fact that each team is told apart is never counted beyond the first.
var conditions = map[condition]func(evidence) cases.Standing{
	deliver: evidence.win,
	holdOut: evidence.win,
	winBy:   evidence.winInTime,
	catch: func(e evidence) cases.Standing {
		return e.atLeast(e.count, count(e, func(shadows.SealReturned) bool { return true }))
	},
	arrest: func(e evidence) cases.Standing {
		return e.atLeast(e.count, count(e, func(f shadows.Arrested) bool { return e.plays(f.Detective) }))
	},
	noSealLost: func(e evidence) cases.Standing {
		return e.atMost(0, count(e, func(shadows.SealDelivered) bool { return true }))
	},
	mark: func(e evidence) cases.Standing {
		return e.atLeast(1, count(e, func(f shadows.SealMarked) bool { return e.plays(f.Who) }))
	},
	markedTheft: func(e evidence) cases.Standing {
		return e.atLeast(1, count(e, func(f shadows.SealTaken) bool { return f.Marked }))
	},
	mostSearches: func(e evidence) cases.Standing {
		return e.atMost(e.count, count(e, func(f shadows.Searched) bool { return e.plays(f.Who) }))
	},
	carryOut: func(e evidence) cases.Standing {
		return e.atLeast(1, count(e, func(f shadows.SealDelivered) bool { return e.plays(f.By) }))
	},
	stayFree: func(e evidence) cases.Standing {
		return e.atMost(0, count(e, func(f shadows.Arrested) bool { return e.plays(f.Shadow) }))
	},
	unwitnessed: func(e evidence) cases.Standing {
		return e.atMost(0, count(e, func(f shadows.Witnessed) bool { return e.plays(f.Who) }))
	},
	mostHides: func(e evidence) cases.Standing {
		return e.atMost(e.count, count(e, func(f shadows.Hid) bool { return e.plays(f.Who) }))
	},
	readPlaque: func(e evidence) cases.Standing {
		return e.atLeast(1, count(e, func(f shadows.TokenEarned) bool { return e.plays(f.Who) }))
	},
	noSprint: func(e evidence) cases.Standing {
		return e.atMost(0, count(e, func(f shadows.Sprinted) bool { return e.plays(f.Who) }))
	},
}

// of makes the goal for a case that has its team, its seats and its rules.
func (g goal) of(c *cases.Case) cases.Goal {
	rules := c.Rules.(shadows.Rules)
	args := locale.Args{Count: g.Count}
	if g.Condition == deliver {
		args = locale.Args{Count: rules.SealsToWin, Last: rules.Turns}
	}
	team, seats := c.Team, c.Seats
	return cases.Goal{
		Text: cases.Text{ID: locale.Of("case_goal", g.Condition), Args: args},
		Judge: func(known engine.Standpoint) cases.Standing {
			return conditions[g.Condition](evidence{Standpoint: known, team: team, seats: seats, count: g.Count})
		},
	}
}

func (e evidence) plays(seat engine.SeatID) bool { return slices.Contains(e.seats, seat) }

// count leaves out the facts of the opening, which are nobody's doing.
func count[Fact engine.Fact](e evidence, matches func(Fact) bool) int {
	found := 0
	for _, memory := range e.Memories {
		if fact, isOfType := memory.Fact.(Fact); isOfType && memory.Turn > shadows.OpeningTurn && matches(fact) {
			found++
		}
	}
	return found
}

func (e evidence) win() cases.Standing {
	switch {
	case e.Outcome == nil:
		return cases.Open
	case e.Outcome.Winner == e.team:
		return cases.Met
	}
	return cases.Failed
}

func (e evidence) winInTime() cases.Standing {
	lastTurn := e.Played
	if e.Outcome == nil {
		lastTurn++
	}
	if lastTurn > e.count {
		return cases.Failed
	}
	return e.win()
}

func (e evidence) atLeast(least, found int) cases.Standing {
	switch {
	case found >= least:
		return cases.Met
	case e.Outcome != nil:
		return cases.Failed
	}
	return cases.Open
}

func (e evidence) atMost(most, found int) cases.Standing {
	switch {
	case found > most:
		return cases.Failed
	case e.Outcome != nil:
		return cases.Met
	}
	return cases.Open
}
