package shadows

import "stiny/engine"

// The actions of the pursuit, beside [engine.Wait].
const (
	Move       engine.ActionType = "move"
	Stop       engine.ActionType = "stop"
	Take       engine.ActionType = "take"
	Deliver    engine.ActionType = "deliver"
	CloseExit  engine.ActionType = "close_exit"
	FalseTrail engine.ActionType = "false_trail"
	Research   engine.ActionType = "research"
	Report     engine.ActionType = "report"
	BuyClue    engine.ActionType = "buy_clue"
	Diversion  engine.ActionType = "diversion"
	Hide       engine.ActionType = "hide"
	SearchFor  engine.ActionType = "search"
	Pass       engine.ActionType = "pass"
	Climb      engine.ActionType = "climb"
)

// Why an action is refused.
const (
	InCustody       engine.Reason = "in_custody"
	ShadowsOnly     engine.Reason = "shadows_only"
	DetectivesOnly  engine.Reason = "detectives_only"
	AlreadyThere    engine.Reason = "already_there"
	NoToken         engine.Reason = "no_intel_token"
	NotAtSeal       engine.Reason = "not_at_that_seal"
	SealGone        engine.Reason = "seal_is_gone"
	HandsFull       engine.Reason = "already_carrying_a_seal"
	HandsEmpty      engine.Reason = "not_carrying_a_seal"
	NotAtExit       engine.Reason = "not_at_that_exit"
	ExitShut        engine.Reason = "exit_is_closed"
	AlreadyUsed     engine.Reason = "already_used"
	NotAtMemorial   engine.Reason = "not_at_that_memorial"
	AlreadyStudied  engine.Reason = "token_already_earned_here"
	NothingToReport engine.Reason = "nothing_to_report"
	NotInSight      engine.Reason = "not_in_sight"
	NoHideoutNear   engine.Reason = "no_such_hideout_within_reach"
	AlreadyHidden   engine.Reason = "already_hidden"
	NoTeammateNear  engine.Reason = "no_such_teammate_within_reach"
	TheirHandsFull  engine.Reason = "teammate_carries_a_seal"
	CatOnly         engine.Reason = "only_the_cat_climbs"
	NoShortcut      engine.Reason = "no_such_shortcut_here"
)

// Why a legal action comes to nothing.
const (
	TeammateFirst   engine.Reason = "teammate_was_first"
	ArrestedFirst   engine.Reason = "arrested_first"
	NoClaim         engine.Reason = "no_claim"
	UnknownSource   engine.Reason = "source_not_in_results"
	UnrelatedSource engine.Reason = "source_not_about_this_place"
	Misquoted       engine.Reason = "quote_not_in_source"
)

// Has reports whether the rules have an action, for anyone. It is true of a word that is no action at all.
func (r Rules) Has(verb engine.ActionType) bool {
	switch verb {
	case Diversion:
		return r.Diversions
	case BuyClue:
		return !r.NoSharperClue
	case Report:
		return !r.QuickResearch
	case Hide:
		return r.HideoutSpacing > 0
	case SearchFor:
		return r.HideoutSpacing > 0 && r.SearchReach > 0
	case Pass:
		return r.PassReach > 0
	case Climb:
		return r.ClimbReach > 0
	}
	return true
}
