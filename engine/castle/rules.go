// Package castle holds the rules of Havraní hrad, the game of traitors.
//
// Eight faithful and two traitors, who know each other, spend four days together. A day
// has these phases, and each round of one is a turn:
//
//  1. free time, in three rooms;
//  2. a mission, which adds to the pot;
//  3. the round table, and the vote that banishes one;
//  4. the confessional;
//  5. the conclave, whose victim does not come to breakfast.
//
// The last day has only the table and the fire, where the rest vote to end or to banish
// again. If a traitor is left, the traitors take the pot. docs/castle.md is the rule book.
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
}

// Standard returns the rules as they come.
func Standard() Rules {
	return Rules{
		Name:          "standard",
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
	return faults.Err()
}

// Decisions is how many a match of the usual course asks of a seat, on average.
func (r Rules) Decisions() int {
	const (
		voteAndConfessional = 2
		votesAndFire        = 3
		leaveEachDay        = 2
	)
	roundsOfDay := r.FreeRounds + r.WorkRounds + r.Attempts + r.TableRounds + voteAndConfessional
	roundsOfLastDay := r.TableRounds + votesAndFire
	total := 0
	living := len(Guests)
	for range r.Days - 1 {
		total += living*roundsOfDay + r.Traitors*longestConclave
		living -= leaveEachDay
	}
	total += living * roundsOfLastDay
	return total/len(Guests) + 1
}

// Room is where free time is spent.
type Room string

// The rooms.
const (
	Courtyard Room = "courtyard"
	Library   Room = "library"
	Garden    Room = "garden"
)

// Rooms lists them.
var Rooms = []Room{Courtyard, Library, Garden}
