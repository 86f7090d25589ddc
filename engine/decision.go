package engine

// ActionType is a verb of a game, such as "move".
type ActionType string

// Wait is legal in every game, and is what a refused decision becomes.
const Wait ActionType = "wait"

// Target is the id of what an action is aimed at: a place, a seal or a seat.
type Target string

// Action is what a player does in a turn.
type Action struct {
	Type    ActionType `json:"type"`
	Target  Target     `json:"target,omitempty"`
	Details Details    `json:"-"`
}

// Field is one of the details that an action can be given.
type Field struct {
	Name string
	// Switch is true for a field that is true or false. Any other is text.
	Switch bool
}

// Signal is what a message means, in a form that bots understand. Like the
// message, it is only a claim.
type Signal struct {
	Kind SignalKind `json:"kind"`
	// Who is whom it is about or for, and Target is where.
	Who    SeatID `json:"who,omitempty"`
	Target Target `json:"target,omitempty"`
}

// SignalKind is a game's own word for a type of signal.
type SignalKind string

// Decision is a player's whole answer for a turn.
type Decision struct {
	Action  Action  `json:"action"`
	Message string  `json:"message,omitempty"`
	Signal  Signal  `json:"signal,omitzero"`
	Diary   string  `json:"diary,omitempty"`
	Details Details `json:"-"`
	// Facts are what the player says that the decision relies on.
	Facts []Belief `json:"facts,omitempty"`
	// Thought is added for the player, never written by one.
	Thought Thought `json:"thought,omitzero"`
	// Unusable is set when no decision could be read from a reply.
	Unusable Reason `json:"unusable,omitempty"`
}

// Reason names why something was refused, failed or ended.
type Reason string

// Reasons for a refusal that every game shares.
const (
	Unreadable    Reason = "unreadable_reply"
	Truncated     Reason = "truncated_reply"
	Blocked       Reason = "blocked_reply"
	UnknownAction Reason = "unknown_action"
	UnknownTarget Reason = "unknown_target"
)

// Ruling is the action that a game takes for a decision. With a Refusal, that
// action is [Wait].
type Ruling struct {
	Action  Action `json:"action"`
	Refusal Reason `json:"refusal,omitempty"`
}

// Refuse is the ruling on a bad decision.
func Refuse(reason Reason) Ruling {
	return Ruling{Action: Action{Type: Wait}, Refusal: reason}
}
