package castle

import "stiny/engine"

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
)

// Why an action is refused, beside [engine.UnknownTarget].
const (
	NotNow       engine.Reason = "not_in_this_round"
	OutOfTheGame engine.Reason = "target_has_left_the_game"
	BadCode      engine.Reason = "not_a_code_of_this_mission"
	AlreadyTried engine.Reason = "code_already_tried"
)
