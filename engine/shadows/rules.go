// Package shadows holds the rules of Stíny Prahy, the pursuit.
//
// Three detectives hunt three Shadows, who must carry two of three seals out
// through an exit before time runs out. Everyone decides on the same frozen
// state, and then a turn runs in this order:
//
//  1. messages, diaries, pacts, the closure, false trails, diversions and passes;
//  2. movement, hiding, sight, arrests and searches, tick by tick;
//  3. taking, delivering and research, by those who are still free;
//  4. witnesses, the marking of seals, the moving of watched ones, clues, and the ends of pacts;
//  5. the check for a winner;
//  6. release from custody, and who is heard, noticed or shown by a mark.
//
// docs/rules.md is the rule book.
package shadows

import (
	"stiny/engine"
	"stiny/engine/district"
	"stiny/engine/street"
)

// ID is the game's name in flags and files.
const ID engine.GameID = "shadows"

// The sets of rules.
const (
	ClassicRules engine.RulesName = "classic"
	NightRules   engine.RulesName = "night"
)

// Rules holds every number and switch of the game. A new one must be off at zero, which is what stored runs get for it.
type Rules struct {
	Name   engine.RulesName `json:"name"`
	Turns  int              `json:"turns"`
	Seals  int              `json:"seals"`
	Caches int              `json:"caches"`
	// SealsToWin is how many deliveries win for the Shadows.
	SealsToWin int `json:"seals_to_win"`

	Walk        district.Length `json:"walk_cm"`
	Sprint      district.Length `json:"sprint_cm"`
	ArrestReach district.Length `json:"arrest_reach_cm"`
	Sight       district.Length `json:"sight_cm"`
	ForestSight district.Length `json:"forest_sight_cm"`
	// Burden is what a seal takes from its carrier's walk or sprint.
	Burden district.Length `json:"burden_cm"`

	CustodyTurns int `json:"custody_turns"`
	ClueEvery    int `json:"clue_every_turns"`
	ClosureTurns int `json:"closure_turns"`
	// Reward is the intel tokens that a report earns.
	Reward int `json:"tokens_per_report"`

	// Earshot is how far a Shadow hears a detective, through any wall.
	Earshot district.Length `json:"earshot_cm"`

	// HiddenSeals deals the seals to caches that the detectives have to find.
	HiddenSeals bool `json:"hidden_seals"`
	// FreeTargets allows a move to any junction or known opponent.
	FreeTargets bool `json:"free_targets"`
	Diversions  bool `json:"diversions"`
	// CatchesToWin is how many arrests of a Shadow with a seal win for the detectives. It is off at 0.
	CatchesToWin int `json:"catches_to_win"`
	// WatchTurns is how long a seal is watched before it moves to another cache. It is off at 0.
	WatchTurns int `json:"watch_turns"`
	// LingerTurns is how long a detective stays on one spot before the Shadows are shown. It is off at 0.
	LingerTurns int `json:"linger_turns"`
	// Near is what counts as watching, or as the same spot.
	Near district.Length `json:"near_cm"`

	// PactSilence is the turns without word after which a pact lapses, and PactReach how
	// near to its place is covering it.
	PactSilence int             `json:"pact_silence_turns"`
	PactReach   district.Length `json:"pact_reach_cm"`

	MessageLength int `json:"message_characters"`
	DiaryLength   int `json:"diary_characters"`
	// ShortestQuote keeps a single common word from passing as a quotation.
	ShortestQuote int `json:"shortest_quote_characters"`

	// SharedSight tells the whole team what any of them sees or hears.
	SharedSight bool `json:"shared_sight,omitzero"`
	// FaintEarshot is how far anyone hears the footsteps of an opponent, and learns the direction alone.
	FaintEarshot district.Length `json:"faint_earshot_cm,omitzero"`
	// SteerWhileActing lets an action during which the walk goes on name a new target for it.
	SteerWhileActing bool `json:"steer_while_acting,omitzero"`

	// Witnesses is how many corners have one. Each notices a Shadow within WitnessSight, remembers that
	// for WitnessMemory turns, and tells a detective who comes within AskingReach.
	Witnesses     int             `json:"witnesses,omitzero"`
	WitnessSight  district.Length `json:"witness_sight_cm,omitzero"`
	WitnessMemory int             `json:"witness_memory_turns,omitzero"`
	AskingReach   district.Length `json:"asking_reach_cm,omitzero"`
	// SilentTrail keeps a Shadow from being heard between a false trail and its clue.
	SilentTrail bool `json:"silent_trail,omitzero"`
	// TrailTurns is how long a false trail keeps its Shadow from ears, witnesses and marks. The turn in which it is laid counts.
	TrailTurns int `json:"trail_turns,omitzero"`
	// MarkTurns is how long the thief of a marked seal is shown.
	MarkTurns int `json:"mark_turns,omitzero"`

	// HideoutSpacing is the least distance between two hideouts. At 0 there are none.
	HideoutSpacing district.Length `json:"hideout_spacing_cm,omitzero"`
	// DiveBonus is how much farther than a walk with empty hands a Shadow gets in a dive for a hideout.
	DiveBonus district.Length `json:"dive_bonus_cm,omitzero"`
	// SearchReach is how near a hidden Shadow is found, and SearchDelay what a search takes from the walk.
	SearchReach district.Length `json:"search_reach_cm,omitzero"`
	SearchDelay district.Length `json:"search_delay_cm,omitzero"`
	// PassReach is how far off a teammate may be, to be passed a seal.
	PassReach district.Length `json:"pass_reach_cm,omitzero"`
	// DiversionReach is how far off a detective whom the team has just placed may be, to be diverted.
	// At 0 the Shadow must see the detective in person.
	DiversionReach district.Length `json:"diversion_reach_cm,omitzero"`
	// PublicDiversions tells all the detectives of one, and not only the one who is diverted.
	PublicDiversions bool `json:"public_diversions,omitzero"`

	StartTokens int `json:"start_tokens,omitzero"`
	// PublicTokens tells everyone who earns a token, and who spends one.
	PublicTokens  bool `json:"public_tokens,omitzero"`
	NoSharperClue bool `json:"no_sharper_clue,omitzero"`
	// QuickResearch shows the plaques on arrival, and makes research the choice of one.
	QuickResearch bool `json:"quick_research,omitzero"`

	// Each [Talent] has its numbers, and is off while the first of them is 0.
	TrackerReach district.Length `json:"tracker_reach_cm,omitzero"`
	// TrackerSearchBonus is how much farther the tracker's search reaches.
	TrackerSearchBonus district.Length `json:"tracker_search_bonus_cm,omitzero"`
	RunnerBonus        district.Length `json:"runner_bonus_cm,omitzero"`
	LookoutEarshot     district.Length `json:"lookout_earshot_cm,omitzero"`
	CourierRelief      district.Length `json:"courier_relief_cm,omitzero"`
	ClimbReach         district.Length `json:"climb_reach_cm,omitzero"`
	Climbs             int             `json:"climbs,omitzero"`
	MimicSight         district.Length `json:"mimic_sight_cm,omitzero"`
}

// Classic returns the original rules, in which guards on the seals cannot be beaten.
func Classic() Rules {
	return Rules{
		Name:          ClassicRules,
		Turns:         28,
		Seals:         3,
		Caches:        3,
		SealsToWin:    2,
		Walk:          130 * district.Metre,
		Sprint:        221 * district.Metre,
		ArrestReach:   15 * district.Metre,
		Sight:         100 * district.Metre,
		ForestSight:   50 * district.Metre,
		CustodyTurns:  3,
		ClueEvery:     3,
		ClosureTurns:  2,
		Reward:        1,
		PactSilence:   3,
		PactReach:     60 * district.Metre,
		MessageLength: 400,
		DiaryLength:   2200,
		ShortestQuote: 20,
	}
}

// FirstNight returns the first revision of the night, in which standing still loses.
func FirstNight() Rules {
	rules := Classic()
	rules.Name = NightRules
	rules.Caches = 6
	rules.Burden = 30 * district.Metre
	rules.Reward = 3
	rules.Earshot = 160 * district.Metre
	rules.HiddenSeals = true
	rules.FreeTargets = true
	rules.Diversions = true
	rules.CatchesToWin = 2
	rules.WatchTurns = 2
	rules.LingerTurns = 2
	rules.Near = 80 * district.Metre
	return rules
}

// SecondNight adds to the first a trail to follow, places to hide, and a talent for each post.
func SecondNight() Rules {
	rules := FirstNight()
	rules.SharedSight = true
	rules.Earshot = 180 * district.Metre
	rules.FaintEarshot = 260 * district.Metre
	rules.SteerWhileActing = true

	rules.Witnesses = 12
	rules.WitnessSight = 50 * district.Metre
	rules.WitnessMemory = 4
	rules.AskingReach = 60 * district.Metre
	rules.MarkTurns = 2
	rules.WatchTurns = 3
	rules.CustodyTurns = 2
	rules.SilentTrail = true

	rules.HideoutSpacing = 70 * district.Metre
	rules.SearchReach = 60 * district.Metre
	rules.SearchDelay = 10 * district.Metre
	rules.PassReach = 130 * district.Metre
	rules.DiversionReach = 180 * district.Metre

	rules.StartTokens = 1
	rules.PublicTokens = true
	rules.NoSharperClue = true
	rules.QuickResearch = true

	rules.TrackerReach = 800 * district.Metre
	rules.RunnerBonus = 35 * district.Metre
	rules.LookoutEarshot = 500 * district.Metre
	rules.CourierRelief = 30 * district.Metre
	rules.ClimbReach = 170 * district.Metre
	rules.Climbs = 3
	rules.MimicSight = 40 * district.Metre
	return rules
}

// Night returns the default rules. Beside the second night, a seal weighs more and leaves more of a trail,
// and hiding and the false trail make up for that.
func Night() Rules {
	rules := SecondNight()
	rules.Burden = 50 * district.Metre
	rules.Witnesses = 16
	rules.WitnessSight = 80 * district.Metre
	rules.MarkTurns = 3

	rules.DiveBonus = 20 * district.Metre
	rules.SearchReach = 50 * district.Metre
	rules.SilentTrail = false
	rules.TrailTurns = 3
	rules.PublicDiversions = true

	rules.TrackerReach = 1500 * district.Metre
	rules.TrackerSearchBonus = 30 * district.Metre
	rules.LookoutEarshot = 580 * district.Metre
	rules.CourierRelief = 50 * district.Metre
	rules.ClimbReach = 190 * district.Metre
	rules.MimicSight = 30 * district.Metre
	return rules
}

// Game names the pursuit.
func (Rules) Game() engine.GameID { return ID }

// Title names the rules.
func (r Rules) Title() engine.RulesName { return r.Name }

// Decisions is one for each turn.
func (r Rules) Decisions() int { return r.Turns }

// TurnsToWalk is how many turns a route takes. A sprint or a search lasts for the first.
func (r *Rules) TurnsToWalk(route district.Length, gait Gait) int {
	walking := Gait{Talent: gait.Talent, Carrying: gait.Carrying}
	return street.TurnsToWalk(route, r.Pace(gait), r.Pace(walking))
}

// Gait is all that decides how fast someone moves.
type Gait struct {
	Talent                      Talent
	Sprint, Carrying, Searching bool
	// Diving is true on the way into a hideout, when a seal slows nobody.
	Diving bool
}

// Pace is the most ground that is covered in a turn.
func (r *Rules) Pace(gait Gait) district.Length {
	if gait.Diving {
		return r.HidingReach()
	}
	pace := r.Walk
	if gait.Sprint {
		pace = r.Sprint
	}
	if gait.Talent == Runner {
		pace += r.RunnerBonus
	}
	if gait.Searching {
		pace -= r.SearchDelay
	}
	if gait.Carrying {
		pace -= r.BurdenOf(gait.Talent)
	}
	return pace
}

// SearchReachOf is how near a detective with a talent finds a hidden Shadow.
func (r Rules) SearchReachOf(talent Talent) district.Length {
	if talent == Tracker {
		return r.SearchReach + r.TrackerSearchBonus
	}
	return r.SearchReach
}

// HidingReach is how far off a hideout may be.
func (r Rules) HidingReach() district.Length { return r.Walk + r.DiveBonus }

// BurdenOf is what a seal takes from the walk of a carrier with a talent. It never speeds anyone up.
func (r Rules) BurdenOf(talent Talent) district.Length {
	if talent == Courier {
		return max(r.Burden-r.CourierRelief, 0)
	}
	return r.Burden
}
