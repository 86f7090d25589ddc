package bots

import (
	"stiny/ai/bot"
	"stiny/engine/castle"
)

// habit is a temperament's way of thinking and talking. It is the same in either role, so a player can learn it.
type habit struct {
	// hunch is the spread of the log odds that it starts with for each guest.
	hunch float64
	// follows is what each guest who speaks against someone adds to its wish to vote for them, in log odds.
	follows float64
	// grudge is what a vote against itself adds to the odds that the voter is a traitor.
	grudge float64
	// checks is how often it holds a story against the record.
	checks float64
	// The others multiply how often it does each.
	asks, accuses, defends, bargains, confides float64
}

var habits = map[castle.Temperament]habit{
	castle.Careful: {
		hunch: 0.3, follows: 0.1, grudge: 1, checks: 1,
		asks: 2.2, accuses: 0.5, defends: 1, bargains: 0.5, confides: 0.4,
	},
	castle.Blunt: {
		hunch: 0.55, follows: 0.1, grudge: 1.4, checks: 0.8,
		asks: 0.8, accuses: 1.9, defends: 0.6, bargains: 1, confides: 0.2,
	},
	castle.Trusting: {
		hunch: 0.45, follows: 0.3, grudge: 1, checks: 0.2,
		asks: 0.7, accuses: 0.4, defends: 2.2, bargains: 0.8, confides: 1.2,
	},
	castle.Charming: {
		hunch: 0.45, follows: 0.2, grudge: 1.1, checks: 0.7,
		asks: 1, accuses: 0.7, defends: 1, bargains: 2.2, confides: 2.2,
	},
	castle.Hasty: {
		hunch: 0.7, follows: 0.35, grudge: 1.2, checks: 0.2,
		asks: 0.6, accuses: 1.7, defends: 0.5, bargains: 1, confides: 1,
	},
}

// skill is all that differs between the levels.
type skill struct {
	// hunch adds to the habit's.
	hunch float64
	// forgets is how often it has forgotten another's testimony by the next day.
	forgets float64
	// slips is how often it guesses at a task.
	slips float64
	// blunders is how often a traitor tells a lie with no thought of how it will look.
	blunders float64
}

var skills = map[bot.Level]skill{
	bot.Easy:   {hunch: 0.9, forgets: 0.7, slips: 0.12, blunders: 0.3},
	bot.Normal: {hunch: 0.35, forgets: 0.35, slips: 0.05, blunders: 0.06},
	bot.Hard:   {},
}
