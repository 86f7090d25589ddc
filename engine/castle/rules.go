// Package castle holds the rules of Havraní hrad, the game of traitors.
//
// Eight faithful and two traitors, who know each other, spend four days together. A day
// has these phases, and each round of one is a turn:
//
//  1. free time, in three rooms;
//  2. a mission, which wins gold, a hint and a shield;
//  3. the round table, the answers of the accused, the vote, and the last words of the banished;
//  4. the confessional;
//  5. the conclave, after which one traitor walks to the victim and may be heard or seen.
//
// The last day has only the table and the fire, where the rest vote to end or to banish again, and
// no role is revealed on it. If a traitor is left, the traitors take the pot. docs/castle.md is the rule book.
package castle

import (
	"stiny/engine"
	"stiny/engine/bounds"
)

// ID is the game's name in flags and files.
const ID engine.GameID = "castle"

// The two teams.
const (
	Faithful engine.Team = "faithful"
	Traitors engine.Team = "traitors"
)

// The sets of rules.
const (
	StandardRules engine.RulesName = "standard"
	ClassicRules  engine.RulesName = "classic"
)

// Rules holds every number of the game. A new one must be off at zero, which is what stored runs get for it.
type Rules struct {
	Name     engine.RulesName `json:"name"`
	Days     int              `json:"days"`
	Traitors int              `json:"traitors"`

	FreeRounds  int `json:"free_rounds"`
	TableRounds int `json:"table_rounds"`
	// A mission has WorkRounds, and then a round for each attempt at the code.
	WorkRounds int `json:"work_rounds"`
	Attempts   int `json:"attempts"`
	Gold       int `json:"gold_per_mission"`

	MessageLength int `json:"message_characters"`
	DiaryLength   int `json:"diary_characters"`

	// Statements gives talk its grounds, questions and promises. Before the vote, whoever has been asked something
	// has a round to answer in, and so have the Accused guests whom most have spoken against.
	Statements bool `json:"statements,omitzero"`
	Accused    int  `json:"accused_who_answer,omitzero"`
	LastWords  bool `json:"last_words,omitzero"`

	// WakePercent is how often one of the faithful notices something by night. The others say how often each trace is wrong.
	WakePercent         int `json:"wake_percent,omitzero"`
	WrongCloakPercent   int `json:"wrong_cloak_percent,omitzero"`
	WrongStepsPercent   int `json:"wrong_steps_percent,omitzero"`
	WrongSleeperPercent int `json:"wrong_sleeper_percent,omitzero"`

	// With Keyholders, guests work in pairs and read out their clues, and only that many of them choose the code.
	Keyholders int `json:"keyholders,omitzero"`
	// BadLuckPercent is how often honest work yields the wrong clue.
	BadLuckPercent int `json:"bad_luck_percent,omitzero"`
	// Each worker watches another. If any clue is wrong, they have seen that guest slip away in LoitererPercent of cases
	// if the guest spoiled another's work, and else in WanderPercent.
	LoitererPercent int `json:"loiterer_percent,omitzero"`
	WanderPercent   int `json:"wander_percent,omitzero"`
	// Hints and Shields are the secret prizes of a mission that is won.
	Hints   bool `json:"hints,omitzero"`
	Shields bool `json:"shields,omitzero"`

	// BlindFinale keeps roles hidden on the last day, and loses the faithful the pot if they banish again with no traitor left.
	BlindFinale bool `json:"blind_finale,omitzero"`

	// BeliefQuestions is the least number of guests whose fate the confessional asks about. See [Situation.Quiz].
	BeliefQuestions int `json:"belief_questions,omitzero"`

	// Guests is zero unless the user has given them other names, trades or temperaments.
	Guests Company `json:"guests,omitzero"`
}

// Standard returns the rules as they come.
func Standard() Rules {
	rules := SecondStandard()
	rules.BeliefQuestions = 4
	return rules
}

// SecondStandard returns the standard rules of the second revision, which asks no questions of fact.
func SecondStandard() Rules {
	rules := FirstStandard()
	rules.WorkRounds = 1
	rules.Attempts = 1
	rules.Statements = true
	rules.Accused = 2
	rules.LastWords = true
	rules.WakePercent = 40
	rules.WrongCloakPercent = 50
	rules.WrongStepsPercent = 45
	rules.WrongSleeperPercent = 30
	rules.Keyholders = 3
	rules.BadLuckPercent = 8
	rules.LoitererPercent = 50
	rules.WanderPercent = 10
	rules.Hints = true
	rules.Shields = true
	rules.BlindFinale = true
	return rules
}

// Classic returns the rules with no traces, statements or prizes, in which every role is revealed.
func Classic() Rules {
	rules := FirstStandard()
	rules.Name = ClassicRules
	return rules
}

// FirstStandard returns the standard rules of the first revision, which are today's classic ones.
func FirstStandard() Rules {
	return Rules{
		Name:          StandardRules,
		Days:          4,
		Traitors:      2,
		FreeRounds:    2,
		TableRounds:   2,
		WorkRounds:    2,
		Attempts:      2,
		Gold:          1000,
		MessageLength: 400,
		DiaryLength:   2200,
	}
}

// Game names the castle.
func (Rules) Game() engine.GameID { return ID }

// Title names the rules.
func (r Rules) Title() engine.RulesName { return r.Name }

// HasTraces is true if guests sleep in wings, and may notice the traitor who walks.
func (r Rules) HasTraces() bool { return r.WakePercent > 0 }

// WorksInPairs is true if a mission is one round of work and one of the keyholders.
func (r Rules) WorksInPairs() bool { return r.Keyholders > 0 }

// Check refuses numbers, perhaps from a stranger's run, that cannot be played. It names each key at fault.
func (r Rules) Check() error {
	const (
		mostCount  = 4
		mostAmount = 10_000
	)
	var faults bounds.Faults
	bounds.Within(&faults, "days", r.Days, 1, mostCount)
	bounds.Within(&faults, "traitors", r.Traitors, 1, mostCount)
	bounds.Within(&faults, "free_rounds", r.FreeRounds, 1, mostCount)
	bounds.Within(&faults, "table_rounds", r.TableRounds, 1, mostCount)
	bounds.Within(&faults, "work_rounds", r.WorkRounds, 1, mostCount)
	bounds.Within(&faults, "attempts", r.Attempts, 1, mostCount)
	bounds.Within(&faults, "gold_per_mission", r.Gold, 1, mostAmount)
	bounds.Within(&faults, "message_characters", r.MessageLength, 1, mostAmount)
	bounds.Within(&faults, "diary_characters", r.DiaryLength, 1, mostAmount)
	bounds.Within(&faults, "accused_who_answer", r.Accused, 0, mostCount)
	bounds.Within(&faults, "wake_percent", r.WakePercent, 0, 100)
	bounds.Within(&faults, "wrong_cloak_percent", r.WrongCloakPercent, 0, 100)
	bounds.Within(&faults, "wrong_steps_percent", r.WrongStepsPercent, 0, 100)
	bounds.Within(&faults, "wrong_sleeper_percent", r.WrongSleeperPercent, 0, 100)
	bounds.Within(&faults, "keyholders", r.Keyholders, 0, mostCount)
	bounds.Within(&faults, "bad_luck_percent", r.BadLuckPercent, 0, 100)
	bounds.Within(&faults, "loiterer_percent", r.LoitererPercent, 0, 100)
	bounds.Within(&faults, "wander_percent", r.WanderPercent, 0, 100)
	bounds.Within(&faults, "belief_questions", r.BeliefQuestions, 0, len(Guests))
	if r.WorksInPairs() && (r.WorkRounds > 1 || r.Attempts > 1) {
		faults.Addf("work_rounds and attempts must be 1, unless keyholders is 0")
	}
	r.Guests.check(&faults)
	return faults.Err()
}

// Decisions is how many a long match asks of a seat, on average.
func (r Rules) Decisions() int {
	const (
		voteAndConfessional = 2
		votesAndFire        = 3
		leaveEachDay        = 2
	)
	roundsOfDay := r.FreeRounds + r.WorkRounds + r.TableRounds + voteAndConfessional
	if !r.WorksInPairs() {
		roundsOfDay += r.Attempts
	}
	roundsOfLastDay := r.TableRounds + votesAndFire
	// Only some guests act in the other rounds of a day.
	ofSome := r.Traitors*longestConclave + r.Keyholders + r.Accused
	if r.Statements {
		roundsOfLastDay++
		ofSome++
	}
	if r.LastWords {
		ofSome++
	}
	total := 0
	living := len(Guests)
	for range r.Days - 1 {
		total += living*roundsOfDay + ofSome
		living -= leaveEachDay
	}
	total += living * roundsOfLastDay
	if r.Shields {
		// A shield that saves a guest in the second night leaves one more to play on.
		total += roundsOfDay + roundsOfLastDay
	}
	if r.Statements {
		// A long match also has a tied vote on the first day, and a second talk at the fire.
		total += len(Guests) + living
	}
	return total/len(Guests) + 1
}
