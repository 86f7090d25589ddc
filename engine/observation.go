package engine

// Observation is all that a player is given. Its slices are shared: read only.
type Observation struct {
	Seat     SeatID
	Turn     int
	Language Language
	// Legal is a short list of actions, each of which is accepted as it stands.
	Legal []Action
	// Fields lists what else each type of action can be given now.
	Fields map[ActionType][]Field
	// Situation is the present, as far as the seat knows it.
	Situation Situation
	// Memories is everything the seat has perceived, oldest first.
	Memories []Memory
}

// Situation is a game's own description of the present. It marshals to a JSON
// object with at least the key "you".
type Situation interface {
	// Judge is the game's ruling, from this knowledge alone.
	Judge(Decision) Ruling
	// Beliefs lists what a decision states as fact.
	Beliefs(Decision) []Belief
	// Disprove returns what is known instead, if a belief is known to be false.
	Disprove(Belief) (Belief, bool)
}
