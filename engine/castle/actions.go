package castle

import (
	"slices"

	"stiny/engine"
)

// The actions of the castle. With [engine.Wait] a player only speaks, or abstains.
const (
	Move        engine.ActionType = "move"
	Whisper     engine.ActionType = "whisper"
	Accuse      engine.ActionType = "accuse"
	Defend      engine.ActionType = "defend"
	Work        engine.ActionType = "work"
	Share       engine.ActionType = "share"
	Submit      engine.ActionType = "submit"
	Vote        engine.ActionType = "vote"
	Remember    engine.ActionType = "remember"
	Suggest     engine.ActionType = "suggest"
	Murder      engine.ActionType = "murder"
	EndGame     engine.ActionType = "end_game"
	BanishAgain engine.ActionType = "banish_again"
	// Spoil makes a guest's work yield the wrong clue, and Shield covers a guest for the night.
	Spoil  engine.ActionType = "spoil"
	Shield engine.ActionType = "shield"
)

// The further verbs of statements. To whisper one is to confide it.
const (
	// Tell gives grounds, and draws no conclusion.
	Tell    engine.ActionType = "tell"
	Ask     engine.ActionType = "ask"
	Agree   engine.ActionType = "agree"
	Dispute engine.ActionType = "dispute"
	// Propose is a promise to vote for a guest, and a call on others to. At the fire its target may be [EndGame].
	Propose engine.ActionType = "propose"
	// Answer is no action, since a guest may have several questions to answer: see [Reply].
	Answer engine.ActionType = "answer"
)

// StatementVerbs lists the actions that make a statement, and so take grounds.
var StatementVerbs = []engine.ActionType{Accuse, Defend, Tell, Ask, Agree, Dispute, Propose, Whisper}

func takesGrounds(verb engine.ActionType) bool { return slices.Contains(StatementVerbs, verb) }

// Why an action is refused, beside [engine.UnknownTarget].
const (
	NotNow       engine.Reason = "not_in_this_round"
	OutOfTheGame engine.Reason = "target_has_left_the_game"
	BadCode      engine.Reason = "not_a_code_of_this_mission"
	AlreadyTried engine.Reason = "code_already_tried"
)
