// Package engine is the contract between a game's rules and whoever plays,
// records or shows it.
//
// A turn is always the same: the game freezes one [Observation] for each seat
// that acts, every [Player] returns a [Decision], and the game resolves them
// together into [Event] values, each with the audience that perceived it. A
// game with phases, such as talk followed by a vote, makes each phase a turn
// and names who acts in it.
package engine

// GameID names a game, such as "shadows".
type GameID string

// RulesName names a set of a game's rules.
type RulesName string

// Rules is the numbers of a game. It marshals to a JSON object.
type Rules interface {
	Game() GameID
	Title() RulesName
	// Check refuses numbers that cannot be played.
	Check() error
	// Decisions is about how many a long match asks of each seat.
	Decisions() int
}

// Game is one match of one set of rules. It uses no clock, file, network or
// global randomness: equal setups and decisions give equal events and states on
// any machine. Its methods are called from one goroutine, but for Turn, which
// any may call while the players decide.
type Game interface {
	// Seats lists everyone in the match, in a fixed order.
	Seats() []Seat
	// Turn is the number of the turn being decided, from 1.
	Turn() int
	// Actors lists the seats that must decide this turn.
	Actors() []SeatID
	// Observe returns all that the seat knows. Later turns do not change it.
	Observe(SeatID) Observation
	// Judge says what becomes of a decision. It changes nothing, and depends on
	// nothing that the seat cannot know.
	Judge(SeatID, Decision) Ruling
	// Resolve plays the turn and returns its events.
	Resolve(map[SeatID]Decision) []Event
	// Outcome is nil until the match is over.
	Outcome() *Outcome
	// Events is every event so far, whoever perceived it.
	Events() []Event
	// Show filters the match for a seat, or for the [Spectator]. A seat that has decided this turn is offered no choice.
	Show(viewer SeatID, decided bool) View
	// ShowSides has the narrower views that a spectator may choose in place of everything.
	ShowSides() map[Team]View
	// Snapshot is the full state as compact JSON, secrets included. It is an object, in which
	// "turns_played" and "outcome" let a list of runs be shown without reading their events.
	Snapshot() ([]byte, error)
	// Copy returns a match that stands where this one does, and rolls all later dice from a seed. Nothing that happens in
	// one changes the other. Several goroutines may copy a game at once, as long as none resolves it.
	Copy(Seed) Game
}

// WithStarts is a game on a map that begins from one of the district's starts.
type WithStarts interface {
	// Start is the index of the one that the seed chose.
	Start() int
}

// Outcome is how a match ended.
type Outcome struct {
	Winner Team   `json:"winner"`
	Reason Reason `json:"reason"`
}
