package halls

// Kind is what sort of beat it is. The zero value is a scene at rest.
type Kind string

// The beats of any round.
const (
	// Speech is a guest's own words, and Announcement the lord's.
	Speech       Kind = "speech"
	Announcement Kind = "announcement"
	// Aside is a close look at a guest who does or learns something without a word.
	Aside Kind = "aside"
	Walk  Kind = "walk"
	// Doom is the conclave's choice.
	Doom Kind = "doom"
)

// The beats of the opening and of a night.
const (
	// Arrival is the gate, from outside.
	Arrival    Kind = "arrival"
	ClosedEyes Kind = "closed_eyes"
	// Touch is the lord's hand on a traitor's shoulder. In a Passing he goes by.
	Touch   Kind = "touch"
	Passing Kind = "passing"
	// NightWalk is the traitor who walks. The other three are what the viewer noticed.
	NightWalk    Kind = "night_walk"
	CloakSeen    Kind = "cloak_seen"
	StepsHeard   Kind = "steps_heard"
	SleeperHeard Kind = "sleeper_heard"
)

// The beats of a breakfast, in their order. It ends with an EmptyChair or a FullTable.
const (
	ComingDown Kind = "coming_down"
	Waiting    Kind = "waiting"
	LateComer  Kind = "late_comer"
	EmptyChair Kind = "empty_chair"
	FullTable  Kind = "full_table"
)

// The beats of a mission, in their order.
const (
	Work           Kind = "work"
	PairsAgree     Kind = "pairs_agree"
	PairDisputes   Kind = "pair_disputes"
	Keyholders     Kind = "keyholders"
	CodeSet        Kind = "code_set"
	ChestOpens     Kind = "chest_opens"
	ChestStaysShut Kind = "chest_stays_shut"
)

// The beats of a vote and a banishment, in their order. On the last day there is SilentLeaving in place of Pause and RoleTold.
const (
	SlateTurned   Kind = "slate_turned"
	Tally         Kind = "tally"
	BrokenPromise Kind = "broken_promise"
	Rising        Kind = "rising"
	Pause         Kind = "pause"
	RoleTold      Kind = "role_told"
	SilentLeaving Kind = "silent_leaving"
)

// The beats of the fire and of the end, in their order. Each guest who is left has a Pause and a RoleTold before the Ending.
const (
	PouchThrown Kind = "pouch_thrown"
	FlameTurns  Kind = "flame_turns"
	FireVerdict Kind = "fire_verdict"
	Distrust    Kind = "distrust"
	Ending      Kind = "ending"
)
